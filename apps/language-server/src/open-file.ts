import type { Diagnostic, Span } from '@ptx/ast';
import type { HostLanguage } from '@ptx/inline-asm';
import {
  createDocument,
  createHostDocument,
  diagnose,
  updateDocument,
  type DiagnosedText,
  type Document,
  type Edit,
  type HostDocument,
} from '@ptx/language-service';
import type { LintOptions } from '@ptx/lint';
import type { Location, Position, Range, TextDocumentItem, TextEdit } from 'vscode-languageserver';
import {
  TextDocument,
  type TextDocumentContentChangeEvent,
} from 'vscode-languageserver-textdocument';
import { getFileLanguage, getHeaderOptions } from './host-files.ts';

/** Above this length, checking an entire file takes long enough to delay typing. */
const MAX_SMALL_FILE_LENGTH = 200_000;

/** An open file. It converts between the service's offsets and LSP positions. */
export class OpenFile {
  readonly uri: string;
  readonly languageId: string;
  /** The language of a file with inline assembly; `undefined` for a PTX file. */
  readonly hostLanguage: HostLanguage | undefined;
  /** The most recent diagnostics, which may be those of an earlier version. */
  diagnosed: DiagnosedText | undefined;
  readonly #text: TextDocument;
  #document: Document | undefined;
  #hostDocument: HostDocument | undefined;

  constructor({ uri, languageId, version, text }: TextDocumentItem) {
    this.uri = uri;
    this.languageId = languageId;
    this.hostLanguage = getFileLanguage(uri, languageId);
    this.#text = TextDocument.create(uri, languageId, version, text);
  }

  get version(): number {
    return this.#text.version;
  }

  get text(): string {
    return this.#text.getText();
  }

  get isLarge(): boolean {
    return this.text.length > MAX_SMALL_FILE_LENGTH;
  }

  get document(): Document {
    const { text } = this;
    const previous = this.#document;
    if (previous?.text === text) return previous;
    return (this.#document =
      previous && this.isLarge ? updateDocument(previous, text) : createDocument(text));
  }

  get hostDocument(): HostDocument | undefined {
    const { text, hostLanguage: language } = this;
    if (language && this.#hostDocument?.text !== text)
      this.#hostDocument = createHostDocument(text, { language, ...getHeaderOptions(this.uri) });
    return this.#hostDocument;
  }

  /** Checks the entire file. */
  diagnose(options: LintOptions | undefined): readonly Diagnostic[] {
    return this.hostDocument?.diagnose(options) ?? diagnose(this.document, options);
  }

  get hasCurrentDiagnostics(): boolean {
    return this.diagnosed?.text === this.text;
  }

  get currentDiagnostics(): readonly Diagnostic[] {
    return this.hasCurrentDiagnostics ? this.diagnosed!.diagnostics : [];
  }

  setDiagnostics(diagnostics: readonly Diagnostic[]): void {
    this.diagnosed = { text: this.text, diagnostics };
  }

  /** Locates the function bodies ahead of the first edit, and releases the tree. */
  prepareForEdits(): void {
    if (!this.hostLanguage) this.#document = updateDocument(this.document, this.text);
  }

  applyChanges(changes: TextDocumentContentChangeEvent[], version: number): void {
    TextDocument.update(this.#text, changes, version);
  }

  toOffset(position: Position): number {
    return this.#text.offsetAt(position);
  }

  toPosition(offset: number): Position {
    return this.#text.positionAt(offset);
  }

  getLineLength(line: number): number {
    return this.toOffset({ line, character: Infinity }) - this.toOffset({ line, character: 0 });
  }

  toSpan({ start, end }: Range): Span {
    return { start: this.toOffset(start), end: this.toOffset(end) };
  }

  toRange({ start, end }: Span): Range {
    return { start: this.toPosition(start), end: this.toPosition(end) };
  }

  toLocation(span: Span): Location {
    return { uri: this.uri, range: this.toRange(span) };
  }

  toTextEdit(edit: Edit): TextEdit {
    return { range: this.toRange(edit), newText: edit.text };
  }
}
