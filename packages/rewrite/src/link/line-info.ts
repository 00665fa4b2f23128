import { build, type FileDirective, type Module, type ModuleItem, type Node } from '@ptx/ast';
import { transform } from '@ptx/visitor';
import type { NameSet } from '../names/name-set.ts';

/** The section with the function names that `.loc` refers to. */
const STRING_SECTION = 'debug_str';

/** Whether `item` is DWARF data, which has offsets and file indices that cannot be relocated. */
export function isDwarfData(item: ModuleItem): boolean {
  if (item.type === 'Section') return item.name !== STRING_SECTION;
  return item.type === 'DwarfSection' || item.type === 'DwarfData';
}

/** The `.file` directives of a module that other modules are merged into. */
export class FileTable {
  private readonly indices = new Map<string, number>();
  private lastIndex = 0;

  constructor(items: readonly ModuleItem[]) {
    for (const item of items) {
      if (item.type !== 'FileDirective') continue;
      this.indices.set(getFileKey(item), item.index);
      this.lastIndex = Math.max(this.lastIndex, item.index);
    }
  }

  /** Returns `module` with its line information renumbered for this table, and without DWARF data. */
  mergeLineInformation(module: Module, usedNames: NameSet): Module {
    const newIndices = new Map<number, number>();
    const items = module.items.flatMap((item): ModuleItem | [] => {
      if (item.type !== 'FileDirective') return isDwarfData(item) ? [] : item;
      const isNew = !this.indices.has(getFileKey(item));
      const index = this.indices.getOrInsertComputed(getFileKey(item), () => ++this.lastIndex);
      newIndices.set(item.index, index);
      return isNew ? { ...item, index } : [];
    });
    const renumberFile = <N extends Node & { readonly file: number }>(node: N): N => {
      const file = newIndices.get(node.file) ?? node.file;
      return file === node.file ? node : { ...node, file };
    };
    // `.debug_str+8` is relative to the start of this module's strings, which now needs a label.
    let stringsLabel: string | undefined;
    const renumbered = transform(
      { ...module, items },
      {
        LocDirective: { exit: (node, path) => path.replaceWith(renumberFile(node)) },
        InlinedAt: { exit: (node, path) => path.replaceWith(renumberFile(node)) },
        IntermediateLocDirective: (node, path) => path.replaceWith(renumberFile(node)),
        CodeBlock: (node, path) => path.replaceWith(renumberFile(node)),
        SectionReference(node, path) {
          if (node.name !== STRING_SECTION) return;
          path.replaceWith(
            build.identifier((stringsLabel ??= usedNames.reserveName('$L__strings'))),
          );
        },
      },
    );
    const index = renumbered.items.findIndex(({ type }) => type === 'Section');
    const section = renumbered.items[index];
    if (stringsLabel === undefined || section?.type !== 'Section') return renumbered;
    const entries = [build.label(stringsLabel), ...section.entries];
    return { ...renumbered, items: renumbered.items.with(index, { ...section, entries }) };
  }
}

function getFileKey({ path, timestamp, size }: FileDirective): string {
  return `${timestamp?.raw} ${size?.raw} ${path}`;
}
