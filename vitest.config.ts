import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('packages', import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: '@ptx/demangle/node', replacement: `${packages}/demangle/src/node.ts` },
      { find: '@ptx/lint/node', replacement: `${packages}/lint/src/node.ts` },
      { find: /^@ptx\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
    ],
  },
  test: {
    include: ['{packages,apps,tools,examples,docs}/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
