import { join } from 'node:path';
import { expect, it } from 'vitest';
import { withTemporaryDirectory } from '../../../tools/testing/index.ts';
import { loadConfig } from '../src/node.ts';

it('finds the nearest config file and matches its ignored paths', () =>
  withTemporaryDirectory(
    {
      'ptxkit.config.mjs': "export default { target: 'sm_80' };",
      'a/ptxkit.config.mjs':
        "export default { ignores: ['build/', '**/*.old.ptx', '!build/keep.ptx'] };",
      'a/b/k.ptx': '',
    },
    async (root) => {
      const { path, isIgnored } = (await loadConfig({ directory: join(root, 'a/b') }))!;
      expect(path).toBe(join(root, 'a/ptxkit.config.mjs'));
      const paths = [
        'a/build/.cache/k.ptx',
        'a/b/k.old.ptx',
        'a/build/keep.ptx',
        'a/b/k.ptx',
        'k.old.ptx',
      ];
      expect(paths.filter((name) => isIgnored(join(root, name)))).toEqual(paths.slice(0, 2));
    },
  ));

it('returns undefined without a config file', () =>
  withTemporaryDirectory({}, async (directory) => {
    expect(await loadConfig({ directory, stopDirectory: directory })).toBeUndefined();
  }));

it.each([
  ['export const rules = [];', /no default export/],
  ['export default { severities: { a: 2 } };', /config.severities\['a'\] must be/],
  ["throw new Error('failed');", /ptxkit.config.mjs: failed/],
])('rejects %s', (text, message) =>
  withTemporaryDirectory({ 'ptxkit.config.mjs': text }, async (directory) => {
    await expect(loadConfig({ directory })).rejects.toThrow(message);
  }),
);
