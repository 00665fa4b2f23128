import type { Cursor } from '@ptx/lexer';
import type { SyntaxDiagnostic, SyntaxErrorCode } from './diagnostic.ts';

const MAX_QUOTE_LENGTH = 40;

/** What the grammar expects next: a description, or one of the constants that recovery tests for. */
export type Expectation = string | { readonly description: string };

export const INSTRUCTION: Expectation = { description: 'an instruction' };
export const OPERAND: Expectation = { description: 'an operand' };
export const STATEMENT_END: Expectation = { description: '`,` or `;`' };

/** Returns `text` in backticks, truncated, with control and invisible characters escaped. */
export function quoteText(text: string): string {
  const escaped = text
    .slice(0, MAX_QUOTE_LENGTH)
    .replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (character) => `<${formatCodePoint(character)}>`);
  return `\`${escaped}${text.length > MAX_QUOTE_LENGTH ? '…' : ''}\``;
}

function formatCodePoint(text: string): string {
  return `U+${text.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
}

export function createSyntaxError(
  code: SyntaxErrorCode,
  message: string,
  start: number,
  end: number,
): SyntaxDiagnostic {
  return { severity: 'error', code, message, start, end };
}

/** Creates the diagnostic for a token that does not match `expected`, or that is invalid. */
export function createUnexpectedTokenError(
  cursor: Cursor,
  expected: Expectation,
): SyntaxDiagnostic {
  const { start, end } = cursor;
  const text = cursor.text();
  if (cursor.kind === 'error') return createInvalidTokenError(text, start, end);
  const actual = cursor.kind === 'end' ? 'the end of the text' : quoteText(text);
  const description = typeof expected === 'string' ? expected : expected.description;
  return createSyntaxError(
    'unexpected-token',
    `Expected ${description}, but found ${actual}`,
    start,
    end,
  );
}

export function createUnclosedStringError(start: number): SyntaxDiagnostic {
  return createSyntaxError('unclosed-string', 'This string has no closing `"`', start, start + 1);
}

function createInvalidTokenError(text: string, start: number, end: number): SyntaxDiagnostic {
  if (text.startsWith('"')) return createUnclosedStringError(start);
  if (text.startsWith('/*')) {
    return createSyntaxError(
      'unclosed-comment',
      'This comment has no closing `*/`',
      start,
      start + 2,
    );
  }
  if (text.startsWith('.source_begin')) {
    const message = 'This `.source_begin` has no `.source_end`';
    return createSyntaxError('unclosed-block', message, start, start + '.source_begin'.length);
  }
  if (/^\d/.test(text)) {
    const message = `${quoteText(text)} is not a number: ${getNumberHint(text)}`;
    return createSyntaxError('invalid-number', message, start, end);
  }
  const directive = /^#\s*(?:include|define|undef|ifn?def|if|elif|else|endif|pragma|error)\b/.exec(
    text,
  );
  if (directive) {
    const message = `Found ${quoteText(directive[0])}: this text must go through the C preprocessor before it is PTX`;
    return createSyntaxError('needs-preprocessor', message, start, end);
  }
  const message = text.startsWith('#')
    ? `Expected a line marker such as \`#line 3 "file"\`, but found ${quoteText(text)}`
    : `The character ${quoteText(String.fromCodePoint(text.codePointAt(0)!))} (${formatCodePoint(text)}) has no meaning in PTX`;
  return createSyntaxError('invalid-character', message, start, end);
}

function getNumberHint(text: string): string {
  if (/^0f/i.test(text)) return '`0f` takes exactly 8 hexadecimal digits';
  if (/^0d/i.test(text)) return '`0d` takes exactly 16 hexadecimal digits';
  if (/^0x/i.test(text)) return '`0x` takes hexadecimal digits, then at most a `U`';
  if (/^0b/i.test(text)) return '`0b` takes binary digits, then at most a `U`';
  if (/^\d+\.[a-z]\w/.test(text)) return 'a space must precede the dot of a directive';
  if (/^0\d+U?$/.test(text)) return 'a leading zero makes it octal';
  if (text.includes('.')) return 'a float takes no suffix';
  return 'the only suffix is `U`, and a name cannot start with a digit';
}
