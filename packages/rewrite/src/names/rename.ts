import { parseRangeMember, resolveNames, validateRename } from '@ptx/analysis';
import type { Binding, RenameFailure } from '@ptx/analysis';
import { assertModule, build, type Module } from '@ptx/ast';
import { transform } from '@ptx/visitor';
import { RewriteError } from '../error.ts';
import { isDefinition } from '../tree.ts';
import { collectDebugRegisters, collectDebugSymbols } from './debug-names.ts';
import { replaceNames } from './replace-names.ts';

/** The options of {@link rename}. */
export interface RenameOptions {
  /** Renames the registers, labels, parameters and variables of this kernel or function. */
  readonly within?: string | undefined;
}

type Renames = ReadonlyMap<string, string>;

/**
 * Renames kernels, functions and module variables in every declaration and use. The renames are
 * simultaneous, so two names can be swapped.
 *
 * @param names Old name to new name, such as `{ saxpy: 'saxpy_v2' }`.
 * @throws {@link RewriteError} if an old name is undeclared, or a new name is invalid or in use.
 */
export function rename(
  module: Module,
  names: Readonly<Record<string, string>> | ReadonlyMap<string, string>,
  { within }: RenameOptions = {},
): Module {
  assertModule(module);
  const renames: Renames = names instanceof Map ? names : new Map(Object.entries(names));
  const isSelected = ({ scope, kind }: Binding): boolean =>
    kind !== 'section-label' && scope.function?.id.name === within;
  if (
    within !== undefined &&
    !module.items.filter(isDefinition).some(({ id }) => id.name === within)
  ) {
    throw new RewriteError(`The module defines no kernel or function \`${within}\``);
  }
  const failure = validateRename(module, renames, { isSelected });
  if (failure) throw new RewriteError(formatFailure(failure, within));
  if (within !== undefined) rejectDebugRegisters(module, renames);

  const mapName = (name: string, binding: Binding): string => {
    if (!isSelected(binding)) return name;
    if (name === binding.name) return renames.get(name) ?? name;
    const { index } = parseRangeMember(name)!;
    const prefix = renames.get(binding.name);
    return renames.get(binding.name + index) ?? (prefix === undefined ? name : prefix + index);
  };
  const debugRenames = getDebugRenames(module, renames, mapName);
  const mapDebugName = (name: string): string => debugRenames.get(name) ?? name;
  return declareRenamedMembers(replaceNames(module, { mapName, mapDebugName }), renames, within);
}

function formatFailure({ code, name, newName }: RenameFailure, within: string | undefined): string {
  if (code === 'undeclared-name') {
    const scope = within === undefined ? 'at module scope' : `in \`${within}\``;
    return `\`${name}\` is not declared ${scope}`;
  }
  if (code !== 'invalid-name') return `Cannot rename \`${name}\`: \`${newName}\` is in use`;
  return `${JSON.stringify(newName)} is not a valid name for \`${name}\``;
}

/** Returns the renames that apply in debug sections, where a name refers to its outermost declaration. */
function getDebugRenames(
  module: Module,
  renames: Renames,
  mapName: (name: string, binding: Binding) => string,
): Renames {
  const debugRenames = new Map<string, string>();
  if (collectDebugSymbols(module).isDisjointFrom(renames)) return debugRenames;
  for (const { name, binding, statement } of resolveNames(module).references) {
    const isDebug = statement.type === 'Section' || statement.type === 'DwarfData';
    if (isDebug && binding) debugRenames.set(name, mapName(name, binding));
  }
  return debugRenames;
}

/** Adds a declarator for each register that was renamed out of its range. */
function declareRenamedMembers(module: Module, renames: Renames, within: string | undefined) {
  const membersByPrefix = Map.groupBy(renames.keys(), (name) => {
    const prefix = parseRangeMember(name)?.prefix;
    return prefix && (renames.get(prefix) ?? prefix);
  });
  return transform(module, {
    VariableDeclaration(node, path) {
      if (path.function?.id.name !== within) return;
      const added = node.declarators.flatMap(({ id, count }) =>
        (count === null ? [] : (membersByPrefix.get(id.name) ?? []))
          .filter((name) => parseRangeMember(name)!.index < count!)
          .map((name) => build.declarator(renames.get(name)!)),
      );
      if (added.length === 0) return;
      path.replaceWith({ ...node, declarators: [...node.declarators, ...added] });
    },
  });
}

function rejectDebugRegisters(module: Module, renames: Renames): void {
  for (const name of collectDebugRegisters(module)) {
    if (!renames.has(name) && !renames.has(parseRangeMember(name)?.prefix ?? '')) continue;
    throw new RewriteError(
      `Cannot rename \`${name}\`: its name is encoded in DWARF data; use stripDebug first`,
    );
  }
}
