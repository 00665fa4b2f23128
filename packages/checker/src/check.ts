import { assertModule, type Module, type ModuleItem } from '@ptx/ast';
import type { CheckDiagnostic } from './diagnostic.ts';
import { assertOptions, type CheckOptions } from './options.ts';
import { runRules } from './rule-runner.ts';
import { rules } from './rules/index.ts';
import { retainIdleRun } from './warm-up.ts';

/**
 * Checks a module. An error means that ptxas would reject it.
 *
 * @returns The diagnostics in source order. They do not repeat those of `parseTolerant`.
 * @throws `RangeError` if `options` names a version or a target that does not exist.
 * @example
 * ```ts
 * import { check } from '@ptx/checker';
 * import { parse } from '@ptx/parser';
 *
 * const module = parse('.version 8.0\n.target sm_90a\n.entry k() { wgmma.fence.sync.aligned; }');
 * for (const diagnostic of check(module, { target: 'sm_80' })) {
 *   if (diagnostic.code === 'needs-target') console.log(diagnostic.data.targets.join());
 * }
 * ```
 * ```text
 * sm_90a
 * ```
 */
export function check(module: Module, options: CheckOptions = {}): CheckDiagnostic[] {
  assertModule(module);
  return checkItems(module.items, module.source, options);
}

/**
 * The streaming form of {@link check}, with the same result. It releases the body of each function
 * before it reads the next item, so memory use follows the largest function.
 *
 * @param items The items of one module, in source order.
 * @param source The text that the spans of `items` index.
 * @throws `RangeError` if `options` names a version or a target that does not exist.
 * @example
 * ```ts
 * import { checkItems } from '@ptx/checker';
 * import { iterateItems } from '@ptx/parser';
 *
 * const source = '.version 8.0\n.target sm_80\n.entry k() { bra done; }';
 * console.log(checkItems(iterateItems(source), source)[0]?.message);
 * ```
 * ```text
 * `done` is not declared
 * ```
 */
export function checkItems(
  items: Iterable<ModuleItem>,
  source: string,
  options: CheckOptions = {},
): CheckDiagnostic[] {
  if (typeof items?.[Symbol.iterator] !== 'function' || typeof items === 'string') {
    throw new TypeError(`items must be an iterable of module items, received ${typeof items}`);
  }
  if (typeof source !== 'string') {
    throw new TypeError(`source must be a string, received ${typeof source}`);
  }
  assertOptions(options);
  retainIdleRun();
  return runRules(rules, items, source, options).diagnostics;
}
