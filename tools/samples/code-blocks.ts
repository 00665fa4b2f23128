import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { root } from '../testing/index.ts';

/** A fenced code block in the documentation. */
export interface CodeBlock {
  /** The path of the containing file, relative to the repository root. */
  readonly file: string;
  /** The file and line of the opening fence, such as `docs/tree.md:12`. */
  readonly location: string;
  /** The info string of the opening fence, such as `ts` or `ptx invalid`. */
  readonly info: string;
  readonly code: string;
  /** The content of the `text` block that directly follows this block. */
  readonly expectedOutput: string | undefined;
  /** The Markdown source that precedes this block in its file or doc comment. */
  readonly precedingText: string;
}

const MARKDOWN_PATTERNS = [
  'README.md',
  'docs/**/*.md',
  '{packages,apps}/*/README.md',
  '{examples,fixtures}/README.md',
];

const markdownParser = new MarkdownIt();

/** Returns the code blocks of the manual and of every README. */
export function listMarkdownBlocks(): CodeBlock[] {
  return findFiles(MARKDOWN_PATTERNS).flatMap((file) => parseCodeBlocks(readText(file), file, 1));
}

/** Returns the code blocks of every `@example` tag in the libraries, one array per tag. */
export function listExampleTags(): { location: string; blocks: CodeBlock[] }[] {
  return findFiles(['packages/*/src/**/*.ts']).flatMap((file) => {
    const source = readText(file);
    // A tag ends at the next tag or at the end of the comment. `@%p` and `@p` are PTX guards.
    const tagPattern =
      /^\s*\* @example\b([^]*?)(?=^\s*\* @(?:example|param|returns|throws|see)\b|\*\/)/gm;
    return Array.from(source.matchAll(tagPattern), ({ 1: content, index }) => {
      const firstLine = source.slice(0, index).split('\n').length;
      const markdown = content!.replace(/^[ \t]*\* ?/gm, '');
      return {
        location: `${file}:${firstLine}`,
        blocks: parseCodeBlocks(markdown, file, firstLine),
      };
    });
  });
}

/** Returns the last instruction before `block` of the form "save it as `a.ts` … run `node a.ts`". */
export function findRunInstruction(
  block: CodeBlock,
): { fileName: string; command: string } | undefined {
  const pattern = /save [^`.]* as `([^`]+)`[^`]*? run `([^`]+)`/gi;
  const match = [...block.precedingText.matchAll(pattern)].at(-1);
  return match && { fileName: match[1]!, command: match[2]! };
}

function findFiles(patterns: string[]): string[] {
  return globSync(patterns, { cwd: root }).sort();
}

function readText(file: string): string {
  return readFileSync(join(root, file), 'utf8');
}

function parseCodeBlocks(markdown: string, file: string, firstLine: number): CodeBlock[] {
  const tokens = markdownParser.parse(markdown, {});
  const lines = markdown.split('\n');
  return tokens.flatMap(({ type, info, content, map }, index) => {
    if (type !== 'fence') return [];
    const nextToken = tokens[index + 1];
    const hasOutput = nextToken?.type === 'fence' && nextToken.info === 'text';
    return {
      file,
      location: `${file}:${firstLine + map![0]}`,
      info,
      code: content,
      expectedOutput: hasOutput ? nextToken.content : undefined,
      precedingText: lines.slice(0, map![0]).join('\n'),
    };
  });
}
