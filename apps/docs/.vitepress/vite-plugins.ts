import { dirname, join, relative, resolve } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'vitepress';
import { manualDirectory, siteDirectory } from '../generate/directories.ts';
import { stageManualPage } from '../generate/staging.ts';

const SCRIPT_TEXT_SUFFIX = '?script-text';

/** Copies a page of the manual to the staging directory again when it changes. */
export const manualWatcherPlugin: Plugin = {
  name: 'manual-watcher',
  configureServer({ watcher, config }) {
    watcher.add(manualDirectory).on('change', (file) => {
      if (!file.startsWith(manualDirectory) || !file.endsWith('.md')) return;
      try {
        stageManualPage(relative(manualDirectory, file));
      } catch (error) {
        config.logger.error(String(error));
      }
    });
  },
};

/**
 * Resolves `./file.ts?script-text` to the text of a self-contained script. The sandbox cannot load
 * anything, and Vite's own worker imports are not bundled by the development server.
 */
export const scriptTextPlugin: Plugin = {
  name: 'script-text',
  enforce: 'pre',
  resolveId(id, importer) {
    if (!id.endsWith(SCRIPT_TEXT_SUFFIX) || !importer) return undefined;
    return id.startsWith('\0') ? id : `\0${resolve(dirname(importer), id)}`;
  },
  async load(id, options) {
    if (!id.endsWith(SCRIPT_TEXT_SUFFIX)) return undefined;
    if (options?.ssr) return `export default ''`;
    const { outputFiles } = await build({
      entryPoints: [id.slice(1, -SCRIPT_TEXT_SUFFIX.length)],
      tsconfig: join(siteDirectory, 'tsconfig.json'),
      bundle: true,
      minify: true,
      write: false,
    });
    return `export default ${JSON.stringify(outputFiles[0]!.text)}`;
  },
};

/** Makes the default theme's search box load `reference/search-index.ts` in place of MiniSearch. */
export const searchIndexPlugin: Plugin = {
  name: 'search-index',
  enforce: 'pre',
  resolveId(id, importer) {
    const isSearchBoxImport = id === 'minisearch' && importer?.includes('VPLocalSearchBox');
    return isSearchBoxImport ? join(siteDirectory, 'reference/search-index.ts') : undefined;
  },
};
