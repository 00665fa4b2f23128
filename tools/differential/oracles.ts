import { createLineIndex } from '@ptx/ast';
import { check } from '@ptx/checker';
import { listVersions } from '@ptx/isa-table';
import { parseTolerant } from '@ptx/parser';
import { runPtxas } from '../testing/index.ts';

export interface Verdict {
  readonly accepted: boolean;
  /** Empty in a rejection if ptxas crashed without any output. */
  readonly errors: readonly { readonly line: number | undefined; readonly message: string }[];
}

/** Returns a verdict on the source text of a module. */
export type Oracle = (source: string) => Verdict;

export const queryPtxas: Oracle = runPtxas;

/** Twice as fast, because it does not retry a rejected module as relocatable code. */
export const queryPtxasOnce: Oracle = (source) => runPtxas(source, { relocatable: false });

/** The newest version of PTX that both ptxas and the table have. */
export function findNewestVersion(): string {
  const versions = listVersions().map(({ version }) => version);
  const newest = versions.findLast(
    (item) => queryPtxas(`.version ${item}\n.target sm_75\n`).accepted,
  );
  if (newest === undefined) throw new Error('ptxas accepts no empty module');
  return newest;
}

/** ptxas finds these errors only when it generates code, which `queryPtxas` does not request. */
const CODE_GENERATION_CODES = ['shared-memory-limit', 'constant-memory-limit', 'register-limit'];

export const queryChecker: Oracle = (source) => {
  const { module, diagnostics } = parseTolerant(source);
  const lines = createLineIndex(source);
  const errors = [...diagnostics, ...check(module)]
    .filter(({ severity, code }) => severity === 'error' && !CODE_GENERATION_CODES.includes(code))
    .map(({ start, message }) => ({ line: lines.positionAt(start).line, message }));
  return { accepted: errors.length === 0, errors };
};

export const isCrash = ({ accepted, errors }: Verdict) => !accepted && errors.length === 0;

/**
 * Returns a verdict for each one-line instruction, using few oracle runs. Rejected lines are
 * removed and the rest is rerun, because one error can hide another. A rejection without a line
 * number, such as a crash, is located by bisection.
 */
export function validateLines(
  oracle: Oracle,
  lines: readonly string[],
  createModule: (lines: readonly string[]) => string,
): Verdict[] {
  const marker = '/* here */';
  const firstLine = createModule([marker]).split(marker)[0]!.split('\n').length;
  const verdicts = new Array<Verdict>(lines.length);
  const batches = [[...lines.keys()]];
  for (let batch = batches.pop(); batch; batch = batches.pop()) {
    if (batch.length === 0) continue;
    const verdict = oracle(createModule(batch.map((index) => lines[index]!)));
    if (verdict.accepted || batch.length === 1) {
      for (const index of batch) verdicts[index] = verdict;
      continue;
    }
    for (const error of verdict.errors) {
      const index = batch[(error.line ?? 0) - firstLine];
      if (index !== undefined) verdicts[index] ??= { accepted: false, errors: [error] };
    }
    const rest = batch.filter((index) => !verdicts[index]);
    if (rest.length < batch.length) batches.push(rest);
    else batches.push(rest.splice(0, rest.length >> 1), rest);
  }
  return verdicts;
}
