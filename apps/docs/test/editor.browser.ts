import { expect } from 'vitest';
import { HEADER, openPlayground } from './playground-page.ts';
import { test } from './site-fixture.ts';

test('highlights tokens, shows hover text and applies a quick fix', async ({ page }) => {
  const playground = await openPlayground(page);
  await playground.expectStatus('Problems', 'No problems');
  expect(await playground.getWord('next').getAttribute('class')).toContain('ptx-label');
  await playground.getWord('mad').hover();
  await expect.poll(() => page.locator('.ptx-tooltip pre').textContent()).toContain('mad');

  await playground.replaceText(`${HEADER}.entry k() {\n.reg .b32 %sum;\nmov.b32 %sun, 1;\n}`);
  await playground.expectStatus('Problems', '1 error');
  await page.locator('.cm-lintRange-error').hover();
  await page.locator('.cm-diagnosticAction').click();
  await playground.expectStatus('Problems', /^(No problems|0 errors)/);
  await playground.expectText('mov.b32 %sum, 1;');
});

test('completes modifiers and registers, and shows signature help', async ({ page }) => {
  const playground = await openPlayground(page);
  await playground.replaceText(`${HEADER}.entry k() {\n.reg .f32 %value;\n`);
  await page.keyboard.type('ld.glo');
  await page.getByRole('option', { name: '.global' }).click();
  await page.keyboard.type('.f32 %va');
  await page.getByRole('option', { name: '%value' }).click();
  await page.keyboard.type(', ');
  await expect.poll(() => page.locator('.ptx-tooltip b').textContent()).toBe('a');
  await playground.expectText('ld.global.f32 %value, ');
});

test('Enter inserts a line break if the selected completion equals the typed text', async ({
  page,
}) => {
  const playground = await openPlayground(page);
  await playground.replaceText('');
  await page.keyboard.press('Backspace');
  const lines = ['.version 8.0', '.target sm_80', '.address_size 64', '.target sm_90'];
  for (const line of lines) {
    await page.keyboard.type(line, { delay: 30 });
    // CodeMirror ignores Enter until the list has been open for 75 ms.
    await page.waitForTimeout(600);
    await page.keyboard.press('Enter');
  }
  expect(await playground.getLines()).toEqual([...lines, '']);
});

test('Format keeps the cursor at its token', async ({ page }) => {
  const playground = await openPlayground(page);
  await playground.replaceText(
    `${HEADER}.entry k(){.reg .b32 %a;mov.b32 %a,1;\n\n\n\nadd.s32 %a,%a,7;ret;}`,
  );
  for (let count = 0; count < ';ret;}'.length; count++) await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Shift+Alt+F');
  await playground.expectText('\tret;');
  await page.keyboard.type('7');
  await playground.expectText('%a, %a, 77;');
});

test('the problem list does not cover the line being typed', async ({ page }) => {
  const playground = await openPlayground(page);
  await playground.replaceText(`${HEADER}.entry k() {\n${'ret;\n'.repeat(80)}}\n`);
  await playground.expectStatus('Problems', /^(No problems|0 errors)/);
  await page.keyboard.insertText('.entry j() { bra a; bra b; bra c; bra d; bra e; bra f; }');
  await playground.expectStatus('Problems', '6 errors');
  const getBox = (selector) => page.locator(selector).first().boundingBox();
  await expect
    .poll(async () => {
      const [cursor, problems] = [await getBox('.cm-cursor-primary'), await getBox('.problems')];
      return problems.y - cursor.y - cursor.height;
    })
    .toBeGreaterThanOrEqual(0);
});

test('highlights references, goes to a definition and folds', async ({ page }) => {
  const playground = await openPlayground(page);
  await playground.getWord('store').click();
  await expect.poll(() => page.locator('.cm-line .reference').count()).toBe(2);
  await page.keyboard.press('F12');
  await expect.poll(playground.getCursorLine).toBe(31);
  await page.getByTitle('Fold line', { exact: true }).first().click();
  expect(await playground.getLines()).not.toContain('store:');
});

