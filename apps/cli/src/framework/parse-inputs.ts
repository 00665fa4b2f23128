import type { Module } from '@ptx/ast';
import { parseTolerant } from '@ptx/parser';
import { formatDiagnostics, locateDiagnostics } from './diagnostics.ts';
import { ExitCode } from './errors.ts';
import { assertFitsInHeap, type HeapUsage } from './heap-limit.ts';
import type { Input } from './read-modules.ts';
import type { Session } from './session.ts';

/**
 * Parses the modules that a command processes together, and reports their syntax errors.
 *
 * @returns The trees, and the `--json` entry of each input that has errors.
 * @throws {InputError} If the trees would exhaust the heap.
 */
export function parseInputs(inputs: readonly Input[], heapUsage: HeapUsage, session: Session) {
  assertFitsInHeap(
    inputs.map(({ text }) => text),
    heapUsage,
  );
  const errors: object[] = [];
  const modules = inputs.map((input): Module => {
    const { module, diagnostics } = parseTolerant(input.text);
    if (diagnostics.length === 0) return module;
    errors.push({ module: input.name, diagnostics: locateDiagnostics(input, diagnostics) });
    session.setExitCode(ExitCode.findings);
    session.printError(formatDiagnostics(input, diagnostics, session.errorColors));
    return module;
  });
  return { modules, errors };
}
