import { assertModule } from '@ptx/ast';
import { forEachUse, walkNames, type Binding } from '@ptx/analysis';
import type { Label, Module, ModuleItem, Statement } from '@ptx/ast';
import { transform } from '@ptx/visitor';
import { collectDebugSymbols } from './names/debug-names.ts';
import { expandBranchTargets } from './names/label-ranges.ts';

/**
 * Removes `.loc`, `.file`, the debug sections and the `debug` option of `.target`. In a module
 * with that option, also removes the labels that only debug information references.
 */
export function stripDebug(module: Module): Module {
  assertModule(module);
  // Unused labels affect ptxas's scheduling, so those of an optimized build are retained.
  const isUnusedLabel = isDebugBuild(module) ? createUnusedLabelTest(module) : () => false;
  const remove = (_: unknown, path: { remove(): void }): void => path.remove();
  return transform(
    { ...module, items: module.items.filter((item) => !isDebugInformation(item)) },
    {
      LocDirective: remove,
      IntermediateLocDirective: remove,
      Label(node, path) {
        if (isUnusedLabel(node)) path.remove();
      },
      TargetDirective(node, path) {
        const names = node.names.filter((name) => name !== 'debug');
        if (names.length === 0) path.remove();
        else if (names.length < node.names.length) path.replaceWith({ ...node, names });
      },
    },
  );
}

export function isDebugInformation({ type }: ModuleItem | Statement): boolean {
  switch (type) {
    case 'FileDirective':
    case 'LocDirective':
    case 'IntermediateLocDirective':
    case 'IntermediateSource':
    case 'Section':
    case 'DwarfSection':
    case 'DwarfData':
      return true;
    default:
      return false;
  }
}

function isDebugBuild({ items }: Module): boolean {
  return items.some((item) => item.type === 'TargetDirective' && item.names.includes('debug'));
}

/** LLVM emits these labels for debug sections, even if it emits no section. */
const DEBUG_LABEL = /^\$?L_*(?:tmp|func_begin|func_end)\d+$/;

function createUnusedLabelTest(module: Module): (label: Label) => boolean {
  const debugNames = collectDebugSymbols(module);
  const used = new Set<Binding['node'] | undefined>();
  walkNames(module, {
    enter(node, names) {
      if (isDebugInformation(node)) return;
      const statement =
        node.type === 'BranchTargets'
          ? { ...node, targets: expandBranchTargets(node, names) }
          : node;
      forEachUse(
        statement,
        (use) => use.type === 'Identifier' && used.add(names.lookup(use.name)?.node),
      );
    },
  });
  return (label) =>
    !used.has(label) && (debugNames.has(label.id.name) || DEBUG_LABEL.test(label.id.name));
}
