import { structuredPatch } from 'diff';

/** A unified diff without its file header. */
export interface LineDiff {
  readonly text: string;
  readonly addedCount: number;
  readonly removedCount: number;
}

const DIFF_OPTIONS = { context: 3, timeout: 10_000 };

/** Returns `undefined` if the comparison times out. */
export function computeLineDiff(oldText: string, newText: string): LineDiff | undefined {
  const patch = structuredPatch('', '', oldText, newText, '', '', DIFF_OPTIONS);
  if (!patch) return undefined;
  const lines = patch.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...lines,
  ]);
  const countLines = (prefix: string) => lines.filter((line) => line.startsWith(prefix)).length;
  return { text: lines.join('\n'), addedCount: countLines('+'), removedCount: countLines('-') };
}
