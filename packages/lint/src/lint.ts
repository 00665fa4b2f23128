import {
  assertModule,
  limits,
  type Diagnostic,
  type Module,
  type ModuleItem,
  type Statement,
} from '@ptx/ast';
import { addSourcePositions, check, checkItems } from '@ptx/checker';
import { isCallInstruction } from '@ptx/isa-table';
import { filterDisabledDiagnostics, findDirectiveComments } from './disable-comments.ts';
import { assertLintOptions, type LintOptions } from './options.ts';
import { runRules } from './run-rules.ts';

/** The module items that the rules need for a kernel without calls. */
const DECLARATION_TYPES = new Set(['VersionDirective', 'TargetDirective', 'VariableDeclaration']);
const MIN_LENGTH_PER_DECLARATION = 10;

/**
 * Returns the diagnostics of the checker, the default rules and `options.rules`, in source order.
 * They do not repeat those of `parseTolerant`.
 *
 * @throws `TypeError` if an option is invalid, or `RangeError` for an unknown target or version.
 * @example
 * ```ts
 * import { lintModule } from '@ptx/lint';
 * import { parse } from '@ptx/parser';
 *
 * const module = parse(`.version 8.0
 * .target sm_80
 * .address_size 64
 * .entry k() { .shared .b32 total; .reg .b32 %r; st.shared.u32 [total], %r; }`);
 * for (const { code, message } of lintModule(module)) console.log(code, message);
 * ```
 */
export function lintModule(module: Module, options: LintOptions = {}): Diagnostic[] {
  assertModule(module);
  assertLintOptions(options, 'options');
  const checkerDiagnostics = check(module, options);
  return combineDiagnostics(module, checkerDiagnostics, runRules(module, options), options);
}

/**
 * The streaming form of {@link lintModule}, with the same result. It releases each kernel that has
 * no call and no diagnostic. With `options.rules` it retains all items, which a rule can inspect.
 *
 * @param items The items of one module, in source order.
 * @param source The text that the spans of `items` index.
 * @throws `TypeError` if an option is invalid, or `RangeError` for an unknown target or version.
 */
export function lintItems(
  items: Iterable<ModuleItem>,
  source: string,
  options: LintOptions = {},
): Diagnostic[] {
  assertLintOptions(options, 'options');
  const createModule = (moduleItems: ModuleItem[]): Module => ({
    type: 'Module',
    start: 0,
    end: source.length,
    source,
    items: moduleItems,
  });
  if (options.rules?.length) return lintModule(createModule([...items]), options);
  const declarations: ModuleItem[] = [];
  const retainedItems: ModuleItem[] = [];
  const reportedKernels: ModuleItem[] = [];
  const ruleDiagnostics: Diagnostic[] = [];

  function* lintLeafKernels(): Generator<ModuleItem> {
    for (const item of items) {
      yield item;
      // Each run indexes the declarations, which must not cost more than the kernel.
      if (
        !isLeafKernel(item) ||
        item.end - item.start < MIN_LENGTH_PER_DECLARATION * declarations.length
      ) {
        retainedItems.push(item);
        if (DECLARATION_TYPES.has(item.type)) declarations.push(item);
        continue;
      }
      const diagnostics = runRules(createModule([...declarations, item]), options).filter(
        ({ start }) => start >= item.start,
      );
      if (diagnostics.length > 0) reportedKernels.push(item);
      for (const diagnostic of diagnostics) ruleDiagnostics.push(diagnostic);
    }
  }

  const checkerDiagnostics = checkItems(lintLeafKernels(), source, options);
  const diagnostics = [...ruleDiagnostics, ...runRules(createModule(retainedItems), options)];
  const module = createModule(
    [...retainedItems, ...reportedKernels].sort((a, b) => a.start - b.start),
  );
  return combineDiagnostics(module, checkerDiagnostics, diagnostics, options);
}

function isLeafKernel(item: ModuleItem): boolean {
  const containsCall = (node: Statement): boolean =>
    node.type === 'Block'
      ? node.statements.some(containsCall)
      : node.type === 'Instruction' && isCallInstruction(node);
  return (
    item.type === 'FunctionDeclaration' &&
    item.kind === 'entry' &&
    item.body !== null &&
    !containsCall(item.body)
  );
}

function combineDiagnostics(
  module: Module,
  checkerDiagnostics: readonly Diagnostic[],
  ruleDiagnostics: readonly Diagnostic[],
  { severities = {} }: LintOptions,
): Diagnostic[] {
  const configured = checkerDiagnostics.flatMap((diagnostic) => {
    const severity = severities[diagnostic.code] ?? diagnostic.severity;
    return severity === 'off' ? [] : { ...diagnostic, severity };
  });
  const diagnostics = [...configured, ...ruleDiagnostics];
  if (diagnostics.length === 0) return diagnostics;
  const enabled = filterDisabledDiagnostics(
    diagnostics,
    module.source,
    findDirectiveComments(module.source),
  );
  return addSourcePositions(module, sortAndLimitDiagnostics(enabled));
}

/** Sorts diagnostics by offset. If their count exceeds the limit, errors take priority. */
export function sortAndLimitDiagnostics(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const getRank = ({ code, severity }: Diagnostic) =>
    code === 'diagnostics-limit' ? 2 : severity === 'error' ? 0 : 1;
  const ranked = diagnostics.toSorted((a, b) => getRank(a) - getRank(b));
  const retained = ranked.slice(0, limits.diagnostics).sort((a, b) => a.start - b.start);
  const firstDropped = ranked[limits.diagnostics];
  if (!firstDropped) return retained;
  const { severity, start, end } = firstDropped;
  const message = `Only the first ${limits.diagnostics} diagnostics are reported`;
  return [...retained, { severity, code: 'diagnostics-limit', message, start, end }];
}
