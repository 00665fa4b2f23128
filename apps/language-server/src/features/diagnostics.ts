import { globSync } from 'node:fs';
import { basename } from 'node:path';
import type { Diagnostic } from '@ptx/ast';
import * as lsp from 'vscode-languageserver';
import type { OpenFile } from '../open-file.ts';

/** The build writes one Markdown page for each diagnostic code here. */
const DOCUMENTATION_DIRECTORY = new URL('diagnostics/', import.meta.url);

let documentedCodes: ReadonlySet<string> | undefined;

function getCodeDescription(code: string): lsp.CodeDescription | undefined {
  documentedCodes ??= new Set(
    globSync('*.md', { cwd: DOCUMENTATION_DIRECTORY }).map((name) => basename(name, '.md')),
  );
  return documentedCodes.has(code)
    ? { href: new URL(`${code}.md`, DOCUMENTATION_DIRECTORY).href }
    : undefined;
}

export function toLspDiagnostic(
  file: OpenFile,
  diagnostic: Diagnostic,
  client: lsp.ClientCapabilities,
): lsp.Diagnostic {
  const { severity, code, message, related } = diagnostic;
  const { tagSupport, relatedInformation, codeDescriptionSupport } =
    client.textDocument?.publishDiagnostics ?? {};
  const isTagged =
    code === 'deprecated-feature' && tagSupport?.valueSet.includes(lsp.DiagnosticTag.Deprecated);
  return {
    range: file.toRange(diagnostic),
    severity: lsp.DiagnosticSeverity[severity === 'error' ? 'Error' : 'Warning'],
    source: 'ptx',
    code,
    codeDescription: codeDescriptionSupport ? getCodeDescription(code) : undefined,
    message,
    tags: isTagged ? [lsp.DiagnosticTag.Deprecated] : undefined,
    relatedInformation: relatedInformation
      ? related?.map((span) => ({ location: file.toLocation(span), message: span.message }))
      : undefined,
  };
}
