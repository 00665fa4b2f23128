import { listDiagnosticExplanations } from '@ptx/checker';
import { asmRules } from '@ptx/inline-asm';
import { builtinRules, getRuleExamples, type RuleExamples, type Severity } from '@ptx/lint';
import type { Colors } from '../framework/index.ts';

/** The description of a diagnostic code. */
export interface CodeExplanation {
  readonly kind: 'diagnostic';
  readonly code: string;
  readonly severity: Severity;
  readonly description: string;
  /** `null` if the description includes it. */
  readonly solution: string | null;
  readonly examples: RuleExamples | null;
}

export function listCodeExplanations(): CodeExplanation[] {
  const rules = [
    ...builtinRules.map((rule) => ({ ...rule, examples: getRuleExamples(rule.code)! })),
    ...asmRules,
  ];
  const checkerEntries = listDiagnosticExplanations().map(
    ({ code, severity, cause, solution, examples }) => ({
      code,
      severity,
      description: cause,
      solution,
      examples: examples && { wrong: examples.wrong, right: examples.right },
    }),
  );
  const ruleEntries = rules.map(({ code, severity = 'warning', description = '', examples }) => ({
    code,
    severity,
    description,
    solution: null,
    examples,
  }));
  return [...checkerEntries, ...ruleEntries].map((entry) => ({ kind: 'diagnostic', ...entry }));
}

export function formatCodeExplanation(
  { code, severity, description, solution, examples }: CodeExplanation,
  colors: Colors,
): string {
  const formatExample = (text: string) => text.trimEnd().replace(/^(?=.)/gm, '    ');
  const status =
    severity === 'off' ? `off by default; enable it with ptxkit lint --rule ${code}` : severity;
  const paragraphs = [`${colors.bold(code)} (${status})`, description];
  if (solution) paragraphs.push(`${colors.bold('Solution:')} ${solution}`);
  if (examples) {
    paragraphs.push(
      `${colors.red('Wrong:')}\n${formatExample(examples.wrong)}`,
      `${colors.green('Right:')}\n${formatExample(examples.right)}`,
    );
  }
  return `${paragraphs.join('\n\n')}\n`;
}