test('the error of a rejected rename disappears with the next rename', async ({ page }) => {
  const playground = await openPlayground(page);
  await playground.getWord('store').click();
  const renameTo = async (name) => {
    await playground.getEditor().press('F2');
    await page.getByLabel('New name').fill(name);
    await page.keyboard.press('Enter');
  };
  await renameTo('next');
  expect(await page.getByRole('alert').textContent()).toContain('next');
  await renameTo('finish');
  await playground.expectText('@%done bra finish;');
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('a rename applies to text that was edited while its dialog was open', async ({ page }) => {
  const playground = await openPlayground(page);
  await playground.getWord('store').click();
  await page.keyboard.press('F2');
  await page.getByLabel('New name').fill('finish');
  await playground.getEditor().press('Control+Home');
  await page.keyboard.insertText('// an edit\n');
  await page.getByLabel('New name').press('Enter');
  await playground.expectText('@%done bra finish;');
  await playground.expectText('\nfinish:');
});

test('undo does nothing on a fresh page, and restores the text that an example replaced', async ({
  page,
}) => {
  const playground = await openPlayground(page);
  const initialText = await playground.getText();
  await playground.getEditor().press('Control+z');
  expect(await playground.getText()).toBe(initialText);
  await playground.selectTab('Visitor');
  await playground.getEditor('Visitor').press('Control+z');
  await playground.expectText('export default', 'Visitor');

  await playground.pickItem('Examples', 'saxpy');
  await playground.expectText('.entry saxpy');
  await playground.getEditor().press('Control+z');
  await expect.poll(() => playground.getText()).toBe(initialText);
});

test('arrow keys in the Examples menu change nothing until Enter', async ({ page }) => {
  const playground = await openPlayground(page);
  const initialText = await playground.getText();
  await playground.getButton('Examples').press('ArrowDown');
  await page.getByRole('listbox').waitFor();
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowUp');
  expect(await playground.getText()).toBe(initialText);
  await page.keyboard.press('Enter');
  await expect.poll(() => playground.getText()).not.toBe(initialText);
});

test('on a phone, a tap passes through hover text, and commands need no keyboard', async ({
  phonePage: page,
}) => {
  const playground = await openPlayground(page);
  await playground.getWord('sum_rows').hover();
  const tooltipBox = await page.locator('.ptx-tooltip').boundingBox();
  const [x, y] = [tooltipBox.x + 30, tooltipBox.y + 30];
  await page.touchscreen.tap(x, y);
  await expect.poll(() => page.locator('.ptx-tooltip').count()).toBe(0);
  const getCursorDistance = async () => {
    const lineBox = await page.locator('.cm-lineNumbers .cm-activeLineGutter').boundingBox();
    return Math.abs(lineBox.y + lineBox.height / 2 - y);
  };
  await expect.poll(getCursorDistance).toBeLessThan(20);

  await playground.getWord('%first').scrollIntoViewIfNeeded();
  await playground.getEditor().getByText('%first', { exact: true }).last().tap();
  await playground.getButton('Definition').tap();
  await expect.poll(playground.getCursorLine).toBe(13);
  await playground.getButton('Rename').tap();
  await page.getByLabel('New name').fill('%start');
  await page.locator('.cm-dialog').getByRole('button', { name: 'Rename' }).tap();
  await playground.expectText('%row, %left, %start;');
});

test('PTX text is never interpreted as markup', async ({ page }) => {
  const playground = await openPlayground(page);
  const markup = '<img src=x onerror=alert(1)>';
  const body = `.pragma "${markup}"; // ${markup}\nst.global.u32 [a], /* ${markup} */ 1;`;
  await playground.replaceText(`${HEADER}.global .u32 a;\n.entry k() {\n${body}\n}`);
  await playground.getWord(`"${markup}"`).click();
  await page.getByRole('treeitem').getByText(markup).first().waitFor();
  for (const [tabName, expectedText] of [
    ['Formatted', markup],
    ['Graph', 'st.global'],
    ['Visitor', markup],
  ]) {
    await playground.selectTab(tabName);
    await page.getByRole('tabpanel').getByText(expectedText).first().waitFor();
    expect(await page.locator('main img[src]').count()).toBe(0);
  }
  await playground.replaceText(`.version "${markup}"`);
  await page.locator('.problems').getByText('<img').waitFor();
  await page.locator('pre.error').getByText('<img').waitFor();
  expect(await page.locator('main img[src]').count()).toBe(0);
});

test('every tab handles 2 MB and renders only what is visible', async ({ page }) => {
  const playground = await openPlayground(page);
  const createBlock = (_, index) =>
    `L${index}:\n${'\tadd.s32 %r1, %r1, 1;\n'.repeat(18)}\t@%p bra L${index >> 1};\n`;
  const blocks = Array.from({ length: 5000 }, createBlock).join('');
  const text = `${HEADER}.entry k() {\n.reg .pred %p;\n.reg .b32 %r1;\n${blocks}st.shared.u32 [%r1], %r2;\n}`;
  expect(text.length).toBeGreaterThan(2e6);
  const expectFewElements = async () =>
    expect(await page.locator('main *').count()).toBeLessThan(8000);

  await playground.dropFile('big.ptx', text);
  await page.locator('.problems .row', { hasText: '%r2' }).click();
  await page.getByRole('treeitem', { selected: true }).getByText('"%r2"').waitFor();
  await expectFewElements();
  await page.keyboard.type('%r1');
  await expect.poll(() => page.locator('.problems').textContent()).not.toContain('%r2');

  await playground.selectTab('Graph');
  await page.locator('.node.selected').getByText('st.shared').waitFor();
  await expectFewElements();
  await playground.selectTab('Formatted');
  await playground.getEditor('Formatted PTX').locator('.ptx-opcode').first().waitFor();
  await playground.selectTab('Visitor');
  await playground.expectStatus('Result', '+1 −0');
  await expectFewElements();
});
