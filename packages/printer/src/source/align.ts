/** The compared fields of a token. Integer arguments of directives are also compared by `value`. */
export interface Comparable {
  readonly text: string;
  readonly value: number;
}

/** Above this table size, tokens are paired by index to keep the time linear. */
const MAX_TABLE_SIZE = 250_000;

export function isSameToken(a: Comparable, b: Comparable): boolean {
  return a.text === b.text || a.value === b.value;
}

/** Returns 2 for equal tokens, 1 for tokens of the same class, and otherwise 0. */
function computeSimilarity(a: Comparable, b: Comparable): number {
  return isSameToken(a, b) ? 2 : Number(getTokenClass(a.text) === getTokenClass(b.text));
}

function getTokenClass(text: string): string {
  const first = text[0] ?? '';
  if (first === '.' || ',;:()[]{}@'.includes(first)) return first;
  const isOperator = text === '%' || (text.length <= 2 && '+-*/&|^<>=!'.includes(first));
  return isOperator ? 'operator' : 'word';
}

/**
 * Returns, for each token of `next`, the index of its match in `previous` or -1, in increasing
 * order.
 */
export function alignTokens(
  next: readonly Comparable[],
  previous: readonly Comparable[],
): number[] {
  const pairs = new Array<number>(next.length).fill(-1);
  let head = 0;
  let rows = next.length;
  let columns = previous.length;
  while (head < rows && head < columns && isSameToken(next[head]!, previous[head]!))
    pairs[head] = head++;
  while (head < rows && head < columns && isSameToken(next[rows - 1]!, previous[columns - 1]!)) {
    pairs[--rows] = --columns;
  }
  const getScore = (row: number, column: number) =>
    computeSimilarity(next[row]!, previous[column]!);
  let similarCount = head;
  while (rows === columns && similarCount < rows && getScore(similarCount, similarCount) > 0)
    similarCount++;
  if (similarCount === rows || (rows - head) * (columns - head) > MAX_TABLE_SIZE) {
    for (let index = head; index < rows && index < columns; index++)
      if (getScore(index, index) > 0) pairs[index] = index;
    return pairs;
  }

  const width = columns - head + 1;
  const table = new Uint32Array((rows - head + 1) * width);
  const getBestScore = (row: number, column: number) =>
    table[(row - head) * width + column - head]!;
  for (let row = rows - 1; row >= head; row--) {
    for (let column = columns - 1; column >= head; column--) {
      table[(row - head) * width + column - head] = Math.max(
        getBestScore(row + 1, column + 1) + getScore(row, column),
        getBestScore(row + 1, column),
        getBestScore(row, column + 1),
      );
    }
  }
  for (let row = head, column = head; row < rows && column < columns;) {
    const gain = getScore(row, column);
    if (gain > 0 && getBestScore(row, column) === getBestScore(row + 1, column + 1) + gain)
      pairs[row++] = column++;
    else if (getBestScore(row, column) === getBestScore(row + 1, column)) row++;
    else column++;
  }
  return pairs;
}
