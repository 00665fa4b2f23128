import { isVariable, walkNames, type Binding } from '@ptx/analysis';
import type { Span } from '@ptx/ast';
import { formatDetail, getNameKind, type NameKind } from '../bindings.ts';
import type { Document } from '../document.ts';
import { getCursor, copySpan } from '../tokens.ts';
import { getInnerContainer, forEachStatement, isUnclosed, getRecoveredModule } from '../tree.ts';

/** An entry of the outline. Its span is the entire declaration. */
export interface DocumentSymbol extends Span {
  readonly name: string;
  readonly kind: NameKind | 'section';
  readonly detail: string;
  readonly nameSpan: Span;
  /** The parameters, variables and labels of a function. */
  readonly children: readonly DocumentSymbol[];
}

/** A foldable span. Folding hides all its lines except the first. */
export interface FoldingRange extends Span {
  readonly kind: 'block' | 'comment';
}

function createSymbol(binding: Binding, children: DocumentSymbol[]): DocumentSymbol {
  const count = isVariable(binding) ? binding.count : null;
  const { node } = binding;
  const sharesNode = node.type === 'VariableDeclaration' && node.declarators.length > 1;
  return {
    name: count === null ? binding.name : `${binding.name}<${count}>`,
    kind: getNameKind(binding),
    detail: formatDetail(binding),
    ...copySpan(sharesNode && isVariable(binding) ? binding.declarator! : node),
    nameSpan: copySpan(binding.id),
    children,
  };
}

/** Returns the outline: functions, variables and sections. For nested blocks it lists only labels. */
export function symbols(document: Document): DocumentSymbol[] {
  const outline: DocumentSymbol[] = [];
  const module = getRecoveredModule(document);
  const items = new Set<unknown>(module.items);
  let locals: DocumentSymbol[] = [];
  walkNames(module, {
    declare(binding) {
      if (items.has(binding.node)) outline.push(createSymbol(binding, (locals = [])));
      else if (binding.scope.depth === 1 || binding.kind === 'label') {
        locals.push(createSymbol(binding, []));
      }
    },
    enter(node) {
      if (node.type !== 'Section') return;
      const name = `.${node.name}`;
      const start = document.text.indexOf(name, node.start + '.section'.length);
      const nameSpan = { start, end: start + name.length };
      outline.push({
        name,
        kind: 'section',
        detail: 'section',
        ...copySpan(node),
        nameSpan,
        children: [],
      });
    },
  });
  return outline;
}

/** Returns the folds: functions, blocks, sections, labeled code, multiline statements and comments. */
export function foldingRanges(document: Document): FoldingRange[] {
  const { text } = document;
  const ranges = findCommentRuns(document);
  const addRange = (start: number, end: number) => {
    if (/[\r\n]/.test(text.slice(start, end))) ranges.push({ start, end, kind: 'block' });
  };
  forEachStatement(getRecoveredModule(document), (node) => {
    const inner = getInnerContainer(node);
    if (!inner) return addRange(node.start, node.end);
    // The line of the closing brace stays visible.
    let end = isUnclosed(inner) ? inner.end : inner.end - 1;
    while (/\s/.test(text.charAt(end - 1))) end--;
    addRange(node.start, end);
    if (inner.type !== 'Block') return;
    let start: number | undefined;
    inner.statements.forEach((statement, index, all) => {
      if (statement.type === 'Label') start = statement.start;
      const isLast = (all[index + 1]?.type ?? 'Label') === 'Label';
      if (isLast && start !== undefined) addRange(start, statement.end);
    });
  });
  return ranges.sort((a, b) => a.start - b.start);
}

function findCommentRuns(document: Document): FoldingRange[] {
  const cursor = getCursor(document);
  const runs: { start: number; end: number; kind: 'comment' }[] = [];
  let startsLine = true;
  let isJoined = false;
  for (let offset = 0; cursor.read(offset) !== 'end'; offset = cursor.end) {
    const { kind, start, end } = cursor;
    if (kind === 'whitespace') {
      const lineBreakCount = cursor.text().match(/\r\n?|\n/g)?.length ?? 0;
      startsLine ||= lineBreakCount > 0;
      isJoined &&= lineBreakCount < 2;
      continue;
    }
    if (kind === 'comment' && isJoined) runs.at(-1)!.end = end;
    else if (kind === 'comment') runs.push({ start, end, kind });
    isJoined = kind === 'comment' && startsLine;
    startsLine = false;
  }
  return runs.filter(({ start, end }) => /[\r\n]/.test(document.text.slice(start, end)));
}
