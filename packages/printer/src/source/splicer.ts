import { getBody, type Child } from '../body.ts';
import type { Output } from '../output.ts';
import { readGap, type GapLine } from './gap.ts';
import type { OriginalSource } from './original.ts';
import type { Segment } from './segments.ts';

/** The printer operations that a `Splicer` uses. */
export interface SpliceHost {
  readonly original: OriginalSource;
  readonly output: Output;
  /** Writes the source between two offsets. */
  copy(start: number, end: number): void;
  /** Writes the range that `copy` has deferred. */
  flush(): void;
  writeSegment(segment: Segment, indent: string): void;
}

/** The source range of a body, and the default indent of its children. */
export interface BodyFrame {
  readonly isModule: boolean;
  readonly endsInBrace: boolean;
  /** The start offset of the module's text, after any BOM. */
  readonly textStart: number;
  readonly end: number;
  readonly indent: string;
  /** The children that were copied before the first segment. */
  readonly copiedChildren: readonly Child[];
}

/** The maximum distance, in segments, of a neighbor whose indent is copied. */
export const MAX_INDENT_DISTANCE = 50;

/**
 * Writes an edited body: anchored segments at their source positions, and inserted ones between
 * them.
 */
export class Splicer {
  /** The index of the first segment that has not been written. */
  private next = 0;
  /** The index of the anchored segment that ends the current gap. */
  private anchor = 0;
  /** The index of the anchored segment that starts the current gap. */
  private lastAnchor = -1;
  private readonly host: SpliceHost;
  private readonly frame: BodyFrame;
  private readonly segments: readonly Segment[];
  private offset: number;

  constructor(host: SpliceHost, frame: BodyFrame, segments: readonly Segment[], offset: number) {
    this.host = host;
    this.frame = frame;
    this.segments = segments;
    this.offset = offset;
  }

  writeBody(): void {
    const { segments, host } = this;
    for (; this.anchor < segments.length; this.anchor++) {
      const segment = segments[this.anchor]!;
      if (segment.isAnchored && this.writeGap(segment.content.start)) {
        const isExactCopy = segment.match === 'exact' && !host.output.mustEndLine;
        const indent = isExactCopy ? '' : this.getAnchoredIndent(segment);
        if (segment.content.start < segment.content.end) this.endLineIfNeeded(indent);
        host.writeSegment(segment, indent);
        this.offset = segment.content.end;
        this.lastAnchor = this.next++;
      } else {
        segment.isAnchored = false;
        if (segment.role === 'trailing' && this.next === this.anchor) this.writeInserted(' ');
      }
    }
    if (!this.writeGap(this.frame.end)) {
      while (this.next < segments.length) this.writeInserted(' ');
    }
    if (this.frame.endsInBrace) this.endLineIfNeeded(this.frame.indent);
  }

  /** Writes the source up to `to`, omitting removed text and adding inserted segments. */
  private writeGap(to: number): boolean {
    const { host, offset } = this;
    if (to < offset) return false;
    if (this.next === this.anchor && host.original.cursor.skipSpace(offset) >= to) {
      this.copySpacing(offset, to);
      return true;
    }
    const before = this.segments[this.next - 1];
    const lines = readGap(host.original, offset, to, {
      followsChild: before ? before.role !== 'leading' : this.frame.copiedChildren.length > 0,
      hasReplacement: this.findStatementsEnd() > this.next,
    });
    if (lines) this.writeLines(lines);
    return lines !== undefined;
  }

  private writeLines(lines: readonly GapLine[]): void {
    const { output } = this.host;
    const statementsEnd = this.findStatementsEnd();
    const lastSlot = lines.findLast(({ code }) => code);
    const opensFile = this.frame.isModule && this.offset === this.frame.textStart;
    const staysAbove = !lastSlot && !opensFile && !this.belongsWithNext(statementsEnd);
    output.lineEnding = lines[0]!.ending || output.lineEnding;
    lines.forEach((line, index) => {
      const startsLine = index > 0 || opensFile;
      const isLast = index === lines.length - 1;
      if (index === 1 && staysAbove) this.writeOnSeparateLines(statementsEnd);
      if (isLast && (line !== lastSlot || this.next === statementsEnd)) {
        if (startsLine) this.writeOnSeparateLines(this.anchor);
        else this.writeInline(line);
      }
      if (!line.content) return this.copySpacing(line.start, line.end + line.ending.length);
      const fillEnd = line === lastSlot && isLast ? this.anchor : statementsEnd;
      this.writeChangedLine(
        line,
        startsLine,
        line === lastSlot ? fillEnd : this.findReplacementEnd(line, fillEnd),
      );
    });
  }

  /** Writes a line with removed content. The segments before index `fillEnd` replace its code. */
  private writeChangedLine(line: GapLine, startsLine: boolean, fillEnd: number): void {
    const { host } = this;
    const { content, code, orphans, ending } = line;
    const leadingSpace = host.original.source.slice(line.start, content!.start);
    const fills = code !== undefined && fillEnd > this.next;
    if (!fills && orphans.length === 0) {
      if (ending === '') this.copySpacing(line.start, content!.start);
      else if (!startsLine) this.copySpacing(line.end, line.end + ending.length);
      return;
    }
    if (fills) {
      const wasLabel = host.original.source[code.end - 1] === ':';
      for (let isFirst = true; this.next < fillEnd; isFirst = false) {
        const segment = this.segments[this.next]!;
        const indent =
          startsLine && isLabel(segment) === wasLabel ? leadingSpace : this.inferIndent(segment);
        if (isFirst) this.writeInserted(startsLine ? indent : leadingSpace, indent);
        else this.writeInserted(startsLine ? '\n' : ' ', indent);
      }
    }
    orphans.forEach(({ spacingStart, start, end }, index) => {
      if (host.output.mustEndLine) this.endLineIfNeeded(leadingSpace);
      else if (!fills && index === 0) host.copy(line.start, content!.start);
      else if (spacingStart < start) host.copy(spacingStart, start);
      else this.writeText(' ');
      host.copy(start, end);
      host.output.mustEndLine = host.original.source[start + 1] === '/';
    });
    this.copySpacing(content!.end, line.end + ending.length);
  }

