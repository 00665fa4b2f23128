import type { Page } from 'playwright-core';
import { expect } from 'vitest';

export const HEADER = '.version 8.0\n.target sm_80\n.address_size 64\n';

/** Opens the playground, and returns a page object for it. */
export async function openPlayground(page: Page, url = 'playground.html') {
  await page.goto(url);
  const getEditor = (name = 'PTX') => page.getByRole('textbox', { name, exact: true });
  const getButton = (name: string) => page.getByRole('button', { name, exact: true });
  const getLines = (name = 'PTX') => getEditor(name).locator('.cm-line').allTextContents();
  const getText = async (name = 'PTX') => (await getLines(name)).join('\n');
  await page.locator('.ptx-directive').first().waitFor();

  return {
    getEditor,
    getButton,
    getLines,
    getText,
    getWord: (text: string) => getEditor().getByText(text, { exact: true }).first(),
    getCursorLine: async () =>
      Number(await page.locator('.cm-lineNumbers .cm-activeLineGutter').first().textContent()),
    selectTab: (name: string) => page.getByRole('tab', { name }).click(),
    expectText: (text: string, name = 'PTX') => expect.poll(() => getText(name)).toContain(text),
    expectStatus: (name: string, text: string | RegExp) =>
      expect.poll(() => page.getByRole('status', { name }).textContent()).toMatch(text),

    async pickItem(menuName: string, title: string | RegExp) {
      await getButton(menuName).click();
      await page.getByRole('listbox').getByRole('option', { name: title }).first().click();
    },
    async replaceText(text: string, name = 'PTX') {
      await getEditor(name).press('Control+a');
      await page.keyboard.insertText(text);
    },
    async getSelection() {
      await getEditor().focus();
      return page.evaluate(() => String(getSelection()));
    },
    async dropFile(name: string, content: string | Uint8Array) {
      const dataTransfer = await page.evaluateHandle(
        ([name, base64]) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([Uint8Array.fromBase64(base64)], name));
          return transfer;
        },
        [name, Buffer.from(content).toString('base64')] as const,
      );
      await getEditor().dispatchEvent('drop', { dataTransfer });
    },
    /** Presses a Download button in the open tab, and returns the file's text. */
    async downloadResult() {
      const download = page.waitForEvent('download');
      await page.getByRole('tabpanel').getByRole('button', { name: 'Download' }).first().click();
      const chunks = await Array.fromAsync(await (await download).createReadStream());
      return Buffer.concat(chunks).toString();
    },
    async copyResult() {
      await getButton('Copy').first().click();
      await getButton('Copied').waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    },
    async shareLink() {
      await getButton('Share').click();
      await page.getByText(/^The link is/).waitFor();
      return page.url();
    },
  };
}
