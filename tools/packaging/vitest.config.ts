import { defineConfig } from 'vitest/config';

// These checks install from the registry, so they are not part of `pnpm test`.
export default defineConfig({
  test: {
    include: ['*.check.ts'],
    fileParallelism: false,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
