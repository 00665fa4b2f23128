import { expect } from 'vitest';
import { HEADER, openPlayground } from './playground-page.ts';
import { test } from './site-fixture.ts';

async function openRunTab(page, { example = '', source = '' } = {}) {
  const playground = await openPlayground(page);
  if (example) await playground.pickItem('Examples', example);
  if (source) await playground.replaceText(source);
  await playground.selectTab('Run');
  const getField = (parameter, label) =>
    page.getByRole('group', { name: parameter, exact: true }).getByLabel(label, { exact: true });
  return {
    ...playground,
    getField,
    getCells: (name) =>
      page
        .getByRole('table', { name: `Elements of ${name}` })
        .locator('td')
        .allInnerTexts(),
    getFindings: () => page.getByRole('list', { name: 'Findings' }),
    async runKernel(expectedStatus) {
      await playground.getButton('Run').click();
      await playground.expectStatus('Launch', expectedStatus);
    },
  };
}

test("fills the form from the kernel's signature, and shows the buffers as tables and plots", async ({
  page,
}) => {
  const tab = await openRunTab(page, { example: 'saxpy' });
  const getArgument = async (name) =>
    [
      await tab.getField(name, 'Kind').inputValue(),
      await tab.getField(name, 'Type').inputValue(),
    ].join(' ');
  expect(await Promise.all([0, 1, 2, 3].map((index) => getArgument(`param_${index}`)))).toEqual([
    'scalar u32',
    'scalar f32',
    'buffer f32',
    'buffer f32',
  ]);
  await tab.getField('param_0', 'Value').fill('3');
  await tab.getField('param_1', 'Value').fill('0.5');
  await tab.getField('param_3', 'Content').selectOption('values');
  await tab.getField('param_3', 'Value').fill('10, 20');
  await tab.runKernel(/^Finished: [\d,]+ instructions, no findings/);

  expect((await tab.getCells('param_3')).slice(0, 5)).toEqual(['10', '20.5', '11', '20', '10']);
  expect(await page.locator('td.changed').allInnerTexts()).toEqual(['20.5', '11']);
  await page.getByRole('img', { name: 'Plot of param_3' }).click();
  expect(Number(await page.getByLabel('Index').last().inputValue())).toBeCloseTo(2048, -2);
  expect(await tab.downloadResult()).toMatch(/^10\n20.5\n11\n20\n/);
});

test('shows execution counts in the gutter until the next edit', async ({ page }) => {
  const tab = await openRunTab(page);
  await tab.getField('width', 'Value').fill('10');
  await tab.runKernel('Finished');
  const getCounts = () => page.locator('.cm-execution-counts span').allTextContents();
  // 64 threads each test the loop condition 11 times and execute the body 10 times.
  expect((await getCounts()).slice(5, 9)).toEqual(['64', '704', '704', '640']);
  await tab.getEditor().press('Enter');
  await expect.poll(getCounts).toEqual([]);
  await tab.expectStatus('Launch', 'The PTX has changed since');
});

test('the race example reports both accesses, and passes once its barrier is restored', async ({
  page,
}) => {
  const tab = await openRunTab(page, { example: 'A data race' });
  await tab.runKernel('Finished');
  const selections = [];
  for (const row of await tab
    .getFindings()
    .locator('li', { hasText: 'data-race' })
    .first()
    .locator('.row')
    .all()) {
    await row.click();
    selections.push(await tab.getSelection());
  }
  expect(selections.sort()).toEqual([
    'ld.shared.f32 %value, [%slot];',
    'st.shared.f32 [%slot], %value;',
  ]);

  await tab.replaceText((await tab.getText()).replace('// bar.sync', 'bar.sync'));
  await tab.runKernel('no findings');
  expect((await tab.getCells('values')).slice(0, 3)).toEqual(['63', '62', '61']);
});

