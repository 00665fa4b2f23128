import { walkNames, type Binding } from '@ptx/analysis';
import type { Module, ModuleItem, VariableDeclaration } from '@ptx/ast';
import { collectDeclaredNames, getRangeSize, NameSet } from '../names/name-set.ts';
import { replaceNames } from '../names/replace-names.ts';
import { flatMapStatements, isDefinition } from '../tree.ts';

/**
 * Moves the static variables of `callees` to module scope, because all copies must share them, and
 * renames the local names that would shadow a module symbol in an inlined body.
 */
export function prepareScopes(module: Module, callees: ReadonlySet<string>): Module {
  const isHoisted = (binding: Binding): boolean =>
    binding.node.type === 'VariableDeclaration' &&
    isStatic(binding.node) &&
    callees.has(binding.scope.function?.id.name ?? '');
  const moduleNames = new NameSet();
  const declarationCounts = new Map<string, number>();
  walkNames(module, {
    declare(binding) {
      const { name, scope } = binding;
      if (scope.depth === 0) moduleNames.add(name, getRangeSize(binding));
      declarationCounts.set(name, (declarationCounts.get(name) ?? 0) + 1);
    },
  });
  const renamed = renameBindings(module, (binding) => {
    const { name, scope, node } = binding;
    if (scope.depth === 0 || ('linkage' in node && node.linkage === 'extern')) return false;
    if (isHoisted(binding)) return declarationCounts.get(name)! > 1;
    return moduleNames.conflictsWith(name, getRangeSize(binding));
  });
  const items = renamed.items.flatMap((item): ModuleItem[] => {
    if (!isDefinition(item) || !callees.has(item.id.name)) return [item];
    const hoisted: ModuleItem[] = [];
    const statements = flatMapStatements(item.body.statements, (node) => {
      if (node.type !== 'VariableDeclaration' || !isStatic(node)) return undefined;
      hoisted.push(node);
      return [];
    });
    return hoisted.length > 0
      ? [...hoisted, { ...item, body: { ...item.body, statements } }]
      : [item];
  });
  return { ...renamed, items };
}

function isStatic({ space }: VariableDeclaration): boolean {
  return space !== 'reg' && space !== 'param' && space !== 'local';
}

function renameBindings(module: Module, shouldRename: (binding: Binding) => boolean): Module {
  let usedNames: NameSet | undefined;
  const newNames = new Map<Binding, string>();
  const createName = (binding: Binding): string => {
    if (!shouldRename(binding)) return binding.name;
    usedNames ??= collectDeclaredNames(module);
    return usedNames.reserveDeclaration(binding.name, getRangeSize(binding));
  };
  return replaceNames(module, {
    mapName: (name, binding) =>
      newNames.getOrInsertComputed(binding, createName) + name.slice(binding.name.length),
  });
}
