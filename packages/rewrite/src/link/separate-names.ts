import { walkNames, type Binding } from '@ptx/analysis';
import type { Module } from '@ptx/ast';
import { getRangeSize, type NameSet } from '../names/name-set.ts';
import { replaceNames } from '../names/replace-names.ts';

/**
 * Gives an unused name to each declaration for which `hasConflict` returns true.
 *
 * @param usedNames The names of all modules. The new names are added.
 */
export function renameConflicts(
  module: Module,
  usedNames: NameSet,
  hasConflict: (binding: Binding) => boolean,
): Module {
  const getKey = (binding: Binding): string =>
    `${binding.scope.depth === 0 && binding.kind !== 'section-label'} ${getRangeSize(binding) !== null} ${binding.name}`;
  const newNames = new Map<string, string>();
  const debugNames = new Map<string, string>();
  walkNames(module, {
    declare(binding) {
      const { name } = binding;
      if (!hasConflict(binding)) return;
      const newName = newNames.getOrInsertComputed(getKey(binding), () =>
        usedNames.reserveDeclaration(name, getRangeSize(binding)),
      );
      if (binding.scope.depth === 0 || !debugNames.has(name)) debugNames.set(name, newName);
    },
  });
  if (newNames.size === 0) return module;
  return replaceNames(module, {
    mapName(name, binding) {
      const newName = debugNames.has(binding.name) ? newNames.get(getKey(binding)) : undefined;
      return newName === undefined ? name : newName + name.slice(binding.name.length);
    },
    mapDebugName: (name) => debugNames.get(name) ?? name,
  });
}

/** Whether a label, variable or section label would be confused with one in `debugNames`. */
export function hasDebugConflict(binding: Binding, debugNames: ReadonlySet<string>): boolean {
  return (
    (binding.scope.depth > 0 || binding.kind === 'section-label') && debugNames.has(binding.name)
  );
}
