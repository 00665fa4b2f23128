import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findModules } from '@ptx/fatbin';
import { expect } from 'vitest';
import { readBinaryFixture } from '../../../tools/testing/index.ts';
import { manualDirectory } from '../generate/directories.ts';
import { HEADER, openPlayground } from './playground-page.ts';
import { test } from './site-fixture.ts';

const SOURCE = `${HEADER}.entry k() { // naïve\nbra nowhere;\n}\n`;
const utf16Bytes = Buffer.from(`\uFEFF${SOURCE}`, 'utf16le');

test.for([
  ['UTF-8 with a BOM, CRLF and a NUL', Buffer.from(`\uFEFF${SOURCE}\0`.replaceAll('\n', '\r\n'))],
  ['UTF-16LE', utf16Bytes],
  ['UTF-16BE', Buffer.from(utf16Bytes).swap16()],
  ['Latin-1', Buffer.from(SOURCE, 'latin1')],
])('opens text saved as %s', async ([, bytes], { page }) => {
  const playground = await openPlayground(page);
  await playground.dropFile('a.ptx', bytes);
  await playground.expectText(SOURCE);
  await playground.expectStatus('Problems', '1 error');
  expect(await page.locator('.cm-lintRange-error').textContent()).toBe('nowhere');
});

test('opens every kind of container', async ({ page }) => {
  const playground = await openPlayground(page);
  for (const name of [
    'lz4.fatbin',
    'zstd.fatbin',
    'saxpy.o',
    'libkernels.a',
    'dump.txt',
    'embedded.c',
    'embedded.dll',
    'kernels.whl',
    'kernels.tar.gz',
  ]) {
    const { path, bytes } = readBinaryFixture(name);
    await playground.replaceText('// replaced');
    await page.locator('input[type=file]').setInputFiles(path);
    const [firstModule] = findModules(bytes);
    await playground.expectText(firstModule.text().split('\n').slice(0, 15).join('\n'));
    await playground.expectStatus('Problems', 'No problems');
  }
});

test('the Modules menu shows and marks the open module', async ({ page }) => {
  const playground = await openPlayground(page);
  await playground.dropFile('a.fatbin', readBinaryFixture('zstd.fatbin').bytes);
  expect(await playground.getButton('Modules').textContent()).toBe('a.fatbin #1 (sm_80)');
  await playground.pickItem('Modules', 'sm_90a');
  await playground.expectText('.target sm_90a');
  expect(await playground.getButton('Modules').textContent()).toBe('a.fatbin #2 (sm_90a)');
  await playground.getButton('Modules').click();
  expect(await page.getByRole('option', { selected: true }).textContent()).toContain('#2');
});

test('a file without PTX shows an error and leaves the text unchanged', async ({ page }) => {
  const playground = await openPlayground(page);
  const initialText = await playground.getText();
  for (const [name, bytes] of [
    ['photo.png', readFileSync(join(manualDirectory, 'images/playground.png'))],
    ['truncated.fatbin', readBinaryFixture('lz4.fatbin').bytes.subarray(0, 100)],
    ['sass.fatbin', readBinaryFixture('sass.fatbin').bytes],
  ]) {
    await playground.dropFile(name, bytes);
    await page.getByRole('alert').getByText(`Cannot open ${name}`).waitFor();
    expect(await playground.getText()).toBe(initialText);
  }
});

test('a damaged container opens its readable modules and reports the rest', async ({ page }) => {
  const playground = await openPlayground(page);
  const { bytes } = readBinaryFixture('lz4.fatbin');
  await playground.dropFile('a.fatbin', Buffer.concat([bytes, bytes.subarray(0, 100)]));
  await playground.expectText('.entry saxpy');
  await page.getByRole('alert').getByText('Part of a.fatbin cannot be read').waitFor();
});
