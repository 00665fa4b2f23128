import { expect } from 'vitest';
import { HEADER, openPlayground } from './playground-page.ts';
import { test } from './site-fixture.ts';

const listCodes = (page) => page.locator('.problems li a').allTextContents();

/** Follows the link of `code` in the problem list, and returns the heading that it targets. */
async function readLinkedHeading(page, code) {
  const popup = page.waitForEvent('popup');
  await page.locator('.problems').getByRole('link', { name: code }).first().click();
  return (await popup).locator(':target').textContent();
}

test('only the examples of errors have diagnostics', async ({ page }) => {
  const playground = await openPlayground(page);
  await playground.getButton('Examples').click();
  const titles = await page.getByRole('option').allInnerTexts();
  await page.keyboard.press('Escape');
  const expectedStatuses = {
    'Errors and quick fixes': /^6 errors/,
    'Inline asm in CUDA C++': /^1 error, [23] warnings/,
  };
  for (const title of titles.map((text) => text.trim())) {
    await playground.pickItem('Examples', title);
    await playground.expectStatus('Problems', expectedStatuses[title] ?? 'No problems');
  }
});

test('lint findings are underlined, and each code links to its explanation', async ({ page }) => {
  const playground = await openPlayground(page);
  const body = '.reg .b32 %value;\nst.global.u32 [result], %value;';
  await playground.replaceText(
    `${HEADER}.global .u32 result;\n.entry k() {\n${body}\n}\n.entry j() { bra nowhere; }`,
  );
  await expect.poll(() => listCodes(page)).toEqual(['undeclared-name', 'uninitialized-register']);
  expect(await page.locator('.cm-lintRange-warning').textContent()).toContain('%value');
  for (const code of await listCodes(page))
    expect(await readLinkedHeading(page, code)).toContain(code);
});

test('the inline asm example has diagnostics and hover text, and PTX restores the tabs', async ({
  page,
}) => {
  const playground = await openPlayground(page);
  await playground.pickItem('Examples', 'Inline asm');
  await expect.poll(() => listCodes(page)).toContain('asm-output-read');
  expect(await readLinkedHeading(page, 'asm-output-read')).toContain('asm-output-read');
  await page.getByText('This tab needs a PTX module').waitFor();
  await playground.getWord('return').waitFor();
  await page.locator('.cm-line', { hasText: 'add.f32' }).hover({ position: { x: 70, y: 10 } });
  await expect.poll(() => page.locator('.ptx-tooltip pre').textContent()).toContain('add');

  await playground.pickItem('Examples', 'saxpy');
  await page.getByRole('treeitem').filter({ hasText: 'FunctionDeclaration' }).waitFor();
});

test.for([
  ['CUDA C++', '__device__ void f(int a) { asm volatile("ad.s32 %0, %0, 1;" : "+r"(a)); }'],
  ['Rust', 'unsafe fn f(mut a: u32) { asm!("ad.s32 {0}, {0}, 1;", inout(reg32) a); }'],
  [
    'Python',
    'def f(a):\n    return tl.inline_asm_elementwise("ad.s32 $0, $1, 1;", "=r,r", [a], tl.int32, True, 1)',
  ],
])('pasted %s source has its inline asm checked', async ([, source], { page }) => {
  const playground = await openPlayground(page);
  await playground.replaceText(source);
  await playground.expectStatus('Problems', '1 error');
  expect(await page.locator('.cm-lintRange-error').textContent()).toBe('ad');
});
