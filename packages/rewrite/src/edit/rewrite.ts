import { assertModule } from '@ptx/ast';
import type { Module } from '@ptx/ast';
import { describeValue } from '../describe-value.ts';
import { validateAndUpgrade } from '../header/upgrade-header.ts';
import { ModuleEdits } from './module-editor.ts';
import type { ModuleEditor, RewriteOptions } from './types.ts';

/**
 * Applies the edits that `record` requests, in one pass after it returns. The result is checked,
 * and its header is raised if the new code requires that. `module` is not modified.
 *
 * @throws {@link RewriteError} if an edit is impossible or would add an error to the module.
 *
 * @example
 * ```ts
 * import { parse } from '@ptx/parser';
 * import { print } from '@ptx/printer';
 * import { ptx, rewrite } from '@ptx/rewrite';
 *
 * const module = parse('.version 8.0 .target sm_80 .entry k() {\n  ret;\n}');
 * const fenced = rewrite(module, ({ kernels }) => {
 *   for (const kernel of kernels) kernel.insertAtExits(ptx`membar.gl;`);
 * });
 * console.log(print(fenced).includes('membar.gl;'));
 * ```
 * ```text
 * true
 * ```
 */
export function rewrite(
  module: Module,
  record: (edit: ModuleEditor) => void,
  { raise = 'both', check = true }: RewriteOptions = {},
): Module {
  assertModule(module);
  if (raise !== 'both' && raise !== 'version' && raise !== 'none') {
    throw new TypeError(
      `options.raise must be 'both', 'version' or 'none', received ${describeValue(raise)}`,
    );
  }
  const edits = new ModuleEdits(module);
  if ((record(edits) as unknown) instanceof Promise) {
    throw new TypeError('The callback of `rewrite` cannot be async: later edits would be lost');
  }
  const edited = edits.applyEdits();
  return check ? validateAndUpgrade(module, edited, raise) : edited;
}
