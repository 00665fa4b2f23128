import { createLineIndex, type Diagnostic, type DiagnosticSource, type Span } from '@ptx/ast';
import { escapeControls, type ApplyStyle, type Colors } from './style.ts';

type LineIndex = ReturnType<typeof createLineIndex>;

interface SourceText {
  readonly name: string;
  readonly text: string;
}

interface SpanPosition {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

/** The number of characters of a long line that are displayed before and after a span's start. */
const MAX_PREFIX_LENGTH = 60;
const MAX_SUFFIX_LENGTH = 100;

/** Adds `line`, `column`, `endLine` and `endColumn` to each diagnostic and related location. */
export function locateDiagnostics({ text }: SourceText, diagnostics: readonly Diagnostic[]) {
  if (diagnostics.length === 0) return [];
  const lines = createLineIndex(text);
  const locateSpan = <S extends Span>(span: S): S & Partial<SpanPosition> => {
    if (span.start < 0) return { ...span };
    const end = lines.positionAt(span.end);
    return { ...span, ...lines.positionAt(span.start), endLine: end.line, endColumn: end.column };
  };
  return diagnostics.map(({ related, ...diagnostic }) => ({
    ...locateSpan(diagnostic),
    related: related?.map(locateSpan),
  }));
}

/** Formats each diagnostic as `name:line:column: error: message [code]` and a code frame. */
export function formatDiagnostics(
  { name, text }: SourceText,
  diagnostics: readonly Diagnostic[],
  colors: Colors,
  { showCodeFrames = true } = {},
): string {
  if (diagnostics.length === 0) return '';
  const lines = createLineIndex(text);
  const formatMessage = (span: Span, label: string, applyStyle: ApplyStyle, message: string) => {
    if (span.start < 0) return `${colors.bold(`${name}:`)} ${applyStyle(label)} ${message}\n`;
    const { line, column } = lines.positionAt(span.start);
    const location = colors.bold(`${name}:${line}:${column}:`);
    const frame = showCodeFrames ? formatCodeFrame(text, lines, span, applyStyle, colors) : '';
    return `${location} ${applyStyle(label)} ${message}\n${frame}`;
  };
  let output = '';
  for (const diagnostic of diagnostics) {
    const { severity, message, code, source, related = [], fixes = [] } = diagnostic;
    const applyStyle = severity === 'error' ? colors.red : colors.yellow;
    const position = source && formatSourcePosition(source);
    const suffix = position && !showCodeFrames ? ` (${position})` : '';
    const messageWithCode = `${message}${suffix} ${colors.dim(`[${code}]`)}`;
    output += formatMessage(diagnostic, `${severity}:`, applyStyle, messageWithCode);
    if (position && showCodeFrames) output += `  ${colors.cyan('source:')} ${position}\n`;
    for (const note of related) output += formatMessage(note, 'note:', colors.cyan, note.message);
    if (!showCodeFrames) continue;
    for (const fix of fixes) output += `  ${colors.green('fix:')} ${fix.title}\n`;
  }
  return output;
}

/** Formats a `.loc` position; column 0 means that the column is unknown. */
export function formatSourcePosition({ file, line, column, inlinedAt }: DiagnosticSource): string {
  const caller = inlinedAt ? `, inlined at ${formatSourcePosition(inlinedAt)}` : '';
  return `${file}:${line}${column > 0 ? `:${column}` : ''}${caller}`;
}

function formatCodeFrame(
  text: string,
  lines: LineIndex,
  span: Span,
  applyStyle: ApplyStyle,
  colors: Colors,
): string {
  const { line } = lines.positionAt(span.start);
  const lineSpan = lines.getLineSpan(line);
  const frameStart = Math.max(lineSpan.start, span.start - MAX_PREFIX_LENGTH);
  const frameEnd = Math.min(lineSpan.end, span.start + MAX_SUFFIX_LENGTH);
  const markerEnd = Math.min(span.end, frameEnd);
  const formatRange = (start: number, end: number) =>
    escapeControls(
      text
        .slice(start, end)
        .replace(/[\r\n\ufeff]/g, '')
        .replaceAll('\t', '    '),
    );
  const prefix = (frameStart > lineSpan.start ? '...' : '') + formatRange(frameStart, span.start);
  const markedText = formatRange(span.start, markerEnd);
  const suffix = formatRange(markerEnd, frameEnd) + (frameEnd < lineSpan.end ? '...' : '');
  const gutter = String(line).padStart(5);
  const carets = applyStyle('^'.repeat(Math.max(1, [...markedText].length)));
  return (
    `${colors.dim(`${gutter} |`)} ${(prefix + markedText + suffix).trimEnd()}\n` +
    `${colors.dim(`${' '.repeat(gutter.length)} |`)} ${' '.repeat([...prefix].length)}${carets}\n`
  );
}
