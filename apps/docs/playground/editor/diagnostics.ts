import { setDiagnostics, type Diagnostic as EditorDiagnostic } from '@codemirror/lint';
import type { Extension, Text } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import type { Fix } from '@ptx/ast';
import { getDiagnosticHref } from '../diagnostic-links.ts';
import type { LanguageClient } from '../language-client.ts';
import type { DiagnosticReport, LocatedDiagnostic } from '../worker/located-diagnostics.ts';
import type { SourceLanguage } from '../worker/session.ts';
import { mapSpan } from './offset-mapping.ts';
import { renderLink, renderParagraphs } from './tooltips.ts';
import { createQueryPlugin } from './worker-sync.ts';

export interface SourceReport extends DiagnosticReport {
  readonly language: SourceLanguage;
  /** The version of the document that the spans index. */
  readonly text: Text;
}

/** Underlines the diagnostics after each edit, and passes them to `onReport`. */
export function createDiagnosticExtension(
  client: LanguageClient,
  onReport: (report: SourceReport) => void,
): Extension {
  return createQueryPlugin(
    {
      delayMs: 200,
      fetchResult: ({ state }) =>
        client.sendRequest(state.doc, (session) => session.getDiagnostics()),
    },
    (view, report) => {
      const text = view.state.doc;
      const marks = report.diagnostics.map((diagnostic) => toEditorDiagnostic(diagnostic, text));
      view.dispatch(setDiagnostics(view.state, marks));
      onReport({ ...report, text });
    },
  );
}

/** Applies `fix`, whose span indexes `originalText`, unless its text was edited since. */
export function applyFix(view: EditorView, fix: Fix, originalText: Text): void {
  const { start, end } = mapSpan(view, fix, originalText);
  if (view.state.sliceDoc(start, end) !== originalText.sliceString(fix.start, fix.end)) return;
  view.dispatch({ changes: { from: start, to: end, insert: fix.text } });
}

function toEditorDiagnostic(diagnostic: LocatedDiagnostic, text: Text): EditorDiagnostic {
  const { start, end, severity, code, message, related = [], fixes = [] } = diagnostic;
  const relatedMessages = related.map((span) => `Line ${span.line}: ${span.message}`);
  return {
    from: start,
    to: end,
    severity,
    message,
    renderMessage() {
      const element = renderParagraphs([message, ...relatedMessages]);
      element.append(renderLink(code, getDiagnosticHref(diagnostic)));
      return element;
    },
    actions: fixes.map((fix) => ({
      name: fix.title.replaceAll('`', ''),
      apply: (view) => applyFix(view, fix, text),
    })),
  };
}
