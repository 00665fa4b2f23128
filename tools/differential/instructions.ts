import { latestVersion, lookupInstruction } from '@ptx/isa-table';
import { parseTolerant } from '@ptx/parser';
import type { Case, Template } from './cases.ts';
import { enumerateChoices, createRandomChooser, sampleChoices, type Choose } from './choice.ts';
import {
  instructionMutations,
  parseParts,
  platformMutations,
  formatInstruction,
} from './mutations.ts';
import { collectModifiers, collectNames, type Vocabulary } from './vocabulary.ts';

export const instructionChanges = [
  'none',
  ...Object.keys(platformMutations),
  ...Object.keys(instructionMutations),
];

export interface MutationOptions {
  readonly seed: number;
  /** Which of `instructionChanges` to make. */
  readonly changes: readonly string[];
  /** How many mutants to make of each case, or `all` for every one that there is. */
  readonly mutants: number | 'all';
}

/** Valid cases and their near misses. */
export function* mutateCases(
  cases: Iterable<Case>,
  template: Template,
  { seed, changes, mutants }: MutationOptions,
): Generator<Case> {
  const { module } = parseTolerant(template([], { version: latestVersion, target: 'sm_90' }));
  const words = { ...collectModifiers(), ...collectNames(module, module.items.at(-1)) };
  const kinds = changes.filter((change) => change !== 'none');
  const random = createRandomChooser(seed);
  for (const item of cases) {
    if (changes.includes('none')) yield item;
    const mutate = createMutator(item, kinds, words);
    yield* mutants === 'all' ? enumerateChoices(mutate) : sampleChoices(mutate, random, mutants);
  }
}

function createMutator(item: Case, kinds: readonly string[], words: Vocabulary) {
  const parts = parseParts(item.text);
  return (choose: Choose): Case => {
    const change = choose(kinds);
    const mutation = instructionMutations[change];
    return mutation
      ? {
          ...item,
          change,
          text: formatInstruction({ ...parts, ...mutation(parts, choose, words) }),
        }
      : { ...item, change, ...platformMutations[change]!(item, choose) };
  };
}

/** Creates a predicate for instructions whose opcode or category starts with `pattern`. */
export function createInstructionFilter(pattern: string): (item: { text: string }) => boolean {
  const matcher = new RegExp(`^(?:${pattern})(?![\\w-])`);
  return ({ text }) => {
    const spelling = /^(?:@\S+\s+)?([^\s;]*)/.exec(text)![1]!;
    return matcher.test(spelling) || matcher.test(lookupInstruction(spelling)?.category ?? '?');
  };
}
