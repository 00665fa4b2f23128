import { spelling, type Instruction, type Statement } from '@ptx/ast';
import { listPragmas } from '@ptx/isa-table';
import { appendAll } from '../tree.ts';
import type { Expansion } from './instruction-edits.ts';

/** Expands each edited instruction, including those in nested blocks. */
export function applyInstructionEdits(
  statements: readonly Statement[],
  expand: (instruction: Instruction) => Expansion | undefined,
): readonly Statement[] {
  const list = new EditedList(statements);
  statements.forEach((node, index) => {
    if (node.type === 'Instruction') list.setExpansion(index, expand(node));
    if (node.type !== 'Block') return;
    const inner = applyInstructionEdits(node.statements, expand);
    if (inner !== node.statements) list.getSlot(index).body = [{ ...node, statements: inner }];
  });
  return list.buildStatements();
}

/** Returns the index for entry code: after the declarations, and before any loop header. */
export function findEntryIndex(statements: readonly Statement[]): number {
  const first = statements.findIndex(
    (node) =>
      node.type === 'Instruction' ||
      node.type === 'Label' ||
      node.type === 'Block' ||
      isLoadPragma(node),
  );
  return first < 0 ? statements.length : first;
}

class EditedList {
  private readonly slots = new Map<number, Expansion>();
  private readonly statements: readonly Statement[];

  constructor(statements: readonly Statement[]) {
    this.statements = statements;
  }

  setExpansion(index: number, expansion: Expansion | undefined): void {
    if (!expansion) return;
    this.slots.set(index, expansion);
    this.keepPragmaWithLoad(index, expansion);
  }

  getSlot(index: number): Expansion {
    const slot = this.slots.get(index) ?? {
      before: [],
      body: [this.statements[index]!],
      after: [],
    };
    this.slots.set(index, slot);
    return slot;
  }

  buildStatements(): readonly Statement[] {
    if (this.slots.size === 0) return this.statements;
    const result: Statement[] = [];
    this.statements.forEach((node, index) => {
      const slot = this.slots.get(index);
      if (!slot) return void result.push(node);
      appendAll(result, slot.before);
      appendAll(result, slot.body);
      appendAll(result, slot.after);
    });
    return result;
  }

  /** `used_bytes_mask` applies to the next instruction, so no code may be inserted between them. */
  private keepPragmaWithLoad(index: number, load: Expansion): void {
    const pragmaIndex = this.findLoadPragma(index);
    if (pragmaIndex === index) return;
    const pragma = this.getSlot(pragmaIndex);
    [pragma.before, load.before] = [load.before, []];
    const [first] = load.body;
    const original = this.statements[index] as Instruction;
    if (first?.type !== 'Instruction' || spelling(first) !== spelling(original)) pragma.body = [];
  }

  /** Returns the index of the first load pragma that only `.loc` separates from the load. */
  private findLoadPragma(loadIndex: number): number {
    let pragmaIndex = loadIndex;
    for (let index = loadIndex - 1; index >= 0; index--) {
      const node = this.statements[index]!;
      if (isLoadPragma(node)) pragmaIndex = index;
      else if (node.type !== 'LocDirective') break;
    }
    return pragmaIndex;
  }
}

function isLoadPragma(node: Statement): boolean {
  return (
    node.type === 'PragmaDirective' &&
    listPragmas().some(
      ({ name, appliesToNextInstruction }) =>
        appliesToNextInstruction && node.values.some((text) => text.startsWith(name)),
    )
  );
}
