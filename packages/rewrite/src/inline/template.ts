import { isVariable, parseRangeMember, type Binding, type VariableBinding } from '@ptx/analysis';
import type { Instruction, Statement } from '@ptx/ast';
import { describe, getParameterAccess } from '@ptx/isa-table';
import { replaceNames } from '../names/replace-names.ts';
import {
  collectParameterVariables,
  getAddressBase,
  type ParameterVariable,
} from '../parameters/variables.ts';
import { collectInstructions, type Definition } from '../tree.ts';

/** One name that a function declares. Each inlined copy gives it a new name. */
export interface Slot {
  readonly binding: Binding;
  /** For a `.param` parameter or result: true if it cannot be kept in registers, so it becomes `.local`. */
  requiresMemory: boolean;
  isWritten: boolean;
  referenceCount: number;
}

export type VariableSlot = Slot & { readonly binding: VariableBinding };

/** A function body without nested scopes and declarations, whose names are keys of `slots`. */
export interface InlineTemplate {
  readonly statements: readonly Statement[];
  /** The index of the last instruction or label. A `ret` there needs no branch. */
  readonly lastCodeIndex: number;
  readonly slots: ReadonlyMap<string, Slot>;
  readonly parameters: readonly VariableSlot[];
  readonly results: readonly VariableSlot[];
}

/** Whether `fn` uses `alloca`, or needs the address of its arguments in the caller's frame. */
export function requiresOwnFrame(fn: Definition): boolean {
  const variables = collectParameterVariables(fn);
  const names = new Set(variables.map(({ name }) => name));
  const usesFrame = (node: Instruction): boolean => {
    const access = getParameterAccess(node);
    if (!access) return describe(node)?.allocatesStack ?? false;
    return (
      access.space !== 'param::entry' && !names.has(getAddressBase(access.address)?.name ?? '')
    );
  };
  const isAddressedVariadic = (variable: ParameterVariable): boolean =>
    variable.binding.dimensions.includes(null) && variable.requiresMemory;
  return (
    variables.some(isAddressedVariadic) || collectInstructions(fn.body.statements).some(usesFrame)
  );
}

export function createInlineTemplate(fn: Definition): InlineTemplate {
  const slots = new Map<string, Slot>();
  const keys = new Map<Binding, string[]>();
  const renamed = replaceNames(fn, {
    mapName(name, binding, id) {
      if (binding.scope.depth === 0) return name;
      const member = name === binding.name ? 0 : parseRangeMember(name)!.index;
      // No PTX name starts with `#`, so a key cannot match a module symbol.
      const key = (keys.getOrInsertComputed(binding, () => [])[member] ??= `#${slots.size}#`);
      const slot = slots.getOrInsertComputed(key, () => createSlot(binding));
      if (id !== binding.id) slot.referenceCount++;
      return key;
    },
    shouldRemove: isVariable,
  });
  for (const variable of collectParameterVariables(renamed)) {
    const slot = slots.get(variable.name)!;
    slot.requiresMemory = variable.requiresMemory;
    slot.isWritten = variable.accesses.some(({ direction }) => direction === 'store');
  }

  const getSlots = (list: Definition['parameters']) =>
    list.map(({ id }) => slots.get(id.name) as VariableSlot);
  const statements = flattenBlocks(renamed.body.statements).flatMap((node): Statement | [] => {
    if (node.type === 'Label') return slots.get(node.id.name)!.referenceCount > 0 ? node : [];
    return node.type === 'Instruction' ? redirectToLocalMemory(node, slots) : node;
  });
  const lastCodeIndex = statements.findLastIndex(
    ({ type }) => type === 'Instruction' || type === 'Label',
  );
  return {
    statements,
    lastCodeIndex,
    slots,
    parameters: getSlots(renamed.parameters),
    results: getSlots(renamed.returns),
  };
}

function createSlot(binding: Binding): Slot {
  return { binding, requiresMemory: false, isWritten: false, referenceCount: 0 };
}

function flattenBlocks(statements: readonly Statement[]): Statement[] {
  return statements.flatMap((node) =>
    node.type === 'Block' ? flattenBlocks(node.statements) : node,
  );
}

function redirectToLocalMemory(node: Instruction, slots: ReadonlyMap<string, Slot>): Instruction {
  const access = getParameterAccess(node);
  if (!slots.get(getAddressBase(access?.address)?.name ?? '')?.requiresMemory) return node;
  const modifiers = node.modifiers.map((modifier) =>
    modifier === access!.space ? 'local' : modifier,
  );
  return { ...node, modifiers };
}
