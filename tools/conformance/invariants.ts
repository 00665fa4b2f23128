import type { Module } from '@ptx/ast';
import { tokenize } from '@ptx/lexer';
import { parse } from '@ptx/parser';
import { format, print } from '@ptx/printer';

/** The keys that formatting may change. */
const LAYOUT_KEYS = new Set([
  'start',
  'end',
  'source',
  'leadingComments',
  'trailingComment',
  'endComments',
]);

// Each invariant returns a description of the violation, or `undefined`.

export function checkRoundTrip(module: Module, text: string): string | undefined {
  return describeDifference(text, print(module));
}

/** Checks that formatting preserves the tree and the comments, and is idempotent. */
export function checkFormatStability(module: Module, text: string): string | undefined {
  const formatted = format(module);
  const again = parse(formatted);
  const differences = {
    'a second format changes it': describeDifference(formatted, format(again)),
    'the tree changes': describeDifference(
      serializeWithoutLayout(module),
      serializeWithoutLayout(again),
    ),
    'the comments change': describeDifference(collectComments(text), collectComments(formatted)),
  };
  return Object.entries(differences)
    .find(([, description]) => description)
    ?.join(': ');
}

function serializeWithoutLayout(module: Module): string {
  return JSON.stringify(module, (key, value: unknown) =>
    LAYOUT_KEYS.has(key) ? undefined : value,
  );
}

function collectComments(text: string): string {
  const commentTokens = tokenize(text).filter(({ kind }) => kind === 'comment');
  return commentTokens
    .map((token) => token.text.replace(/[\s\0]+/g, ''))
    .sort()
    .join('\n');
}

export function describeDifference(expected: string, actual: string): string | undefined {
  if (expected === actual) return undefined;
  let offset = 0;
  while (expected[offset] === actual[offset]) offset++;
  const createExcerpt = (text: string) =>
    JSON.stringify(text.slice(Math.max(0, offset - 20), offset + 40));
  return `${createExcerpt(expected)} became ${createExcerpt(actual)}`;
}
