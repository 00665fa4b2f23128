import { limits } from '@ptx/ast';
import type { Comment, Commented, Invalid, LineMarker, ModuleItem } from '@ptx/ast';
import { iterateChildren, type Scope } from './containers.ts';
import type { SyntaxDiagnostic } from './diagnostic.ts';
import { diagnoseOtherLanguage } from './detect-language.ts';
import { createHeaderOrderCheck } from './header-order.ts';
import { retainReaderClass } from './keep-alive.ts';
import { createSyntaxError } from './messages.ts';
import { Reader } from './reader.ts';

/** The items of a module, parsed on demand. It can be iterated once. */
export interface ItemStream<Item = ModuleItem> extends Iterable<Item> {
  /**
   * The syntax errors in the items yielded so far. Once the iteration has finished, it equals the
   * `diagnostics` of `parseTolerant`.
   */
  readonly diagnostics: readonly SyntaxDiagnostic[];
  /** The comments after the last item, available once the iteration has finished. */
  readonly endComments: readonly Comment[] | undefined;
}

/** Options of `parseTolerant`. */
export interface TolerantOptions {
  /** If true, an `Invalid` function whose header has an error gets the field `recovered`. */
  readonly recoverHeaders?: boolean;
}

/** Options of `iterateItemsTolerant`. */
export interface ItemStreamOptions extends TolerantOptions {
  /** The offset of the first item, or of its first leading comment. The default is 0. */
  readonly start?: number;
}

/** The top-level loop that every function that parses a module shares. */
export function createItemStream<Item extends Commented & { readonly type: string }>(
  source: string,
  scope: Scope<Item>,
  { start = 0, recoverHeaders = false }: ItemStreamOptions = {},
): ItemStream<Item | LineMarker | Invalid> {
  const stream = {
    diagnostics: validateSource(source),
    endComments: undefined as readonly Comment[] | undefined,
    [Symbol.iterator]: () => items,
  };
  if (!Number.isInteger(start) || start < 0 || start > source.length) {
    throw new RangeError(`start must be an offset from 0 to ${source.length}, received ${start}`);
  }

  function* generateItems(): Generator<Item | LineMarker | Invalid, void> {
    if (stream.diagnostics.length > 0) {
      yield { type: 'Invalid', start: 0, end: source.length, text: source };
      return;
    }
    retainReaderClass();
    const reader = new Reader(source);
    reader.recoversHeaders = recoverHeaders;
    if (start > 0) reader.seekTo(start);
    stream.diagnostics = reader.diagnostics;
    const checkHeaderOrder = createHeaderOrderCheck(reader);
    const children = iterateChildren(reader, scope);
    let firstItemStart: number | undefined;
    let isKnownPtx = start > 0;
    let step = children.next();
    for (; !step.done; step = children.next()) {
      const item = step.value;
      checkHeaderOrder(item);
      firstItemStart ??= item.start;
      isKnownPtx ||= item.type === 'VersionDirective' || item.type.startsWith('Function');
      yield item;
    }
    stream.endComments = step.value;
    const diagnostics = reader.diagnostics.sort((a, b) => a.start - b.start);
    const cause = diagnoseOtherLanguage(source, diagnostics, { isKnownPtx, firstItemStart });
    if (cause) stream.diagnostics = [cause];
  }

  const items = generateItems();
  return stream;
}

/** Returns the `size-limit` error if `source` is too long to parse. */
export function validateSource(source: string): SyntaxDiagnostic[] {
  if (typeof source !== 'string') {
    throw new TypeError(
      `source must be a string, received ${source === null ? 'null' : typeof source}; read a file with readFileSync(path, 'utf8')`,
    );
  }
  if (source.length <= limits.sourceLength) return [];
  const message = `The text is longer than the limit of ${limits.sourceLength >> 20} MB for one module`;
  return [createSyntaxError('size-limit', message, 0, 0)];
}
