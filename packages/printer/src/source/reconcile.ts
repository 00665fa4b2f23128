import type { Node, Span } from '@ptx/ast';
import type { PrintOptions } from '../options.ts';
import { LINE, SPACE, TIGHT, type Gap } from '../gap.ts';
import type { Writer } from '../writer.ts';
import { alignTokens, isSameToken, type Comparable } from './align.ts';
import { collectTokens, separatorValue, type TreeToken } from './collect.ts';
import { getIntegerValue } from './matcher.ts';
import type { OriginalSource } from './original.ts';

interface SourceToken extends Comparable, Span {
  /** The start offset of the spacing before the token. */
  readonly spacingStart: number;
  /** The comments and line markers in that spacing. */
  readonly trivia: readonly Trivia[];
}

interface Trivia extends Span {
  readonly startsLine: boolean;
}

const noTrivia: readonly Trivia[] = [];
const noParts: ReadonlyMap<Node, string> = /* @__PURE__ */ new Map();

/** Writes the tokens of a node with the comments, and optionally the spacing, of its source. */
export class Reconciler {
  private readonly original: OriginalSource;
  private readonly writer: Writer;
  private readonly options: PrintOptions;
  private readonly keepsSpacing: boolean;

  constructor(
    original: OriginalSource,
    writer: Writer,
    options: PrintOptions,
    keepsSpacing: boolean,
  ) {
    this.original = original;
    this.writer = writer;
    this.options = options;
    this.keepsSpacing = keepsSpacing;
  }

  /** `end` is the source offset of the end of the node, or of its head if it has a body. */
  writeNode(node: Node, end: number): void {
    const atomicNodes = this.findUnchangedParts(node, end);
    const old = this.readTokens(node, end, atomicNodes);
    const tokens = collectTokens(node, this.options, this.keepsSpacing ? old : [], atomicNodes);
    const pairs = alignTokens(tokens, old);
    let consumedCount = 0;
    /** The first source token of the most recent parameter that was matched. */
    let parameter: SourceToken | undefined;
    tokens.forEach((token, index) => {
      const pair = pairs[index]!;
      const before = tokens[index - 1];
      if (this.keepsSpacing && pair < 0 && token.gap >= LINE && consumedCount > 0)
        this.finishLine(old, consumedCount);
      const keepsOriginalSpacing =
        this.keepsSpacing &&
        before !== undefined &&
        pair > 0 &&
        canKeepSpacing(before, token, old[pair - 1]!, old[pair]!, pairs[index - 1] === pair - 1);
      // Comments before removed tokens are written before the next retained token.
      const triviaLimit =
        index === tokens.length - 1 && pair < 0
          ? old.length
          : keepsOriginalSpacing
            ? pair
            : pair + 1;
      const trivia =
        consumedCount < triviaLimit
          ? old.slice(consumedCount, triviaLimit).flatMap((element) => element.trivia)
          : noTrivia;
      trivia.forEach((triviaItem, offset) =>
        this.writeTrivia(triviaItem, token.gap, index + offset > 0),
      );
      consumedCount = Math.max(consumedCount, triviaLimit, pair + 1);
      if (keepsOriginalSpacing) this.writeSpacing(old[pair]!, before);
      else if (parameter && token.gap === LINE + 1) this.writeParameterGap(parameter);
      else this.writeGap(token, trivia.length > 0);
      if (
        this.keepsSpacing &&
        pair >= 0 &&
        token.gap === LINE + 1 &&
        node.type === 'FunctionDeclaration'
      )
        parameter = old[pair];
      this.writer.output.copy(
        keepsOriginalSpacing && isSameToken(token, old[pair]!) ? old[pair]!.text : token.text,
      );
    });
  }

  /**
   * Returns the text of unchanged parts that are aligned as one token: initializer lists, which can
   * be very long, and parameters, whose tokens must not match those of an adjacent parameter.
   */
  private findUnchangedParts(node: Node, end: number): ReadonlyMap<Node, string> {
    if (!this.keepsSpacing || node.type === 'Instruction') return noParts;
    const parts = new Map<Node, string>();
    for (const part of getAtomicParts(node)) {
      if (part.start > node.start && part.end < end && this.original.matchesNode(part)) {
        parts.set(part, this.original.source.slice(part.start, part.end));
      }
    }
    return parts;
  }

