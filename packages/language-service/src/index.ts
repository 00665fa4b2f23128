/**
 * Editor features for PTX, independent of any transport. Positions are UTF-16 offsets, results are
 * plain data, and every function accepts text with syntax errors.
 *
 * @packageDocumentation
 */
export type { NameKind } from './bindings.ts';
export { applyEdits, createDocument, type Document, type Edit } from './document.ts';
export { complete } from './features/complete.ts';
export type {
  CompletionItem,
  CompletionKind,
  CompletionList,
} from './features/completion-types.ts';
export { updateDocument } from './focus.ts';
export { diagnose, updateDiagnostics, type DiagnosedText } from './features/diagnose.ts';
export { formatEdits, type FormatEditsOptions } from './features/format.ts';
export * from './features/highlight.ts';
export { hover } from './features/hover.ts';
export type { Hover, HoverContent } from './features/hover-types.ts';
export * from './features/navigate.ts';
export * from './features/rename.ts';
export * from './features/signature-help.ts';
export * from './features/source-links.ts';
export * from './features/structure.ts';
export { createHostDocument, type HostDocument } from './host-document.ts';
