import { highlight, type HighlightKind } from '@ptx/language-service';
import { SemanticTokensBuilder } from 'vscode-languageserver';
import type { Range, SemanticTokens, TextDocumentIdentifier } from 'vscode-languageserver';
import type { OpenFile } from '../open-file.ts';

const TOKEN_TYPES: Record<HighlightKind, string> = {
  comment: 'comment',
  string: 'string',
  number: 'number',
  directive: 'macro',
  opcode: 'keyword',
  modifier: 'modifier',
  type: 'type',
  register: 'variable',
  'special-register': 'variable',
  variable: 'property',
  parameter: 'parameter',
  function: 'function',
  label: 'label',
};

export const legend = {
  tokenTypes: [...new Set(Object.values(TOKEN_TYPES))],
  tokenModifiers: ['declaration', 'readonly', 'defaultLibrary'],
};

const DECLARATION = 0b001;
const BUILT_IN = 0b110;

export function getSemanticTokens(
  file: OpenFile,
  { range }: { textDocument: TextDocumentIdentifier; range?: Range },
): SemanticTokens {
  const builder = new SemanticTokensBuilder();
  for (const token of highlight(file.document, range && file.toSpan(range))) {
    const type = legend.tokenTypes.indexOf(TOKEN_TYPES[token.kind]);
    const modifiers = token.declaration
      ? DECLARATION
      : token.kind === 'special-register'
        ? BUILT_IN
        : 0;
    // Few clients support multiline tokens, so a comment is split by line.
    const { start, end } = file.toRange(token);
    for (let line = start.line; line <= end.line; line++) {
      const from = line === start.line ? start.character : 0;
      const to = line === end.line ? end.character : file.getLineLength(line);
      if (to > from) builder.push(line, from, to - from, type, modifiers);
    }
  }
  return { data: builder.build().data };
}
