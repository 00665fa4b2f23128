import type { Binding } from '@ptx/analysis';
import { build, type Identifier, type Statement } from '@ptx/ast';
import { forEachIdentifier } from '../tree.ts';
import { collectDeclaredNames, getRangeSize, NameSet, wrapInFunction } from './name-set.ts';
import { replaceNames } from './replace-names.ts';

/**
 * Renames each declaration in `code` that would capture an external identifier: one that was bound
 * outside `code` and must keep its binding.
 */
export function avoidCapture(
  code: readonly Statement[],
  isExternal: (id: Identifier) => boolean,
): readonly Statement[] {
  if (!mayCapture(code, isExternal)) return code;
  const capturing = new Map<Identifier, Binding>();
  replaceNames(wrapInFunction(code), {
    mapName(name, binding, id) {
      const isCaptured = binding.scope.depth > 0 && isExternal(id) && !isExternal(binding.id);
      if (isCaptured) capturing.set(binding.id, binding);
      return name;
    },
  });
  if (capturing.size === 0) return code;

  const usedNames = collectDeclaredNames(code);
  forEachIdentifier(build.block(code), ({ name }) => usedNames.add(name));
  const newNames = new Map<Identifier, string>();
  for (const [id, binding] of capturing) {
    newNames.set(id, usedNames.reserveDeclaration(id.name, getRangeSize(binding)));
  }
  const { body } = replaceNames(wrapInFunction(code), {
    mapName(name, binding, id) {
      const newName = isExternal(id) ? undefined : newNames.get(binding.id);
      return newName === undefined ? name : newName + name.slice(binding.name.length);
    },
  });
  // Renaming an inner declaration can expose an outer one of the same name.
  return avoidCapture(body!.statements, isExternal);
}

/** A conservative test that needs no name resolution. */
function mayCapture(code: readonly Statement[], isExternal: (id: Identifier) => boolean): boolean {
  const declared = new NameSet();
  const addDeclarations = (node: Statement): void => {
    if (node.type === 'Block') node.statements.forEach(addDeclarations);
    else if ('id' in node) declared.add(node.id.name);
    else if (node.type === 'VariableDeclaration') {
      for (const { id, count } of node.declarators) declared.add(id.name, count);
    }
  };
  code.forEach(addDeclarations);
  let hasMatch = false;
  if (declared.isEmpty) return false;
  forEachIdentifier(build.block(code), (id) => {
    hasMatch ||= declared.has(id.name) && isExternal(id);
  });
  return hasMatch;
}
