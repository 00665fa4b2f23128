import { expect } from 'vitest';
import { HEADER, openPlayground } from './playground-page.ts';
import { test } from './site-fixture.ts';

/** A link in format 1, which must keep opening. It has a visitor that logs "it ran". */
const VERSION_1_LINK =
  'playground.html#code=eJwtzEEKg0AMQNGrhKyUytil6D26GiiDpjJ0mkgmSot4im57hx6iN-lJitDdf5u_YpZZe8IW3UKaozA07ujZWdCRDPLt3OwkNn1AinyloShhBSXrYIO6Bg6f90LwfT2xwinwPjvFHE0UK1z-1WIvnCWRSzIWHqOBRziARw3sseyA7pOowUCXMCeDdetw-wFFYzaB';

const createModule = (kernelName) => `${HEADER}.entry ${kernelName}(.param .u32 count) { ret; }`;

test('a reload restores the PTX, the visitor, the launch and the tab', async ({ page }) => {
  const playground = await openPlayground(page);
  await playground.replaceText(createModule('mine'));
  await playground.selectTab('Visitor');
  await playground.replaceText('export default {}; // mine', 'Visitor');
  await playground.selectTab('Run');
  await page.getByRole('group', { name: 'count' }).getByLabel('Value').fill('12345');
  await page.reload();
  await playground.expectText('.entry mine');
  expect(await page.getByLabel('Value').inputValue()).toBe('12345');
  await playground.selectTab('Visitor');
  await playground.expectText('// mine', 'Visitor');

  const otherTab = await openPlayground(await page.context().newPage());
  await otherTab.expectText('.entry mine');
});

test('a reload directly after an edit of a large text restores the edit', async ({ page }) => {
  const playground = await openPlayground(page);
  await playground.dropFile('large.ptx', createModule('large') + '\n// padding'.repeat(50_000));
  await playground.expectText('.entry large');
  await playground.getEditor().press('Control+Home');
  await page.keyboard.insertText('// edited\n');
  await page.reload();
  await playground.expectText('// edited');
});

test('after Share, an edit and a reload, the edited text is restored', async ({ page }) => {
  const playground = await openPlayground(page);
  await playground.replaceText(createModule('older'));
  await playground.shareLink();
  await playground.replaceText(createModule('newer'));
  await page.waitForURL(/\.html$/);
  await page.reload();
  await playground.expectText('.entry newer');
});

test('opening and editing a link keeps the stored work', async ({ page }) => {
  const playground = await openPlayground(page);
  await playground.replaceText(createModule('mine'));
  await page.goto('about:blank');
  await page.goto(VERSION_1_LINK);
  await playground.expectText('.entry linked() { ret; } // naïve ✓');
  await playground.getButton('Close the link').click();
  await playground.expectText('.entry mine');

  await page.goto(VERSION_1_LINK);
  await playground.expectText('.entry linked');
  await playground.replaceText(createModule('edited_link'));
  await page.waitForURL(/\.html$/);
  await page.reload();
  await playground.expectText('.entry edited_link');
  await playground.pickItem('Recent', 'A sum in a loop');
  await playground.expectText('.entry mine');
});

test('opening an example keeps the edited draft in Recent, until it is deleted', async ({
  page,
}) => {
  const playground = await openPlayground(page);
  await playground.replaceText(createModule('mine'));
  await playground.pickItem('Examples', 'saxpy');
  await page.reload();
  await playground.expectText('.entry saxpy');
  await playground.pickItem('Recent', 'A sum in a loop');
  await playground.expectText('.entry mine');
  await playground.getButton('Recent').click();
  await playground.getButton('Delete the open draft').click();
  await playground.expectText('.entry saxpy');
  await playground.getButton('Recent').click();
  await expect
    .poll(() => page.getByRole('option').allTextContents())
    .toEqual([expect.stringContaining('saxpy')]);
});

test('two tabs that edit the same draft do not overwrite each other', async ({ page }) => {
  const firstTab = await openPlayground(page);
  await firstTab.replaceText(createModule('common'));
  const secondPage = await page.context().newPage();
  const secondTab = await openPlayground(secondPage);
  await secondTab.replaceText(createModule('second'));
  await firstTab.replaceText(createModule('first'));
  await Promise.all([page.reload(), secondPage.reload()]);
  await firstTab.expectText('.entry first');
  await secondTab.expectText('.entry second');
});

test('a link contains the launch', async ({ page, phonePage }) => {
  const author = await openPlayground(page);
  await author.selectTab('Run');
  await page.getByLabel('Grid').fill('3, 2');
  await openPlayground(phonePage, await author.shareLink());
  expect(await phonePage.getByLabel('Grid').inputValue()).toBe('3, 2');
});

test("a link's visitor runs only after Run, even after edits and a reload", async ({ page }) => {
  const playground = await openPlayground(page, VERSION_1_LINK);
  await page.getByText('This code came with the link').waitFor();
  await playground.getEditor('Visitor').press('Enter');
  await playground.getEditor().press('Enter');
  await page.reload();
  await playground.selectTab('Tree');
  await playground.selectTab('Visitor');
  await page.waitForTimeout(1500);
  expect(await page.getByRole('log').count()).toBe(0);
  await playground.getButton('Run').click();
  await page.getByRole('log').getByText('it ran').waitFor();
});

test("undo does not restore a link's visitor, which would then run", async ({ page }) => {
  const playground = await openPlayground(page);
  await page.goto(VERSION_1_LINK);
  await page.getByText('This code came with the link').waitFor();
  await playground.pickItem('Visitors', 'Stream global loads');
  await playground.getEditor('Visitor').press('Control+z');
  await playground.expectStatus('Result', 'No change');
  expect(await playground.getText('Visitor')).not.toContain('"ran"');
});

test('a damaged link shows an error and the default example', async ({ page }) => {
  const playground = await openPlayground(page, 'playground.html#code=eJyrVirOLy1KTlWy');
  expect(await page.getByRole('alert').textContent()).toContain('damaged');
  await playground.expectText('.entry sum_rows');
});
