import type { Case, Template } from './cases.ts';
import {
  validateLines,
  queryPtxas,
  queryPtxasOnce,
  queryChecker,
  type Oracle,
  type Verdict,
} from './oracles.ts';

/** The verdicts of ptxas and the checker on one instruction or module. */
export interface Comparison {
  readonly change: string;
  /** The text that identifies the case in a report. */
  readonly label: string;
  /** The key that reports group by: an opcode, or a kind of mutation. */
  readonly topic: string;
  readonly expected: Verdict;
  readonly actual: Verdict;
}

const BATCH_SIZE = 1000;

/** ptxas carries the state space of one such instruction over to the next. */
const UNBATCHABLE = /^(st|red)\.async(?!\S*\.(shared|global|mbarrier)).*\],.*\]/;

/** Runs ptxas and the checker on each case, skipping platforms that ptxas does not support. */
export function* compareCases(cases: Iterable<Case>, template: Template): Generator<Comparison> {
  const isSupported = new Map<string, boolean>();
  for (const group of groupCases(cases)) {
    const empty = template([], group[0]!);
    if (!isSupported.has(empty)) isSupported.set(empty, queryPtxas(empty).accepted);
    if (!isSupported.get(empty)) continue;
    while (group.length > 0) {
      const batch = group.splice(-BATCH_SIZE);
      yield* compareBatch(batch, (lines) => template(lines, batch[0]!));
    }
  }
}

/** Runs the checker on cases with a recorded ptxas verdict. */
export function* scoreCases(
  cases: Iterable<Case & { readonly verdict: Verdict }>,
  template: Template,
): Generator<Comparison> {
  for (const item of cases)
    yield createComparison(item, item.verdict, queryChecker(template([item.text], item)));
}

function* compareBatch(batch: Case[], createModule: (lines: readonly string[]) => string) {
  const lines = batch.map(({ text }) => text);
  const expected = validateLines(queryPtxasOnce, lines, createModule);
  const actual = validateLines(queryChecker, lines, createModule);
  for (const [index, item] of batch.entries()) {
    // Lines of a batch can affect each other, so each disagreement is rerun in isolation.
    const agree = expected[index]!.accepted === actual[index]!.accepted;
    const runAlone = (oracle: Oracle) => oracle(createModule([item.text]));
    yield agree
      ? createComparison(item, expected[index]!, actual[index]!)
      : createComparison(item, runAlone(queryPtxas), runAlone(queryChecker));
  }
}

/** The distinct cases, in groups that can share a kernel: one platform, and one `.cta_group`. */
function groupCases(cases: Iterable<Case>): Case[][] {
  const groups = new Map<string, Map<string, Case>>();
  for (const item of cases) {
    const kernel = UNBATCHABLE.test(item.text) ? item.text : item.text.includes('.cta_group::2');
    const key = [item.version, item.target, kernel].join();
    const group = groups.get(key) ?? new Map<string, Case>();
    if (!group.has(item.text)) group.set(item.text, item);
    groups.set(key, group);
  }
  return [...groups.values()].map((group) => [...group.values()]);
}

function createComparison(item: Case, expected: Verdict, actual: Verdict): Comparison {
  const { change, version, target, text } = item;
  const topic = /^(?:@\S+\s+)?(\w*)/.exec(text)![1]!;
  return { change, label: `${version} ${target}  ${text}`, topic, expected, actual };
}
