import type { ClientCapabilities, TextDocumentIdentifier } from 'vscode-languageserver';
import type { OpenFile } from '../open-file.ts';
import { getCompletions, getHover, getSignatureHelp } from './assistance.ts';
import { getCodeActions } from './code-actions.ts';
import * as navigation from './navigation.ts';
import { getSemanticTokens } from './semantic-tokens.ts';
import { formatFile, getDocumentSymbols, getFoldingRanges } from './structure.ts';

export interface FeatureParams {
  readonly textDocument: TextDocumentIdentifier;
}

export interface Feature {
  /** If true, the worker handles it for a large file. Otherwise it parses one function at most. */
  readonly readsEntireFile: boolean;
  /** Whether it also serves the asm strings of C++, Rust and Python files. */
  readonly supportsInlineAsm?: boolean;
  handle(file: OpenFile, params: FeatureParams, client: ClientCapabilities): unknown;
}

/** The request handlers, by the method name after `textDocument/`. */
export const FEATURES: Readonly<Record<string, Feature>> = {
  codeAction: { readsEntireFile: false, supportsInlineAsm: true, handle: getCodeActions },
  hover: { readsEntireFile: false, supportsInlineAsm: true, handle: getHover },
  completion: { readsEntireFile: false, supportsInlineAsm: true, handle: getCompletions },
  signatureHelp: { readsEntireFile: false, supportsInlineAsm: true, handle: getSignatureHelp },
  'semanticTokens/range': { readsEntireFile: false, handle: getSemanticTokens },
  'semanticTokens/full': { readsEntireFile: true, handle: getSemanticTokens },
  definition: { readsEntireFile: true, handle: navigation.getDefinition },
  references: { readsEntireFile: true, handle: navigation.getReferences },
  documentHighlight: { readsEntireFile: true, handle: navigation.getDocumentHighlights },
  prepareRename: { readsEntireFile: true, handle: navigation.prepareRename },
  rename: { readsEntireFile: true, handle: navigation.renameSymbol },
  documentLink: { readsEntireFile: true, handle: navigation.getDocumentLinks },
  documentSymbol: { readsEntireFile: true, handle: getDocumentSymbols },
  foldingRange: { readsEntireFile: true, handle: getFoldingRanges },
  formatting: { readsEntireFile: true, handle: formatFile },
};
