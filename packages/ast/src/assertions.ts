import { is, isNode } from './guards.ts';
import type { Module, Node } from './nodes/index.ts';

/**
 * Asserts that `value` is a node.
 *
 * @throws `TypeError` that describes the value received.
 */
export function assertNode(value: unknown): asserts value is Node {
  if (!isNode(value)) throw new TypeError(`Expected a node, but got ${describeValue(value)}`);
}

/**
 * Asserts that `value` is a `Module`.
 *
 * @throws `TypeError` that describes the value received.
 */
export function assertModule(value: unknown): asserts value is Module {
  if (is(value, 'Module')) return;
  throw new TypeError(
    `Expected a Module, such as \`parse\` returns, but got ${describeValue(value)}`,
  );
}

/** Describes `value` for an error message, with a hint for common mistakes. */
function describeValue(value: unknown): string {
  if (value === null || value === undefined) return String(value);
  if (typeof value === 'string') return 'text; turn it into nodes with `parse` or `parseFragment`';
  if (typeof value !== 'object') return `a ${typeof value}`;
  if (Array.isArray(value)) return 'an array; take its nodes one at a time, or use `build.block`';
  if ('module' in value) return 'an object; pass its `module`';
  if (!('type' in value)) return 'an object without a `type`';
  if (value.type === 'Outline') return 'an Outline, which has no bodies';
  if (value.type === 'Comment')
    return 'a Comment, which belongs in a field such as `leadingComments`';
  return `${isNode(value) ? 'a node' : 'an object'} of type ${String(value.type)}`;
}
