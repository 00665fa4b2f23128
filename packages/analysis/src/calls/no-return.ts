import type { HeaderDirective, ModuleItem } from '@ptx/ast';

export function hasNoReturnDirective(node: {
  readonly directives: readonly HeaderDirective[];
}): boolean {
  return node.directives.some(
    (directive) => directive.type === 'FunctionDirective' && directive.name === 'noreturn',
  );
}

/** Returns the names of the functions among `items` that are declared `.noreturn`. */
export function findNoReturnFunctions(items: readonly ModuleItem[]): Set<string> {
  const names = new Set<string>();
  for (const item of items) {
    if (item.type === 'FunctionDeclaration' && hasNoReturnDirective(item)) names.add(item.id.name);
  }
  return names;
}
