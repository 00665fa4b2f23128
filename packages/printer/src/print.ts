import { assertNode, build, type Comment, type ModuleItem, type Node } from '@ptx/ast';
import { tokenize, type Token } from '@ptx/lexer';
import { Formatter } from './formatter.ts';
import { retainLayoutClass, type SourceLayoutClass } from './keep-alive.ts';
import { Layout } from './layout.ts';
import type { FormatOptions, PrintOptions } from './options.ts';
import { Reprinter } from './reprinter.ts';

/**
 * Returns the text of `node`. A parsed module is reproduced byte for byte, except for its edits.
 * Any other node is written in the canonical layout, without its surrounding comments.
 *
 * @throws {@link PtxPrintError} if the tree cannot be represented as PTX.
 * @example
 * ```ts
 * import { parse } from '@ptx/parser';
 * import { print } from '@ptx/printer';
 *
 * console.log(print(parse('.global .u32 table[2]={1,2};  // sizes')));
 * ```
 */
export function print(node: Node, options: PrintOptions = {}): string {
  const layout = createLayout(node, options, Reprinter);
  if (node.type === 'Module') layout.writeModule(node);
  else {
    layout.writeNode(node, '');
    layout.writeAnnotation(node, '');
  }
  return layout.output.finish();
}

/**
 * Returns the text of `node` in the canonical layout, with its comments.
 *
 * @throws {@link PtxPrintError} if the tree cannot be represented as PTX.
 * @throws `RangeError` if `options.lineEnding` is not LF, CRLF or CR.
 * @example
 * ```ts
 * import { parse } from '@ptx/parser';
 * import { format } from '@ptx/printer';
 *
 * console.log(format(parse('.entry k(){ret;}')));
 * ```
 */
export function format(node: Node, options: FormatOptions = {}): string {
  const layout = createLayout(node, options, Formatter);
  layout.output.lineEnding = getLineEnding(options);
  if (node.type === 'Module') layout.writeModule(node);
  else layout.writeChild(node, '');
  return layout.output.finish();
}

/**
 * Formats a module one item at a time, without keeping its tree. The yielded chunks concatenate to
 * the result of `format`.
 *
 * @param source - The text that the spans of `items` index.
 * @param items - The result of `iterateItemsTolerant(source)`, or any iterable of items. Its
 * `endComments` are read after the last item.
 * @throws {@link PtxPrintError} if an item cannot be represented as PTX.
 * @example
 * ```ts
 * import { iterateItemsTolerant } from '@ptx/parser';
 * import { formatItems } from '@ptx/printer';
 *
 * const source = '.version 8.0 .target sm_80 .entry k(){ret;}';
 * for (const chunk of formatItems(source, iterateItemsTolerant(source))) console.log(chunk);
 * ```
 */
export function* formatItems(
  source: string,
  items: Iterable<ModuleItem> & { readonly endComments?: readonly Comment[] | undefined },
  options: FormatOptions = {},
): Generator<string, void> {
  if (typeof source !== 'string') {
    throw new TypeError(`source must be a string, received ${typeof source}`);
  }
  const layout = createLayout({ ...build.module([]), source }, options, Formatter);
  layout.output.lineEnding = getLineEnding(options);
  for (const item of items) {
    layout.writeItem(item);
    const chunk = layout.output.takeFlushedText();
    if (chunk !== '') yield chunk;
  }
  layout.finishModule(items.endComments);
  yield layout.output.finish();
}

function getLineEnding({ lineEnding = '\n' }: FormatOptions): string {
  if (/^(?:\r?\n|\r)$/.test(lineEnding)) return lineEnding;
  throw new RangeError(
    `options.lineEnding must be LF, CRLF or CR, received ${JSON.stringify(lineEnding)}`,
  );
}

/**
 * Returns the tokens of `print(node)`, including white space and comments. Spans index that text.
 */
export function toTokens(node: Node, options?: PrintOptions): Token[] {
  return tokenize(print(node, options), { placeholders: node.type !== 'Module' });
}

function createLayout(node: Node, options: PrintOptions, LayoutClass: SourceLayoutClass): Layout {
  assertNode(node);
  if (node.type !== 'Module' || !node.source) return new Layout(options);
  retainLayoutClass(LayoutClass);
  return new LayoutClass(node, options);
}
