import type { Node } from '@ptx/ast';
import { emit } from '../emit/index.ts';
import type { PrintOptions } from '../options.ts';
import { LINE, SPACE, TIGHT, type Gap } from '../gap.ts';
import { Sink } from '../sink.ts';
import type { Comparable } from './align.ts';

export interface TreeToken extends Comparable {
  readonly gap: Gap;
}

/** Makes a `,` and a repeated `.b8` compare equal. */
export const separatorValue = -1;

/**
 * Returns the tokens of `node`. Optional tokens follow `sourceTokens`, if it is not empty. Each
 * node in `atomicNodes` becomes one token with the mapped text.
 */
export function collectTokens(
  node: Node,
  options: PrintOptions,
  sourceTokens: readonly Comparable[],
  atomicNodes: ReadonlyMap<Node, string>,
): TreeToken[] {
  const collector = new Collector(options, sourceTokens, atomicNodes);
  emit(collector, node);
  return collector.tokens;
}

class Collector extends Sink {
  readonly tokens: TreeToken[] = [];
  private value = NaN;
  private wraps = false;
  private readonly sourceTokens: readonly Comparable[];
  private readonly atomicNodes: ReadonlyMap<Node, string>;

  constructor(
    options: PrintOptions,
    sourceTokens: readonly Comparable[],
    atomicNodes: ReadonlyMap<Node, string>,
  ) {
    super(options);
    this.sourceTokens = sourceTokens;
    this.atomicNodes = atomicNodes;
  }

  emitToken(text: string, gap: Gap): void {
    this.tokens.push({ text, gap: this.wraps ? LINE + 1 : gap, value: this.value });
    this.value = NaN;
    this.wraps = false;
  }

  override acceptAtomicNode(node: Node, gap: Gap): boolean {
    const text = this.atomicNodes.get(node);
    if (text !== undefined) this.emitToken(text, gap);
    return text !== undefined;
  }

  override emitNumber(value: number, gap: Gap): void {
    this.value = value;
    super.emitNumber(value, gap);
  }

  override emitValueSeparator(_dataType: string, startsLine: boolean): void {
    this.tokens.push({ text: ',', gap: TIGHT, value: separatorValue });
    this.wraps = startsLine;
  }

  override emitOptional(optionalTokens: readonly string[], gap?: Gap): void {
    const { sourceTokens, tokens } = this;
    if (sourceTokens.length === 0) return super.emitOptional(optionalTokens, gap);
    const matchesAtIndex = (offset: number) =>
      optionalTokens.every(
        (optionalToken, index) => sourceTokens[offset + index]?.text === optionalToken,
      );
    const closes = gap !== undefined && matchesAtIndex(sourceTokens.length - 1);
    if (closes || matchesAtIndex(tokens.length)) super.emitOptional(optionalTokens, gap ?? SPACE);
  }
}
