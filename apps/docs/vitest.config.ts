import { defineConfig } from 'vitest/config';

// These need a built site and a browser, so they are not part of `pnpm test`.
export default defineConfig({
  test: {
    include: ['test/*.browser.ts'],
    fileParallelism: false,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: Number(process.env.SITE_TIMEOUT_MS ?? 60_000), interval: 100 } },
  },
});
