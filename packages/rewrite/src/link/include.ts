import { cloneNode, type Module } from '@ptx/ast';
import { readHeader } from '@ptx/isa-table';
import { RewriteError } from '../error.ts';
import { isHeaderDirective } from '../header/platform.ts';
import { collectDebugNames } from '../names/debug-names.ts';
import { addDeclaredNames, type NameSet } from '../names/name-set.ts';
import { convertToPlatform, mergeHeaderSettings } from './header.ts';
import { FileTable } from './line-info.ts';
import { hasDebugConflict, renameConflicts } from './separate-names.ts';
import { collectLinkSymbols, describeMismatch, removeSymbols } from './symbols.ts';

/**
 * Returns the items that `ModuleEditor.include` adds to `host`, and the symbols whose `.extern`
 * declarations are then obsolete.
 *
 * @param usedNames The names in `host`. Those of `other` are added.
 */
export function prepareInclusion(host: Module, other: Module, usedNames: NameSet) {
  const input = { name: 'the included module', module: other };
  const header = readHeader(host);
  const { options } = mergeHeaderSettings([{ name: 'the edited module', module: host }, input]);
  const missingOption = options.find((option) => !header.options.includes(option));
  if (missingOption !== undefined) {
    throw new RewriteError(
      `The included module requires \`.target ${missingOption}\`; use linkModules`,
    );
  }

  const hostSymbols = collectLinkSymbols(host);
  const resolvedExterns = new Set<string>();
  const duplicates = new Set<string>();
  for (const [name, symbol] of collectLinkSymbols(other)) {
    if (!usedNames.has(name)) continue;
    const existing = hostSymbols.get(name);
    const strengths = [existing?.strength, symbol.strength];
    const isLinkable = strengths.includes('extern') || strengths.every((value) => value === 'weak');
    if (!existing || !isLinkable) {
      throw new RewriteError(
        `Both modules declare \`${name}\`; rename it in one of them, or use linkModules`,
      );
    }
    const mismatch = describeMismatch(existing, symbol);
    if (mismatch) throw new RewriteError(`\`${name}\` is declared as both ${mismatch}`);
    if (existing.strength !== 'extern') duplicates.add(name);
    else if (symbol.strength !== 'extern') resolvedExterns.add(name);
  }

  addDeclaredNames(usedNames, other);
  const { version, target } = header;
  let module = cloneNode(convertToPlatform(input, { version, target }));
  module = new FileTable(host.items).mergeLineInformation(module, usedNames);
  const debugNames = collectDebugNames(host);
  module = renameConflicts(module, usedNames, (binding) => hasDebugConflict(binding, debugNames));
  const items = module.items.filter((item) => !isHeaderDirective(item));
  return { items: removeSymbols(items, (name) => duplicates.has(name)), resolvedExterns };
}
