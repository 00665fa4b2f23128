import type { Fix, Span } from '@ptx/ast';
import { lookupSpecialRegister } from '@ptx/isa-table';
import type { AsmVariant, HostLanguage } from '../types.ts';

/** A part of a template that the compiler replaces. Its span indexes the template. */
export type Substitution = Span &
  (
    | { readonly kind: 'operand'; readonly index: number }
    | { readonly kind: 'escape'; readonly text: string }
    | { readonly kind: 'unique-id' }
  );

export interface TemplateError extends Span {
  readonly code: 'asm-operand-index' | 'asm-unescaped-percent';
  readonly severity: 'error' | 'warning';
  readonly message: string;
  readonly fixes?: readonly Fix[];
}

export interface ParsedTemplate {
  readonly substitutions: readonly Substitution[];
  readonly errors: readonly TemplateError[];
}

const PATTERNS: Record<HostLanguage, RegExp> = {
  cuda: /%(?:%|=|\d+|\[\w*\]|[\w$]*)/g,
  rust: /\{\{|\}\}|\{\s*\w*\s*(?::\w*)?\}|[{}]/g,
  python: /\$(?:\$|\d+|\{\d+(?::\w+)?\}|\{:uid\}|\w*)/g,
};

/** Finds the operand references and escapes of a template. */
export function parseTemplate(variant: AsmVariant, language: HostLanguage): ParsedTemplate {
  const { template, operands, isVerbatim } = variant;
  const substitutions: Substitution[] = [];
  const errors: TemplateError[] = [];
  if (isVerbatim) return { substitutions, errors };
  let nextIndex = 0;
  for (const { 0: text, index: start } of template.text.matchAll(PATTERNS[language])) {
    const end = start + text.length;
    const digit = text.charCodeAt(1) - 48;
    if (language !== 'rust' && digit >= 0 && digit <= 9 && operands[Number(text.slice(1))]) {
      // Nearly every reference is an index in range.
      substitutions.push({ kind: 'operand', index: Number(text.slice(1)), start, end });
      continue;
    }
    const reference = /^.(?:\[(\w*)\]|(\d+))$|^\$?\{\s*(\w*)\s*(?::\w*)?\}$/.exec(text);
    if (text === text[0]!.repeat(2))
      substitutions.push({ kind: 'escape', text: text[0]!, start, end });
    else if (text === '%=' || text === '${:uid}')
      substitutions.push({ kind: 'unique-id', start, end });
    else if (!reference) errors.push(createEscapeError(text, start, language));
    else {
      const key = reference[1] ?? reference[2] ?? (reference[3] || String(nextIndex++));
      const index = /^\d+$/.test(key)
        ? Number(key)
        : operands.findIndex(({ name }) => name === key);
      if (operands[index]) substitutions.push({ kind: 'operand', index, start, end });
      else {
        const count = `${operands.length} operand${operands.length === 1 ? '' : 's'}`;
        const reason = index < 0 ? `no operand is named \`${key}\`` : `the statement has ${count}`;
        const message = `\`${text}\` references no operand: ${reason}`;
        errors.push({ code: 'asm-operand-index', severity: 'error', message, start, end });
      }
    }
  }
  return { substitutions, errors };
}

/** Returns the text that references an operand in a template. */
export function formatReference(
  { operands }: AsmVariant,
  index: number,
  language: HostLanguage,
): string {
  const name = operands[index]?.name;
  if (language === 'rust') return `{${name ?? index}}`;
  return language === 'python' ? `$${index}` : name ? `%[${name}]` : `%${index}`;
}

function createEscapeError(text: string, start: number, language: HostLanguage): TemplateError {
  const span = { start, end: start + text.length };
  const escaped = text[0] + text;
  const fixes = [{ ...span, title: `Replace with ${escaped}`, text: escaped }];
  if (language !== 'cuda') {
    const message = `\`${text}\` is not an operand reference; write \`${escaped}\` for a literal \`${text[0]}\``;
    return { code: 'asm-operand-index', severity: 'error', message, ...span };
  }
  const code = 'asm-unescaped-percent';
  // nvcc reads one letter and a digit as an operand modifier, and emits anything else unchanged.
  if (/^%[a-z]\d/i.test(text)) {
    const message = `nvcc reads \`${text}\` as an operand with a modifier; write \`${escaped}\` for a register`;
    return { code, severity: 'error', message, ...span };
  }
  const subject = lookupSpecialRegister(text) ? 'special register ' : '';
  const message = `Write ${subject}\`${text}\` as \`${escaped}\` in a statement with operands: nvcc accepts a single \`%\`, but Clang does not`;
  return { code, severity: 'warning', message, ...span, fixes };
}
