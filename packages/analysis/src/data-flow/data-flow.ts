import type { Declarator, Instruction, Operand, Parameter } from '@ptx/ast';
import { describe, type Description } from '@ptx/isa-table';
import { describeArgument } from '../describe-argument.ts';
import type { ControlFlowGraph } from '../control-flow/types.ts';
import {
  buildAccessTable,
  FLAG_BITS,
  getRegisterIndex,
  READ,
  WRITE,
  findAccess,
  type OperandTable,
  type Register,
} from './accesses.ts';
import { Chains, Occurrences } from './chains.ts';
import { InstructionIndex, type InstructionOrIndex } from './instruction-index.ts';
import type { Direction } from './solve.ts';

/** A write to a register, or its declaration, which represents the value at function entry. */
export type Definition = Instruction | Parameter | Declarator;

/**
 * The definitions and uses of a function's registers. Instructions are returned in source order.
 */
export interface DataFlow {
  readonly graph: ControlFlowGraph;
  /** The `.reg` results, then the registers that instructions name, in order of first mention. */
  readonly registers: readonly Register[];
  /** The registers that an instruction reads, with its guard and those in addresses. */
  reads(instruction: InstructionOrIndex): Register[];
  /** The registers that an instruction writes, or may write if it is guarded. */
  writes(instruction: InstructionOrIndex): Register[];
  /** The instructions that write a register. */
  definitions(register: Register): Instruction[];
  /** The instructions that read a register. */
  uses(register: Register): Instruction[];
  /** Returns the register that an operand of `instruction` names; for an address, its base. */
  getRegister(instruction: InstructionOrIndex, operand: Operand): Register | undefined;
  /**
   * Returns the writes whose value `register` can have before `instruction`. If it can still have
   * its value at function entry, the first element is its declaration.
   */
  reachingDefinitions(instruction: InstructionOrIndex, register: Register): Definition[];
  /** Returns the instructions that can read the value of `register` after `instruction`. */
  reachedUses(instruction: InstructionOrIndex, register: Register): Instruction[];
}

/** Finds the registers that each instruction reads and writes. Chains are computed on demand. */
export function dataFlow(graph: ControlFlowGraph): DataFlow {
  return new RegisterFlow(graph);
}

/** The internal tables of a `dataFlow` result, for the analyses built on it. */
export interface FlowTables {
  readonly graph: ControlFlowGraph;
  readonly table: OperandTable;
  readonly instructionIndex: InstructionIndex;
  /** The effects of each instruction; `undefined` if it is not in the ISA table. */
  readonly descriptions: readonly (Description | undefined)[];
  /** Returns `compute(this)`, which runs once, so that analyses share intermediate results. */
  getCached<T>(compute: (tables: FlowTables) => T): T;
}

export function getFlowTables(flow: DataFlow): FlowTables {
  if (flow instanceof RegisterFlow) return flow;
  throw new TypeError(
    `flow must be the result of dataFlow(graph), received ${describeArgument(flow)}`,
  );
}

/** Strips the brackets, negation or offset around a name. */
export function getNamedOperand(operand: Operand): Operand | null {
  if (operand.type === 'Address') return operand.base;
  if (operand.type === 'UnaryExpression') return operand.argument;
  if (operand.type === 'OffsetExpression')
    return operand.base.type === 'Identifier' ? operand.base : null;
  const isSelector = operand.type === 'MemberExpression' && operand.property.length > 1;
  return isSelector ? operand.object : operand;
}

class RegisterFlow implements DataFlow, FlowTables {
  readonly registers: readonly Register[];
  readonly table: OperandTable;
  readonly instructionIndex: InstructionIndex;
  private cachedDescriptions: (Description | undefined)[] | undefined;
  private readonly cache = new Map<unknown, unknown>();
  private sorted: Occurrences | undefined;
  private readonly chains: Partial<Record<Direction, Chains>> = {};
  readonly graph: ControlFlowGraph;

  constructor(graph: ControlFlowGraph) {
    this.graph = graph;
    this.table = buildAccessTable(graph);
    this.registers = this.table.registers;
    this.instructionIndex = new InstructionIndex(graph);
  }

  get descriptions(): readonly (Description | undefined)[] {
    return (this.cachedDescriptions ??= this.graph.instructions.map((node) => describe(node)));
  }

  getCached<T>(compute: (tables: FlowTables) => T): T {
    return this.cache.getOrInsertComputed(compute, () => compute(this)) as T;
  }

  reads(instruction: InstructionOrIndex): Register[] {
    return this.getAccessedRegisters(instruction, READ);
  }

  writes(instruction: InstructionOrIndex): Register[] {
    return this.getAccessedRegisters(instruction, WRITE);
  }

  definitions(register: Register): Instruction[] {
    return this.getInstructions(
      this.occurrences.getPositions(getRegisterIndex(this.table, register), WRITE),
    );
  }

  uses(register: Register): Instruction[] {
    return this.getInstructions(
      this.occurrences.getPositions(getRegisterIndex(this.table, register), READ),
    );
  }

  getRegister(instruction: InstructionOrIndex, operand: Operand): Register | undefined {
    const index = this.instructionIndex.getIndex(instruction);
    const name = getNamedOperand(operand);
    const access = name ? findAccess(this.table, index, name) : -1;
    return access < 0 ? undefined : this.registers[this.table.accesses[access]! >> FLAG_BITS];
  }

  reachingDefinitions(instruction: InstructionOrIndex, register: Register): Definition[] {
    const writes = this.followChains('forward', instruction, register);
    const index = this.instructionIndex.getIndex(instruction);
    const block = this.instructionIndex.getBlockAt(index);
    const hasEntryValue = this.chains.forward!.hasEntryValue(block, index, register.index);
    return hasEntryValue ? [register.declaration, ...writes] : writes;
  }

  reachedUses(instruction: InstructionOrIndex, register: Register): Instruction[] {
    return this.followChains('backward', instruction, register);
  }

  private get occurrences(): Occurrences {
    return (this.sorted ??= new Occurrences(this.table));
  }

  private getAccessedRegisters(instruction: InstructionOrIndex, flag: number): Register[] {
    const { accesses, starts } = this.table;
    const position = this.instructionIndex.getIndex(instruction);
    return accesses
      .slice(starts[position], starts[position + 1])
      .filter((access) => access & flag)
      .map((access) => this.registers[access >> FLAG_BITS]!);
  }

  private followChains(
    direction: Direction,
    instruction: InstructionOrIndex,
    register: Register,
  ): Instruction[] {
    const { graph, table, occurrences, instructionIndex } = this;
    const position = instructionIndex.getIndex(instruction);
    const chains = (this.chains[direction] ??= new Chains(graph, table, occurrences, direction));
    return this.getInstructions(
      chains.findReaching(
        instructionIndex.getBlockAt(position),
        position,
        getRegisterIndex(this.table, register),
      ),
    );
  }

  private getInstructions(indices: readonly number[]): Instruction[] {
    return indices.map((position) => this.graph.instructions[position]!);
  }
}
