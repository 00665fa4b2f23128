import { join } from 'node:path';
import { chromium, type Browser, type Page } from 'playwright-core';
import { preview, type PreviewServer } from 'vite';
import { test as baseTest, expect } from 'vitest';
import { findProgram } from '../../../tools/testing/index.ts';
import { siteDirectory } from '../generate/directories.ts';

export const outputDirectory = join(siteDirectory, 'dist');
export const PHONE_VIEWPORT = { width: 400, height: 800 };

interface Fixtures {
  server: PreviewServer;
  browser: Browser;
  /** Uncaught exceptions, console errors and requests to other hosts. Any entry fails the test. */
  pageErrors: string[];
  page: Page;
  /** A narrow page with a touch screen and no mouse. */
  phonePage: Page;
}

async function usePage({ server, browser, pageErrors }, contextOptions, use) {
  const baseURL = server.resolvedUrls.local[0];
  const permissions = ['clipboard-read', 'clipboard-write'];
  const context = await browser.newContext({ baseURL, permissions, ...contextOptions });
  context.setDefaultTimeout(Number(process.env.SITE_TIMEOUT_MS ?? 60_000));
  await context.route(
    (url) => url.protocol !== 'blob:' && !url.href.startsWith(baseURL),
    (route) => {
      pageErrors.push(`request to ${route.request().url()}`);
      return route.abort();
    },
  );
  context.on('weberror', (event) => pageErrors.push(String(event.error().stack)));
  context.on('console', (message) => message.type() === 'error' && pageErrors.push(message.text()));
  await use(await context.newPage());
  await context.close();
  expect(pageErrors).toEqual([]);
}

/* eslint-disable no-empty-pattern -- vitest reads a fixture's dependencies from this pattern */

/** A test that runs in Chromium against the built site. */
export const test = baseTest.extend<Fixtures>({
  server: [
    async ({}, use) => {
      const server = await preview({
        configFile: false,
        appType: 'mpa',
        root: siteDirectory,
        base: process.env.DOCS_BASE,
        preview: { port: 0, host: '127.0.0.1' },
      });
      await use(server);
      await server.close();
    },
    { scope: 'file' },
  ],
  browser: [
    async ({}, use) => {
      const executablePath = findProgram('chromium');
      if (!executablePath) throw new Error('These tests require chromium on the PATH');
      const browser = await chromium.launch({ executablePath });
      await use(browser);
      await browser.close();
    },
    { scope: 'file' },
  ],
  pageErrors: ({}, use) => use([]),
  page: ({ server, browser, pageErrors }, use) =>
    usePage({ server, browser, pageErrors }, { viewport: { width: 1280, height: 860 } }, use),
  phonePage: ({ server, browser, pageErrors }, use) =>
    usePage(
      { server, browser, pageErrors },
      { viewport: PHONE_VIEWPORT, hasTouch: true, isMobile: true },
      use,
    ),
});