  /**
   * Returns the tokens from the node's start to `end`, or none if they are not a single statement.
   */
  private readTokens(
    node: Node,
    end: number,
    atomicNodes: ReadonlyMap<Node, string>,
  ): SourceToken[] {
    const { cursor } = this.original;
    const atomicNodeEnds =
      atomicNodes.size > 0
        ? new Map([...atomicNodes.keys()].map((element) => [element.start, element.end]))
        : undefined;
    const tokens: SourceToken[] = [];
    let trivia: Trivia[] | undefined;
    let spacingStart = node.start;
    let offset = node.start;
    for (; offset < end; offset = cursor.end) {
      const start = cursor.skipSpace(offset);
      const kind = cursor.read(start);
      if (kind === 'comment' || kind === 'line-marker') {
        const startsLine = /[\r\n]/.test(cursor.source.slice(offset, start));
        (trivia ??= []).push({ start, end: cursor.end, startsLine });
        continue;
      }
      if (kind === 'end' || kind === 'error') return [];
      if (kind === ';' && cursor.end < end && node.type !== 'FunctionDeclaration') return [];
      cursor.end = atomicNodeEnds?.get(start) ?? cursor.end;
      const text = cursor.text();
      const repeats =
        node.type === 'SectionData' && text === `.${node.dataType}` && offset > node.start;
      const value = repeats ? separatorValue : getIntegerValue(cursor);
      tokens.push({
        text,
        value,
        start,
        end: cursor.end,
        spacingStart,
        trivia: trivia ?? noTrivia,
      });
      trivia = undefined;
      spacingStart = cursor.end;
    }
    return offset === end ? tokens : [];
  }

  /** Writes the comment that ends the current line, and removes it from the next token's trivia. */
  private finishLine(old: SourceToken[], index: number): void {
    const token = old[index];
    const [triviaItem, ...trivia] = token?.trivia ?? noTrivia;
    const { source } = this.original;
    if (
      !token ||
      !triviaItem ||
      triviaItem.startsLine ||
      !source.startsWith('//', triviaItem.start)
    )
      return;
    this.writer.output.breakLineIfRequired(this.writer.indent);
    this.writer.output.copy(source.slice(token.spacingStart, triviaItem.end));
    this.writer.output.mustEndLine = true;
    old[index] = { ...token, trivia, spacingStart: triviaItem.end };
  }

  /** Starts an inserted parameter on a new line if the previous parameter is on its own line. */
  private writeParameterGap({ start }: SourceToken): void {
    const { writer } = this;
    const indent = this.original.getIndent(start);
    if (indent !== undefined) writer.output.writeNewLine(indent);
    else writer.writeGap(writer.output.mustEndLine ? LINE + 1 : SPACE);
  }

  private writeTrivia({ start, end, startsLine }: Trivia, gap: Gap, followsText: boolean): void {
    const { writer } = this;
    const text = this.original.source.slice(start, end);
    if (followsText) {
      const breaks = startsLine || writer.output.mustEndLine;
      writer.writeGap(breaks ? Math.max(gap, LINE + 1) : SPACE);
    }
    if (text.startsWith('/*')) writer.writeComment({ kind: 'block', text: text.slice(2, -2) }, '');
    else {
      writer.output.copy(text.replace(/[\r\0]/g, ' '));
      writer.output.mustEndLine = true;
    }
  }

  private writeGap({ text, gap }: TreeToken, followsTrivia: boolean): void {
    const { writer } = this;
    if (writer.output.mustEndLine) writer.writeGap(gap < LINE ? LINE + 1 : gap);
    else writer.writeGap(followsTrivia && gap === TIGHT && !/^[,;)\]}]$/.test(text) ? SPACE : gap);
  }

  private writeSpacing({ spacingStart, start }: SourceToken, before: TreeToken): void {
    const { output } = this.writer;
    const spacing = this.original.source.slice(spacingStart, start);
    if (output.mustEndLine && !/^[\r\n]/.test(spacing)) this.writer.writeGap(LINE + 1);
    else if (before.text === '/' && spacing.startsWith('/')) output.write(' ');
    output.mustEndLine = false;
    output.copy(spacing);
  }
}

function getAtomicParts(node: Node): readonly Node[] {
  if (node.type === 'FunctionDeclaration') return [...node.returns, ...node.parameters];
  if (node.type !== 'VariableDeclaration') return [];
  return node.declarators.flatMap(({ initializer: list }) =>
    list?.type === 'InitializerList' ? [list] : [],
  );
}

/** Whether the spacing between two source tokens is valid between the tokens that replace them. */
function canKeepSpacing(
  before: TreeToken,
  token: TreeToken,
  oldBefore: SourceToken,
  old: SourceToken,
  wereAdjacent: boolean,
): boolean {
  const isTight = old.spacingStart === old.start;
  if (!wereAdjacent) return isTight ? token.text === ')' : token.gap !== TIGHT;
  if (!isTight || token.gap === TIGHT) return true;
  const cannotJoin = /^[,;:()[\]{}=]$/;
  return (
    (isSameToken(before, oldBefore) && isSameToken(token, old)) ||
    cannotJoin.test(before.text) ||
    cannotJoin.test(token.text)
  );
}
