import { win32 } from 'node:path';
import * as service from '@ptx/language-service';
import * as lsp from 'vscode-languageserver';
import { URI, Utils } from 'vscode-uri';
import type { OpenFile } from '../open-file.ts';

const HIGHLIGHT_KINDS = {
  declaration: lsp.DocumentHighlightKind.Text,
  read: lsp.DocumentHighlightKind.Read,
  write: lsp.DocumentHighlightKind.Write,
};

/** Returns the URI of a `.file` path. A relative path is resolved against the PTX file's directory. */
function resolveSourceUri(file: OpenFile, path: string): string | undefined {
  // Compilers on Windows write each backslash twice.
  const normalizedPath = path.replace(/\\+/g, '/');
  // Opening a UNC path would authenticate the user to a host that the file specifies.
  if (path === '' || /^[\\/]{2}/.test(path)) return undefined;
  if (win32.isAbsolute(normalizedPath)) return URI.file(normalizedPath).toString();
  const base = URI.parse(file.uri);
  return base.scheme === 'file' ? Utils.joinPath(base, '..', normalizedPath).toString() : undefined;
}

export function getDocumentLinks(file: OpenFile): lsp.DocumentLink[] {
  const uris = new Map<string, string | undefined>();
  return service.sourceLinks(file.document).flatMap((link) => {
    if (!uris.has(link.path)) uris.set(link.path, resolveSourceUri(file, link.path));
    const uri = uris.get(link.path);
    return uri ? { range: file.toRange(link), target: `${uri}#L${link.line},${link.column}` } : [];
  });
}

/** For a `.loc`, returns the source line, for editors that do not support document links. */
export function getDefinition(
  file: OpenFile,
  params: lsp.DefinitionParams,
): lsp.Location | undefined {
  const offset = file.toOffset(params.position);
  const span = service.definition(file.document, offset);
  if (span) return file.toLocation(span);

  const link = service
    .sourceLinks(file.document)
    .find(({ start, end }) => start <= offset && offset <= end);
  const uri = link && resolveSourceUri(file, link.path);
  if (!uri) return undefined;
  const start = { line: link.line - 1, character: link.column - 1 };
  return { uri, range: { start, end: start } };
}

export function getReferences(file: OpenFile, params: lsp.ReferenceParams): lsp.Location[] {
  return service
    .references(file.document, file.toOffset(params.position))
    .filter(({ role }) => role !== 'declaration' || params.context.includeDeclaration)
    .map((span) => file.toLocation(span));
}

export function getDocumentHighlights(
  file: OpenFile,
  { position }: lsp.DocumentHighlightParams,
): lsp.DocumentHighlight[] {
  return service
    .references(file.document, file.toOffset(position))
    .map((span) => ({ range: file.toRange(span), kind: HIGHLIGHT_KINDS[span.role] }));
}

function catchRenameError<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof service.RenameError)) throw error;
    throw new lsp.ResponseError(lsp.LSPErrorCodes.RequestFailed, error.message);
  }
}

export function prepareRename(file: OpenFile, { position }: lsp.PrepareRenameParams) {
  return catchRenameError(() =>
    file.toRange(service.renameSpan(file.document, file.toOffset(position))),
  );
}

export function renameSymbol(file: OpenFile, { position, newName }: lsp.RenameParams) {
  return catchRenameError((): lsp.WorkspaceEdit => {
    const edits = service.renameEdits(file.document, file.toOffset(position), newName);
    return { changes: { [file.uri]: edits.map((edit) => file.toTextEdit(edit)) } };
  });
}
