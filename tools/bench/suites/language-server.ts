import { createLineIndex } from '@ptx/ast';
import { startServer } from '../../../apps/language-server/test/client.ts';
import { computeMedian } from '../measure.ts';
import type { BenchInput, Suite } from '../suite.ts';

const EDIT_COUNT = 30;

async function measureDuration(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

function formatTimes(times: readonly number[]): string {
  return `${computeMedian(times).toFixed(1)} ms (slowest ${Math.max(...times).toFixed(1)})`;
}

/** Corrupts and restores instructions throughout the file, and hovers after each edit. */
async function measureEdits({ name, text }: BenchInput): Promise<void> {
  const lines = createLineIndex(text);
  const toPosition = (offset: number) => {
    const { line, column } = lines.positionAt(offset);
    return { line: line - 1, character: column - 1 };
  };
  const instructions = [...text.matchAll(/^(\s+)[a-z]+\.[\w.]+\s+%/gm)];
  if (instructions.length === 0) return;

  const server = await startServer();
  const file = await server.open('file:///bench.ptx', text);
  const edits: number[] = [];
  const hovers: number[] = [];
  for (let i = 0; i < EDIT_COUNT; i++) {
    const match = instructions[Math.floor((i * instructions.length) / EDIT_COUNT)]!;
    const opcode = toPosition(match.index + match[1]!.length);
    const percent = match.index + match[0].length - 1;
    const [start, end] = [toPosition(percent), toPosition(percent + 1)];
    edits.push(await measureDuration(() => file.change({ range: { start, end }, text: ',' })));
    hovers.push(await measureDuration(() => file.sendRequest('hover', { position: opcode })));
    edits.push(await measureDuration(() => file.change({ range: { start, end }, text: '%' })));
    hovers.push(await measureDuration(() => file.sendRequest('hover', { position: start })));
  }
  await server.stop();
  console.log(
    `${name} (${(text.length / 1e6).toFixed(1)} MB): diagnostics ${formatTimes(edits)}, hover ${formatTimes(hovers)}`,
  );
}

async function reportLatency(inputs: readonly BenchInput[]): Promise<void> {
  console.log('Medians over stdio, from an edit to its diagnostics, and of the next hover.');
  for (const input of inputs) {
    if (input.text.length > 0.5e6) await measureEdits(input);
  }
}

export default { reports: [{ name: 'language server', run: reportLatency }] } satisfies Suite;
