import { filePath, type FilePosition, type Span } from '@ptx/ast';
import type { Document } from '../document.ts';
import { forEachStatement, getRecoveredModule } from '../tree.ts';

/** A span that refers to a position in a source file. Lines and columns are 1-based. */
export interface SourceLink extends Span {
  /** The path in the `.file` directive. */
  readonly path: string;
  readonly line: number;
  readonly column: number;
}

/** Returns a link for each `.file`, `.loc` and `inlined_at`, in source order. */
export function sourceLinks(document: Document): SourceLink[] {
  const module = getRecoveredModule(document);
  const paths = new Map<number, string>();
  for (const item of module.items) {
    if (item.type === 'FileDirective' && !paths.has(item.index))
      paths.set(item.index, filePath(item));
  }

  const links: SourceLink[] = [];
  const addLink = (start: number, end: number, { file, line, column }: FilePosition) => {
    const path = paths.get(file);
    // Line 0 marks code that has no source position.
    if (path && line > 0) links.push({ start, end, path, line, column: Math.max(column, 1) });
  };
  forEachStatement(module, (node) => {
    if (node.type === 'FileDirective') {
      addLink(node.start, node.end, { file: node.index, line: 1, column: 1 });
    } else if (node.type === 'LocDirective') {
      const { start, end, inlinedAt } = node;
      const positionText = document.text.slice(start, inlinedAt?.start ?? end).replace(/,\s*$/, '');
      addLink(start, start + positionText.length, node);
      if (inlinedAt) addLink(document.text.lastIndexOf('inlined_at', end), end, inlinedAt);
    }
  });
  return links;
}
