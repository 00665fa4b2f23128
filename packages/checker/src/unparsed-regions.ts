import type { Invalid, ModuleItem, SectionEntry, Statement } from '@ptx/ast';

/**
 * The text that did not parse, up to the end of the current item. It may contain a declaration, so
 * it suppresses the errors that such a declaration would resolve.
 */
export class UnparsedRegions {
  private readonly words = new Set<string>();
  /** Nodes are scanned on the first query, because most runs make none. */
  private readonly unscannedNodes: Invalid[] = [];
  private unscannedItem: ModuleItem | undefined = undefined;

  /** Whether any text failed to parse. */
  get exist(): boolean {
    return this.containsWord('');
  }

  /** Includes the statements of `item` that the traversal has not reached. */
  setCurrentItem(item: ModuleItem | undefined): void {
    this.unscannedItem = item;
  }

  add(node: Invalid): void {
    this.unscannedNodes.push(node);
  }

  /** Whether the text contains the name, or the range `prefix<`. */
  containsWord(word: string): boolean {
    if (this.unscannedItem) this.addDescendants(this.unscannedItem);
    this.unscannedItem = undefined;
    for (const { text } of this.unscannedNodes.splice(0)) {
      this.words.add('');
      for (const [, name = '', range] of text.matchAll(/([\w$%]+)(\s*<)?/g)) {
        this.words.add(range ? `${name}<` : name);
      }
    }
    return this.words.has(word);
  }

  addDescendants(node: ModuleItem | Statement | SectionEntry): void {
    if (node.type === 'Invalid') this.add(node);
    else if (node.type === 'FunctionDeclaration' && node.body) this.addDescendants(node.body);
    else if (node.type === 'Block' || node.type === 'Section') {
      const children = node.type === 'Block' ? node.statements : node.entries;
      for (const child of children) this.addDescendants(child);
    }
  }
}
