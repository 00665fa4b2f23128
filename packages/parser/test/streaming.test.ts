import { expect, test } from 'vitest';
import { iterateItems, iterateItemsTolerant, parse, parseTolerant } from '@ptx/parser';
import { format, formatItems, print } from '@ptx/printer';
import { readFixtures } from '../../../tools/testing/index.ts';

const source = `// banner
.version 8.0 // trailing
.target sm_80
#line 3 "a.ptx"
// leading
.entry a() { ret; } // after a
.entry b() { ret; }
// end
`;
const invalidSource = `${source}.entry c() { add 1 2; }\n.address_size 64\n.entry d() { ret; }`;

test('iterateItems yields the items of parse, and formatItems the text of format', () => {
  for (const text of ['', '// only', source, ...readFixtures(/\./).map(({ text }) => text)]) {
    const module = parse(text);
    expect(JSON.stringify([...iterateItems(text)])).toBe(JSON.stringify(module.items));
    expect([...formatItems(text, iterateItemsTolerant(text))].join('')).toBe(format(module));
  }
});

test('formatItems yields text before it has read every item', () => {
  const text = '.entry k() { ret; }\n'.repeat(10_000);
  const items = iterateItems(text);
  expect(formatItems(text, items, { lineEnding: '\r\n' }).next().value).toMatch(
    /^\.entry k\(\)\r\n/,
  );
  expect(items.next().done).toBe(false);
});

test('iterateItems yields the items before an error, then throws every error', () => {
  const names = [];
  const { diagnostics } = parseTolerant(invalidSource);
  expect(diagnostics).toHaveLength(2);
  expect(() => {
    for (const item of iterateItems(invalidSource)) if (item.id) names.push(item.id.name);
  }).toThrow(expect.objectContaining({ name: 'PtxSyntaxError', diagnostics }));
  expect(names).toEqual(['a', 'b']);
});

test('iterateItemsTolerant reports each error with its item', () => {
  const stream = iterateItemsTolerant(invalidSource);
  const errorCounts = Array.from(stream, () => stream.diagnostics.length);
  expect(errorCounts).toEqual([0, 0, 0, 0, 0, 1, 2, 2]);
});

test('iterateItemsTolerant starts at options.start', () => {
  const module = parse(source);
  const stream = iterateItemsTolerant(source, { start: source.indexOf('// leading') });
  expect([...stream]).toEqual(module.items.slice(3));
  expect(stream.endComments).toEqual(module.endComments);
  expect(() => iterateItemsTolerant(source, { start: -1 })).toThrow('received -1');
});

test.each([
  ['.entry k(.param .u32 a, .param, .param .u32 b', [], ['a', 'b']],
  ['.visible .func (.reg .u32 r) k(.param .u3 a, .param .u32 b)', ['r'], ['b']],
  ['.entry k(.param .u32 a) .maxnt', [], ['a']],
])('recoverHeaders keeps the valid parts of %j', (header, returns, parameters) => {
  const text = `${header}\n{ ret; } // trailing\n.entry next() {}`;
  const { module, diagnostics } = parseTolerant(text, { recoverHeaders: true });
  const { recovered, ...invalid } = module.items[0];
  const getNames = (list) => list.map(({ id }) => id.name);
  expect(recovered).toMatchObject({ id: { name: 'k' }, body: { statements: [{ opcode: 'ret' }] } });
  expect([recovered.returns, recovered.parameters].map(getNames)).toEqual([returns, parameters]);
  expect({ module: { ...module, items: module.items.with(0, invalid) }, diagnostics }).toEqual(
    parseTolerant(text),
  );
  expect(print(module)).toBe(text);
});
