import type { Diagnostic } from '@ptx/ast';

/** The codes that the parser reports. */
export type SyntaxErrorCode =
  | 'unexpected-token'
  | 'missing-semicolon'
  | 'missing-colon'
  | 'invalid-name'
  | 'invalid-character'
  | 'invalid-number'
  | 'unclosed-block'
  | 'unclosed-comment'
  | 'unclosed-string'
  | 'misplaced-directive'
  | 'nested-function'
  | 'needs-preprocessor'
  | 'not-ptx'
  | 'size-limit'
  | 'nesting-limit'
  | 'diagnostics-limit';

/** A diagnostic of the parser. */
export type SyntaxDiagnostic = Diagnostic<SyntaxErrorCode>;
