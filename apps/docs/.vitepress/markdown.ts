import type { MarkdownRenderer } from 'vitepress';

export function configureMarkdown(markdown: MarkdownRenderer): void {
  disableVueInCodeSpans(markdown);
  enableHeadingIds(markdown);
  labelTableCells(markdown);
}

/** Vue would interpret the `{{ }}` of a nested PTX initializer. */
function disableVueInCodeSpans(markdown: MarkdownRenderer): void {
  markdown.renderer.rules.code_inline = (tokens, index) =>
    `<code v-pre>${markdown.utils.escapeHtml(tokens[index]!.content)}</code>`;
}

/** Supports `{#id}` after a heading, without the `attrs` plugin that misreads PTX's `{.rnd}`. */
function enableHeadingIds(markdown: MarkdownRenderer): void {
  markdown.core.ruler.before('inline', 'heading-ids', ({ tokens }) => {
    for (const [index, token] of tokens.entries()) {
      if (token.type !== 'heading_open') continue;
      const content = tokens[index + 1]!;
      const match = /^(.*) \{#([\w-]+)\}$/.exec(content.content);
      if (!match) continue;
      content.content = match[1]!;
      token.attrSet('id', match[2]!);
    }
  });
}

/** Copies each column's header to its cells, which narrow screens display as labelled rows. */
function labelTableCells(markdown: MarkdownRenderer): void {
  markdown.core.ruler.before('inline', 'table-labels', ({ tokens }) => {
    let headers: string[] = [];
    let columnIndex = 0;
    for (const [index, token] of tokens.entries()) {
      if (token.type === 'table_open') headers = [];
      if (token.type === 'tr_open') columnIndex = 0;
      if (token.type === 'th_open') headers.push(tokens[index + 1]!.content.replaceAll('`', ''));
      if (token.type === 'td_open') token.attrSet('data-label', headers[columnIndex++] ?? '');
    }
  });
}
