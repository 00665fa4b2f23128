import { assertModule, is, type Module } from '@ptx/ast';
import { transform, type Transformer } from '@ptx/visitor';
import { describeValue } from './describe-value.ts';
import { validateAndUpgrade } from './header/upgrade-header.ts';

/** A function from module to module, or a visitor for `transform`. */
export type Pass = ((module: Module) => Module) | Transformer;

/**
 * Runs `passes` in order. The result of each is checked as that of `rewrite` is: its header is
 * raised if the new code requires that, and any other new error is rejected.
 *
 * @throws {@link RewriteError} if a pass adds an error to the module.
 * @throws TypeError if a pass is neither a function nor a visitor, or returns no module.
 *
 * @example
 * ```ts
 * import { parse } from '@ptx/parser';
 * import { print } from '@ptx/printer';
 * import { applyPasses, stripDebug } from '@ptx/rewrite';
 *
 * const module = parse('.version 8.0 .target sm_80 .entry k() { brkpt; ret; }');
 * const result = applyPasses(module, [
 *   stripDebug,
 *   { Instruction: (node, path) => void (node.opcode === 'brkpt' && path.remove()) },
 * ]);
 * console.log(print(result).includes('brkpt'));
 * ```
 * ```text
 * false
 * ```
 */
export function applyPasses(module: Module, passes: readonly Pass[]): Module {
  assertModule(module);
  if (!Array.isArray(passes)) {
    throw new TypeError(`passes must be an array, received ${describeValue(passes)}`);
  }
  return passes.reduce((input: Module, pass: Pass) => {
    const output = runPass(input, pass);
    return output === input ? input : validateAndUpgrade(input, output, 'both');
  }, module);
}

function runPass(module: Module, pass: Pass): Module {
  if (typeof pass === 'object' && pass !== null) return transform(module, pass);
  if (typeof pass !== 'function') {
    throw new TypeError(`A pass must be a function or a visitor, received ${describeValue(pass)}`);
  }
  const result: unknown = pass(module);
  if (is(result, 'Module')) return result;
  const received = result instanceof Promise ? 'a Promise' : describeValue(result);
  throw new TypeError(`A pass must return a Module, received ${received}`);
}
