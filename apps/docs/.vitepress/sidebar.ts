import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DefaultTheme } from 'vitepress';
import { manualDirectory } from '../generate/directories.ts';
import { entryPoints } from '../generate/entry-points.ts';
import { categoryTitles } from '../reference/categories.ts';

const CHAPTERS = {
  Start: ['getting-started', 'packages', 'playground-guide', 'tutorial'],
  'Read and write': ['tree', 'parsing', 'printing', 'visitors', 'rewriting'],
  'Analyze and run': ['instructions', 'analysis', 'interpreter'],
  'Find bugs': ['checking', 'diagnostics', 'linting', 'inline-asm'],
  Tools: ['cli', 'binaries', 'spirv', 'editors'],
  Project: ['limits', 'performance', 'agreement', 'architecture'],
};

/** Lists every page of the manual. Pages that `CHAPTERS` omits are appended to the last chapter. */
function createManualSidebar(): DefaultTheme.SidebarItem[] {
  const pages = readdirSync(manualDirectory).flatMap((file) => /^(.*)\.md$/.exec(file)?.[1] ?? []);
  const listedPages = ['index', ...Object.values(CHAPTERS).flat()];
  const unlistedPages = pages.filter((page) => !listedPages.includes(page));
  const chapters = { ...CHAPTERS, Project: [...CHAPTERS.Project, ...unlistedPages] };
  return Object.entries(chapters).map(([text, chapterPages]) => ({
    text,
    items: chapterPages.filter((page) => pages.includes(page)).map(createManualItem),
  }));
}

function createManualItem(page: string): DefaultTheme.SidebarItem {
  const markdown = readFileSync(join(manualDirectory, `${page}.md`), 'utf8');
  const title = /^# (.*)/m.exec(markdown)?.[1] ?? page;
  return { text: title.replaceAll('`', ''), link: `/${page}` };
}

export const sidebar: DefaultTheme.Sidebar = {
  '/': createManualSidebar(),
  '/api/': [
    {
      text: 'API reference',
      link: '/api/',
      items: entryPoints.map(({ specifier, pageName }) => ({
        text: specifier,
        link: `/api/${pageName}`,
      })),
    },
  ],
  '/reference/': [
    { text: 'All instructions', link: '/reference/' },
    { text: 'Special registers', link: '/reference/special-registers' },
    {
      text: 'By category',
      items: Object.entries(categoryTitles).map(([name, text]) => ({
        text,
        link: `/reference/${name}`,
      })),
    },
  ],
};
