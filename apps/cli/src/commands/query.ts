import { findUnknownPatterns, matcher, type Match } from '@ptx/analysis';
import { createLineIndex } from '@ptx/ast';
import {
  defineModuleCommand,
  formatTable,
  parseNonNegativeInteger,
  UsageError,
  type Colors,
  type Input,
} from '../framework/index.ts';
import {
  formatFunctionHeading,
  kernelSelection,
  getStreamingHeapUsage,
  streamSelectedItems,
  addDemangledNames,
  requireItems,
} from '../views/functions.ts';
import type { KernelOptions } from '../views/functions.ts';
import { formatInstruction } from '../views/instruction-text.ts';
import { queryItems } from '../views/matches.ts';
import { formatSourceLine, getInliningChain } from '../views/source-location.ts';

interface Options extends KernelOptions {
  readonly pattern: string;
  readonly count?: boolean;
  readonly min?: number;
  readonly max?: number;
}

type Pattern = ReturnType<typeof compilePattern>;
type Result = ReturnType<typeof findMatches>;
type LocatedMatch = Result['matches'][number];

const HELP = `
Patterns:
  ld.global        an opcode and modifiers, in any order (types keep theirs)
  .f64             any opcode with this modifier
  'ld|st.shared'   alternatives for one word; .shared also matches .shared::cta
  'mma.m16*'       * matches any text in a word
  atom,red         either pattern
  %ctaid           any instruction that uses this register
  'mov %tid.x'     an opcode and a register

The exit status is 0 if there is a match, and 1 if there is none.
With --min or --max, it is 0 if the number of matches is within the bounds.`;

function compilePattern(pattern: string) {
  const unknownParts = findUnknownPatterns(pattern).map((part) => ({
    part,
    isMatch: matcher(part),
  }));
  return { isMatch: matcher(pattern), unknownParts };
}

function findMatches({ text }: Input, options: Options, { isMatch, unknownParts }: Pattern) {
  const { items, isKernelMissing } = streamSelectedItems(text, options);
  const unmatchedParts = new Set(unknownParts);
  let count = 0;
  const matches = queryItems(requireItems(items), (instruction) => {
    if (unmatchedParts.size > 0) {
      for (const part of unmatchedParts) if (part.isMatch(instruction)) unmatchedParts.delete(part);
    }
    if (!isMatch(instruction)) return false;
    count++;
    return !options.count;
  });
  return {
    isKernelMissing,
    count,
    unmatchedParts: Array.from(unmatchedParts, ({ part }) => part),
    matches: locateMatches(matches, text),
  };
}

/** A part that is outside the ISA table and matches in no input is a typo, which must not pass a gate. */
function assertNoTypo(summaries: readonly { unmatchedParts: readonly string[] }[]): void {
  const typo = summaries[0]?.unmatchedParts.find((part) =>
    summaries.every(({ unmatchedParts }) => unmatchedParts.includes(part)),
  );
  if (typo === undefined) return;
  if (typo.startsWith('%')) {
    throw new UsageError(`${typo} is not a special register, and no instruction uses it`);
  }
  const isModifier = !typo.startsWith('.') && findUnknownPatterns(`.${typo}`).length === 0;
  const hint = isModifier
    ? `did you mean .${typo}?`
    : '`ptxkit explain OPCODE` lists the modifiers';
  throw new UsageError(`the pattern ${typo} cannot match any instruction; ${hint}`);
}

function locateMatches(matches: readonly Match[], text: string) {
  if (matches.length === 0) return [];
  const lines = createLineIndex(text);
  return matches.map(({ instruction, function: fn, location }) => ({
    function: fn.id.name,
    kind: fn.kind,
    ...lines.positionAt(instruction.start),
    text: formatInstruction(instruction),
    source: getInliningChain(location),
  }));
}

export default defineModuleCommand({
  argument: {
    name: 'pattern',
    description: 'an opcode and modifiers, such as ld.global, or a register',
  },
  configure: (command) =>
    kernelSelection
      .configure(command)
      .option('-c, --count', 'print only the number of matches')
      .option('--min <n>', 'exit with 1 if there are fewer matches', parseNonNegativeInteger)
      .option('--max <n>', 'exit with 1 if there are more matches', parseNonNegativeInteger)
      .addHelpText('after', HELP),
  validateOptions(options: Options) {
    kernelSelection.validateOptions(options);
    if ((options.min ?? 0) > (options.max ?? Infinity))
      throw new UsageError(`--min (${options.min}) must not exceed --max (${options.max})`);
  },
  prepare: async ({ pattern }: Options) => compilePattern(pattern),
  getHeapUsage: (options: Options) =>
    options.count ? getStreamingHeapUsage(options) : { factor: 2 },
  run: findMatches,
  toJson: ({ count, matches }, { options }) => (options.count ? { count } : { count, matches }),
  *formatText({ count, matches, isKernelMissing }, { input, options, colors, hasMultipleModules }) {
    if (isKernelMissing) return;
    if (options.count) yield hasMultipleModules ? `${input.name}: ${count}\n` : `${count}\n`;
    for (const group of addDemangledNames(groupByFunction(matches))) {
      const rows = group.matches.map((match) => [
        colors.dim(`${input.name}:${match.line}`),
        match.text,
        formatSourceLocations(match, colors),
      ]);
      yield formatFunctionHeading(group, colors) + formatTable(rows, '  ');
    }
  },
  summarize: ({ count, isKernelMissing, unmatchedParts }) => ({
    count,
    isKernelMissing,
    unmatchedParts,
  }),
  formatSummary: (summaries, { options, hasMultipleModules }) =>
    options.count && hasMultipleModules ? `total: ${sumCounts(summaries)}\n` : '',
  isOverallFailure(summaries, options) {
    kernelSelection.isOverallFailure(summaries, options);
    assertNoTypo(summaries);
    const { max, min = max === undefined ? 1 : 0 } = options;
    return sumCounts(summaries) < min || sumCounts(summaries) > (max ?? Infinity);
  },
});

function groupByFunction(matches: readonly LocatedMatch[]) {
  const groups: { name: string; kind: LocatedMatch['kind']; matches: LocatedMatch[] }[] = [];
  for (const match of matches) {
    const lastGroup = groups.at(-1);
    if (lastGroup?.name === match.function) lastGroup.matches.push(match);
    else groups.push({ name: match.function, kind: match.kind, matches: [match] });
  }
  return groups;
}

function formatSourceLocations({ source }: LocatedMatch, colors: Colors): string {
  const locations = source.map((position) =>
    colors.green(`${formatSourceLine(position)}:${position.column}`),
  );
  return locations.join(colors.dim(' inlined at '));
}

function sumCounts(summaries: readonly { count: number }[]): number {
  return summaries.reduce((total, { count }) => total + count, 0);
}
