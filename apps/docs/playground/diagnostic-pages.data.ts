// A VitePress data loader: it runs at build time, and importers receive only `data`.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { defineLoader } from 'vitepress';

/** The page of the manual that has a heading for each diagnostic code. */
// VitePress replaces the value. With `declare`, the development server's dependency scan fails.
export const data: Readonly<Record<string, string>> = {};

export default defineLoader({
  watch: '../../../docs/{diagnostics,linting,inline-asm}.md',
  load: (files: string[]): typeof data =>
    Object.fromEntries(
      files.flatMap((file) => {
        const headings = readFileSync(file, 'utf8').matchAll(/^#+ `([a-z\d-]+)`$/gm);
        return Array.from(headings, ([, code]) => [code, basename(file, '.md')]);
      }),
    ),
});
