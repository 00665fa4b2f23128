import type { Span } from '@ptx/ast';
import { detectHostLanguage, type HostLanguage } from '@ptx/inline-asm';
import * as service from '@ptx/language-service';
import { format } from '@ptx/printer';
import { createFormSignature } from '../run/form-signature.ts';
import { mapCursorThroughFormat } from './format-cursor.ts';
import { exportGraph, layOutGraph } from './graph-layout.ts';
import { createDiagnosticReport } from './located-diagnostics.ts';
import { TreeView } from './tree-view.ts';

export type SourceLanguage = 'ptx' | HostLanguage;

/** A function that has a body. */
export interface FunctionEntry extends Span {
  readonly name: string;
  readonly isKernel: boolean;
}

/** One editor's text in the worker. The syntax tree stays here, so responses are small. */
export class Session {
  #document = service.createDocument('');
  /** Set for CUDA C++, Rust and Python source, in which case `#document` is empty. */
  #hostDocument: service.HostDocument | undefined;
  #language: SourceLanguage = 'ptx';
  readonly #treeView = new TreeView(() => this.#document.module);

  setText(text: string): void {
    const language = detectHostLanguage(text);
    this.#language = language ?? 'ptx';
    this.#hostDocument = language && service.createHostDocument(text, { language });
    this.#document = service.updateDocument(this.#document, language ? '' : text);
    this.#treeView.invalidateRows();
  }

  getDiagnostics() {
    const { text } = this.#hostDocument ?? this.#document;
    const diagnostics = this.#hostDocument?.diagnose() ?? service.diagnose(this.#document);
    return { ...createDiagnosticReport(text, diagnostics), language: this.#language };
  }

  getHighlights(spans: readonly Span[]) {
    if (this.#hostDocument) return [];
    return spans.flatMap((span) => service.highlight(this.#document, span));
  }

  getHover(offset: number) {
    return this.#hostDocument
      ? this.#hostDocument.hover(offset)
      : service.hover(this.#document, offset);
  }

  getCompletions(offset: number) {
    return this.#hostDocument
      ? this.#hostDocument.complete(offset)
      : service.complete(this.#document, offset);
  }

  getSignatureHelp(offset: number) {
    return this.#hostDocument
      ? this.#hostDocument.signatureHelp(offset)
      : service.signatureHelp(this.#document, offset);
  }

  findDefinition(offset: number) {
    return service.definition(this.#document, offset);
  }

  findReferences(offset: number, visibleSpan: Span) {
    if (this.#hostDocument) return [];
    return service
      .references(this.#document, offset)
      .filter(({ start, end }) => end >= visibleSpan.start && start <= visibleSpan.end);
  }

  getRenameSpan(offset: number) {
    return service.renameSpan(this.#document, offset);
  }

  getRenameEdits(offset: number, newName: string) {
    return service.renameEdits(this.#document, offset, newName);
  }

  getFoldingRanges() {
    return service.foldingRanges(this.#document);
  }

  getFormattedText() {
    return format(this.#document.module);
  }

  getFormatEdits(cursorOffset: number) {
    const { text } = this.#document;
    const edits = service.formatEdits(this.#document);
    if (edits.length === 0) return { edits, cursorOffset };
    const newText = service.applyEdits(text, edits);
    return { edits, cursorOffset: mapCursorThroughFormat(text, newText, cursorOffset) };
  }

  getTreeRows(firstIndex: number, rowCount: number) {
    return this.#treeView.getRows(firstIndex, rowCount);
  }

  toggleTreeRow(index: number) {
    this.#treeView.toggleRow(index);
  }

  revealTreeNode(offset: number) {
    return this.#treeView.revealNode(offset);
  }

  exportTree() {
    return JSON.stringify(this.#document.module);
  }

  listFunctions(): FunctionEntry[] {
    return this.#getFunctions().map(({ id, kind, start, end }) => ({
      name: id.name,
      isKernel: kind === 'entry',
      start,
      end,
    }));
  }

  /** Lays out the part of a control-flow graph that contains `offset`. */
  layOutGraph(offset: number) {
    const fn = this.#findFunction(offset);
    return fn && layOutGraph(this.#document.module, fn, offset);
  }

  exportGraph(offset: number) {
    const fn = this.#findFunction(offset);
    return fn ? exportGraph(this.#document.module, fn) : '';
  }

  getFormSignature(kernelName: string) {
    const kernel = this.#getFunctions().find(({ id }) => id.name === kernelName);
    return kernel && createFormSignature(this.#document.module, kernel);
  }

  #getFunctions() {
    return this.#document.module.items
      .filter((item) => item.type === 'FunctionDeclaration')
      .filter(({ body }) => body !== null);
  }

  #findFunction(offset: number) {
    const functions = this.#getFunctions();
    return functions.findLast(({ start }) => start <= offset) ?? functions[0];
  }
}
