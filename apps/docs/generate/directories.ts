import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const siteDirectory = fileURLToPath(new URL('..', import.meta.url));
export const repositoryDirectory = join(siteDirectory, '..', '..');
export const manualDirectory = join(repositoryDirectory, 'docs');

/** VitePress reads one source directory, so all pages are copied or generated into this one. */
export const stagingDirectory = join(siteDirectory, '.cache', 'pages');
