import type { Diagnostic } from '@ptx/ast';
import { formatSourcePosition } from '../framework/diagnostics.ts';
import { locateDiagnostics, type Input } from '../framework/index.ts';

/** Formats each diagnostic as a GitHub Actions workflow command, which annotates the file. */
export function formatGitHubAnnotations(input: Input, diagnostics: readonly Diagnostic[]): string {
  const annotations = locateDiagnostics(input, diagnostics).map((diagnostic) => {
    const { severity, code, message, related = [], source, line, column, endLine } = diagnostic;
    // The lines of an embedded module are not lines of its file.
    const hasPosition = line !== undefined && !input.isEmbedded;
    // GitHub accepts columns only on one line, and its end column is inclusive.
    const columns = line === endLine && {
      col: column,
      endColumn: Math.max(column!, diagnostic.endColumn! - 1),
    };
    const properties = {
      file: input.file,
      ...(hasPosition && { line, endLine, ...columns }),
      title: code,
    };
    const body = [
      input.isEmbedded ? `${input.name}:${line}:${column}: ${message}` : message,
      ...related.map((note) => `line ${note.line}: ${note.message}`),
      ...(source ? [`source: ${formatSourcePosition(source)}`] : []),
    ].join('\n');
    const propertyList = Object.entries(properties).map(
      ([name, value]) => `${name}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`,
    );
    return `::${severity} ${propertyList.join(',')}::${body.replace(/[%\r\n]/g, encodeURIComponent)}\n`;
  });
  return annotations.join('');
}
