import type { Comment, Module, Node, NodeType } from '@ptx/ast';
import { Cursor } from '@ptx/lexer';
import {
  getBody,
  isUnclosed,
  getLeadingComments,
  type Body,
  type CommonStatement,
} from '../body.ts';
import type { PrintOptions } from '../options.ts';
import { Matcher } from './matcher.ts';

/**
 * How the source at a node's span relates to the node: it matches exactly, it is a similar
 * statement that was edited, or it is unrelated.
 */
export type SourceMatch = 'exact' | 'edited' | 'none';

/** The last character of each kind of statement. The rest end in a word, number or string. */
const terminators: Partial<Record<NodeType, string>> = {
  Instruction: ';',
  VariableDeclaration: ';',
  FunctionDeclaration: ';',
  PragmaDirective: ';',
  AliasDirective: ';',
  BranchTargets: ';',
  CallTargets: ';',
  CallPrototype: ';',
  Label: ':',
  IntermediateSource: '}',
  MetadataSection: '}',
};

/** The source text of a module, with queries that do not require parsing it again. */
export class OriginalSource {
  readonly source: string;
  readonly cursor: Cursor;
  private readonly matcher: Matcher;
  private attachedCommentStarts: Set<number> | undefined;
  private readonly module: Module;

  constructor(module: Module, options: PrintOptions) {
    this.module = module;
    this.source = module.source;
    this.cursor = new Cursor(module.source);
    this.matcher = new Matcher(this.cursor, options);
  }

  /** Whether the source matches an entire node that has no body. */
  matchesNode(node: Node): boolean {
    if (node.type === 'Instruction') return this.matchesCommon(node);
    return this.matcher.matchNode(node) === node.end;
  }

  matchesCommon(node: CommonStatement): boolean {
    return this.matcher.matchCommon(node) === node.end;
  }

  /**
   * Returns the offset after the `{` of a node with a body if the source matches up to it, or -1.
   */
  matchHead(node: Node, body: Body): number {
    const end = this.matcher.matchNode(node);
    return end >= 0 && end <= this.findBodyEnd(node, body) ? end : -1;
  }

  /** The offset after the first `{` in the node's span, or -1. */
  findHeadEnd(node: Node): number {
    const { cursor } = this;
    for (
      let offset = node.start;
      offset < node.end && cursor.read(offset) !== 'end';
      offset = cursor.end
    ) {
      if (cursor.kind === '{') return cursor.end;
    }
    return -1;
  }

  /** Returns the end offset of a body's children, or -1 if the node's span does not end a body. */
  findBodyEnd(node: Node, body: Body): number {
    if (isUnclosed(body)) return node.end;
    return this.source[node.end - 1] === '}' ? node.end - 1 : -1;
  }

  classifyMatch(node: Node | Comment): SourceMatch {
    const { start, end } = node;
    if (!(start >= 0 && start <= end && end <= this.source.length)) return 'none';

    if (node.type === 'Comment') return this.classifyCommentMatch(node);
    const body = getBody(node);
    if (body ? this.matchHead(node, body) >= 0 : this.matchesNode(node)) return 'exact';
    if (
      node.type === 'Invalid' ||
      node.type === 'LineMarker' ||
      !this.startsStatement(node.start)
    ) {
      return 'none';
    }
    if (body) {
      const headEnd = this.source[node.start] === '.' ? this.findHeadEnd(node) : -1;
      return headEnd >= 0 && headEnd <= this.findBodyEnd(node, body) ? 'edited' : 'none';
    }
    const last = this.source[node.end - 1] ?? '';
    const isMissingSemicolon = node.type === 'FunctionDeclaration' && /[\w$)]/.test(last);
    if (isMissingSemicolon) return this.source[node.start] === '.' ? 'edited' : 'none';
    const terminator = terminators[node.type];
    const hasSameEnding = terminator
      ? last === terminator
      : /[\w$"]/.test(last) && /[.@]/.test(this.source[node.start]!);
    return hasSameEnding && node.start < node.end ? 'edited' : 'none';
  }

  classifyCommentMatch({ start, end, kind, text }: Comment): SourceMatch {
    const { cursor, source } = this;
    if (source[start] !== '/' || cursor.read(start) !== 'comment' || cursor.end !== end)
      return 'none';
    const isLine = source[start + 1] === '/';
    const isSame =
      isLine === (kind === 'line') &&
      text.length === end - start - (isLine ? 2 : 4) &&
      source.startsWith(text, start + 2);
    return isSame ? 'exact' : 'edited';
  }

  /** Whether the comment that starts at `offset` is attached to a node of the tree. */
  isCommentAttached(offset: number): boolean {
    if (!this.attachedCommentStarts)
      this.collectComments(this.module, (this.attachedCommentStarts = new Set()));
    return this.attachedCommentStarts.has(offset);
  }

  /**
   * Returns the white space before `offset` on its line, or `undefined` if other text precedes it.
   */
  getIndent(offset: number): string | undefined {
    const start = this.skipBlanksBack(offset);
    const isFirst = start === 0 || /[\r\n\uFEFF]/.test(this.source[start - 1]!);
    return isFirst ? this.source.slice(start, offset) : undefined;
  }

  private skipBlanksBack(offset: number): number {
    let start = offset;
    while (this.source[start - 1] === ' ' || this.source[start - 1] === '\t') start--;
    return start;
  }

  private startsStatement(offset: number): boolean {
    const before = this.skipBlanksBack(offset);
    const boundary = before < offset ? /[\r\n\uFEFF;:{}/\d"]/ : /[\r\n\uFEFF;:{}/]/;
    return /\S/.test(this.source[offset] ?? '') && boundary.test(this.source[before - 1] ?? '\n');
  }

  private collectComments(node: Node, starts: Set<number>): void {
    const body = getBody(node);
    if (!body) return;
    const addComment = (comment: Comment) => {
      if (this.classifyCommentMatch(comment) !== 'none') starts.add(comment.start);
    };
    body.endComments.forEach(addComment);
    for (const child of body.children) {
      getLeadingComments(child).forEach(addComment);
      if (child.trailingComment) addComment(child.trailingComment);
      this.collectComments(child, starts);
    }
  }
}
