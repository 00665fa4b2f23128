import type { Diagnostic } from '@ptx/ast';

/** The codes that the checker reports. */
export type CheckCode =
  | keyof CheckDataByCode
  | 'missing-version'
  | 'unknown-version'
  | 'newer-version'
  | 'missing-target'
  | 'unknown-target'
  | 'newer-target'
  | 'target-option'
  | 'missing-debug-information'
  | 'address-size'
  | 'saved-form'
  | 'non-ascii-string'
  | 'non-ascii-comment'
  | 'declaration-mismatch'
  | 'invalid-type'
  | 'invalid-array'
  | 'invalid-space'
  | 'invalid-alignment'
  | 'invalid-linkage'
  | 'invalid-attribute'
  | 'invalid-constant'
  | 'initializer-not-allowed'
  | 'initializer-shape'
  | 'initializer-type'
  | 'initializer-address'
  | 'initializer-field'
  | 'invalid-parameter'
  | 'parameter-access'
  | 'invalid-directive'
  | 'conflicting-directives'
  | 'ignored-directive'
  | 'invalid-pragma'
  | 'invalid-alias'
  | 'invalid-callee'
  | 'argument-mismatch'
  | 'invalid-table-entry'
  | 'unknown-instruction'
  | 'split-name'
  | 'unknown-modifier'
  | 'illegal-modifier'
  | 'missing-modifier'
  | 'conflicting-modifiers'
  | 'modifier-order'
  | 'operand-count'
  | 'operand-kind'
  | 'operand-type'
  | 'operand-value'
  | 'operand-selector'
  | 'operand-constraint'
  | 'vector-length'
  | 'state-space'
  | 'special-register'
  | 'inconsistent-modifier'
  | 'duplicate-file'
  | 'undeclared-file'
  | 'unknown-inline-site'
  | 'invalid-section-data'
  | 'diagnostics-limit';

/** A feature, with the version and targets from which it is available, deprecated or removed. */
export interface FeatureData {
  readonly feature: string;
  readonly version: string;
  /** Empty if it applies to all targets. */
  readonly targets: readonly string[];
}

/** The use of a resource and its limit, in bytes or in registers. */
export interface LimitData {
  readonly used: number;
  readonly allowed: number;
}

/** The `data` of each code that has structured fields. */
export interface CheckDataByCode {
  'needs-version': FeatureData;
  'needs-target': FeatureData;
  'removed-feature': FeatureData;
  'deprecated-feature': FeatureData;
  /** `version` is the first that has `target`. */
  'target-version': { readonly target: string; readonly version: string };
  'undeclared-name': { readonly name: string };
  'duplicate-name': { readonly name: string };
  'unresolved-extern': { readonly name: string };
  'argument-count': { readonly expected: number; readonly actual: number };
  'parameters-too-large': LimitData;
  'shared-memory-limit': LimitData;
  'constant-memory-limit': LimitData;
  'register-limit': LimitData;
}

/** A diagnostic of the checker. Testing `code` narrows the type of `data`. */
export type CheckDiagnostic =
  | Diagnostic<Exclude<CheckCode, keyof CheckDataByCode>, never>
  | {
      [Code in keyof CheckDataByCode]: Diagnostic<Code, CheckDataByCode[Code]> & {
        readonly data: CheckDataByCode[Code];
      };
    }[keyof CheckDataByCode];
