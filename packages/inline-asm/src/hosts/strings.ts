import { createMappedText, MappedTextBuilder, type MappedText } from '../mapped-text.ts';
import type { HostLanguage } from '../types.ts';
import type { Token } from './tokens.ts';

const ESCAPES: Record<HostLanguage, RegExp> = {
  cuda: /\\(?:[ \t]*\r?\n|x[\da-f]+|[0-7]{1,3}|u[\da-f]{4}|.)/gi,
  rust: /\\(?:\r?\n\s*|x[\da-f]{2}|u\{[\da-f]+\}|.)/gi,
  python: /\\(?:\r?\n|x[\da-f]{2}|[0-7]{1,3}|u[\da-f]{4}|[abfnrtv\\'"])/gi,
};

const CONTROL_CHARACTERS: Readonly<Record<string, string>> = {
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};

/** Returns the value of a string literal, mapped to its position in the host file. */
export function decodeString({ text, start }: Token, language: HostLanguage): MappedText {
  const quoteIndex = text[0] === '"' ? 0 : text.search(/["']/);
  const isRaw = quoteIndex > 0 && /r/i.test(text.slice(0, quoteIndex));
  let bodyStart = quoteIndex + 1;
  let closerLength = 1;
  if (language === 'python' && text.startsWith(text[quoteIndex]!.repeat(3), quoteIndex)) {
    bodyStart += 2;
    closerLength = 3;
  } else if (isRaw && language === 'cuda') {
    bodyStart = text.indexOf('(') + 1;
    closerLength = bodyStart - quoteIndex;
  } else if (isRaw && language === 'rust') closerLength = quoteIndex - text.indexOf('r');
  const body = text.slice(bodyStart, text.length - closerLength);
  const base = start + bodyStart;
  if (isRaw || !body.includes('\\')) return createMappedText(body, base);

  const builder = new MappedTextBuilder();
  let offset = 0;
  for (const { 0: escape, index } of body.matchAll(ESCAPES[language])) {
    builder.append(body.slice(offset, index), base + offset);
    offset = index + escape.length;
    builder.append(decodeEscape(escape.slice(1)), base + index, base + offset);
  }
  return builder.append(body.slice(offset), base + offset).build();
}

function decodeEscape(escape: string): string {
  if (escape.includes('\n')) return '';
  if (/^[0-7]/.test(escape)) return String.fromCharCode(parseInt(escape, 8));
  if (escape.length === 1) return CONTROL_CHARACTERS[escape] ?? escape;
  return String.fromCharCode(parseInt(escape.replace(/^.\{?/, ''), 16));
}
