import { getDisplayWidth } from './style.ts';

/** Longer cells overflow, so that one long name does not widen the column in every row. */
const MAX_COLUMN_WIDTH = 48;

type Cell = string | number;

/** Returns `1 error` or `2 errors`. */
export function formatCount(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}

/** Formats `rows` as lines. Columns that contain a number are right-aligned. */
export function formatTable(rows: readonly (readonly Cell[])[], indent = ''): string {
  const widths: number[] = [];
  const isNumeric: boolean[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => {
      const width = Math.min(getDisplayWidth(String(cell)), MAX_COLUMN_WIDTH);
      widths[column] = Math.max(widths[column] ?? 0, width);
      isNumeric[column] ||= typeof cell === 'number';
    });
  }
  const padCell = (cell: Cell, column: number) => {
    const padding = ' '.repeat(Math.max(0, widths[column]! - getDisplayWidth(String(cell))));
    return isNumeric[column] ? padding + cell : cell + padding;
  };
  return rows.map((row) => `${(indent + row.map(padCell).join('  ')).trimEnd()}\n`).join('');
}