  /**
   * Writes the segments before index `end` on separate lines. The output must be at a line start.
   */
  private writeOnSeparateLines(end: number): void {
    while (this.next < end) {
      const segment = this.segments[this.next]!;
      if (this.needsBlankLine(segment)) this.writeText(this.host.output.lineEnding);
      const indent = this.inferIndent(segment);
      this.writeInserted(indent, indent);
      while (this.next < end && this.segments[this.next]!.role === 'trailing')
        this.writeInserted(' ');
      this.host.output.writeNewLine('');
    }
  }

  /** Writes the inserted segments of a gap that has no line ending. */
  private writeInline(line: GapLine): void {
    if (this.next === this.anchor) return;
    const endsFile = this.frame.isModule && this.anchor === this.segments.length;
    const { source } = this.host.original;
    const isTight = !endsFile && line.start === line.end;
    if (isTight && source[line.start - 1] === '{') this.writeInserted('');
    while (this.next < this.anchor) this.writeInserted(endsFile ? '\n' : ' ');
    if (isTight && source[line.end] !== '}' && !this.host.output.mustEndLine) this.writeText(' ');
  }

  /** Writes the next segment after `spacing`, in which `\n` means a new indented line. */
  private writeInserted(
    spacing: string,
    indent = this.inferIndent(this.segments[this.next]!),
  ): void {
    const { host } = this;
    const segment = this.segments[this.next]!;
    const isTrailing = segment.role === 'trailing';
    const joinsComment = isTrailing && this.segments[this.next - 1]?.role === 'trailing';
    host.flush();
    if (joinsComment) host.output.mustEndLine = false;
    if (host.output.mustEndLine || (spacing === '\n' && !isTrailing))
      host.output.writeNewLine(indent);
    else host.output.write(isTrailing ? ' ' : spacing);
    host.writeSegment(segment, indent);
    host.flush();
    this.next++;
  }

  private writeText(text: string): void {
    this.host.flush();
    this.host.output.write(text);
  }

  private copySpacing(start: number, end: number): void {
    const { output, original } = this.host;
    if (output.mustEndLine) {
      const spacing = original.source.slice(start, end);
      if (/^[ \t]*$/.test(spacing)) return;
      output.mustEndLine = !/[\r\n]/.test(spacing);
    }
    this.host.copy(start, end);
  }

  private endLineIfNeeded(indent: string): void {
    if (!this.host.output.mustEndLine) return;
    this.host.flush();
    this.host.output.writeNewLine(indent);
  }

  /**
   * Returns the end index of the gap's inserted statements. Later comments lead the anchored child.
   */
  private findStatementsEnd(): number {
    let end = this.anchor;
    while (end > this.next && this.segments[end - 1]!.role === 'leading') end--;
    return end;
  }

  /** Returns the end index of the single inserted statement that replaces the line's code. */
  private findReplacementEnd({ code }: GapLine, limit: number): number {
    let end = this.next;
    const owner = this.segments[end]?.owner;
    while (code && end < limit && this.segments[end]!.owner === owner) end++;
    return end;
  }

  /**
   * Whether inserted statements have the type of the next child, and so belong after a blank line.
   */
  private belongsWithNext(statementsEnd: number): boolean {
    const above = this.segments[this.next - 1]?.owner ?? this.frame.copiedChildren.at(-1);
    return (
      above?.type !== this.segments[this.next]?.owner?.type &&
      this.segments[statementsEnd - 1]?.owner?.type === this.segments[this.anchor]?.owner?.type
    );
  }

  private needsBlankLine({ owner }: Segment): boolean {
    const isFirstOfOwner = this.segments[this.next - 1]?.owner !== owner;
    const hasBody = owner !== undefined && getBody(owner) !== undefined;
    return this.frame.isModule && hasBody && isFirstOfOwner && this.offset > this.frame.textStart;
  }

  private getAnchoredIndent(segment: Segment): string {
    return this.host.original.getIndent(segment.content.start) ?? this.inferIndent(segment);
  }

  /** Returns the indent of the nearest child of the same kind as `segment`. */
  private inferIndent(segment: Segment): string {
    const { frame, segments, host } = this;
    const getChildIndent = (child: Child | undefined) => {
      const isSameKind = frame.isModule
        ? child?.type === segment.owner?.type
        : (child?.type === 'Label') === isLabel(segment);
      return child && isSameKind ? host.original.getIndent(child.start) : undefined;
    };
    const getSegmentIndent = (element: Segment | undefined) =>
      element?.isAnchored && element.role === 'child' ? getChildIndent(element.owner) : undefined;
    const leadsAnchor = segment.owner === segments[this.anchor]?.owner;
    for (let distance = 0; distance < MAX_INDENT_DISTANCE; distance++) {
      const index = this.lastAnchor - distance;
      const above =
        index >= 0
          ? getSegmentIndent(segments[index])
          : getChildIndent(frame.copiedChildren.at(index));
      const below = getSegmentIndent(segments[this.anchor + distance]);
      const indent = leadsAnchor ? below : (above ?? below);
      if (indent !== undefined) return indent;
    }
    return frame.isModule || isLabel(segment)
      ? frame.indent
      : host.output.increaseIndent(frame.indent);
  }
}

function isLabel({ owner }: Segment): boolean {
  return owner?.type === 'Label';
}
