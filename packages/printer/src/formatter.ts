import type { Module, Node } from '@ptx/ast';
import { getBody, type CommonStatement } from './body.ts';
import { Layout } from './layout.ts';
import type { PrintOptions } from './options.ts';
import { OriginalSource } from './source/original.ts';
import { Reconciler } from './source/reconcile.ts';

/** Writes a module in the canonical layout, copying comments inside statements from its source. */
export class Formatter extends Layout {
  private original: OriginalSource | undefined;
  private readonly comments: CharacterFinder;
  private readonly markers: CharacterFinder;
  private readonly module: Module;

  constructor(module: Module, options: PrintOptions) {
    super(options);
    this.module = module;
    this.comments = new CharacterFinder(module.source, '/');
    this.markers = new CharacterFinder(module.source, '#');
  }

  protected override canEmitDirectly(node: CommonStatement): boolean {
    return super.canEmitDirectly(node) && !this.mayContainTrivia(node.start, node.end);
  }

  private mayContainTrivia(start: number, end: number): boolean {
    return (
      start >= 0 &&
      (this.comments.occursInRange(start, end) || this.markers.occursInRange(start, end))
    );
  }

  protected override writeHead(node: Node): void {
    const { type } = node;
    if (
      type === 'Invalid' ||
      type === 'LineMarker' ||
      !this.mayContainTrivia(node.start, getHeadLimit(node))
    ) {
      return super.writeHead(node);
    }
    const original = (this.original ??= new OriginalSource(this.module, this.options));
    if (original.classifyMatch(node) === 'none') return super.writeHead(node);
    const end = getBody(node) ? original.findHeadEnd(node) : node.end;
    new Reconciler(original, this.writer, this.options, false).writeNode(node, end);
  }
}

/** Returns an upper bound for the end offset of the node's head. */
function getHeadLimit(node: Node): number {
  switch (node.type) {
    case 'Block':
      return node.start;
    case 'FunctionDeclaration':
      return node.body && node.body.start > node.start ? node.body.start : node.end;
    default:
      return node.end;
  }
}

/** Tests whether ranges contain a character. Queries in source order scan the text only once. */
class CharacterFinder {
  private searchedFrom = 0;
  private matchOffset = -1;
  private readonly source: string;
  private readonly character: string;

  constructor(source: string, character: string) {
    this.source = source;
    this.character = character;
  }

  occursInRange(start: number, end: number): boolean {
    if (start < this.searchedFrom) return this.source.slice(start, end).includes(this.character);
    if (start > this.matchOffset) {
      const matchOffset = this.source.indexOf(this.character, start);
      this.matchOffset = matchOffset < 0 ? 2 ** 30 - 1 : matchOffset;
      this.searchedFrom = start;
    }
    return this.matchOffset < end;
  }
}
