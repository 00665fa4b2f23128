import { expect } from 'vitest';
import { HEADER, openPlayground } from './playground-page.ts';
import { test } from './site-fixture.ts';

test('the tree and the cursor follow each other', async ({ page }) => {
  const playground = await openPlayground(page);
  const getSelectedRow = () => page.getByRole('treeitem', { selected: true }).textContent();
  await playground.getWord('0f00000000').click();
  await expect.poll(getSelectedRow).toContain('operands[1]: FloatLiteral');

  await page.getByRole('treeitem').filter({ hasText: '"setp"' }).click();
  await expect.poll(playground.getSelection).toBe('setp.eq.u32 %done, %left, 0;');
  await page.getByRole('tree').press('ArrowRight');
  await page.getByRole('treeitem', { expanded: true, selected: true }).waitFor();
  await page.keyboard.press('ArrowDown');
  await expect.poll(getSelectedRow).toContain('name="%done"');
  expect(JSON.parse(await playground.downloadResult())).toMatchObject({ type: 'Module' });
});

test('the formatted text can be copied, downloaded and used as the source', async ({ page }) => {
  const playground = await openPlayground(page);
  await playground.selectTab('Formatted');
  await playground.replaceText(`${HEADER}.entry k(){ret;}`);
  await playground.expectText('.entry k()\n{\n\tret;\n}', 'Formatted PTX');
  const formattedText = await playground.getText('Formatted PTX');
  expect([await playground.copyResult(), await playground.downloadResult()]).toEqual([
    formattedText,
    formattedText,
  ]);
  await playground.getButton('Use as source').click();
  await expect.poll(() => playground.getText()).toBe(formattedText);
});

test('the graph shows blocks, edges and loops, and a click selects the block', async ({ page }) => {
  const playground = await openPlayground(page);
  await playground.selectTab('Graph');
  await playground.getButton('B1 next (loop)').click();
  await expect.poll(playground.getSelection).toMatch(/^next:[^]*bra store;$/);
  const counts = ['.node', '.node.loop', '.edge'].map((selector) => page.locator(selector).count());
  expect(await Promise.all(counts)).toEqual([4, 2, 4]);
  expect(await playground.downloadResult()).toMatch(/^digraph/);
});

test('a one-block loop starts and ends at its block and stays outside it', async ({ page }) => {
  const playground = await openPlayground(page);
  await playground.pickItem('Examples', 'Hopper');
  await playground.selectTab('Graph');
  const block = await page.locator('.node.loop rect').boundingBox();
  const points = await page.locator('.edge', { hasText: /^(B\d+) to \1:/ }).evaluate((path) =>
    Array.from({ length: 21 }, (_, index) =>
      DOMPoint.fromPoint(path.getPointAtLength((path.getTotalLength() * index) / 20))
        .matrixTransform(path.getScreenCTM())
        .toJSON(),
    ),
  );
  const distances = points.map(({ x }) => x - block.x - block.width);
  expect(Math.max(Math.abs(distances[0]), Math.abs(distances.at(-1)))).toBeLessThan(3);
  expect(Math.min(...distances.slice(1, -1))).toBeGreaterThan(0);
  expect(points.filter(({ y }) => y < block.y || y > block.y + block.height)).toEqual([]);
});

test('a wide graph opens with legible text, and can be zoomed and panned', async ({ page }) => {
  const playground = await openPlayground(page);
  const labels = Array.from({ length: 20 }, (_, index) => `case_with_a_long_name_${index}`);
  const cases = labels.map((label) => `${label}: ret;`).join('\n');
  await playground.replaceText(
    `${HEADER}.entry k() {\n.reg .b32 %r;\ntable: .branchtargets ${labels};\nbrx.idx %r, table;\n${cases}\n}`,
  );
  await page.keyboard.press('Control+Home');
  await playground.selectTab('Graph');
  const getTitleBox = () => page.locator('.node text').first().boundingBox();
  const canvas = await page.getByLabel('Control-flow graph').boundingBox();
  const initialBox = await getTitleBox();
  expect(initialBox.height).toBeGreaterThan(11);
  expect(initialBox.x).toBeGreaterThan(canvas.x);
  expect(initialBox.x).toBeLessThan(canvas.x + canvas.width);

  await page.mouse.move(canvas.x + 200, canvas.y + 500);
  await page.mouse.down();
  await page.mouse.move(canvas.x + 260, canvas.y + 540);
  await page.mouse.up();
  expect((await getTitleBox()).x).toBeCloseTo(initialBox.x + 60, 0);
  await playground.getButton('Zoom in').click();
  expect((await getTitleBox()).width).toBeGreaterThan(initialBox.width * 1.1);
  await playground.getButton('Fit').click();
  expect((await page.locator('main svg > g').boundingBox()).width).toBeLessThanOrEqual(
    canvas.width,
  );
});

test('the function menu searches demangled names, and a pick applies to the editor and all tabs', async ({
  page,
}) => {
  const playground = await openPlayground(page);
  const prefix = '_ZN3cub6detail6reduce28DeviceReduceSingleTileKernelI';
  const kernels = ['f', 'd', 'i'].map(
    (type) => `.entry ${prefix}${type}EEvPT_()\n{\n${'\n'.repeat(80)}ret;\n}\n`,
  );
  await playground.dropFile('cub.ptx', HEADER + kernels.join(''));
  await playground.selectTab('Graph');
  await playground.getButton('Function').click();
  await page.getByLabel('Search Function').fill('tile <double>');
  const expectedName = 'cub::detail::reduce::DeviceReduceSingleTileKernel<double>(double*)';
  await expect
    .poll(() => page.getByRole('option').allTextContents())
    .toEqual([expect.stringContaining(expectedName)]);
  await page.keyboard.press('Enter');

  await playground.expectText(`${prefix}d`);
  expect(await playground.getCursorLine()).toBe(88);
  await playground.selectTab('Run');
  await expect.poll(() => playground.getButton('Kernel').textContent()).toContain(expectedName);
  await playground.selectTab('Graph');
  await expect.poll(() => playground.getButton('Function').textContent()).toContain(expectedName);
});
