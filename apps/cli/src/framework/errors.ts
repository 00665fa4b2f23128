import { getSystemErrorMessage } from 'node:util';
import type { Diagnostic } from '@ptx/ast';

export const ExitCode = { ok: 0, findings: 1, usage: 2 } as const;

/** Invalid arguments or options. Aborts the run with exit code 2. */
export class UsageError extends Error {}

/** An unreadable or unsupported input. Sets exit code 2; the remaining inputs are processed. */
export class InputError extends Error {}

/** Thrown by a write to a pipe whose reader has exited. */
export class ClosedPipeError extends Error {}

/** Returns the diagnostics attached to an error such as `PtxSyntaxError`, if there are any. */
export function getErrorDiagnostics(error: unknown): readonly Diagnostic[] | undefined {
  const diagnostics = (error as { diagnostics?: readonly Diagnostic[] } | null)?.diagnostics;
  return diagnostics?.length ? diagnostics : undefined;
}

export function getErrorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | null)?.code;
}

/** Returns the message of `error`. For a system error, omits the system call and the path. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno } = error as NodeJS.ErrnoException;
  return errno !== undefined && errno < 0 ? getSystemErrorMessage(errno) : error.message;
}
