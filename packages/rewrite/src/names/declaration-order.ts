import { forEachUse, walkNames } from '@ptx/analysis';
import { build, cloneNode, type Module, type ModuleItem } from '@ptx/ast';
import { getDeclaredSymbols } from '../tree.ts';

/**
 * Declares each module symbol before its first use, as ptxas requires: a variable moves up, and a
 * function gets a prototype. Returns `module` itself if it is already in order.
 */
export function declareBeforeUse(module: Module): Module {
  const firstDeclarations = new Map<string, ModuleItem>();
  for (const item of module.items) {
    for (const name of getDeclaredSymbols(item)) firstDeclarations.getOrInsert(name, item);
  }
  const { dependencies, hasForwardUse } = findDependencies(module, firstDeclarations);
  if (!hasForwardUse) return module;

  const items: ModuleItem[] = [];
  const visited = new Set<ModuleItem>();
  const declaredNames = new Set<string>();
  for (const root of module.items) {
    // A depth-first traversal with an explicit stack, because initializers can form long chains.
    const stack: { item: ModuleItem; uses: Iterator<string, undefined> }[] = [];
    const pushItem = (item: ModuleItem): void => {
      if (visited.has(item)) return;
      visited.add(item);
      stack.push({ item, uses: (dependencies.get(item) ?? []).values() });
    };
    pushItem(root);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const name = top.uses.next().value;
      if (name === undefined) {
        items.push(stack.pop()!.item);
        for (const declared of getDeclaredSymbols(top.item)) declaredNames.add(declared);
      } else if (!declaredNames.has(name) && firstDeclarations.get(name) !== top.item) {
        pushItem(toForwardDeclaration(firstDeclarations.get(name)!));
      }
    }
  }
  return { ...module, items };
}

/** Maps each item to the module symbols that it references. */
function findDependencies(module: Module, declarations: ReadonlyMap<string, ModuleItem>) {
  const dependencies = new Map<ModuleItem, Set<string>>();
  let hasForwardUse = false;
  walkNames(module, {
    enter(node, names) {
      if (node.type === 'Section' || node.type === 'DwarfData') return;
      forEachUse(node, (use) => {
        if (use.type !== 'Identifier' || !declarations.has(use.name)) return;
        const binding = names.lookup(use.name);
        if (binding && binding.scope.depth > 0) return;
        hasForwardUse ||= !binding;
        const item = names.scope.function ?? (node as ModuleItem);
        dependencies.getOrInsertComputed(item, () => new Set()).add(use.name);
      });
    },
  });
  return { dependencies, hasForwardUse };
}

function toForwardDeclaration(item: ModuleItem): ModuleItem {
  if (item.type !== 'FunctionDeclaration' || item.body === null) return item;
  const { linkage, kind, attributes, returns, parameters, hasParameterList } = item;
  // A kernel's tuning directives are only valid on its definition.
  const directives = item.directives.filter(
    ({ type }) => kind === 'func' && type === 'FunctionDirective',
  );
  const header = { linkage, kind, attributes, returns, parameters, hasParameterList, directives };
  return cloneNode(build.functionDeclaration(item.id.name, header));
}
