import { expect } from 'vitest';
import { HEADER, openPlayground } from './playground-page.ts';
import { test } from './site-fixture.ts';

async function openVisitorTab(page) {
  const playground = await openPlayground(page);
  await playground.selectTab('Visitor');
  await playground.expectStatus('Result', '+1 −0');
  return playground;
}

test('runs each example visitor', async ({ page }) => {
  const playground = await openVisitorTab(page);
  await playground.expectText('+\tmembar.gl;', 'Diff');
  for (const [title, expectedText] of [
    ['Stream global loads', 'ld.global.cs.f32'],
    ['Count stores at run time', 'red.global.add.u64 [stores], 1;'],
    ['List the loads', '4 bytes of global'],
  ]) {
    await playground.pickItem('Visitors', title);
    await page.getByRole('tabpanel').getByText(expectedText).waitFor();
  }
});

test('the result can be copied, downloaded and used as the source', async ({ page }) => {
  const playground = await openVisitorTab(page);
  const resultText = await playground.copyResult();
  expect(resultText).toMatch(/^\/\/ Each thread[^]*%sum;\n\tmembar\.gl;\n\tret;\n\}\n$/);
  expect(await playground.downloadResult()).toBe(resultText);
  await playground.getButton('Use as source').click();
  await expect.poll(() => playground.getText()).toBe(resultText);
  await page.reload();
  await playground.expectText('membar.gl;');
});

test('lists the errors of the result, and selects the one that is clicked', async ({ page }) => {
  const playground = await openVisitorTab(page);
  await playground.replaceText('export default { Label(_, path) { path.remove(); } };', 'Visitor');
  await playground.expectStatus('Result', '+0 −2; the result has 2 errors');
  const errors = page.getByRole('list', { name: 'Errors in the result' }).locator('.row');
  expect(await errors.allTextContents()).toEqual([
    expect.stringContaining('store'),
    expect.stringContaining('next'),
  ]);
  await errors.last().click();
  await playground.expectText('bra next;', 'Resulting PTX');
});

test('reports an exception with its line', async ({ page }) => {
  const playground = await openVisitorTab(page);
  await playground.replaceText(
    'export default {\nLabel() { throw new Error("no"); } };',
    'Visitor',
  );
  await page.getByText('Error: no (line 2 of the visitor)').waitFor();
});

test('console.log accepts paths, cycles and bigints', async ({ page }) => {
  const playground = await openVisitorTab(page);
  const code =
    'const cycle = {}; cycle.self = cycle; export default { Label(_, path) { console.log(path, cycle, 5n); } };';
  await playground.replaceText(code, 'Visitor');
  await playground.expectStatus('Result', 'No change');
  expect(await page.getByRole('log').textContent()).toMatch(
    /^Path .*'Label'.*'next'.*Circular.* 5n\n/,
  );
});

test('an endless loop shows its earlier logs, can be stopped, and reruns after an edit', async ({
  page,
}) => {
  const playground = await openVisitorTab(page);
  await playground.replaceText('console.log("before " + "the loop"); for (;;);', 'Visitor');
  await page.getByRole('log').getByText('before the loop').waitFor();
  await playground.replaceText(`${HEADER}.entry k() { bra nowhere; }`);
  await playground.expectStatus('Problems', '1 error');
  await page.waitForTimeout(1000);
  await playground.getButton('Stop').click();
  await playground.expectStatus('Result', 'Stopped');
  expect(await page.locator('iframe').count()).toBe(0);
  await expect.poll(() => page.workers().length).toBe(1);

  await playground.replaceText('export default {};', 'Visitor');
  await playground.expectStatus('Result', 'No change');
});

test('a visitor can reach neither the storage nor the network', async ({
  page,
  server,
  pageErrors,
}) => {
  const receivedUrls = [];
  for (const event of ['request', 'upgrade'])
    server.httpServer.on(event, ({ url }) => receivedUrls.push(url));
  const probeUrl = JSON.stringify(`${server.resolvedUrls.local[0]}logo.svg?probe`);
  const awaitEvent = (target, event) =>
    `new Promise((resolve, reject) => Object.assign(${target}, { ${event}: resolve, onerror: reject }))`;
  const attempts = {
    fetch: `fetch(${probeUrl}, { mode: 'no-cors' })`,
    importScripts: `importScripts(${probeUrl})`,
    import: `(0, eval)('(url) => import(url)')(${probeUrl})`,
    WebSocket: awaitEvent(`new WebSocket(${probeUrl})`, 'onopen'),
    EventSource: awaitEvent(`new EventSource(${probeUrl})`, 'onopen'),
    indexedDB: awaitEvent(`indexedDB.open('ptx-playground')`, 'onsuccess'),
    localStorage: 'localStorage.length',
    caches: 'caches.keys()',
    storageManager: 'navigator.storage.getDirectory()',
  };
  const statements = Object.entries(attempts).map(
    ([name, code]) =>
      `try { await (${code}); console.log('${name} allowed'); } catch { console.log('${name} denied'); }`,
  );
  const playground = await openVisitorTab(page);
  await playground.replaceText(
    `export default async () => {\n${statements.join('\n')}\n};`,
    'Visitor',
  );
  await playground.expectStatus('Result', 'No change');

  const logLines = (await page.getByRole('log').textContent()).trimEnd().split('\n');
  expect(logLines).toEqual(Object.keys(attempts).map((name) => `${name} denied`));
  expect(receivedUrls.filter((url) => url.includes('probe'))).toEqual([]);
  // The browser logs each request that it blocks.
  expect(pageErrors.splice(0).filter((message) => !message.includes('probe'))).toEqual([]);
});
