import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { slug } from 'github-slugger';
import { defineConfig } from 'vitepress';
import { repositoryDirectory, siteDirectory, stagingDirectory } from '../generate/directories.ts';
import { entryPoints } from '../generate/entry-points.ts';
import { checkAnchors } from './anchors.ts';
import { configureMarkdown } from './markdown.ts';
import { sidebar } from './sidebar.ts';
import { manualWatcherPlugin, scriptTextPlugin, searchIndexPlugin } from './vite-plugins.ts';

const base = process.env.DOCS_BASE ?? '/';
const grammarPath = join(repositoryDirectory, 'apps/vscode/syntaxes/ptx.tmLanguage.json');
const sourceAliases = entryPoints.map(({ specifier, sourceFile }) => ({
  find: new RegExp(`^${specifier}$`),
  replacement: sourceFile,
}));

export default defineConfig({
  title: 'PTX toolkit',
  description: 'Parse, check, analyze, rewrite and run NVIDIA PTX, in Node and in a browser',
  base,
  srcDir: stagingDirectory,
  outDir: join(siteDirectory, 'dist'),
  cacheDir: join(siteDirectory, '.cache', 'vite'),
  metaChunk: true,
  head: [['link', { rel: 'icon', href: `${base}logo.svg` }]],
  buildEnd: checkAnchors,
  markdown: {
    languages: [JSON.parse(readFileSync(grammarPath, 'utf8'))],
    // GitHub's slugs, so that the same links work on GitHub and on the site.
    anchor: { slugify: (title) => slug(title) },
    // `{.rnd}` is PTX syntax here, not a CSS class.
    attrs: { disable: true },
    config: configureMarkdown,
  },
  themeConfig: {
    logo: '/logo.svg',
    nav: [
      {
        text: 'Manual',
        link: '/getting-started',
        activeMatch: '^/(?!api/|reference/|playground$).',
      },
      { text: 'API', link: '/api/', activeMatch: '^/api/' },
      { text: 'Instructions', link: '/reference/', activeMatch: '^/reference/' },
      { text: 'Playground', link: '/playground' },
    ],
    sidebar,
    outline: [2, 3],
    search: { provider: 'local' },
    footer: { message: 'MIT license. Not affiliated with NVIDIA.' },
  },
  vite: {
    plugins: [manualWatcherPlugin, scriptTextPlugin, searchIndexPlugin],
    resolve: {
      alias: [...sourceAliases, { find: '@site', replacement: siteDirectory }],
    },
    // The development server reloads the page if it discovers a worker's dependencies late.
    optimizeDeps: { entries: [join(siteDirectory, 'playground/**/*.{ts,vue}')] },
    worker: { format: 'es' },
    build: { target: 'es2022', chunkSizeWarningLimit: 2000, reportCompressedSize: false },
  },
});
