import { globSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listInstructions, listSpecialRegisters } from '@ptx/isa-table';
import { slug } from 'github-slugger';
import { expect } from 'vitest';
import { manualDirectory } from '../generate/directories.ts';
import { entryPoints } from '../generate/entry-points.ts';
import { findNamedForm } from '../reference/match-forms.ts';
import { outputDirectory, PHONE_VIEWPORT, test } from './site-fixture.ts';

const manualPages = globSync('*.md', { cwd: manualDirectory }).map((name) =>
  name.replace(/md$/, 'html'),
);
const apiPages = entryPoints.map(({ pageName }) => `api/${pageName}.html`);
const readBuiltFile = (path) => readFileSync(join(outputDirectory, path), 'utf8');

test('the sidebars list every page of the manual and every entry point', async ({ page }) => {
  for (const [url, expectedPages] of [
    ['getting-started.html', manualPages.filter((name) => name !== 'index.html')],
    ['api/', apiPages],
  ]) {
    await page.goto(url);
    const hrefs = await page
      .locator('.VPSidebar a')
      .evaluateAll((links) => links.map(({ href }) => href));
    expect(
      expectedPages.filter((name) => !hrefs.some((href) => href.endsWith(`/${name}`))),
    ).toEqual([]);
  }
});

test('no page or style sheet loads anything from another host', () => {
  const remoteUrl =
    /<(?:script|link|img|iframe)[^>]* (?:src|href)="(?:https?:)?\/\/|url\(["']?https?:/;
  const files = readdirSync(outputDirectory, { recursive: true }).filter((name) =>
    /\.(html|css)$/.test(name),
  );
  expect(files.length).toBeGreaterThan(50);
  expect(files.filter((name) => remoteUrl.test(readBuiltFile(name)))).toEqual([]);
});

async function openSearch(page) {
  await page.goto('.', { waitUntil: 'networkidle' });
  await page.getByRole('button', { name: 'Search' }).click();
  return async (query, expectedHref) => {
    await page.getByRole('searchbox').fill(query);
    const getFirstHref = () => page.locator('.results a').first().getAttribute('href');
    await expect.poll(getFirstHref, { message: query }).toContain(expectedHref);
  };
}

test('search ranks the entry that the query names first', async ({ page }) => {
  const expectFirstResult = await openSearch(page);
  await expectFirstResult('needs-target', 'diagnostics.html#needs-target');
  await expectFirstResult('parseOutline', 'api/parser.html#parseoutline');
  await expectFirstResult('cvt', 'conversion.html#cvt');
  await expectFirstResult('%laneid', 'special-registers.html#laneid');
  await expectFirstResult('%tid.x', 'special-registers.html#tid');
  await expectFirstResult('ld.global.nc.f32', 'memory.html#ld');
  await expectFirstResult('add.f32', 'float.html#add');
  await expectFirstResult('mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32', 'matrix.html#mma');
  await expectFirstResult('@%p1 atom.global.add.u32 %r1, [%rd1], 1;', 'atomic.html#atom');
});

test('every mnemonic names its own entry, and the search index contains all entries', () => {
  const [indexFile] = globSync('assets/chunks/@localSearchIndex*.js', { cwd: outputDirectory });
  const indexText = readBuiltFile(indexFile);
  for (const { mnemonic, category } of listInstructions()) {
    expect(findNamedForm(mnemonic)?.mnemonic).toBe(mnemonic);
    expect(indexText.includes(`/${category}.html#${slug(mnemonic)}"`), mnemonic).toBe(true);
  }
  for (const { name } of listSpecialRegisters()) {
    expect(indexText.includes(`/special-registers.html#${slug(name)}"`), name).toBe(true);
  }
});

test('a type in a signature never links to a function', async ({ page }) => {
  const headings = new Map();
  const links = [];
  for (const url of apiPages) {
    await page.goto(url);
    const pageData = await page.evaluate(() => ({
      headings: Array.from(document.querySelectorAll('.vp-doc h3'), ({ id, firstChild }) => [
        `${location.origin}${location.pathname}#${id}`,
        firstChild.textContent.trim(),
      ]),
      links: Array.from(
        document.querySelectorAll('.vp-doc :is(blockquote, td) a[href]'),
        ({ href, text }) => ({ href, text }),
      ),
    }));
    for (const [href, title] of pageData.headings) headings.set(href, title);
    links.push(...pageData.links.filter(({ text }) => /^[A-Z]\w+$/.test(text)));
  }
  const resolvedLinks = links.filter(({ href }) => headings.has(href));
  expect(resolvedLinks.map(({ text }) => text)).toEqual(
    expect.arrayContaining(['ControlFlowGraph', 'Liveness']),
  );
  expect(resolvedLinks.filter(({ href, text }) => headings.get(href) !== text)).toEqual([]);
});

test('the API page of the visitor outlines the methods of Path and names NodeType', async ({
  page,
}) => {
  await page.goto('api/visitor.html');
  await page
    .locator('.VPDocAsideOutline')
    .getByRole('link', { name: 'findAncestor()' })
    .first()
    .click();
  const signature = await page.locator('#path-findancestor + blockquote').textContent();
  expect(signature).toContain('NodeType');
  expect(signature).not.toContain('FloatLiteral');
});

test('on a phone, no page and no table is wider than the screen', async ({ page }) => {
  await page.setViewportSize(PHONE_VIEWPORT);
  const clippedElements = [];
  for (const url of [
    ...manualPages,
    ...apiPages,
    'api/',
    'reference/',
    'reference/memory.html',
    'playground.html',
  ]) {
    await page.goto(url);
    const descriptions = await page
      .locator('html, table')
      .evaluateAll((elements) =>
        elements
          .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
          .map(({ tagName, textContent }) => `${tagName} ${textContent.slice(0, 60)}`),
      );
    clippedElements.push(...descriptions.map((description) => `${url}: ${description}`));
  }
  expect(clippedElements).toEqual([]);
});
