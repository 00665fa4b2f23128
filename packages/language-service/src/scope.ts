import { walkNames, type Binding, type NameCursor } from '@ptx/analysis';
import type { Invalid, Module, Span } from '@ptx/ast';
import type { CursorContext } from './cursor-context.ts';
import { getChildren, type Child, type Container, type PathEntry } from './tree.ts';

/** Copies the containers along a path, with `marker` as an extra child of the innermost. */
function insertMarker([step, ...inner]: readonly PathEntry[], marker: Invalid): Container {
  const { container, index, child } = step!;
  let replacement: Child[] = child ? [child, marker] : [marker];
  if (inner[0]?.container.type === 'Block') {
    const body = insertMarker(inner, marker);
    replacement = [(child?.type === 'Block' ? body : { ...child, body }) as Child];
  }
  const children = getChildren(container);
  const earlier = children.slice(0, Math.max(index, 0));
  // Later labels of a block are in scope, but later module items are not.
  return (
    container.type === 'Module'
      ? { ...container, items: [...earlier.flatMap(stripBody), ...replacement] }
      : { ...container, statements: [...earlier, ...replacement, ...children.slice(index + 1)] }
  ) as Container;
}

function stripBody(item: Child): Child | [] {
  if (item.type === 'Section') return [];
  return item.type === 'FunctionDeclaration' ? { ...item, body: null } : item;
}

/** Runs `query` on the names in scope at the cursor, without resolving other functions. */
export function queryNames<T>(
  context: CursorContext,
  query: (names: NameCursor) => T,
  declare?: (binding: Binding) => void,
): T {
  const marker: Invalid = { type: 'Invalid', start: context.offset, end: context.offset, text: '' };
  let result: T | undefined;
  walkNames(insertMarker(context.path, marker) as Module, {
    declare,
    enter(node, names) {
      if (node === marker) result = query(names);
    },
  });
  return result as T;
}

/** Returns the binding that a name at the cursor declares or references. */
export function findBinding(
  context: CursorContext,
  name: Span & { readonly text: string },
): Binding | undefined {
  let declared: Binding | undefined;
  const used = queryNames(
    context,
    (names) => names.lookup(name.text),
    (binding) => {
      if (binding.id.start === name.start) declared = binding;
    },
  );
  return declared ?? used;
}
