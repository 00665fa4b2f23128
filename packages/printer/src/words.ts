import { isReservedName } from '@ptx/ast';
import { isWordCharacter, tokenize, type TokenKind } from '@ptx/lexer';

function isWordFrom(text: string, from: number): boolean {
  for (let offset = from; offset < text.length; offset++) {
    if (!isWordCharacter(text.charCodeAt(offset))) return false;
  }
  return text.length > from;
}

/** The exact but slow test, for text that the fast paths do not accept. */
function isOneToken(text: string, ...kinds: TokenKind[]): boolean {
  const tokens = tokenize(text, { placeholders: true });
  return tokens.length === 1 && kinds.includes(tokens[0]!.kind);
}

/**
 * Returns the index from which `text` must be word characters to be a name, or -1 for other forms.
 */
export function getNameSuffixStart(text: string): number {
  const first = text.charCodeAt(0);
  if (first === 0x25 || first === 0x24 || first === 0x5f) return 1;
  return first > 0x39 && !isReservedName(text) ? 0 : -1;
}

export function isName(text: string): boolean {
  if (typeof text !== 'string') return false;
  const from = getNameSuffixStart(text);
  return (from >= 0 && isWordFrom(text, from)) || text === '_' || isOneToken(text, 'placeholder');
}

/** Whether `text` can follow a dot. */
export function isDirectiveName(text: string): boolean {
  if (typeof text !== 'string' || text === 'source_begin') return false;
  return isWordFrom(text, 0) || /^(?:[\w$]+(?:::[\w$]+(?::\d[\w$]*)?)+|const\[\d+\])$/.test(text);
}

function isDecimal(text: string): boolean {
  for (let offset = 0; offset < text.length; offset++) {
    const code = text.charCodeAt(offset);
    if (code > 0x39 || code < (offset === 0 && text.length > 1 ? 0x31 : 0x30)) return false;
  }
  return text.length > 0;
}

export function isInteger(text: string): boolean {
  return isDecimal(text) || /^(?:0x[\da-fA-F]+|WARP_SZ)$/.test(text) || isOneToken(text, 'integer');
}

export function isFloat(text: string): boolean {
  return /^0(?:f[\da-f]{8}|d[\da-f]{16})$/i.test(text) || isOneToken(text, 'float');
}
