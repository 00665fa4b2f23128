import type { Diagnostic, Fix, Module, Span } from '@ptx/ast';
import type { Platform } from '@ptx/isa-table';
import type { Visitor } from '@ptx/visitor';
import type { FunctionAnalyses, ModuleAnalyses } from './analyses.ts';
import { assertOption, isObject } from './validate.ts';

/** The severity of a code's diagnostics; `off` disables them. */
export type Severity = Diagnostic['severity'] | 'off';

const SEVERITIES: readonly Severity[] = ['error', 'warning', 'off'];

/** The argument of `RuleContext.report`. It requires `message` or `messageId`. */
export interface RuleReport<MessageId extends string = string> {
  /** The node, or any other span, to report. */
  readonly node: Span;
  readonly message?: string;
  /** A key of the rule's `messages`. It is also stored in the diagnostic's `data.messageId`. */
  readonly messageId?: MessageId;
  /** JSON values for the diagnostic's `data` and for the `{{name}}` placeholders of a message. */
  readonly data?: Readonly<Record<string, unknown>>;
  readonly related?: readonly { readonly node: Span; readonly message: string }[];
  /** `ptxkit lint --fix` applies a fix if it is the only one of its diagnostic. */
  readonly fixes?: readonly Fix[];
}

/** The module that a rule checks, its cached analyses, and the function that reports. */
export interface RuleContext<MessageId extends string = string> {
  readonly module: Module;
  /** The module's version and target, or the options that override them. */
  readonly platform: Platform;
  /** Computed on first use and shared by all rules. */
  readonly analyses: ModuleAnalyses;
  report(report: RuleReport<MessageId>): void;
}

/** A visitor of `@ptx/visitor`, with one more handler for rules that need flow analysis. */
export type RuleVisitor = Visitor & {
  /** Called after the traversal, for each function definition that has no syntax error. */
  readonly analyzeFunction?: (analyses: FunctionAnalyses) => void;
};

/** A lint rule. */
export interface Rule<Code extends string = string, MessageId extends string = string> {
  /** The code of its diagnostics, in kebab case; it can have a prefix, as in `acme/no-trap`. */
  readonly code: Code;
  /** One sentence that specifies what the rule reports. */
  readonly description?: string;
  /** The severity unless `severities` overrides it. Defaults to `warning`. */
  readonly severity?: Severity;
  /** Message templates by ID, with `{{name}}` placeholders. */
  readonly messages?: Readonly<Record<MessageId, string>>;
  /** Called once for each module. */
  create(context: RuleContext<NoInfer<MessageId>>): RuleVisitor;
}

/**
 * Validates a rule and infers its types.
 *
 * @throws `TypeError` if a field of `rule` is invalid.
 * @example
 * ```ts
 * import { defineRule, lintModule } from '@ptx/lint';
 * import { parse } from '@ptx/parser';
 *
 * const noTrap = defineRule({
 *   code: 'no-trap',
 *   create: (context) => ({
 *     Instruction(node) {
 *       if (node.opcode === 'trap') context.report({ node, message: '`trap` aborts the launch' });
 *     },
 *   }),
 * });
 * const module = parse('.version 8.0\n.target sm_80\n.address_size 64\n.entry k() { trap; }');
 * console.log(lintModule(module, { rules: [noTrap] }));
 * ```
 */
export function defineRule<const Code extends string, const MessageId extends string = never>(
  rule: Rule<Code, MessageId>,
): Rule<Code, MessageId> {
  assertRule(rule, 'rule');
  return rule;
}

export function assertRule(rule: unknown, name: string): void {
  assertOption(isObject(rule), name, 'an object with `code` and `create`', rule);
  const { code, create, severity } = rule;
  const isCode = typeof code === 'string' && /^[\w@/]+(?:-[\w@/]+)*$/.test(code);
  assertOption(isCode, `${name}.code`, "an identifier such as 'no-trap'", code);
  assertOption(typeof create === 'function', `${name}.create`, 'a function', create);
  if (severity !== undefined) assertSeverity(severity, `${name}.severity`);
}

export function assertSeverity(severity: unknown, name: string): void {
  const isValid = SEVERITIES.includes(severity as Severity);
  assertOption(isValid, name, "'error', 'warning' or 'off'", severity);
}
