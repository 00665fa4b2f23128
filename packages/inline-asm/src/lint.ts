import { build, type Diagnostic, type Span } from '@ptx/ast';
import {
  filterDisabledDiagnostics,
  lintModule,
  sortAndLimitDiagnostics,
  type LintOptions,
} from '@ptx/lint';
import { FileIndex } from './check/file-index.ts';
import { lintUnit } from './check/lint-unit.ts';
import { mergeVariants } from './check/merge.ts';
import { createUnit } from './check/unit.ts';
import { groupByStatement, scanSource, type FindOptions } from './find.ts';

/** The options of `lintInlineAsm`: those of `lintModule`, and the host language. */
export interface InlineAsmOptions extends LintOptions, FindOptions {}

/** The result of `analyzeInlineAsm`. All spans index the host file. */
export interface InlineAsmReport {
  readonly diagnostics: Diagnostic[];
  /** The number of inline PTX statements, checked or not. */
  readonly statementCount: number;
  /** The statements whose template or operands could not be resolved. */
  readonly uncheckedStatements: Span[];
}

/** Mangled C++ names and the names that compilers and runtimes reserve. */
const RESERVED_NAME = /^_[_A-Z]|_param_\d+$|^func_retval\d+$/;

/**
 * Returns the diagnostics of `lintInlineAsm`, with the number of statements and the unchecked ones.
 *
 * @throws `TypeError` if an option is invalid, or `RangeError` for an unknown target or version.
 */
export function analyzeInlineAsm(source: string, options: InlineAsmOptions): InlineAsmReport {
  const { variants, comments, declaresSymbol } = scanSource(source, options);
  assertOptions(options);
  const { language, severities = {} } = options;
  const units = new Map(variants.map((variant) => [variant, createUnit(variant, language)]));
  const file = {
    source,
    options,
    index: new FileIndex(units),
    isExternalName: (name: string) => RESERVED_NAME.test(name) || declaresSymbol(name),
  };
  const statements = groupByStatement(variants);
  const uncheckedStatements: Span[] = [];
  const entries = new Map<string, Diagnostic & { diagnostic: Diagnostic }>();
  for (const statementVariants of statements) {
    const results = statementVariants.flatMap((variant) => {
      const unit = units.get(variant);
      return unit ? { variant, ...lintUnit(unit, file) } : [];
    });
    const statementDiagnostics = mergeVariants(results);
    if (
      results.length < statementVariants.length ||
      results.some(({ isComplete }) => !isComplete)
    ) {
      const { statement } = statementVariants[0]!;
      const reason = statementVariants.find(
        ({ uncheckedReason }) => uncheckedReason,
      )?.uncheckedReason;
      const part = reason === 'unresolved-operands' ? 'operands' : 'template';
      const message = `This statement is not checked, as its ${part} could not be resolved`;
      uncheckedStatements.push(statement);
      if (severities['asm-unchecked'])
        statementDiagnostics.push({
          severity: 'warning',
          code: 'asm-unchecked',
          message,
          ...statement,
        });
    }
    for (const diagnostic of statementDiagnostics) {
      const severity = severities[diagnostic.code] ?? diagnostic.severity;
      // Statements that share a string macro have the same diagnostic.
      if (severity === 'off') continue;
      const { start } = statementVariants[0]!.statement;
      entries.getOrInsert(`${diagnostic.code} ${diagnostic.start}`, {
        ...diagnostic,
        start,
        diagnostic: { ...diagnostic, severity },
      });
    }
  }
  // A comment can be at the start of the statement, as none can be inside a multiline literal.
  const diagnostics = filterDisabledDiagnostics([...entries.values()], source, comments).map(
    (entry) => entry.diagnostic,
  );
  return {
    diagnostics: sortAndLimitDiagnostics(filterDisabledDiagnostics(diagnostics, source, comments)),
    statementCount: statements.length,
    uncheckedStatements,
  };
}

/**
 * Checks the inline PTX of a CUDA C++, Rust or Python file.
 *
 * @param options - Without `target`, an instruction is an error only if no target accepts it.
 * @returns The diagnostics in source order, with spans and fixes that index `source`.
 * @throws `TypeError` if an option is invalid, or `RangeError` for an unknown target or version.
 * @example
 * ```ts
 * import { lintInlineAsm } from '@ptx/inline-asm';
 *
 * const source = 'asm("add.u32 %0, %0, %1;" : "=r"(sum) : "r"(term));';
 * for (const { code } of lintInlineAsm(source, { language: 'cuda' })) console.log(code);
 * ```
 * ```text
 * asm-output-read
 * ```
 */
export function lintInlineAsm(source: string, options: InlineAsmOptions): Diagnostic[] {
  return analyzeInlineAsm(source, options).diagnostics;
}

/** Rejects what `lintModule` rejects, even for a file without statements. */
function assertOptions(options: LintOptions): void {
  lintModule(build.module([]), options);
}