test('the tensor-core example multiplies its matrices', async ({ page }) => {
  const tab = await openRunTab(page, { example: 'Tensor cores' });
  await tab.runKernel('no findings');
  // A is row-major with A[i] = i; B is column-major and repeats 1, 2, 3.
  const computeElement = (_, index) =>
    Array.from(
      { length: 16 },
      (_, k) => ((index >> 4) * 16 + k) * ((((index & 15) * 16 + k) % 3) + 1),
    ).reduce((a, b) => a + b);
  expect((await tab.getCells('param_2')).map(Number)).toEqual(
    Array.from({ length: 64 }, computeElement),
  );
});

test('shows printf output', async ({ page }) => {
  const tab = await openRunTab(page, { example: 'Calls and printf' });
  await tab.runKernel('Finished');
  expect(await page.getByRole('log').textContent()).toBe('fibonacci(20) = 6765\n');
});

test('passes a struct that contains a pointer', async ({ page }) => {
  const tab = await openRunTab(page, {
    source: `${HEADER}.entry k(.param .align 8 .b8 span[16]) {
      .reg .b64 %address; .reg .b16 %value;
      ld.param.s8 %value, [span]; ld.param.u64 %address, [span+8];
      st.u16 [%address+2], %value;
    }`,
  });
  expect(await tab.getField('span', 'Value').inputValue()).toBe('u64 0, u16[4096] zeros');
  await tab.getField('span', 'Value').fill('s8 -5, s16[3] range');
  await page.getByLabel('Block').fill('1');
  await tab.runKernel('no findings');
  expect(await tab.getCells('span+8')).toEqual(['0', '-5', '2']);
});

test('reports an invalid field, an invalid module and an out-of-bounds access', async ({
  page,
}) => {
  const tab = await openRunTab(page);
  await tab.getField('width', 'Value').fill('1.5');
  await tab.runKernel('Failed');
  expect(await page.getByRole('alert').textContent()).toMatch(
    /^width: expected an integer.*received '1.5'/,
  );

  await tab.getField('width', 'Value').fill('100');
  await tab.runKernel('Failed: 1 error');
  await tab
    .getFindings()
    .locator('li', { hasText: 'out-of-bounds-access' })
    .locator('.row')
    .first()
    .click();
  expect(await tab.getSelection()).toBe('ld.global.f32 %value, [%from];');

  await page.keyboard.insertText('bra nowhere;');
  await tab.runKernel('Failed: 1 error');
  await tab.getFindings().getByText('nowhere').waitFor();
});

test("compares the output of the visitor's result", async ({ page }) => {
  const tab = await openRunTab(page);
  await tab.runKernel('Finished');
  await tab.expectStatus('Comparison', 'gives the same output');

  await tab.selectTab('Visitor');
  const condition = `node.opcode === 'add' && node.modifiers[0] === 'f32'`;
  await tab.replaceText(
    `export default { Instruction(node, path) { if (${condition}) path.replaceWith({ ...node, opcode: 'sub' }); } };`,
    'Visitor',
  );
  await tab.selectTab('Run');
  await tab.runKernel('Finished');
  await tab.expectStatus(
    'Comparison',
    /gives a different output.*element 0 is -2016, expected 2016/,
  );
});

test('Stop ends an endless kernel, and the editor stays responsive during it', async ({ page }) => {
  const tab = await openRunTab(page, {
    source: `${HEADER}.entry k() { .reg .b32 %count; .reg .pred %p; mov.b32 %count, 0;
      next: add.u32 %count, %count, 1; setp.lt.u32 %p, %count, 1000000; @%p bra next; }`,
  });
  await page.getByLabel('Grid').fill('1000000');
  await tab.runKernel('Running');
  await page.getByRole('textbox', { name: 'PTX' }).press('Control+End');
  await page.keyboard.insertText('\n.entry');
  await tab.expectStatus('Problems', '1 error');
  await tab.getButton('Stop').click();
  await tab.expectStatus('Launch', 'Stopped');
  await expect.poll(() => page.workers().length).toBe(1);
});
