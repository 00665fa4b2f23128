import { build } from '@ptx/ast';
import { NodePath } from './path.ts';
import { Traversal } from './traverse.ts';

let retainedPath: NodePath | undefined;

/**
 * Retains one path and its traversal. If a major collection finds none alive, V8 discards their
 * hidden classes and the optimized code that depends on them, and the next pass is much slower.
 */
export function retainTraversalClasses(): void {
  retainedPath ??= new NodePath(new Traversal([{}], false), build.sink(), null, null, null);
}
