import { expect, test } from 'vitest';
import { parseTolerant } from '../src/index.ts';

function parseEntries(body) {
  const source = `.section .debug_info {\n${body}\n}`;
  const { module, diagnostics } = parseTolerant(source);
  const entries = module.items[0].entries.map((entry) => [
    source.slice(entry.start, entry.end),
    entry.values?.map((value) => (typeof value === 'number' ? value : value.type)),
  ]);
  return { entries, diagnostics };
}

test.each([
  [['.b8 1,2\n.b8 0\r\n\t.b8 3', [1, 2, 0, 3]]],
  [['.b8 1\n.b8 2, 3\n.b8  4\n.b8 -5\n.b8 6', [1, 2, 3, 4, -5, 6]]],
  [
    ['.b8 1', [1]],
    ['.b16 2', [2]],
    ['.b128 3', [3]],
    ['.b8 4', [4]],
  ],
  [['.b64 1\n.b64 12345678901\n.b64 2', [1, 12345678901, 2]]],
  [
    ['.b8 1', [1]],
    ['.b8 2,010', [2, 'IntegerLiteral']],
    ['.b8 3', [3]],
  ],
  [
    ['.b32 1', [1]],
    ['.b32 2,0x3', [2, 'IntegerLiteral']],
    ['.b32 a', ['Identifier']],
  ],
  [
    ['.b32 1', [1]],
    ['.b32 .debug_loc', ['SectionReference']],
    ['.b32 2', [2]],
  ],
])('merges consecutive decimal lines of one type: %j', (...expected) => {
  const body = expected.map(([text]) => text).join('\n');
  expect(parseEntries(body)).toEqual({ entries: expected, diagnostics: [] });
});

test('a commented line is not merged with the lines before it', () => {
  const { entries } = parseEntries('.b8 1\n.b8 2\n.b8 3 // three\n.b8 4');
  expect(entries.map(([, values]) => values)).toEqual([[1, 2], [3], [4]]);
});

test.each(['.b8 1.b8 2', '.b8 1,\n.b8 2', '.b8 1\n.b8 2x\n.b8 3'])('rejects %j', (body) => {
  expect(parseEntries(body).diagnostics).not.toEqual([]);
});
