import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from '@ptx/parser';
import { format, print } from '@ptx/printer';
import { root } from '../../../tools/testing/index.ts';

describe.each(['declarations', 'statements'])('the version 1 JSON tree of %s', (name) => {
  const module = JSON.parse(readFileSync(join(root, `fixtures/trees/${name}.v1.json`), 'utf8'));

  test('equals the tree that parse returns', () => {
    expect(parse(module.source)).toStrictEqual(module);
  });

  test('prints as its source', () => {
    expect(print(module)).toBe(module.source);
  });

  test('prints without its source, which `ptxkit ast --json` omits', () => {
    const { source: _, ...tree } = module;
    expect(print(tree)).toBe(format({ ...module, source: '' }));
    expect(parse(print(tree)).items).toHaveLength(module.items.length);
  });
});
