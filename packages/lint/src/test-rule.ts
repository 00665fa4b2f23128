import type { Diagnostic, Module } from '@ptx/ast';
import { createLineIndex } from '@ptx/ast';
import { applyFixes } from './fixes.ts';
import { lintModule } from './lint.ts';
import type { LintOptions } from './options.ts';
import { assertRule, type Rule } from './rule.ts';
import { assertOption } from './validate.ts';

/** The fields of one diagnostic that a test case compares. */
export interface ExpectedDiagnostic {
  readonly line?: number;
  readonly column?: number;
  readonly message?: string | RegExp;
  readonly messageId?: string;
}

/** A module that the rule must report. */
export interface InvalidCase {
  readonly source: string;
  /** The diagnostics in source order, or their count. Defaults to 1. */
  readonly diagnostics?: number | readonly ExpectedDiagnostic[];
  /** The source after one pass of fixes. */
  readonly output?: string;
}

/** The argument of `testRule`. */
export interface RuleTests extends Omit<LintOptions, 'rules' | 'severities'> {
  /** `parse` of `@ptx/parser`, or a function that also wraps the source in a module. */
  readonly parse: (source: string) => Module;
  /** Modules that the rule must not report. */
  readonly valid?: readonly string[];
  readonly invalid?: readonly (string | InvalidCase)[];
}

/**
 * Runs a rule on valid and invalid modules, in any test framework. A module that the checker
 * rejects is a failure, since a typo would otherwise make a valid case pass.
 *
 * @throws `AggregateError` with one error for each failing case.
 */
export function testRule(rule: Rule, tests: RuleTests): void {
  assertRule(rule, 'rule');
  const { parse, valid = [], invalid = [], ...options } = tests;
  assertOption(typeof parse === 'function', 'tests.parse', '`parse` of @ptx/parser', parse);

  function findFailure({ source, diagnostics = 1, output }: InvalidCase): string | undefined {
    const module = parse(source);
    const severities = { [rule.code]: 'warning' } as const;
    const allDiagnostics = lintModule(module, { ...options, rules: [rule], severities });
    const error = findCheckerError(allDiagnostics);
    if (error) return `the module is invalid: ${error.message} [${error.code}]`;
    const lines = createLineIndex(module.source);
    const actual = allDiagnostics
      .filter(({ code }) => code === rule.code)
      .map((diagnostic) => ({ ...diagnostic, ...lines.positionAt(diagnostic.start) }));
    const expectedCount = typeof diagnostics === 'number' ? diagnostics : diagnostics.length;
    const isMatch =
      actual.length === expectedCount &&
      (typeof diagnostics === 'number' ||
        diagnostics.every((expected, index) => matchesExpectation(actual[index]!, expected)));
    if (!isMatch) {
      const list = actual.map(({ line, column, message }) => `\n  ${line}:${column} ${message}`);
      return `expected ${formatExpectation(diagnostics)}, received ${actual.length}${list.join('')}`;
    }
    const fixedSource = applyFixes(module.source, actual);
    if (output === undefined || fixedSource === parse(output).source) return undefined;
    return `expected the fixed source\n${output}\nreceived\n${fixedSource}`;
  }

  const cases = [
    ...valid.map((source, index) => [`valid[${index}]`, { source, diagnostics: 0 }] as const),
    ...invalid.map(
      (entry, index) =>
        [`invalid[${index}]`, typeof entry === 'string' ? { source: entry } : entry] as const,
    ),
  ];
  const errors = cases.flatMap(([name, testCase]) => {
    const failure = findFailure(testCase);
    return failure === undefined ? [] : new Error(`${rule.code} ${name}: ${failure}`);
  });
  if (errors.length > 0) {
    throw new AggregateError(errors, errors.map(({ message }) => message).join('\n'));
  }
}

function findCheckerError(diagnostics: readonly Diagnostic[]): Diagnostic | undefined {
  return diagnostics.find(({ severity }) => severity === 'error');
}

function matchesExpectation(
  actual: Diagnostic & ExpectedDiagnostic,
  { line = actual.line, column = actual.column, message, messageId }: ExpectedDiagnostic,
): boolean {
  const data: { messageId?: string } = actual.data ?? {};
  return (
    line === actual.line &&
    column === actual.column &&
    (messageId === undefined || messageId === data.messageId) &&
    (message instanceof RegExp
      ? actual.message.search(message) >= 0
      : (message ?? actual.message) === actual.message)
  );
}

function formatExpectation(expected: number | readonly ExpectedDiagnostic[]): string {
  if (typeof expected === 'number') return `${expected} diagnostic${expected === 1 ? '' : 's'}`;
  return JSON.stringify(expected, (_, value) => (value instanceof RegExp ? String(value) : value));
}
