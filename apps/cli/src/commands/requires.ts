import { createLineIndex } from '@ptx/ast';
import { requirements, type Reason } from '@ptx/checker';
import { listTargets } from '@ptx/isa-table';
import { parse } from '@ptx/parser';
import { defineModuleCommand, formatTable, type Colors, type Input } from '../framework/index.ts';
import { validatePlatformOptions, type PlatformOptions } from '../views/platform.ts';

interface Options extends PlatformOptions {
  all?: boolean;
}

type LocatedReason = Reason & { readonly line: number; readonly column: number };

/** The number of reasons displayed per requirement without `--all`. */
const DEFAULT_MAX_REASONS = 5;

function computeRequirements({ text }: Input, { target }: Options) {
  const result = requirements(parse(text), { target });
  const lines = createLineIndex(text);
  const locateReasons = (reasons: readonly Reason[]): LocatedReason[] =>
    reasons.map((reason) => ({ ...reason, ...lines.positionAt(Math.max(reason.start, 0)) }));
  return {
    ...result,
    versionReasons: locateReasons(result.versionReasons),
    targetReasons: locateReasons(result.targetReasons),
    needs: locateReasons(result.needs),
    removals: locateReasons(result.removals),
  };
}

export default defineModuleCommand({
  configure: (command) =>
    command
      .option(
        '-t, --target <sm>',
        "compute the version for this target instead of the module's own",
      )
      .option('--all', 'list every feature that requires a version or a target'),
  validateOptions: (options: Options) => validatePlatformOptions(options),
  run: computeRequirements,
  *formatText(result, { input, options, colors, hasMultipleModules }) {
    const formatReasons = (
      reasons: readonly LocatedReason[],
      describeReason: (reason: Reason) => string,
    ) =>
      formatReasonTable(
        reasons,
        describeReason,
        options.all ? Infinity : DEFAULT_MAX_REASONS,
        colors,
      );
    yield `${colors.bold(input.name)}\n`;
    yield `  version  ${colors.cyan(result.version)} or later\n`;
    yield formatReasons(result.versionReasons, ({ version }) => `needs PTX ${version}`);
    yield `  targets  ${colors.cyan(describeTargets(result.targets))}\n`;
    yield formatReasons(result.targetReasons, ({ targets }) => `needs ${targets.join(' or ')}`);
    if (result.removals.length > 0)
      yield `  removed\n${formatReasons(result.removals, describeRemoval)}`;
    if (options.all) yield `  all\n${formatReasons(result.needs, describeRequirement)}`;
    if (!result.complete) {
      yield `  ${colors.yellow('warning:')} the requirements may be incomplete; run \`ptxkit check\` for the cause\n`;
    }
    if (hasMultipleModules) yield '\n';
  },
});

function formatReasonTable(
  reasons: readonly LocatedReason[],
  describeReason: (reason: Reason) => string,
  maxRowCount: number,
  colors: Colors,
): string {
  const rows = reasons
    .slice(0, maxRowCount)
    .map((reason) => [
      colors.dim(`line ${reason.line}`),
      `${reason.feature} ${describeReason(reason)}`,
    ]);
  const omittedCount = reasons.length - rows.length;
  return (
    formatTable(rows, '    ') +
    (omittedCount > 0 ? `    ${colors.dim(`and ${omittedCount} more`)}\n` : '')
  );
}

function describeRequirement({ version, targets }: Reason): string {
  return `needs PTX ${version}${targets.length > 0 ? ` and ${targets.join(' or ')}` : ''}`;
}

function describeRemoval({ version, targets }: Reason): string {
  return `was removed in PTX ${version}${targets.length > 0 ? `, for ${targets.join(' and ')} and later` : ''}`;
}

function describeTargets(targets: readonly string[]): string {
  const allTargets = listTargets().map(({ name }) => name);
  if (targets.length === 0) return 'none';
  if (targets.length === allTargets.length) return 'all';
  const isSuffix = allTargets
    .slice(-targets.length)
    .every((name, index) => name === targets[index]);
  return isSuffix && !/[af]$/.test(targets[0] ?? '')
    ? `${targets[0]} or later`
    : targets.join(', ');
}
