import { createLineIndex, type Instruction } from '@ptx/ast';
import { readElements, type ElementType } from '@ptx/interpreter';
import { formatCount, formatTable, type Colors, type Input } from '../framework/index.ts';
import { formatInstruction } from './instruction-text.ts';

const LEADING_COUNT = 6;
const TRAILING_COUNT = 2;

/** A buffer or variable that a launch changed. */
export interface ChangedArray {
  readonly name: string;
  readonly argumentIndex?: number;
  readonly type: ElementType;
  readonly length: number;
  readonly changedCount: number;
  /** The elements at the ends of the changed range, as text so that JSON keeps them exact. */
  readonly elements: readonly { readonly index: number; readonly value: string }[];
}

/** Returns the shortest decimal that rounds to the same element. */
function formatElement(value: number | bigint, type: ElementType): string {
  if (Object.is(value, -0)) return '-0';
  const round = type === 'f16' ? Math.f16round : type === 'f32' ? Math.fround : undefined;
  for (let precision = 1; round && precision < 10; precision++) {
    const shortened = Number((value as number).toPrecision(precision));
    if (round(shortened) === value) return String(shortened);
  }
  return String(value);
}

/** Returns `undefined` if the two have the same elements. */
export function summarizeChange(
  before: ArrayBufferView,
  after: ArrayBufferView,
  type: ElementType,
): Omit<ChangedArray, 'name'> | undefined {
  const [oldValues, values] = [readElements(before, type), readElements(after, type)];
  let [first, last, changedCount] = [0, 0, 0];
  for (let index = 0; index < values.length; index++) {
    if (Object.is(values[index], oldValues[index])) continue;
    if (changedCount++ === 0) first = index;
    last = index;
  }
  if (changedCount === 0) return undefined;
  if (first < LEADING_COUNT) first = 0;
  const shownCount = Math.min(last - first + 1, LEADING_COUNT + TRAILING_COUNT);
  const elements = Array.from({ length: shownCount }, (_, position) => {
    const index = position < LEADING_COUNT ? first + position : last + 1 - shownCount + position;
    return { index, value: formatElement(values[index]!, type) };
  });
  return { type, length: values.length, changedCount, elements };
}

export function formatChangedArray(
  { name, argumentIndex, type, length, changedCount, elements }: ChangedArray,
  colors: Colors,
): string {
  const label = argumentIndex === undefined ? `variable ${name}` : `argument ${argumentIndex}`;
  const words = elements.map(({ index, value }, position) =>
    index === (elements[position - 1]?.index ?? -1) + 1
      ? value
      : `${colors.dim(`... [${index}]`)} ${value}`,
  );
  if (elements.at(-1)!.index < length - 1) words.push(colors.dim('...'));
  return `${colors.bold(label)}: ${type}[${length}], ${formatCount(changedCount, 'element')} changed\n  ${words.join(' ')}\n`;
}

export interface ProfileRow {
  readonly line: number;
  readonly count: number;
  readonly instruction: string;
}

export function createProfile(
  { text }: Input,
  counts: ReadonlyMap<Instruction, number>,
): ProfileRow[] {
  const lines = createLineIndex(text);
  return [...counts]
    .sort(([a], [b]) => a.start - b.start)
    .map(([node, count]) => ({
      line: lines.positionAt(node.start).line,
      count,
      instruction: formatInstruction(node),
    }));
}

export function formatProfile(rows: readonly ProfileRow[]): string {
  return formatTable([
    ['line', 'count', 'instruction'],
    ...rows.map(({ line, count, instruction }) => [line, count, instruction]),
  ]);
}
