import type { Span } from '@ptx/ast';

/**
 * The origin of the text from `offset` up to the next segment. If the span has the same length as
 * that text, they correspond character by character. Generated text has the span -1 to -1.
 */
export interface TextSegment extends Span {
  readonly offset: number;
}

/** Text that is assembled from parts of another text, with the span of each part. */
export interface MappedText {
  readonly text: string;
  readonly segments: readonly TextSegment[];
}

export class MappedTextBuilder implements MappedText {
  text = '';
  readonly segments: TextSegment[] = [];

  append(text: string, start = -1, end = start < 0 ? -1 : start + text.length): this {
    if (text !== '') this.segments.push({ offset: this.text.length, start, end });
    this.text += text;
    return this;
  }

  appendMapped({ text, segments }: MappedText): this {
    for (const { offset, start, end } of segments)
      this.segments.push({ offset: offset + this.text.length, start, end });
    this.text += text;
    return this;
  }

  build(): MappedText {
    return { text: this.text, segments: this.segments };
  }
}

export function createMappedText(
  text: string,
  start = -1,
  end = start < 0 ? -1 : start + text.length,
): MappedText {
  // An empty literal has a segment too, so that a cursor can be located in it.
  return { text, segments: [{ offset: 0, start, end }] };
}

export function concatenateTexts(parts: readonly MappedText[]): MappedText {
  const builder = new MappedTextBuilder();
  for (const part of parts) builder.appendMapped(part);
  return builder.build();
}

export function sliceText(mapped: MappedText, start: number, end: number): MappedText {
  const builder = new MappedTextBuilder();
  for (let offset = start; offset < end; offset++) {
    const span = mapCharacter(mapped, offset);
    builder.append(mapped.text[offset]!, span.start, span.end);
  }
  return builder.build();
}

function getSegmentLength({ text, segments }: MappedText, index: number): number {
  return (segments[index + 1]?.offset ?? text.length) - segments[index]!.offset;
}

function mapCharacter(mapped: MappedText, offset: number): Span {
  const { segments } = mapped;
  let low = 0;
  for (let high = segments.length - 1; low < high;) {
    const middle = (low + high + 1) >> 1;
    if (segments[middle]!.offset <= offset) low = middle;
    else high = middle - 1;
  }
  const segment = segments[low];
  if (!segment) return { start: -1, end: -1 };
  if (segment.end - segment.start !== getSegmentLength(mapped, low)) return segment;
  const start = segment.start + offset - segment.offset;
  return { start, end: start + 1 };
}

/** Returns the origin of `span`, or `undefined` if it starts in generated text. */
export function mapSpan(mapped: MappedText, { start, end }: Span): Span | undefined {
  if (start === end) {
    // An insertion point belongs to the preceding character, so that it stays in the same literal.
    const previous = start > 0 ? mapCharacter(mapped, start - 1).end : -1;
    const offset = previous >= 0 ? previous : mapCharacter(mapped, start).start;
    return offset < 0 ? undefined : { start: offset, end: offset };
  }
  const first = mapCharacter(mapped, start);
  if (first.start < 0) return undefined;
  // The last character precedes the first if it comes from a macro definition.
  return { start: first.start, end: Math.max(first.end, mapCharacter(mapped, end - 1).end) };
}

/** Returns the offset in `mapped` whose origin is `sourceOffset`. The end of a segment counts. */
export function findMappedOffset(mapped: MappedText, sourceOffset: number): number | undefined {
  let endOffset: number | undefined;
  for (const [index, { offset, start, end }] of mapped.segments.entries()) {
    if (sourceOffset < start || sourceOffset > end) continue;
    const length = getSegmentLength(mapped, index);
    if (sourceOffset === end) endOffset ??= offset + length;
    else return end - start === length ? offset + sourceOffset - start : offset;
  }
  return endOffset;
}
