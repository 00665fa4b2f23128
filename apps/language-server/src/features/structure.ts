import * as service from '@ptx/language-service';
import * as lsp from 'vscode-languageserver';
import type { OpenFile } from '../open-file.ts';

const SYMBOL_KINDS: Record<service.DocumentSymbol['kind'], lsp.SymbolKind> = {
  function: lsp.SymbolKind.Function,
  parameter: lsp.SymbolKind.Field,
  register: lsp.SymbolKind.Variable,
  variable: lsp.SymbolKind.Variable,
  label: lsp.SymbolKind.Key,
  section: lsp.SymbolKind.Namespace,
};

export function getDocumentSymbols(
  file: OpenFile,
  _params: lsp.DocumentSymbolParams,
  client: lsp.ClientCapabilities,
): lsp.DocumentSymbol[] | lsp.SymbolInformation[] {
  const supportedKinds = client.textDocument?.documentSymbol?.symbolKind?.valueSet;
  // A client that announces no kinds supports those up to `Array`.
  const getSymbolKind = ({ kind }: service.DocumentSymbol): lsp.SymbolKind =>
    (supportedKinds?.includes(SYMBOL_KINDS[kind]) ?? SYMBOL_KINDS[kind] <= lsp.SymbolKind.Array)
      ? SYMBOL_KINDS[kind]
      : lsp.SymbolKind.Constant;
  const toNestedSymbol = (symbol: service.DocumentSymbol): lsp.DocumentSymbol => ({
    name: symbol.name,
    kind: getSymbolKind(symbol),
    detail: symbol.detail,
    range: file.toRange(symbol),
    selectionRange: file.toRange(symbol.nameSpan),
    children: symbol.children.map(toNestedSymbol),
  });
  const toFlatSymbol = (symbol: service.DocumentSymbol, containerName?: string) => ({
    name: symbol.name,
    kind: getSymbolKind(symbol),
    location: file.toLocation(symbol),
    containerName,
  });

  const symbols = service.symbols(file.document);
  return client.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport
    ? symbols.map(toNestedSymbol)
    : symbols.flatMap((symbol) => [
        toFlatSymbol(symbol),
        ...symbol.children.map((child) => toFlatSymbol(child, symbol.name)),
      ]);
}

export function getFoldingRanges(
  file: OpenFile,
  _params: lsp.FoldingRangeParams,
  client: lsp.ClientCapabilities,
): lsp.FoldingRange[] {
  const ranges = service.foldingRanges(file.document).flatMap((fold) => {
    const { start, end } = file.toRange(fold);
    const kind = fold.kind === 'comment' ? lsp.FoldingRangeKind.Comment : undefined;
    return end.line > start.line ? { startLine: start.line, endLine: end.line, kind } : [];
  });
  const limit = client.textDocument?.foldingRange?.rangeLimit ?? Infinity;
  if (ranges.length <= limit) return ranges;
  const countLines = ({ startLine, endLine }: lsp.FoldingRange) => endLine - startLine;
  return ranges
    .sort((a, b) => countLines(b) - countLines(a))
    .slice(0, limit)
    .sort((a, b) => a.startLine - b.startLine);
}

export function formatFile(
  file: OpenFile,
  { options }: lsp.DocumentFormattingParams,
): lsp.TextEdit[] {
  return service.formatEdits(file.document, options).map((edit) => file.toTextEdit(edit));
}
