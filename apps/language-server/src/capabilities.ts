import {
  CodeActionKind,
  TextDocumentSyncKind,
  type ClientCapabilities,
  type ServerCapabilities,
} from 'vscode-languageserver';
import { APPLY_EDIT_COMMAND, supportsActionLiterals } from './features/code-actions.ts';
import { legend } from './features/semantic-tokens.ts';

/** Returns the server's capabilities. LSP permits some options only if the client announces them. */
export function getServerCapabilities(
  client: ClientCapabilities,
  isInlineAsmOnly: boolean,
): ServerCapabilities {
  const commonCapabilities: ServerCapabilities = {
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
    ...getCodeActionCapabilities(client),
    hoverProvider: true,
    completionProvider: { triggerCharacters: ['.', '%', '$', '@'] },
    signatureHelpProvider: { triggerCharacters: [' ', ',', '('] },
    workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
  };
  // The other features would compete with those of the host language's server.
  if (isInlineAsmOnly) return commonCapabilities;
  return {
    ...commonCapabilities,
    definitionProvider: true,
    referencesProvider: true,
    documentHighlightProvider: true,
    renameProvider: client.textDocument?.rename?.prepareSupport ? { prepareProvider: true } : true,
    documentSymbolProvider: true,
    foldingRangeProvider: true,
    semanticTokensProvider: { legend, full: true, range: true },
    documentFormattingProvider: true,
    documentLinkProvider: {},
  };
}

function getCodeActionCapabilities(client: ClientCapabilities): ServerCapabilities {
  if (supportsActionLiterals(client))
    return { codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] } };
  return { codeActionProvider: true, executeCommandProvider: { commands: [APPLY_EDIT_COMMAND] } };
}
