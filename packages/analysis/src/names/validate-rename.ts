import { isValidName, type Identifier, type Module } from '@ptx/ast';
import { lookupSpecialRegister } from '@ptx/isa-table';
import type { Binding, Scope } from './binding.ts';
import { parseRangeMember } from './ranges.ts';
import { forEachUse } from './uses.ts';
import { walkNames } from './walk.ts';

/** The reason that {@link validateRename} rejects a rename. */
export interface RenameFailure {
  readonly code: 'undeclared-name' | 'invalid-name' | 'special-register' | 'name-conflict';
  readonly name: string;
  readonly newName: string;
}

/** The options of {@link validateRename}. */
export interface RenameValidationOptions {
  /** Selects the declarations to rename. Identify one by `id` or `scope.node`: bindings are per walk. */
  readonly isSelected: (binding: Binding) => boolean;
  /** Permits a new name to shadow another declaration, or be shadowed, if no use is captured. */
  readonly allowShadowing?: boolean;
}

/** A declaration as it is after the rename. */
interface Declaration {
  readonly binding: Binding;
  readonly oldName: string;
  readonly name: string;
  /** The size of a range; `null` for a single name. */
  readonly count: number | null;
}

/**
 * Checks that a set of simultaneous renames is valid and changes no name's binding.
 *
 * @param renames Old name to new name. `%r` is the range `%r<n>`, and `%r5` one member of it.
 * @returns The first failure, or `undefined` if all renames are valid.
 */
export function validateRename(
  module: Module,
  renames: ReadonlyMap<string, string>,
  { isSelected, allowShadowing = false }: RenameValidationOptions,
): RenameFailure | undefined {
  const declarations = collectDeclarations(module, renames, isSelected);
  const selected = declarations.filter((each) => isSelected(each.binding));
  const selectedByName = Map.groupBy(selected, ({ oldName }) => oldName);
  const findOverlaps = indexDeclarations(declarations);
  for (const [name, newName] of renames) {
    const code = findFailureCode(selectedByName.get(name), newName);
    if (code) return { code, name, newName };
  }
  return undefined;

  function findFailureCode(targets: readonly Declaration[] | undefined, newName: string) {
    if (!targets) return 'undeclared-name';
    if (targets[0]!.oldName === newName) return undefined;
    const isRange = targets.some(({ count }) => count !== null);
    if (!isValidName(newName) || (isRange && parseRangeMember(newName))) return 'invalid-name';
    if (lookupSpecialRegister(isRange ? `${newName}0` : newName)) return 'special-register';
    const hasConflict = (target: Declaration): boolean =>
      findOverlaps(target).some((other) => conflictsWith(target, other)) ||
      (allowShadowing && isUsedIn(module, target.binding.scope, undefined, target));
    return targets.some(hasConflict) ? 'name-conflict' : undefined;
  }

  function conflictsWith(target: Declaration, other: Declaration): boolean {
    if (other.oldName === target.oldName && isSelected(other.binding)) return false;
    const isInner = target.binding.scope.depth > other.binding.scope.depth;
    const [inner, outer] = isInner ? [target, other] : [other, target];
    const { scope, kind } = inner.binding;
    if (!isWithin(scope, outer.binding.scope)) return false;
    // A forward reference to a label resolves to an outer declaration of that name.
    if (!allowShadowing || kind === 'label' || scope === outer.binding.scope) return true;
    return isUsedIn(module, scope, outer.binding.id);
  }
}

function collectDeclarations(
  module: Module,
  renames: ReadonlyMap<string, string>,
  isSelected: (binding: Binding) => boolean,
): Declaration[] {
  const membersByPrefix = Map.groupBy(renames.keys(), (name) => parseRangeMember(name)?.prefix);
  const declarations: Declaration[] = [];
  walkNames(module, {
    declare(binding) {
      const count = binding.kind === 'variable' ? binding.count : null;
      const isRenamed = isSelected(binding);
      const name = (isRenamed ? renames.get(binding.name) : undefined) ?? binding.name;
      declarations.push({ binding, oldName: binding.name, name, count });
      if (!isRenamed || count === null) return;
      for (const oldName of membersByPrefix.get(binding.name) ?? []) {
        if (parseRangeMember(oldName)!.index >= count) continue;
        declarations.push({ binding, oldName, name: renames.get(oldName)!, count: null });
      }
    },
  });
  return declarations;
}

/** Returns a function that finds the declarations, in any scope, that share a name with its argument. */
function indexDeclarations(declarations: readonly Declaration[]) {
  const singles = declarations.filter(({ count }) => count === null);
  const singlesByName = Map.groupBy(singles, ({ name }) => name);
  const singlesByPrefix = Map.groupBy(singles, ({ name }) => parseRangeMember(name)?.prefix);
  const ranges = Map.groupBy(declarations, ({ name, count }) => (count === null ? null : name));
  return (target: Declaration): Declaration[] => {
    const { name, count } = target;
    if (count !== null) {
      const members = singlesByPrefix.get(name) ?? [];
      return ranges.get(name)!.concat(members.filter((each) => declaresName(target, each.name)));
    }
    const candidates = ranges.get(parseRangeMember(name)?.prefix ?? '') ?? [];
    return singlesByName.get(name)!.concat(candidates.filter((each) => declaresName(each, name)));
  };
}

function declaresName(declaration: Declaration, name: string): boolean {
  if (declaration.count === null) return declaration.name === name;
  const member = parseRangeMember(name);
  return member?.prefix === declaration.name && member.index < declaration.count;
}

function isWithin(scope: Scope | null, ancestor: Scope): boolean {
  while (scope && scope.depth > ancestor.depth) scope = scope.parent;
  return scope?.node === ancestor.node;
}

/** Whether `scope` uses the declaration `id` or, without one, an undeclared name of `declaration`. */
function isUsedIn(
  module: Module,
  scope: Scope,
  id: Identifier | undefined,
  declaration?: Declaration,
): boolean {
  let isUsed = false;
  walkNames(module, {
    enter(node, names) {
      if (isUsed || !isWithin(names.scope, scope)) return;
      forEachUse(node, (use) => {
        if (use.type !== 'Identifier' || names.lookup(use.name)?.id !== id) return;
        isUsed ||= !declaration || declaresName(declaration, use.name);
      });
    },
  });
  return isUsed;
}
