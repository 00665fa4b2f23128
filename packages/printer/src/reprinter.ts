import type { Comment, Module, Node } from '@ptx/ast';
import {
  assertChild,
  getBody,
  isCommonWithoutComments,
  isMissingBrace,
  getLeadingComments,
  isUnclosed,
  type Body,
  type Child,
  type CommonStatement,
} from './body.ts';
import { Layout } from './layout.ts';
import type { PrintOptions } from './options.ts';
import { OriginalSource, type SourceMatch } from './source/original.ts';
import {
  anchorSegments,
  preserveLineEndComments,
  listSegments,
  type Segment,
} from './source/segments.ts';
import { Reconciler } from './source/reconcile.ts';
import { MAX_INDENT_DISTANCE, Splicer, type SpliceHost } from './source/splicer.ts';

/** Writes a module's tokens from its tree, and the spacing between them from its source. */
export class Reprinter extends Layout implements SpliceHost {
  readonly original: OriginalSource;
  private readonly reconciler: Reconciler;
  private readonly textStart: number;
  /** The pending source range. Adjacent copies are merged, so an unedited module needs only one. */
  private copyStart = 0;
  private copyEnd = 0;

  constructor(module: Module, options: PrintOptions) {
    super(options);
    const { source } = module;
    this.original = new OriginalSource(module, options);
    this.reconciler = new Reconciler(this.original, this.writer, options, true);
    const first = module.items[0];
    const keepsBom = first?.type === 'Invalid' && first.text.startsWith('\uFEFF');
    this.textStart = source.startsWith('\uFEFF') && !keepsBom ? 1 : 0;
    this.output.lineEnding = /\r\n?|\n/.exec(source)?.[0] ?? '\n';
    this.output.indentUnit = /[\r\n]([ \t]{1,8})(?:\.reg|\.param|[a-z@])/.exec(source)?.[1] ?? '\t';
  }

  override writeModule(module: Module): void {
    const { source } = module;
    let end = source.length;
    while (source[end - 1] === '\0') end--;
    // An `Invalid` node may include the trailing NULs.
    if (module.items.at(-1)?.end === source.length) end = source.length;
    this.copy(0, this.textStart);
    this.spliceBody(module, getBody(module)!, this.textStart, end);
    this.copy(end, source.length);
    this.flush();
  }

  protected override canEmitDirectly(): boolean {
    return false;
  }

  override writeNode(node: Node, indent: string): void {
    this.writeMatchedNode(node, this.original.classifyMatch(node), indent);
    this.flush();
  }

  writeSegment({ content, match: fit }: Segment, indent: string): void {
    if (content.type !== 'Comment') {
      if (!isMissingBrace(content)) this.separateFromPrevious(content, fit);
      return this.writeMatchedNode(content, fit, indent);
    }
    if (fit === 'exact') {
      this.copy(content.start, content.end);
      this.output.mustEndLine = content.kind === 'line';
    } else {
      this.flush();
      this.writer.writeComment(content, indent);
    }
  }

  copy(start: number, end: number): void {
    if (start !== this.copyEnd) {
      this.flush();
      this.copyStart = start;
    }
    this.copyEnd = end;
  }

  flush(): void {
    if (this.copyStart === this.copyEnd) return;
    this.output.copy(this.original.source, this.copyStart, this.copyEnd);
    this.copyStart = this.copyEnd;
  }

  /** Inserts a space where needed: `.b8 a.b8 1` is two directives, but `.b8 0.b8 1` is invalid. */
  private separateFromPrevious({ start }: Node, match: SourceMatch): void {
    const continuesCopy = match === 'exact' && start === this.copyEnd && start > this.copyStart;
    if (continuesCopy) return;
    this.flush();
    this.output.separateWord();
  }

  private writeMatchedNode(node: Node, match: SourceMatch, indent: string): void {
    const body = getBody(node);
    if (match === 'none') {
      this.flush();
      return super.writeNode(node, indent);
    }
    const headEnd = body ? this.original.findHeadEnd(node) : node.end;
    if (match === 'exact') this.copy(node.start, headEnd);
    else {
      this.flush();
      this.writer.indent = indent;
      this.reconciler.writeNode(node, headEnd);
    }
    if (body) this.finishBody(node, body, headEnd);
    else if (node.type === 'LineMarker') this.output.mustEndLine = true;
  }

  private finishBody(node: Node, body: Body, headEnd: number): void {
    const end = this.original.findBodyEnd(node, body);
    this.spliceBody(node, body, headEnd, end);
    if (!isUnclosed(body)) this.copy(end, node.end);
  }

  /** Copies the leading run of unchanged children, and splices the rest. */
  private spliceBody(owner: Node, body: Body, start: number, end: number): void {
    const { children } = body;
    let offset = start;
    let count = 0;
    for (; count < children.length && !this.options.annotate && !this.output.mustEndLine; count++) {
      const child = children[count]!;
      const next = isCommonWithoutComments(child, child?.type)
        ? this.copyCommon(child, offset, end)
        : this.copyChild(child, offset, end);
      if (next < 0) break;
      offset = next;
    }
    const { original, output, textStart } = this;
    if (count === children.length && body.endComments.length === 0 && !output.mustEndLine) {
      if (original.cursor.skipSpace(offset) >= end) return this.copy(offset, end);
    }
    const last = children[count - 1];
    output.mustEndLine ||= last?.type === 'LineMarker' || last?.trailingComment?.kind === 'line';
    const segments = listSegments(original, body, count, (child) => this.getAnnotation(child));
    anchorSegments(segments, offset, end);
    preserveLineEndComments(segments, original.source, offset, textStart);
    const isModule = owner.type === 'Module';
    const endsInBrace = !isModule && !isUnclosed(body);
    const indent = isModule ? '' : (original.getIndent(owner.start) ?? '');
    const copiedChildren = children.slice(Math.max(count - MAX_INDENT_DISTANCE, 0), count);
    new Splicer(
      this,
      { isModule, endsInBrace, textStart, end, indent, copiedChildren },
      segments,
      offset,
    ).writeBody();
  }

  /**
   * Copies an unchanged child that follows `from` after white space only. Returns its end, or -1.
   */
  private copyChild(child: Child, from: number, limit: number): number {
    assertChild(child);
    const { original } = this;
    const { start, trailingComment } = child;
    let offset = from;
    for (const comment of getLeadingComments(child))
      offset = this.skipUnchangedComment(comment, offset);
    if (offset < 0 || original.cursor.skipSpace(offset) !== start) return -1;
    const end = trailingComment ? this.skipUnchangedComment(trailingComment, child.end) : child.end;
    if (end < start || end > limit) return -1;
    const body = getBody(child);
    if (body) {
      const headEnd = original.matchHead(child, body);
      if (headEnd < 0 || isUnclosed(body)) return -1;
      this.copy(from, headEnd);
      this.finishBody(child, body, headEnd);
      this.copy(child.end, end);
    } else if (original.matchesNode(child)) this.copy(from, end);
    else return -1;
    return end;
  }

  private copyCommon(node: CommonStatement, from: number, limit: number): number {
    const { start, end } = node;
    const { original } = this;
    if (original.cursor.skipSpace(from) !== start || end > limit) return -1;
    if (!original.matchesCommon(node)) return -1;
    this.copy(from, end);
    return end;
  }

  private skipUnchangedComment(comment: Comment, from: number): number {
    const { original } = this;
    const isNext = from >= 0 && original.cursor.skipSpace(from) === comment.start;
    return isNext && original.classifyCommentMatch(comment) === 'exact' ? comment.end : -1;
  }
}
