import type { Diagnostic } from '@ptx/ast';
import type { LaunchOptions } from '@ptx/interpreter';
import { ExitCode, formatDiagnostics, locateDiagnostics } from '../framework/index.ts';
import type { Input, Session } from '../framework/index.ts';
import { ProgressLine } from '../framework/progress.ts';
import type { RunOptions } from './launch-options.ts';

export function printDiagnostics(
  input: Input,
  diagnostics: readonly Diagnostic[],
  options: RunOptions,
  session: Session,
): void {
  if (diagnostics.length > 0) session.setExitCode(ExitCode.findings);
  if (!options.json) session.printError(formatDiagnostics(input, diagnostics, session.errorColors));
}

export function reportFailure(
  input: Input,
  diagnostics: readonly Diagnostic[],
  options: RunOptions,
  session: Session,
): void {
  printDiagnostics(input, diagnostics, options, session);
  if (options.json)
    session.printJson({
      module: input.name,
      isComplete: false,
      diagnostics: locateDiagnostics(input, diagnostics),
    });
}

/** Runs `launch` with a progress line, which is cleared before any other output. */
export function showProgress<T>(
  session: Session,
  launch: (onProgress: LaunchOptions['onProgress'], clearLine: () => void) => T,
): T {
  let progress: ProgressLine | undefined;
  try {
    return launch(
      (finishedCount, totalCount) =>
        (progress ??= new ProgressLine(session.host.stderr, totalCount, 'blocks')).setCount(
          finishedCount,
        ),
      () => progress?.clearLine(),
    );
  } finally {
    progress?.clearLine();
  }
}

/** JSON has neither 64-bit integers nor NaN. */
export function toJsonDifference<T extends object>(difference: T) {
  return 'expected' in difference && 'actual' in difference
    ? { ...difference, expected: String(difference.expected), actual: String(difference.actual) }
    : difference;
}
