import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Selects one of the options. Mutations make all their decisions through such a function. */
export type Choose = <T>(options: readonly T[]) => T;

/** Thrown by a `Choose` that is given no options: the mutation does not apply. */
class NoOptions extends Error {}
const noOptions = new NoOptions();

/** Returns the result of `generate`, or `undefined` if it had to choose from an empty list. */
function tryGenerate<T>(generate: (choose: Choose) => T, choose: Choose): T | undefined {
  try {
    return generate(choose);
  } catch (error) {
    if (error instanceof NoOptions) return undefined;
    throw error;
  }
}

/** Creates a `Choose` that gets its index from `selectIndex`. */
function createChooser(selectIndex: (length: number) => number): Choose {
  return <T>(options: readonly T[]) => {
    if (options.length === 0) throw noOptions;
    return options[selectIndex(options.length)] as T;
  };
}

/** Creates a seeded random `Choose`. */
export function createRandomChooser(seed: number): Choose {
  const generator = xoroshiro128plus(seed);
  return createChooser((length) => uniformInt(generator, 0, length - 1));
}

/** Yields the results of `attemptCount` calls of `generate`. */
export function* sampleChoices<T>(
  generate: (choose: Choose) => T,
  choose: Choose,
  attemptCount: number,
) {
  for (let count = 0; count < attemptCount; count++) {
    const result = tryGenerate(generate, choose);
    if (result !== undefined) yield result;
  }
}

/** Yields the result of `generate` for every sequence of choices. */
export function* enumerateChoices<T>(generate: (choose: Choose) => T): Generator<T> {
  const path: { index: number; length: number }[] = [];
  do {
    let depth = 0;
    const result = tryGenerate(
      generate,
      createChooser((length) => (path[depth++] ??= { index: 0, length }).index),
    );
    if (result !== undefined) yield result;
    for (let last = path.at(-1); last && ++last.index === last.length; last = path.at(-1)) {
      path.pop();
    }
  } while (path.length > 0);
}

/** Returns the indices of the items that satisfy `test`. */
export function findIndices<T>(list: readonly T[], test = (_item: T) => true): number[] {
  return [...list.keys()].filter((index) => test(list[index] as T));
}
