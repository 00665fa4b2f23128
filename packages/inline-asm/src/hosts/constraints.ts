import type { Span } from '@ptx/ast';
import type { MappedText } from '../mapped-text.ts';
import type { AsmOperand } from '../types.ts';

/** The register types of the NVPTX constraint letters. */
const REGISTER_TYPES: Readonly<Record<string, string>> = {
  b: 'pred',
  c: 'b16',
  h: 'b16',
  r: 'b32',
  l: 'b64',
  N: 'b64',
  q: 'b128',
  f: 'f32',
  d: 'f64',
};

const OTHER_KINDS: Readonly<Record<string, AsmOperand['kind']>> = {
  n: 'constant',
  i: 'constant',
  C: 'text',
};

/** Creates an operand from a GCC or LLVM constraint, such as `=&r`. */
export function createOperand(
  { start, end }: Span,
  constraint: MappedText,
  expression = '',
  name: string | null = null,
): AsmOperand {
  const { text } = constraint;
  const code = text.replace(/[=+&%\s]/g, '');
  const tiedIndex = /^\d+$/.test(code) ? Number(code) : null;
  const dataType = code.length === 1 ? (REGISTER_TYPES[code] ?? null) : null;
  const otherKind = (code.length === 1 && OTHER_KINDS[code]) || 'unknown';
  return {
    start,
    end,
    name,
    constraint,
    direction: text.includes('+') ? 'inout' : text.includes('=') ? 'output' : 'input',
    isEarlyClobber: text.includes('&'),
    kind: dataType !== null || tiedIndex !== null ? 'register' : otherKind,
    dataType,
    tiedIndex,
    expression,
  };
}
