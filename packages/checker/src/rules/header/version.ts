import {
  compareVersions,
  latestVersion,
  isFutureVersion,
  isSupportedVersion,
  listVersions,
} from '@ptx/isa-table';
import { defineRule, type Context } from '../../rule.ts';
import { NO_SPAN, findWordSpan } from '../../spans.ts';
import { formatList } from '../../message-format.ts';

const codes = ['missing-version', 'unknown-version', 'newer-version'] as const;
type VersionContext = Context<(typeof codes)[number]>;

/** Checks that the module starts with a valid `.version`. */
export const versionRule = defineRule({
  codes,
  runsOnNewerVersions: true,
  create: (context) => ({
    exitModule() {
      if (checkPresence(context)) checkVersionNumber(context);
    },
  }),
});

function checkPresence(context: VersionContext): boolean {
  const { module, header, unparsedRegions } = context;
  const first = module.items.find((item) => item.type !== 'LineMarker');
  if (first?.type === 'VersionDirective') {
    const isSeparated = /^\.version(?![ \t]+\d)/.test(module.source.slice(first.start, first.end));
    const message = 'The number must follow `.version` on the same line, with no comment between';
    if (isSeparated) context.reportError('missing-version', first, message);
    return !isSeparated;
  }
  if (!header.versionDirective && header.version !== undefined) return true;
  if (first?.type === 'Invalid' || unparsedRegions.containsWord('version')) return false;
  const start = first?.start ?? 0;
  const message = 'A module must start with `.version`, as in `.version 8.7`';
  context.reportError('missing-version', { start, end: start }, message);
  return false;
}

function checkVersionNumber(context: VersionContext): void {
  const { versionDirective: node = NO_SPAN, version: number = '' } = context.header;
  const span = findWordSpan(context.module, node, number);
  if (isFutureVersion(number)) {
    const message = `PTX ${number} is newer than ${latestVersion}, the latest that is known; only names and calls are checked`;
    context.reportWarning('newer-version', span, message);
  } else if (!isSupportedVersion(number)) {
    const message = `There is no PTX version ${number}; did you mean ${formatList(findAdjacentVersions(number), 'or')}?`;
    context.reportError('unknown-version', span, message);
  }
}

function findAdjacentVersions(number: string): string[] {
  const versions = listVersions().map((info) => info.version);
  const next = versions.findIndex((info) => compareVersions(info, number) > 0);
  return versions.slice(Math.max(next - 1, 0), next + 1);
}
