import type { Diagnostic, Module, Span } from '@ptx/ast';
import { readHeader } from '@ptx/isa-table';
import { walk, type Visitor } from '@ptx/visitor';
import { ModuleAnalyses } from './analyses.ts';
import type { LintOptions } from './options.ts';
import type { Rule, RuleReport, RuleVisitor } from './rule.ts';
import { builtinRules } from './rules/index.ts';
import { assertOption, isObject } from './validate.ts';

interface EnabledRule {
  readonly rule: Rule;
  readonly severity: Diagnostic['severity'];
}

/** Runs the visitors of all rules in one traversal, then their `analyzeFunction` handlers. */
export function runRules(module: Module, options: LintOptions): Diagnostic[] {
  const header = readHeader(module);
  const platform = {
    version: options.version ?? header.version,
    target: options.target ?? header.target,
  };
  const diagnostics: Diagnostic[] = [];
  const analyses = new ModuleAnalyses(module);
  const visitors: Visitor[] = [];
  const functionHandlers: NonNullable<RuleVisitor['analyzeFunction']>[] = [];
  for (const enabledRule of listEnabledRules(options)) {
    const { rule } = enabledRule;
    const reportDiagnostic = (details: RuleReport) =>
      void diagnostics.push(createDiagnostic(enabledRule, details));
    const handlers = rule.create({ module, platform, analyses, report: reportDiagnostic });
    assertOption(
      isObject(handlers),
      `the result of \`create\` in ${rule.code}`,
      'a visitor',
      handlers,
    );
    const { analyzeFunction, ...visitor } = addRuleToErrors(handlers as RuleVisitor, rule.code);
    if (Object.keys(visitor).length > 0) visitors.push(visitor);
    if (analyzeFunction) functionHandlers.push(analyzeFunction);
  }
  if (visitors.length > 0) walk(module, visitors);
  if (functionHandlers.length === 0) return diagnostics;
  for (const fn of analyses.functions.values()) {
    for (const analyzeFunction of functionHandlers) analyzeFunction(fn);
    // No other function's analysis depends on a kernel's.
    if (fn.node.kind === 'entry') fn.clearCache();
  }
  return diagnostics;
}

function listEnabledRules({ rules = [], severities = {} }: LintOptions): EnabledRule[] {
  return [...new Set<Rule>([...builtinRules, ...rules])].flatMap((rule) => {
    const severity =
      (Object.hasOwn(severities, rule.code) ? severities[rule.code] : rule.severity) ?? 'warning';
    return severity === 'off' ? [] : { rule, severity };
  });
}

/** Wraps each function of a visitor, so that an exception identifies its rule. */
function addRuleToErrors<T>(handler: T, code: string): T {
  if (isObject(handler)) {
    return Object.fromEntries(
      Object.entries(handler).map(([key, member]) => [key, addRuleToErrors(member, code)]),
    ) as T;
  }
  if (typeof handler !== 'function') return handler;
  return ((node: unknown, path: unknown) => {
    try {
      handler(node, path);
    } catch (cause) {
      throw new Error(`rule ${code} failed: ${cause instanceof Error ? cause.message : cause}`, {
        cause,
      });
    }
  }) as T;
}

function createDiagnostic({ rule, severity }: EnabledRule, report: RuleReport): Diagnostic {
  const { code } = rule;
  const { node, messageId, data, fixes = [] } = report;
  assertOption(Number.isInteger(node?.start), `report.node in ${code}`, 'a node or a span', node);
  const template = messageId === undefined ? report.message : rule.messages?.[messageId];
  assertOption(
    typeof template === 'string',
    `report.${messageId === undefined ? 'message' : 'messageId'} in ${code}`,
    messageId === undefined ? 'a string' : 'a key of `messages`',
    messageId ?? template,
  );
  const message = template.replace(/\{\{\s*(\w+)\s*\}\}/g, (placeholder, key: string) =>
    String(data?.[key] ?? placeholder),
  );
  const related = (report.related ?? [])
    .map(({ node, message }) => ({ message, start: node.start, end: node.end }))
    .filter(hasSource);
  return {
    severity,
    code,
    message,
    start: node.start,
    end: node.end,
    ...((data ?? messageId) && { data: { ...(messageId && { messageId }), ...data } }),
    ...(related.length > 0 && { related }),
    ...(fixes.length > 0 && fixes.every(hasSource) && { fixes }),
  };
}

function hasSource({ start }: Span): boolean {
  return start >= 0;
}
