import * as service from '@ptx/language-service';
import * as lsp from 'vscode-languageserver';
import type { OpenFile } from '../open-file.ts';

const { CompletionItemKind } = lsp;

const COMPLETION_KINDS: Record<service.CompletionKind, lsp.CompletionItemKind> = {
  directive: CompletionItemKind.Keyword,
  opcode: CompletionItemKind.Operator,
  modifier: CompletionItemKind.EnumMember,
  type: CompletionItemKind.TypeParameter,
  register: CompletionItemKind.Variable,
  'special-register': CompletionItemKind.Constant,
  variable: CompletionItemKind.Variable,
  parameter: CompletionItemKind.Field,
  function: CompletionItemKind.Function,
  label: CompletionItemKind.Reference,
  value: CompletionItemKind.Value,
};

/** The only kinds that a client supports if it announces none. */
const BASIC_KINDS = Array.from({ length: CompletionItemKind.Reference }, (_, index) => index + 1);

/** `code` may contain text from the file, so its fence is longer than any run of backticks in it. */
function formatMarkdown({ code, paragraphs, url }: service.Hover): string {
  const maxRunLength = (code.match(/`+/g) ?? []).reduce((max, run) => Math.max(max, run.length), 2);
  const fence = '`'.repeat(maxRunLength + 1);
  const link = url ? [`[PTX ISA manual](${url})`] : [];
  return [`${fence}ptx\n${code}\n${fence}`, ...paragraphs, ...link].join('\n\n');
}

function formatPlainText({ code, paragraphs, url }: service.Hover): string {
  return [code, ...paragraphs, url ?? ''].join('\n\n').trimEnd();
}

export function getHover(
  file: OpenFile,
  { position }: lsp.HoverParams,
  client: lsp.ClientCapabilities,
): lsp.Hover | undefined {
  const offset = file.toOffset(position);
  const hover = file.hostDocument
    ? file.hostDocument.hover(offset)
    : service.hover(file.document, offset);
  if (!hover) return undefined;
  const isMarkdown = client.textDocument?.hover?.contentFormat?.[0] === lsp.MarkupKind.Markdown;
  return {
    range: file.toRange(hover),
    contents: isMarkdown
      ? { kind: lsp.MarkupKind.Markdown, value: formatMarkdown(hover) }
      : { kind: lsp.MarkupKind.PlainText, value: formatPlainText(hover) },
  };
}

export function getCompletions(
  file: OpenFile,
  { position }: lsp.CompletionParams,
  client: lsp.ClientCapabilities,
): lsp.CompletionList {
  const offset = file.toOffset(position);
  const list = file.hostDocument
    ? file.hostDocument.complete(offset)
    : service.complete(file.document, offset);
  const range = file.toRange(list);
  const supportedKinds =
    client.textDocument?.completion?.completionItemKind?.valueSet ?? BASIC_KINDS;
  return {
    isIncomplete: list.incomplete,
    items: list.items.map(({ label, kind, detail, documentation }, index) => ({
      label,
      kind: [COMPLETION_KINDS[kind], CompletionItemKind.Keyword].find((candidate) =>
        supportedKinds.includes(candidate),
      ),
      detail,
      documentation,
      sortText: String(index).padStart(5, '0'),
      textEdit: { range, newText: label },
    })),
  };
}

export function getSignatureHelp(
  file: OpenFile,
  { position }: lsp.SignatureHelpParams,
  client: lsp.ClientCapabilities,
): lsp.SignatureHelp | undefined {
  const offset = file.toOffset(position);
  const help = file.hostDocument
    ? file.hostDocument.signatureHelp(offset)
    : service.signatureHelp(file.document, offset);
  if (!help) return undefined;
  const { parameterInformation, activeParameterSupport } =
    client.textDocument?.signatureHelp?.signatureInformation ?? {};
  return {
    activeSignature: help.activeSignature,
    activeParameter: help.signatures[help.activeSignature]?.activeParameter,
    signatures: help.signatures.map((signature) => ({
      ...signature,
      activeParameter: activeParameterSupport ? signature.activeParameter : undefined,
      parameters: signature.parameters.map(({ start, end, documentation }) => ({
        label: parameterInformation?.labelOffsetSupport
          ? [start, end]
          : signature.label.slice(start, end),
        documentation,
      })),
    })),
  };
}
