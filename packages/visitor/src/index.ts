import type { Node } from '@ptx/ast';
import { retainTraversalClasses } from './keep-alive.ts';
import { Traversal } from './traverse.ts';
import type { Transformer, Visitor } from './types.ts';

export type * from './types.ts';

/**
 * Calls `visitors` for the nodes of `root`, in source order and in a single pass.
 *
 * @throws `TypeError` if a visitor has a handler for an unknown node type.
 * @example
 * ```ts
 * import { parse } from '@ptx/parser';
 * import { walk } from '@ptx/visitor';
 *
 * walk(parse('.entry k() { ret; }'), { Instruction: (node) => console.log(node.opcode) });
 * ```
 */
export function walk(root: Node, visitors: Visitor | readonly Visitor[]): void {
  retainTraversalClasses();
  new Traversal([visitors].flat(), false).visitRoot(root);
}

/**
 * Applies the edits that `transformers` make, in a single pass. `root` is not modified.
 *
 * @returns The edited tree, which shares its unedited nodes with `root`.
 * @throws `TypeError` if an edit would produce an invalid tree.
 * @example
 * ```ts
 * import { parse, parseFragment } from '@ptx/parser';
 * import { print } from '@ptx/printer';
 * import { transform } from '@ptx/visitor';
 *
 * const edited = transform(parse('.entry k() { ret; }'), {
 *   Instruction: (_node, path) => path.insertBefore(parseFragment('membar.gl;')),
 * });
 * console.log(print(edited));
 * ```
 */
export function transform<N extends Node>(
  root: N,
  transformers: Transformer | readonly Transformer[],
): N {
  retainTraversalClasses();
  return new Traversal([transformers].flat(), true).visitRoot(root) as N;
}
