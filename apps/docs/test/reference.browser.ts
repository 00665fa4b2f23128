import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { outputDirectory, test } from './site-fixture.ts';

const listInstructionNames = (page) => page.locator('td:first-child').allInnerTexts();

/** Returns the text from the heading `id` to the next heading. */
function getEntryText(page, id) {
  return page.locator(`h2#${id}`).evaluate((heading) => {
    let text = '';
    for (
      let node = heading.nextElementSibling;
      node && node.tagName !== 'H2';
      node = node.nextElementSibling
    ) {
      text += `${node.textContent}\n`;
    }
    return text;
  });
}

test('filters by target and version, on every page', async ({ page }) => {
  const isListed = async (name) => (await listInstructionNames(page)).includes(name);
  await page.goto('reference/?target=sm_90a');
  await expect.poll(() => isListed('tcgen05.mma')).toBe(false);
  expect([await isListed('wgmma.mma_async'), await isListed('shfl')]).toEqual([true, false]);

  await page.getByLabel('Target').selectOption('sm_60');
  expect(await isListed('wgmma.mma_async')).toBe(false);
  expect([await isListed('shfl'), await isListed('shfl.sync')]).toEqual([true, true]);
  await page.getByLabel('PTX version').selectOption('5.0');
  expect([await isListed('shfl'), await isListed('shfl.sync')]).toEqual([true, false]);

  await page.getByRole('link', { name: 'shfl', exact: true }).click();
  await expect
    .poll(() => getEntryText(page, 'shflsync'))
    .toMatch(/Not available.*Requires PTX 6\.0/s);
  expect(new URL(page.url()).search).toBe('?target=sm_60&version=5.0');
});

test.for([
  ['async-copy', 'cpasyncbulk', 'Since PTX 8.0 on sm_90'],
  ['matrix', 'mma', 'Since PTX 6.4 on sm_70'],
  ['float', 'fma', 'Since PTX 1.4'],
  ['synchronization', 'fenceproxy', 'Since PTX 7.5 on sm_70'],
  ['tensor-core', 'tcgen05alloc', /PTX 8\.6 on sm_100a[^;]*; .*PTX 8\.8 on sm_100f/],
  ['warp', 'shfl', 'Removed in PTX 6.4 for sm_70'],
])(
  '%s#%s states its first version or its removal',
  async ([category, id, expectedText], { page }) => {
    await page.goto(`reference/${category}.html`);
    expect(await getEntryText(page, id)).toMatch(expectedText);
  },
);

test('no entry prints PTX 1.0, or pairs a family target with a version that lacks it', () => {
  const files = globSync('reference/*.html', { cwd: outputDirectory });
  expect(files.length).toBeGreaterThan(20);
  for (const file of files) {
    const html = readFileSync(join(outputDirectory, file), 'utf8').replace(
      /<select.*?<\/select>/gs,
      '',
    );
    expect(html.match(/PTX 1\.0\b|PTX 8\.[0-7] on [^;<]*sm_\d+f/)?.[0], file).toBeUndefined();
  }
});

test('a deep link with a target scrolls to its instruction, also after a reload', async ({
  page,
}) => {
  const expectHeadingAtTop = async () => {
    await page.waitForTimeout(1000);
    const { y } = await page.locator('#tcgen05mma').boundingBox();
    expect(y).toBeGreaterThan(50);
    expect(y).toBeLessThan(200);
  };
  await page.goto('reference/tensor-core.html?target=sm_100a#tcgen05mma', {
    waitUntil: 'networkidle',
  });
  await expectHeadingAtTop();
  await page.reload({ waitUntil: 'networkidle' });
  await expectHeadingAtTop();
  await page.goto('reference/?target=sm_100a', { waitUntil: 'networkidle' });
  await page.getByRole('link', { name: 'tcgen05.mma', exact: true }).click();
  await page.locator('#tcgen05mma').waitFor();
  await expectHeadingAtTop();
});

test('the filter accepts modifiers and survives Back', async ({ page }) => {
  await page.goto('reference/', { waitUntil: 'networkidle' });
  const filter = page.getByLabel('Name or words');
  for (const [query, expectedName] of [
    ['mma.sync', 'mma'],
    ['ld.global.v4.f32', 'ld'],
    ['atom.add', 'atom'],
  ]) {
    await filter.fill(query);
    expect((await listInstructionNames(page))[0]).toBe(expectedName);
  }
  await page.getByRole('link', { name: 'atom', exact: true }).click();
  await page.locator('h2#atom').waitFor();
  // VitePress throws if its throttled scroll handler runs after the outline is unmounted.
  await page.waitForTimeout(1000);
  await page.goBack();
  await expect.poll(() => filter.inputValue()).toBe('atom.add');
  expect(await listInstructionNames(page)).toEqual(['atom']);
});

test('an instruction that the target hides states its requirement or removal', async ({ page }) => {
  const getHiddenText = () => page.locator('.hidden-matches ul').innerText();
  await page.goto('reference/?target=sm_80&q=wgmma.fence');
  await expect.poll(getHiddenText).toContain('Requires PTX 8.0 on sm_90a');
  await page.getByLabel('Name or words').fill('shfl');
  await expect.poll(getHiddenText).toMatch(/shfl: Removed in PTX 6\.4.*shfl\.sync/);
});
