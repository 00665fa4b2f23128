import { isConstant, type Operand } from '@ptx/ast';
import { formatList } from '../notation/text.ts';
import type { OperandSpec, SymbolKind, ValueRange } from '../types.ts';

const SYMBOLS: Readonly<Record<SymbolKind, string>> = {
  'special-register': 'a special register',
  variable: 'a variable',
  function: 'a function',
  label: 'a label',
  'branch-targets': 'a .branchtargets list',
  'metadata-label': 'a .metadata_label',
  callee: 'a function or a register',
  prototype: 'a .callprototype, a .calltargets list or a table of functions',
  texref: 'a .texref',
  samplerref: 'a .samplerref',
  surfref: 'a .surfref',
};

/** Formats the accepted operands: `a .u32 register or constant (0 to 15)`. */
export function formatOperandSpec(spec: OperandSpec): string {
  return formatAcceptedOperand(
    spec,
    formatList(spec.types.map(({ name }) => `.${name}`)),
    formatList(spec.lengths.filter((length) => length > 1 || spec.braces).map(String)),
  );
}

/** Like `formatOperandSpec`, with `type` and the vector `length` already formatted. */
export function formatAcceptedOperand(spec: OperandSpec, type: string, length: string): string {
  if (spec.shape === 'list') return 'a list in parentheses';
  const symbols = spec.symbols.map((symbol) => SYMBOLS[symbol]);
  if (spec.shape === 'address') {
    return spec.symbols.some((symbol) => symbol.endsWith('ref'))
      ? `${formatList(spec.register ? [...symbols, 'a handle'] : symbols)} in brackets`
      : `an address in brackets${spec.space === 'generic' ? '' : `, in .${spec.space ?? ''}`}`;
  }
  const plural = length === '' ? '' : 's';
  const kinds = [spec.register && `register${plural}`, spec.constant && `constant${plural}`];
  const values = spec.ranges.length > 0 ? ` (${formatList(spec.ranges.map(formatRange))})` : '';
  const noun = [type, formatList(kinds.filter((kind) => kind !== false)) + values].join(' ').trim();
  if (length !== '') return `a vector of ${length} ${noun}`;
  return formatList(spec.register || spec.constant ? [`a ${noun}`, ...symbols] : symbols);
}

function formatRange({ min, max, step }: ValueRange): string {
  if (min === max) return String(min);
  return `${min} to ${max}${step === 1 ? '' : ` in steps of ${step}`}`;
}

/** Describes the syntactic kind of `operand` for an error message. */
export function formatActualOperand(operand: Operand): string {
  if (isConstant(operand) && operand.type !== 'UnaryExpression') return 'a constant';
  switch (operand.type) {
    case 'UnaryExpression':
      return isConstant(operand.argument) ? 'a constant' : `a name with \`${operand.operator}\``;
    case 'Identifier':
      return `\`${operand.name}\``;
    case 'MemberExpression':
      return `a name with \`.${operand.property}\``;
    case 'OffsetExpression':
      return 'a name with an offset';
    case 'Address':
      return 'an address';
    case 'CompoundAddress':
      return `an address of ${operand.elements.length} parts`;
    case 'ArrayElement':
      return 'an array element';
    case 'Vector':
      return `a vector of ${operand.elements.length}`;
    case 'Sink':
      return '`_`';
    case 'OperandPair':
      return 'a pair';
    default:
      return 'a list';
  }
}
