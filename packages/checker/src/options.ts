import { isFutureTarget, isFutureVersion, lookupTarget, lookupVersion } from '@ptx/isa-table';
import type { Platform } from '@ptx/isa-table';

/** The options of `check`. `target` and `version` override the module's header. */
export interface CheckOptions extends Platform {
  /** If true, the module is not linked with another, so a name without a definition is an error. */
  readonly wholeProgram?: boolean | undefined;
  /** Names that a runtime such as OptiX supplies. `*` matches any text, as in `_optix_*`. */
  readonly externalNames?: readonly string[] | undefined;
}

export function assertOptions({ version, target, externalNames = [] }: CheckOptions): void {
  if (version !== undefined && !lookupVersion(version) && !isFutureVersion(String(version))) {
    throw new RangeError(
      `options.version must be a PTX version, received ${JSON.stringify(version)}`,
    );
  }
  if (target !== undefined && !lookupTarget(String(target)) && !isFutureTarget(String(target))) {
    throw new RangeError(
      `options.target must be a known target, received ${JSON.stringify(target)}`,
    );
  }
  if (!Array.isArray(externalNames) || externalNames.some((name) => typeof name !== 'string')) {
    throw new TypeError(
      `options.externalNames must be an array of strings, received ${JSON.stringify(externalNames)}`,
    );
  }
}

/** Returns a predicate for the names that match one of `patterns`, in which `*` matches any text. */
export function createNameMatcher(patterns: readonly string[]): (name: string) => boolean {
  const expressions = patterns.map(
    (pattern) => new RegExp(`^${pattern.split(/\*+/).map(RegExp.escape).join('.*')}$`),
  );
  return (name) => expressions.some((expression) => expression.test(name));
}
