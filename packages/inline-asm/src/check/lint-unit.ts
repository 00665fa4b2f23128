import type { Diagnostic, Fix, Span } from '@ptx/ast';
import { latestVersion } from '@ptx/isa-table';
import type { LintOptions } from '@ptx/lint';
import { blankComments } from '../classify.ts';
import { mapSpan } from '../mapped-text.ts';
import {
  checkBraces,
  checkCarry,
  checkTargetConflict,
  checkUnscopedDeclarations,
} from '../rules/across-statements.ts';
import { checkOperandFlow } from '../rules/operand-flow.ts';
import { checkMemoryClobber, checkUnusedOperands } from '../rules/operand-use.ts';
import type { RuleContext } from '../rules/rule.ts';
import type { HostLanguage } from '../types.ts';
import { checkFragment, type FileContext } from './check-fragment.ts';
import { getOperandIndex } from './fragment.ts';
import { runModuleRules } from './module-rules.ts';
import { formatReference } from './template.ts';
import { mapToHost, type Unit } from './unit.ts';

export interface LintContext extends FileContext {
  readonly source: string;
  readonly options: LintOptions & { readonly language: HostLanguage };
}

export interface UnitResult {
  /** With spans in the host file. */
  readonly diagnostics: readonly Diagnostic[];
  readonly isComplete: boolean;
}

/** Runs the parser, the checker and the rules on one variant. */
export function lintUnit(unit: Unit, file: LintContext): UnitResult {
  const { variant, errors } = unit;
  const { language, severities, version } = file.options;
  const diagnostics: Diagnostic[] = errors.map(({ fixes = [], ...error }) => ({
    ...error,
    ...mapSpan(variant.template, error),
    fixes: fixes.flatMap((fix) =>
      mapFix(file.source, variant.template.text, fix, mapSpan(variant.template, fix)),
    ),
  }));
  // The compiler rejects the statement, so it has no PTX to check.
  if (errors.some(({ severity }) => severity === 'error')) return { diagnostics, isComplete: true };

  const isSelected =
    file.options.target !== undefined && variant.context.isCompiledFor(file.options.target);
  const target = isSelected ? file.options.target : undefined;
  const platform = { target, version: version ?? (isSelected ? latestVersion : undefined) };
  const { fragment, isComplete, ...checked } = checkFragment(
    unit,
    { ...platform, externalNames: file.options.externalNames },
    file,
  );
  const context: RuleContext = {
    source: file.source,
    language,
    unit,
    index: file.index,
    fragment,
    mapSpan: (span) => mapToHost(variant, fragment, span) ?? variant.statement,
    formatOperand: (index) => formatOperand(unit, index, language),
    report: (diagnostic) => void diagnostics.push({ severity: 'warning', ...diagnostic }),
  };
  for (const diagnostic of checked.diagnostics)
    context.report(convertDiagnostic(diagnostic, context));
  if (fragment.syntaxDiagnostics.length > 0) return { diagnostics, isComplete };

  checkUnusedOperands(context);
  checkUnscopedDeclarations(context);
  checkBraces(context);
  if (
    !isComplete ||
    checked.diagnostics.some(
      ({ severity, code }) => severity === 'error' && !code.startsWith('needs-'),
    )
  )
    return { diagnostics, isComplete };
  checkOperandFlow(context);
  checkCarry(context);
  if (target === undefined && fragment.instructions.length > 1) checkTargetConflict(context);
  if ((severities?.['asm-missing-memory-clobber'] ?? 'off') !== 'off') checkMemoryClobber(context);
  const linted = runModuleRules(unit, checked.environment, { ...file.options, ...platform });
  if (linted) {
    const mapLintedSpan = (span: Span) =>
      mapToHost(variant, linted.fragment, span) ?? variant.statement;
    for (const diagnostic of linted.diagnostics)
      context.report(
        convertDiagnostic(diagnostic, {
          ...context,
          fragment: linted.fragment,
          mapSpan: mapLintedSpan,
        }),
      );
  }
  return { diagnostics, isComplete };
}

function formatOperand(
  { variant, substitutions }: Unit,
  index: number,
  language: HostLanguage,
): string {
  const reference = substitutions.find((part) => part.kind === 'operand' && part.index === index);
  const text = reference && variant.template.text.slice(reference.start, reference.end);
  return `\`${text && text !== '{}' ? text : formatReference(variant, index, language)}\``;
}

/** Rewrites a diagnostic of the fragment in terms of the host file. */
function convertDiagnostic(diagnostic: Diagnostic, context: RuleContext): Diagnostic {
  const { fragment, source, unit } = context;
  const { variant } = unit;
  const { text } = fragment.code;
  const { severity, code, data } = diagnostic;
  const span = context.mapSpan(diagnostic);
  const name = text.slice(diagnostic.start, diagnostic.end);
  if (variant.isVerbatim && code === 'undeclared-name' && getOperandIndex(name) !== undefined) {
    const message = `\`${name}\` references no operand: the statement has none`;
    return { severity, code: 'asm-operand-index', message, ...span };
  }
  const percentIndex = variant.isVerbatim ? text.indexOf('%%', diagnostic.start - 1) : -1;
  if (context.language === 'cuda' && percentIndex >= 0 && percentIndex < diagnostic.end) {
    const percentSpan = { start: percentIndex, end: percentIndex + 2 };
    const message =
      'nvcc does not replace `%%` in a statement without operands; write a single `%`';
    const fix = { ...percentSpan, title: 'Replace with %', text: '%' };
    const hostSpan = context.mapSpan(percentSpan);
    return { severity, code, message, ...hostSpan, fixes: mapFix(source, text, fix, hostSpan) };
  }
  const isAtEnd =
    code === 'missing-semicolon' &&
    blankComments(text.slice(diagnostic.end, fragment.body.end)).trim() === '';
  const formatMessage = (message: string) =>
    message.replace(/`%(\d+)`/g, (_, index: string) => context.formatOperand(Number(index)));
  const related = (diagnostic.related ?? []).flatMap((entry) => {
    if (entry.start > fragment.body.end) return [];
    const operandName = /%\d+$/.exec(text.slice(entry.start, entry.end))?.[0] ?? '';
    const origin =
      mapToHost(variant, fragment, entry) ?? variant.operands[getOperandIndex(operandName) ?? -1];
    return origin
      ? { message: formatMessage(entry.message), start: origin.start, end: origin.end }
      : [];
  });
  const fixes = (diagnostic.fixes ?? [])
    .filter((fix) => fix.end <= fragment.body.end && !/["'\\\n%${}]/.test(fix.text))
    .flatMap((fix) => mapFix(source, text, fix, mapToHost(variant, fragment, fix)));
  return {
    severity,
    code,
    message: isAtEnd
      ? 'Expected `;` at the end of the template'
      : formatMessage(diagnostic.message),
    ...span,
    ...(data && { data }),
    related,
    fixes,
  };
}

/** Moves `fix` from `text` to `hostSpan`, if the host file has the same characters there. */
function mapFix(source: string, text: string, fix: Fix, hostSpan: Span | undefined): Fix[] {
  const isExact =
    hostSpan && source.slice(hostSpan.start, hostSpan.end) === text.slice(fix.start, fix.end);
  return isExact ? [{ ...fix, ...hostSpan }] : [];
}
