import type { Module, ModuleItem, Outline, Statement } from '@ptx/ast';
import { attachEndComments } from './containers.ts';
import type { SyntaxDiagnostic } from './diagnostic.ts';
import { parseStatements } from './fragment.ts';
import { moduleScope, outlineScope } from './grammar/module.ts';
import { createItemStream, validateSource } from './item-stream.ts';
import type { ItemStream, ItemStreamOptions, TolerantOptions } from './item-stream.ts';
import { retainReaderClass } from './keep-alive.ts';
import { Reader } from './reader.ts';
import { PtxSyntaxError } from './syntax-error.ts';

/** The result of `parseTolerant`. */
export interface ParseResult {
  /** The tree, with an `Invalid` node for each range of text that did not parse. */
  readonly module: Module;
  /** The syntax errors, in source order. */
  readonly diagnostics: readonly SyntaxDiagnostic[];
}

/**
 * Parses a PTX module.
 *
 * @throws {@link PtxSyntaxError} with every syntax error.
 * @example
 * ```ts
 * import { parse } from '@ptx/parser';
 *
 * const module = parse('.version 8.0\n.target sm_80\n.entry k() { ret; }');
 * console.log(module.items.map((item) => item.type));
 * ```
 */
export function parse(source: string): Module {
  const { module, diagnostics } = parseTolerant(source);
  throwOnErrors(source, diagnostics);
  return module;
}

/**
 * Parses any text, resuming at the next statement after an error. The tree prints back unchanged.
 *
 * @example
 * ```ts
 * import { parseTolerant } from '@ptx/parser';
 *
 * const { module, diagnostics } = parseTolerant('.entry a() { ret } .entry b() { ret; }');
 * console.log(module.items.length, diagnostics.map(({ code }) => code));
 * ```
 * ```text
 * 2 [ 'missing-semicolon' ]
 * ```
 */
export function parseTolerant(source: string, options?: TolerantOptions): ParseResult {
  const stream = iterateItemsTolerant(source, { recoverHeaders: options?.recoverHeaders });
  const items = [...stream];
  const module: Module = { type: 'Module', start: 0, end: source.length, source, items };
  return { module: attachEndComments(module, stream.endComments), diagnostics: stream.diagnostics };
}

/**
 * Yields the items of `parse(source)` one at a time, so that memory use follows the largest
 * function instead of the module.
 *
 * @throws {@link PtxSyntaxError} with every syntax error, on reaching the first item that has one.
 * @example
 * ```ts
 * import { iterateItems } from '@ptx/parser';
 *
 * for (const item of iterateItems('.version 8.0\n.target sm_80\n.entry k() { ret; }')) {
 *   if (item.type === 'FunctionDeclaration') console.log(item.id.name);
 * }
 * ```
 */
export function* iterateItems(source: string): Generator<ModuleItem, void> {
  const stream = iterateItemsTolerant(source);
  for (const item of stream) if (stream.diagnostics.length === 0) yield item;
  throwOnErrors(source, stream.diagnostics);
}

/**
 * Yields the items of `parseTolerant(source)` one at a time, with their comments. It does not
 * throw on syntax errors; read `diagnostics` from the result.
 *
 * @param options - With `start`, parsing begins at that offset. Spans still index `source`.
 * @throws `RangeError` if `options.start` is outside `source`.
 */
export function iterateItemsTolerant(source: string, options?: ItemStreamOptions): ItemStream {
  return createItemStream(source, moduleScope, options);
}

/**
 * Parses the declarations of a module. The bodies of functions and sections are skipped unchecked.
 *
 * @throws {@link PtxSyntaxError} for errors outside those bodies.
 */
export function parseOutline(source: string): Outline {
  const stream = createItemStream(source, outlineScope);
  const items = [...stream];
  throwOnErrors(source, stream.diagnostics);
  return { type: 'Outline', start: 0, end: source.length, source, items };
}

/**
 * Parses statements to insert into a function, or the text of inline assembly. Their spans are -1.
 *
 * @throws {@link PtxSyntaxError} with offsets into `source`.
 */
export function parseFragment(source: string): Statement[] {
  throwOnErrors(source, validateSource(source));
  retainReaderClass();
  const reader = new Reader(source, { placeholders: true });
  const statements = parseStatements(reader);
  throwOnErrors(source, reader.diagnostics);
  return statements;
}

function throwOnErrors(source: string, diagnostics: readonly SyntaxDiagnostic[]): void {
  if (diagnostics.length > 0) throw new PtxSyntaxError(source, diagnostics);
}
