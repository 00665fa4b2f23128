import { compareLaunches, type LaunchOptions } from '@ptx/interpreter';
import { ExitCode, formatCount, type Session } from '../framework/index.ts';
import { isBufferArgument } from './argument-syntax.ts';
import type { LaunchDescription } from './launch-file.ts';
import type { RunOptions } from './launch-options.ts';
import type { LoadedKernel } from './load-kernel.ts';
import { printDiagnostics, showProgress, toJsonDifference } from './output.ts';

/** Launches both kernels, and prints the differences of their results. */
export function compareKernels(
  original: LoadedKernel,
  other: LoadedKernel,
  launch: LaunchDescription,
  launchOptions: LaunchOptions,
  options: RunOptions,
  session: Session,
): void {
  const elementTypes = Object.fromEntries(
    launch.arguments.flatMap((argument, index) =>
      isBufferArgument(argument) ? [[index, argument.type]] : [],
    ),
  );
  const differences = showProgress(session, (onProgress) =>
    compareLaunches(original.program, other.program, original.name, {
      ...launchOptions,
      tolerance: launch.tolerance,
      elementTypes,
      onProgress,
    }),
  );
  if (differences.length > 0) session.setExitCode(ExitCode.findings);
  if (options.json)
    return session.printJson({
      module: original.input.name,
      other: other.input.name,
      isComplete: true,
      differences: differences.map(toJsonDifference),
    });
  for (const difference of differences) {
    if (difference.kind === 'diagnostic')
      printDiagnostics(other.input, [difference.diagnostic], options, session);
    else session.print(`${difference.message}\n`);
  }
  session.print(
    differences.length === 0
      ? 'The results are equal.\n'
      : `${formatCount(differences.length, 'difference')}\n`,
  );
}
