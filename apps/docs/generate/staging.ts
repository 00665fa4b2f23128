import { cpSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, extname, join, posix } from 'node:path';
import { repositoryDirectory, stagingDirectory } from './directories.ts';

/** Matches a relative link, and also fenced blocks and code spans so that links in them are skipped. */
const CODE_OR_LINK =
  /^(`{3,})[^]*?^\1|`[^`\n]*`|(!?)\[((?:`[^`\n]*`|[^\]`])*)\]\((?![a-z]+:|[#/])([^)#]+)(#[^)]*)?\)/gm;

export function writePage(page: string, text: string): void {
  mkdirSync(dirname(join(stagingDirectory, page)), { recursive: true });
  writeFileSync(join(stagingDirectory, page), text);
}

/** Copies `docs/<fileName>` to the staging directory. */
export function stageManualPage(fileName: string): void {
  writePage(fileName, readMarkdown(`docs/${fileName}`));
}

/** Reads a Markdown file of the repository and rewrites its relative links to site URLs. */
export function readMarkdown(file: string): string {
  return readFileSync(join(repositoryDirectory, file), 'utf8').replace(
    CODE_OR_LINK,
    (match, _fence, imagePrefix: string, text: string, path?: string, hash: string = '') => {
      if (path === undefined) return match;
      const target = posix.join(posix.dirname(file), path);
      // VitePress reports dead links to manual pages itself, all in one run.
      const page = /^docs\/(.*\.md)$/.exec(target)?.[1];
      if (page) return `[${text}](/${page}${hash})`;

      const targetPath = join(repositoryDirectory, target);
      if (!existsSync(targetPath)) throw new Error(`${file} has a dead link: ${path}`);
      if (statSync(targetPath).isDirectory()) return text;
      if (imagePrefix) return `![${text}](/${stageImage(target)})`;
      return `[${text}](/${resolvePage(target)}${hash})`;
    },
  );
}

function resolvePage(file: string): string {
  const packageName = /^packages\/([^/]+)\/README\.md$/.exec(file)?.[1];
  return packageName ? `api/${packageName}.md` : stageSourceFile(file);
}

function stageImage(file: string): string {
  cpSync(join(repositoryDirectory, file), join(stagingDirectory, file));
  return file;
}

/** Creates a page for a source file that the manual links to, so the site needs no repository host. */
function stageSourceFile(file: string): string {
  const page = `source/${file.replaceAll('.', '-')}.md`;
  const code = readFileSync(join(repositoryDirectory, file), 'utf8').trimEnd();
  const fence = '`'.repeat(5);
  const body = `# ${file}\n\n${fence}${extname(file).slice(1)}\n${code}\n${fence}\n`;
  writePage(page, `---\nsearch: false\naside: false\n---\n\n${body}`);
  return page;
}
