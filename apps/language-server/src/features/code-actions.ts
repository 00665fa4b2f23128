import * as lsp from 'vscode-languageserver';
import type { OpenFile } from '../open-file.ts';
import { toLspDiagnostic } from './diagnostics.ts';

/** Applies its argument, a `WorkspaceEdit`. It serves clients that accept only commands as code actions. */
export const APPLY_EDIT_COMMAND = 'ptx.applyEdit';

export function supportsActionLiterals(client: lsp.ClientCapabilities): boolean {
  return client.textDocument?.codeAction?.codeActionLiteralSupport !== undefined;
}

export function getCodeActions(
  file: OpenFile,
  { range, context }: lsp.CodeActionParams,
  client: lsp.ClientCapabilities,
): (lsp.CodeAction | lsp.Command)[] {
  const kind = lsp.CodeActionKind.QuickFix;
  if (context.only?.some((requested) => requested === kind || requested === '') === false)
    return [];
  const { start, end } = file.toSpan(range);
  const overlapping = file.currentDiagnostics.filter(
    (span) => span.start <= end && start <= span.end,
  );
  return overlapping.flatMap((diagnostic) => {
    const { fixes = [] } = diagnostic;
    return fixes.flatMap((fix): lsp.CodeAction | lsp.Command | [] => {
      const { title } = fix;
      const edit = { changes: { [file.uri]: [file.toTextEdit(fix)] } };
      if (!supportsActionLiterals(client))
        return client.workspace?.applyEdit
          ? { title, command: APPLY_EDIT_COMMAND, arguments: [edit] }
          : [];
      return {
        title,
        kind,
        diagnostics: [toLspDiagnostic(file, diagnostic, client)],
        isPreferred: client.textDocument?.codeAction?.isPreferredSupport
          ? fixes.length === 1
          : undefined,
        edit,
      };
    });
  });
}
