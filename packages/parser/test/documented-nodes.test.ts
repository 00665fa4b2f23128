import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { childKeys } from '@ptx/ast';
import { parseFragment, parseTolerant } from '@ptx/parser';
import { walk } from '@ptx/visitor';

const page = readFileSync(new URL('../../../docs/tree.md', import.meta.url), 'utf8');
const rows = [...page.matchAll(/^\| `([A-Z]\w+)` +\| `(.+?)` +\|(.*)\|$/gm)].map(
  ([, type, text, fields]) => ({
    type,
    text: text.replace('\\|', '|'),
    fields: [...fields.matchAll(/`(\w+):/g)].map(([, field]) => field),
  }),
);

test('the manual lists every type of node', () => {
  expect(rows.map(({ type }) => type).sort()).toEqual(Object.keys(childKeys).sort());
});

test.each(rows)('its example of $type has the documented fields', ({ type, text, fields }) => {
  const { module, diagnostics } = parseTolerant(text);
  const roots = diagnostics.length === 0 || type === 'Invalid' ? [module] : parseFragment(text);
  let keys;
  for (const root of roots) walk(root, { [type]: (node) => (keys = Object.keys(node)) });
  expect(keys).toEqual(['type', 'start', 'end', ...fields]);
});
