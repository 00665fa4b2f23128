import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Application, type TypeDocOptions } from 'typedoc';
import type { PluginOptions } from 'typedoc-plugin-markdown';
import { findUndocumentedExports, registerModelListeners } from './api-model.ts';
import { ApiRouter } from './api-router.ts';
import { siteDirectory, stagingDirectory } from './directories.ts';
import { entryPoints, type EntryPoint } from './entry-points.ts';
import { readMarkdown, writePage } from './staging.ts';

const apiDirectory = join(stagingDirectory, 'api');

const typedocOptions: TypeDocOptions & PluginOptions = {
  entryPoints: entryPoints.map(({ sourceFile }) => sourceFile),
  tsconfig: join(siteDirectory, 'tsconfig.api.json'),
  plugin: ['typedoc-plugin-markdown'],
  out: apiDirectory,
  name: 'API reference',
  logLevel: 'Warn',
  // `pnpm typecheck` reports type errors.
  skipErrorChecking: true,
  validation: { notDocumented: false, invalidLink: true, notExported: false },
  excludePrivate: true,
  excludeExternals: true,
  disableSources: true,
  readme: 'none',
  groupOrder: ['Functions', 'Classes', 'Variables', 'Namespaces', 'Interfaces', '*'],

  router: 'qualified-names',
  flattenOutputFiles: true,
  entryFileName: 'index',
  hidePageHeader: true,
  hideBreadcrumbs: true,
  useCustomAnchors: true,
  useHTMLEncodedBrackets: true,
  expandParameters: true,
  indexFormat: 'table',
  parametersFormat: 'table',
  propertiesFormat: 'table',
  interfacePropertiesFormat: 'table',
  classPropertiesFormat: 'table',
  typeAliasPropertiesFormat: 'table',
  typeDeclarationFormat: 'table',
  tableColumnSettings: { hideInherited: true, hideModifiers: true, hideOverrides: true },
};

/** Writes a page for each entry point: the package's README, followed by its exports. */
export async function generateApiPages(): Promise<void> {
  const typedoc = await Application.bootstrapWithPlugins(typedocOptions);
  typedoc.renderer.defineRouter('qualified-names', ApiRouter);
  registerModelListeners(typedoc);
  const project = await typedoc.convert();
  if (project) {
    typedoc.validate(project);
    for (const name of findUndocumentedExports(project))
      typedoc.logger.error(`${name} has no doc comment`);
    await typedoc.generateOutputs(project);
  }
  if (!project || typedoc.logger.hasErrors() || typedoc.logger.hasWarnings()) {
    throw new Error('typedoc reported the errors and warnings above');
  }
  for (const fileName of readdirSync(apiDirectory)) {
    const markdown = flattenHeadings(readFileSync(join(apiDirectory, fileName), 'utf8'));
    const entryPoint = entryPoints.find(({ pageName }) => `${pageName}.md` === fileName);
    const content = entryPoint ? replaceTitle(markdown, entryPoint) : markdown;
    writePage(`api/${fileName}`, `---\noutline: [2, 4]\npageClass: api-page\n---\n\n${content}`);
  }
  writePage('api/index.md', createIndexPage());
}

/**
 * Makes the outline list the exports and their methods. A nested heading with an anchor is a
 * member and moves to level 4; the others, such as "Parameters", become labels.
 */
function flattenHeadings(markdown: string): string {
  return markdown.replace(/^#{4,} (.*)$/gm, (_, title: string) =>
    /\{#.*\}$/.test(title) ? `#### ${title}` : `<p class="api-label">${title}</p>`,
  );
}

function replaceTitle(markdown: string, entryPoint: EntryPoint): string {
  const { specifier, packageDirectoryName, isSubpath } = entryPoint;
  if (isSubpath) return markdown.replace(/^# .*/, `# ${specifier}`);
  const exportsStart = markdown.indexOf('\n## ');
  return readMarkdown(`packages/${packageDirectoryName}/README.md`) + markdown.slice(exportsStart);
}

function createIndexPage(): string {
  const rows = entryPoints.map(({ specifier, pageName, description, isSubpath }) => {
    const summary = isSubpath ? 'A separate entry point of the package above' : description;
    return `| [\`${specifier}\`](${pageName}.md) | ${summary} |\n`;
  });
  const introduction =
    'The exports of every package. [Packages](/packages.md) explains which to install.';
  return `# API reference\n\n${introduction}\n\n| Package | Purpose |\n| - | - |\n${rows.join('')}`;
}
