import type { Module } from '@ptx/ast';
import { check } from '@ptx/checker';
import { PtxLoadError } from '../diagnostics.ts';

/** These errors concern what a version or a device allows; the code still has one meaning. */
const TOLERATED_CODES: ReadonlySet<string> = new Set([
  'needs-version',
  'needs-target',
  'target-version',
  'removed-feature',
  'shared-memory-limit',
  'constant-memory-limit',
  'register-limit',
  'saved-form',
  'missing-debug-information',
]);

export function validateModule(module: Module): void {
  const errors = check(module).filter(
    ({ severity, code }) => severity === 'error' && !TOLERATED_CODES.has(code),
  );
  if (errors.length > 0) throw new PtxLoadError(errors);
}
