import { is, isConstant, isModuleItem, isNode, isStatement, isValidName } from '@ptx/ast';
import type { Guard, ModuleItem, Operand, Parameter, Statement } from '@ptx/ast';
import { describeValue } from '../describe-value.ts';

/** A value that a template accepts in `${}`. `null` is an absent guard. */
export type Splice =
  | string
  | number
  | bigint
  | Operand
  | Guard
  | Parameter
  | Statement
  | ModuleItem
  | null
  | readonly Splice[];

/** The kinds of marker. A template is parsed with a marker in place of each value. */
export type HoleKind = 'name' | 'number' | 'statements' | 'parameters' | 'guard';

/** How one `${}` is presented to the parser: as a marker, or as validated text after `=`. */
export type Hole = HoleKind | `=${string}`;

/** The syntactic position of one `${}`, which the literal text of the template determines. */
export type HolePosition = 'modifier' | 'partial-word' | 'target' | 'version' | 'prefix' | 'value';

const WORD = /^\w+(?:::\w+)*$/;

/** Returns the position of each `${}` between `segments`. */
export function findHolePositions(segments: readonly string[]): HolePosition[] {
  let line = '';
  return segments.slice(1).map((after, index) => {
    line += (index > 0 ? 'x' : '') + segments[index];
    line = line.slice(line.trimEnd().lastIndexOf('\n') + 1);
    const touchesWord = /\w$/.test(line) || /^\w/.test(after);
    if (/\.version\s+$/.test(line) && !after.startsWith('.')) return 'version';
    if (/\.target\s+(?:\w+\s*,\s*)*\w*$/.test(line)) return touchesWord ? 'partial-word' : 'target';
    if (/\.[\w:]*$/.test(line))
      return line.endsWith('.') && !touchesWord ? 'modifier' : 'partial-word';
    if (touchesWord || /[$%]$/.test(line) || after.startsWith('$')) {
      throw new TypeError(
        `Template substitution ${index + 1} is adjacent to a name; concatenate the name in JavaScript and substitute all of it`,
      );
    }
    return after.startsWith('.') ? 'prefix' : 'value';
  });
}

export function classifyHole(value: Splice, position: HolePosition): Hole {
  switch (position) {
    case 'modifier':
      return `=${flattenSplice(value).map(toWord).join('.')}`;
    case 'target':
      return `=${flattenSplice(value).map(toWord).join(', ')}`;
    case 'partial-word':
      return `=${toWord(value)}`;
    case 'version':
      return `=${toVersion(value)}`;
    default:
      if (position === 'prefix' && typeof value === 'string') return `=${validateName(value)}`;
      if (position === 'prefix' && typeof value === 'number') return `=${toWord(value)}`;
      return classifyValue(value);
  }
}

function classifyValue(value: Splice): Hole {
  if (typeof value === 'string') return 'name';
  if (typeof value === 'number' || typeof value === 'bigint') return 'number';
  if (Array.isArray(value)) {
    const [first] = flattenSplice(value);
    return first === undefined ? '=' : classifyElement(first);
  }
  if (value === null || is(value, 'Guard')) return 'guard';
  if (isNode(value)) return isConstant(value) ? 'number' : classifyElement(value);
  throw new TypeError(
    `A template substitution must be a string, a number, a node or an array, received ${describeValue(value)}`,
  );
}

function classifyElement(value: Splice): Hole {
  if (is(value, 'Parameter')) return 'parameters';
  return isStatement(value) || isModuleItem(value) ? 'statements' : 'name';
}

function toWord(value: Splice): string {
  const isPrimitive = ['string', 'number', 'bigint'].includes(typeof value);
  if (isPrimitive && WORD.test(String(value))) return String(value);
  throw new TypeError(
    `A modifier or target in a template must be one word, received ${describeValue(value)}`,
  );
}

function toVersion(value: Splice): string {
  const text = Number.isInteger(value)
    ? `${value}.0`
    : typeof value === 'number'
      ? `${value}`
      : value;
  if (typeof text === 'string' && /^\d+\.\d+$/.test(text)) return text;
  throw new TypeError(
    `.version in a template must be a version such as '8.3', received ${describeValue(value)}`,
  );
}

export function validateName(text: string): string {
  if (isValidName(text)) return text;
  throw new TypeError(
    `${describeValue(text)} is not a name. A string is substituted as one name and never parsed; ` +
      'create other PTX with `ptx` or `build`',
  );
}

export function flattenSplice(value: Splice): Splice[] {
  return Array.isArray(value) ? (value as readonly Splice[]).flatMap(flattenSplice) : [value];
}
