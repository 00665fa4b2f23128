import type { Block, FunctionDeclaration, Instruction, Operand } from '@ptx/ast';
import { evaluateInteger, is } from '@ptx/ast';
import { decodeCall, getParameterAccess, memoryAccesses } from '@ptx/isa-table';
import { describeArgument } from '../describe-argument.ts';
import { isVariable, type Binding, type VariableBinding } from '../names/binding.ts';
import { parseRangeMember } from '../names/ranges.ts';
import { walkNames, type NameCursor } from '../names/walk.ts';

/** An `st.param` that sets part of an argument, or an `ld.param` that reads part of a result. */
export interface CallValueAccess {
  readonly instruction: Instruction;
  /** Its index in `ControlFlowGraph.instructions`. */
  readonly index: number;
  /** The byte offset in the `.param` variable; `null` if it is not a constant. */
  readonly offset: number | null;
  readonly size: number | null;
}

/** One argument or result of a call. */
export interface CallValue {
  /** The element of the call's list. */
  readonly operand: Operand;
  /** The `.param` variable or register that `operand` names; `null` for a constant. */
  readonly binding: VariableBinding | null;
  /** The stores of an argument or the loads of a result, in source order. Empty for a register. */
  readonly accesses: readonly CallValueAccess[];
}

/** A call, with the instructions that pass its arguments and read its results. */
export interface CallSequence {
  readonly instruction: Instruction;
  /** The index of the call in `ControlFlowGraph.instructions`. */
  readonly index: number;
  /** The name of the function, or of the register that contains its address. */
  readonly callee: string;
  readonly isIndirect: boolean;
  /** The `.callprototype`, `.calltargets` or table of an indirect call. */
  readonly prototype: Binding | null;
  /** The innermost block that contains the call; possibly the function's body. */
  readonly block: Block;
  readonly arguments: readonly CallValue[];
  readonly results: readonly CallValue[];
  /** The first argument store, or the call if there is none. */
  readonly first: Instruction;
  readonly firstIndex: number;
  /** The last result load, or the call if there is none. */
  readonly last: Instruction;
  readonly lastIndex: number;
}

type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

/** The state of one `.param` variable since the last call that used it. */
interface ParameterSlot {
  stores: CallValueAccess[];
  result: { sequence: Mutable<CallSequence>; loads: CallValueAccess[] } | null;
}

/**
 * Finds the calls of a function in source order. A store belongs to the next call that passes its
 * variable, and a load to the previous call that returned into its variable.
 *
 * @throws `TypeError` if `fn` is not a `FunctionDeclaration`.
 */
export function findCallSequences(fn: FunctionDeclaration): CallSequence[] {
  if (!is(fn, 'FunctionDeclaration')) {
    throw new TypeError(`fn must be a FunctionDeclaration, received ${describeArgument(fn)}`);
  }
  const collector = new CallSequenceCollector();
  walkNames(fn, {
    enter(node, names) {
      if (node.type === 'Instruction') collector.addInstruction(node, names);
    },
  });
  return collector.sequences;
}

class CallSequenceCollector {
  readonly sequences: CallSequence[] = [];
  /** By binding, then by index in its range. */
  private readonly slots = new Map<Binding, Map<number, ParameterSlot>>();
  private index = -1;

  addInstruction(instruction: Instruction, names: NameCursor): void {
    const index = ++this.index;
    const access = getParameterAccess(instruction);
    if (access === undefined) return this.addCall(instruction, names);
    const { address, direction } = access;
    const base = address?.type === 'ArrayElement' ? address.array : getAddressBase(address);
    const slot = this.findSlot(base, names);
    if (slot === undefined) return;
    const offset = address?.type === 'Address' ? evaluateInteger(address.offset ?? 0) : undefined;
    const size = memoryAccesses(instruction)[0]?.size ?? null;
    const entry = {
      instruction,
      index,
      offset: offset === undefined ? null : Number(offset),
      size,
    };
    if (direction === 'store') slot.stores.push(entry);
    else if (slot.result !== null) {
      slot.result.loads.push(entry);
      slot.result.sequence.last = instruction;
      slot.result.sequence.lastIndex = index;
    }
  }

  private addCall(instruction: Instruction, names: NameCursor): void {
    const call = decodeCall(instruction);
    if (call === undefined) return;
    const { index } = this;
    const { node } = names.scope;
    const sequence: Mutable<CallSequence> = {
      instruction,
      index,
      callee: call.callee.name,
      isIndirect: call.prototype !== undefined || isVariable(names.lookup(call.callee.name)),
      prototype: (call.prototype && names.lookup(call.prototype.name)) ?? null,
      block: node.type === 'Block' ? node : names.scope.function!.body!,
      arguments: [],
      results: [],
      first: instruction,
      firstIndex: index,
      last: instruction,
      lastIndex: index,
    };
    const operands = call.arguments?.elements ?? [];
    const slots = operands.map((operand) => this.findSlot(operand, names));
    sequence.arguments = operands.map((operand, position) => {
      const accesses = slots[position]?.stores ?? [];
      if (accesses[0] && accesses[0].index < sequence.firstIndex) {
        sequence.first = accesses[0].instruction;
        sequence.firstIndex = accesses[0].index;
      }
      return { operand, binding: findVariable(operand, names), accesses };
    });
    for (const slot of slots) if (slot) slot.stores = [];
    sequence.results = (call.results?.elements ?? []).map((operand) => {
      const loads: CallValueAccess[] = [];
      const slot = this.findSlot(operand, names);
      if (slot) slot.result = { sequence, loads };
      return { operand, binding: findVariable(operand, names), accesses: loads };
    });
    this.sequences.push(sequence);
  }

  private findSlot(operand: Operand | undefined, names: NameCursor): ParameterSlot | undefined {
    if (operand?.type !== 'Identifier') return undefined;
    const binding = findVariable(operand, names);
    if (binding?.space !== 'param' || binding.kind !== 'variable') return undefined;
    const member = binding.count === null ? 0 : parseRangeMember(operand.name)!.index;
    return this.slots
      .getOrInsertComputed(binding, () => new Map())
      .getOrInsertComputed(member, () => ({ stores: [], result: null }));
  }
}

function getAddressBase(address: Operand | undefined): Operand | undefined {
  return address?.type === 'Address' ? (address.base ?? undefined) : address;
}

function findVariable(operand: Operand, names: NameCursor): VariableBinding | null {
  const binding = operand.type === 'Identifier' ? names.lookup(operand.name) : undefined;
  return isVariable(binding) ? binding : null;
}
