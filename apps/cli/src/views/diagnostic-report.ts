// The options and output that `check` and `lint` share.
import type { Diagnostic } from '@ptx/ast';
import type { InlineAsmReport } from '@ptx/inline-asm';
import { Option, type Command } from 'commander';
import {
  appendValue,
  formatCount,
  formatDiagnostics,
  locateDiagnostics,
} from '../framework/index.ts';
import type { ModuleContext, SummaryContext } from '../framework/module-command.ts';
import { formatGitHubAnnotations } from './github-annotations.ts';
import type { PlatformOptions } from './platform.ts';
import { createSarifLog, createSarifResults, type SarifResult } from './sarif.ts';

export interface ReportOptions extends PlatformOptions {
  brief?: boolean;
  wholeProgram?: boolean;
  external?: string[];
  format: 'text' | 'json' | 'sarif' | 'github';
}

export interface DiagnosticReport {
  readonly diagnostics: readonly Diagnostic[];
  /** Present if the input is a CUDA C++, Rust or Python file. */
  readonly inlineAsm?: Omit<InlineAsmReport, 'diagnostics'>;
  /** The text that the diagnostics index, if `--fix` has changed the input. */
  readonly fixedText?: string | undefined;
  /** The descriptions of the rules that have reported, by code. */
  readonly descriptions?: ReadonlyMap<string, string | undefined>;
}

interface StatementCounts {
  readonly checked: number;
  readonly unchecked: number;
}

interface ReportSummary {
  readonly errors: number;
  readonly warnings: number;
  readonly isFixed: boolean;
  readonly statements: StatementCounts | undefined;
  readonly sarifResults: readonly SarifResult[];
  readonly descriptions: DiagnosticReport['descriptions'];
}

export function addReportOptions(command: Command): Command {
  const formatOption = new Option('-f, --format <format>', 'the output format')
    .choices(['text', 'json', 'sarif', 'github'])
    .default('text');
  return command
    .option('-t, --target <sm>', "check for this target instead of the module's own")
    .option('--ptx-version <version>', "check for this version instead of the module's own")
    .option('--external <name>', 'a name that the runtime supplies, such as _optix_*', appendValue)
    .option('--whole-program', 'report functions and variables that have no definition')
    .addOption(formatOption)
    .option('--brief', 'print one line per diagnostic, without code frames')
    .hook('preAction', () => {
      const { format, json } = command.opts();
      if (format === 'json') command.setOptionValue('json', true);
      else if (json && command.getOptionValueSource('format') === 'cli') {
        command.error(`error: --json conflicts with --format ${format}`);
      }
    });
}

/** The members of a module command whose result is a `DiagnosticReport`. */
export const reportFormatters = {
  formatText(report: DiagnosticReport, context: ModuleContext<ReportOptions>): string {
    const { format, brief } = context.options;
    const input = getReportedInput(report, context);
    if (format === 'sarif') return '';
    if (format === 'github') return formatGitHubAnnotations(input, report.diagnostics);
    return formatDiagnostics(input, report.diagnostics, context.colors, { showCodeFrames: !brief });
  },

  toJson: (report: DiagnosticReport, context: ModuleContext<ReportOptions>) => ({
    ...countBySeverity(report.diagnostics),
    asmStatements: countStatements(report),
    diagnostics: locateDiagnostics(getReportedInput(report, context), report.diagnostics),
  }),

  summarize: (report: DiagnosticReport, context: ModuleContext<ReportOptions>): ReportSummary => ({
    ...countBySeverity(report.diagnostics),
    isFixed: report.fixedText !== undefined,
    statements: countStatements(report),
    descriptions: report.descriptions,
    sarifResults:
      context.options.format === 'sarif'
        ? createSarifResults(getReportedInput(report, context), report.diagnostics)
        : [],
  }),

  formatSummary(summaries: ReportSummary[], { options }: SummaryContext<ReportOptions>): string {
    if (options.format === 'sarif') {
      const log = createSarifLog(
        summaries.flatMap(({ sarifResults }) => sarifResults),
        new Map(summaries.flatMap(({ descriptions = [] }) => [...descriptions])),
      );
      return `${JSON.stringify(log, null, 2)}\n`;
    }
    if (summaries.length === 0 || options.format === 'github') return '';
    const sumField = (key: 'errors' | 'warnings') =>
      summaries.reduce((sum, summary) => sum + summary[key], 0);
    const counts = `${formatCount(sumField('errors'), 'error')}, ${formatCount(sumField('warnings'), 'warning')}`;
    const fixedCount = summaries.filter(({ isFixed }) => isFixed).length;
    const fixes = fixedCount > 0 ? `, ${fixedCount} fixed` : '';
    return `${formatInputCounts(summaries)} checked${fixes}: ${counts}\n${formatStatementCounts(summaries)}`;
  },
};

function countStatements({ inlineAsm }: DiagnosticReport): StatementCounts | undefined {
  if (!inlineAsm) return undefined;
  const unchecked = inlineAsm.uncheckedStatements.length;
  return { checked: inlineAsm.statementCount - unchecked, unchecked };
}

function formatInputCounts(summaries: readonly ReportSummary[]): string {
  const sourceCount = summaries.filter(({ statements }) => statements).length;
  const modules = formatCount(summaries.length - sourceCount, 'module');
  const sources = formatCount(sourceCount, 'source file');
  if (sourceCount === 0) return modules;
  return sourceCount === summaries.length ? sources : `${modules} and ${sources}`;
}

function formatStatementCounts(summaries: readonly ReportSummary[]): string {
  const counts = summaries.flatMap(({ statements }) => statements ?? []);
  if (counts.length === 0) return '';
  const [checked, unchecked] = (['checked', 'unchecked'] as const).map((key) =>
    counts.reduce((sum, count) => sum + count[key], 0),
  );
  const hint = unchecked! > 0 ? ' (list them with --rule asm-unchecked)' : '';
  return `${formatCount(checked!, 'asm statement')} checked, ${unchecked} unchecked${hint}\n`;
}

function getReportedInput({ fixedText }: DiagnosticReport, { input }: ModuleContext<unknown>) {
  return { ...input, text: fixedText ?? input.text };
}

function countBySeverity(diagnostics: readonly Diagnostic[]) {
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  return { errors, warnings: diagnostics.length - errors };
}
