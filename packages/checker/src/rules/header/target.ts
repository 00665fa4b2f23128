import type { Span, TargetDirective } from '@ptx/ast';
import { compareVersions, listTargetOptions, listTargets } from '@ptx/isa-table';
import { isArchitectureName, isFutureTarget, isFutureVersion } from '@ptx/isa-table';
import { isSupportedVersion, lookupTarget } from '@ptx/isa-table';
import { createVersionFix } from '../../availability.ts';
import { defineRule, type Context } from '../../rule.ts';
import { findExactSpan, NO_SPAN, findWordSpan } from '../../spans.ts';
import {
  findClosestWord,
  formatSuggestion,
  formatCode,
  createReplacementFix,
} from '../../message-format.ts';

const codes = ['missing-target', 'unknown-target', 'newer-target', 'target-version'] as const;
type TargetContext = Context<(typeof codes)[number]>;

/** Checks that `.target` names a known architecture that the PTX version supports. */
export const targetRule = defineRule({
  codes,
  runsOnNewerVersions: true,
  create(context) {
    const directives: TargetDirective[] = [];
    return {
      TargetDirective: (node) => void directives.push(node),
      // The severity of `target-version` depends on the items that follow the header.
      exitModule() {
        const { overrides, targetDirectives, versionDirective } = context.header;
        for (const node of directives) {
          for (const word of node.names) {
            const isOverridden = overrides.target !== undefined && isArchitectureName(word);
            if (!isOverridden) checkTargetName(context, node, word);
          }
        }
        if (overrides.target === undefined) return checkPresence(context);
        checkTargetName(
          context,
          targetDirectives[0] ?? versionDirective ?? NO_SPAN,
          overrides.target,
        );
      },
    };
  },
});

function checkPresence(context: TargetContext): void {
  const { header, unparsedRegions } = context;
  const [first] = header.targetDirectives;
  const [start, second] = context.module.items.filter(({ type }) => type !== 'LineMarker');
  const isPositioned =
    first === second || header.versionDirective !== start || unparsedRegions.exist;
  if (first && isPositioned) return checkFirstName(context, first);
  // If `.version` is missing too, the version rule reports the missing header.
  if (
    !header.versionDirective ||
    second?.type === 'Invalid' ||
    (!first && unparsedRegions.containsWord('target'))
  )
    return;
  const message = '`.version` must be followed by `.target`, as in `.target sm_90`';
  context.reportError('missing-target', header.versionDirective, message);
}

function checkFirstName(context: TargetContext, node: TargetDirective): void {
  const [word = ''] = node.names;
  if (node.names.length > 0 && !listTargetOptions().some(({ name }) => name === word)) return;
  const message = '`.target` must name an architecture first, as in `.target sm_90`';
  context.reportError('missing-target', findWordSpan(context.module, node, word), message);
}

function checkTargetName(context: TargetContext, node: Span, word: string): void {
  const { module, header } = context;
  const span = findWordSpan(module, node, word);
  const targetInfo = lookupTarget(word);
  if (targetInfo) return checkVersion(context, span, word, targetInfo.version);
  const options = listTargetOptions().map(({ name }) => name);
  if (options.includes(word) || isFutureVersion(header.version)) return;
  if (isFutureTarget(word)) {
    const message = `${word} is newer than every known target; only names and calls are checked`;
    return context.reportWarning('newer-target', span, message);
  }
  const suggestion = findClosestWord(word, [...options, ...sortTargetsByProximity(word)]);
  const fixes = suggestion
    ? [createReplacementFix(findExactSpan(module, node, word), suggestion)]
    : [];
  const message = `${formatCode(word)} is not a target${formatSuggestion(suggestion)}`;
  context.reportError('unknown-target', span, message, { fixes });
}

/** Breaks ties in edit distance in favor of the nearest lower architecture. */
function sortTargetsByProximity(word: string): string[] {
  const number = Number(/\d+/.exec(word)?.[0] ?? 0);
  const getDistance = (other: number): number => (other <= number ? number - other : other);
  return listTargets()
    .sort((a, b) => getDistance(a.number) - getDistance(b.number))
    .map(({ name }) => name);
}

function checkVersion(context: TargetContext, span: Span, name: string, first: string): void {
  const { version } = context.header;
  if (context.collectsRequirements)
    return void context.checkRequirement(span, {
      feature: `The target ${name}`,
      version: first,
      targets: [],
    });
  if (version === undefined || !isSupportedVersion(version) || compareVersions(version, first) >= 0)
    return;
  const message = `The target ${name} needs PTX ${first}; the version is ${version}`;
  const method = isVersionEnforced(context) ? 'reportError' : 'reportWarning';
  context[method]('target-version', span, message, {
    ...createVersionFix(context, first),
    data: { target: name, version: first },
  });
}

/** ptxas assembles old PTX for a later GPU, and validates a header only if an item follows it. */
function isVersionEnforced({ module, header }: TargetContext): boolean {
  if (header.overrides.target !== undefined) return header.overrides.version !== undefined;
  return module.items.some(({ type }) => !/^(Version|Target|AddressSize)Directive$/.test(type));
}
