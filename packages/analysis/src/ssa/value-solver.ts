import type { Operand } from '@ptx/ast';
import { isOperand } from '@ptx/ast';
import {
  findAccess,
  FLAG_BITS,
  getRegisterIndex,
  KILL,
  READ,
  WRITE,
  type Register,
} from '../data-flow/accesses.ts';
import { getNamedOperand, type FlowTables } from '../data-flow/data-flow.ts';
import { buildSsa, type Phi, type Ssa, type ValueId } from './ssa.ts';

/**
 * An operand of an instruction, or a register that the instruction accesses. A destination operand
 * refers to the value after the instruction, and so does a register that is not read.
 */
export type OperandOrRegister = Operand | Register;

/** The register access that a query refers to. */
export interface QueriedAccess {
  readonly access: number;
  readonly value: ValueId;
  readonly isWrite: boolean;
}

/** Resolves a query; returns `undefined` for an operand that contains no scalar register. */
export function resolveQuery(
  tables: FlowTables,
  index: number,
  target: OperandOrRegister,
): QueriedAccess | undefined {
  const { table, graph } = tables;
  let access = -1;
  if (isOperand(target)) {
    const name = getNamedOperand(target);
    if (name !== null) access = findAccess(table, index, name);
    if (access < 0) return undefined;
  } else {
    const register = getRegisterIndex(table, target);
    for (let cursor = table.starts[index]!; cursor < table.starts[index + 1]!; cursor++) {
      if (table.accesses[cursor]! >> FLAG_BITS === register) access = cursor;
    }
    if (access < 0)
      throw new RangeError(`instruction ${index} does not access register ${target.name}`);
  }
  const flags = table.accesses[access]!;
  const isDestination = (flags & READ) === 0 || graph.instructions[index]!.operands[0] === target;
  const isWrite = (flags & WRITE) !== 0 && isDestination;
  return {
    access,
    isWrite,
    value: isWrite ? access : tables.getCached(buildSsa).reachingValues[access]!,
  };
}

const UNVISITED = 0;
const IN_PROGRESS = 1;
const SOLVED = 2;

/**
 * A demand-driven, optimistic solver over SSA values. A query evaluates only the values that it
 * depends on. `undefined` is the optimistic initial state of a value in a cycle.
 */
export abstract class ValueSolver<State> {
  protected readonly tables: FlowTables;
  protected readonly ssa: Ssa;
  private readonly states: (State | undefined)[];
  private readonly status: Uint8Array;
  private readonly stack: ValueId[] = [];
  /** The values that have read a value which may still change. */
  private readonly dependents = new Map<ValueId, Set<ValueId>>();
  private currentValue: ValueId = 0;
  private unsolvedReadCount = 0;

  constructor(tables: FlowTables) {
    this.tables = tables;
    this.ssa = tables.getCached(buildSsa);
    this.states = new Array<State | undefined>(this.ssa.valueCount).fill(undefined);
    this.status = new Uint8Array(this.ssa.valueCount);
  }

  /** The state that claims nothing. */
  protected abstract getUnknownState(): State;
  /** The least upper bound. It must return `a` itself if `b` adds nothing to it. */
  protected abstract joinStates(a: State, b: State): State;
  /** The result that the instruction at `index` writes through `access`, if it executes. */
  protected abstract evaluateWrite(index: number, access: number): State | undefined;

  protected evaluateEntryValue(_register: Register): State {
    return this.getUnknownState();
  }

  protected evaluatePhi({ inputs }: Phi): State | undefined {
    let result: State | undefined;
    for (const input of inputs) result = this.joinOptional(result, this.readValue(input));
    return result;
  }

  protected evaluateValue(value: ValueId): State | undefined {
    const { ssa } = this;
    const { accesses, registers, opaqueInstructions } = this.tables.table;
    if (value >= ssa.firstPhi) return this.evaluatePhi(ssa.phis[value - ssa.firstPhi]!);
    if (value === ssa.unknownValue) return this.getUnknownState();
    if (value >= ssa.firstEntryValue)
      return this.evaluateEntryValue(registers[value - ssa.firstEntryValue]!);
    const index = ssa.instructionIndices[value]!;
    if (opaqueInstructions.has(index)) return this.getUnknownState();
    const result = this.evaluateWrite(index, value);
    if (accesses[value]! & KILL) return result;
    return this.joinOptional(result, this.readValue(ssa.reachingValues[value]!));
  }

  /** Returns the current state of an input of the value that is being evaluated. */
  protected readValue(value: ValueId): State | undefined {
    if (this.status[value] === UNVISITED) this.stack.push(value);
    else if (this.status[value] === IN_PROGRESS) {
      this.unsolvedReadCount++;
      this.dependents.getOrInsertComputed(value, () => new Set()).add(this.currentValue);
    }
    return this.states[value];
  }

  protected joinOptional(a: State | undefined, b: State | undefined): State | undefined {
    return a === undefined ? b : b === undefined ? a : this.joinStates(a, b);
  }

  solveValue(root: ValueId): State {
    if (this.status[root] === UNVISITED) this.solveFrom(root);
    return this.states[root] ?? this.getUnknownState();
  }

  private solveFrom(root: ValueId): void {
    const { stack, status } = this;
    const visited: ValueId[] = [];
    const worklist = new Set([root]);
    for (const start of worklist) {
      worklist.delete(start);
      // Depth first: a value is evaluated again after the unvisited inputs that it has pushed.
      // The complement marks that second evaluation.
      stack.push(~start);
      while (stack.length > 0) {
        const entry = stack.pop()!;
        const value = entry < 0 ? ~entry : entry;
        if (status[value] === UNVISITED) visited.push(value);
        else if (entry >= 0) continue;
        status[value] = IN_PROGRESS;
        this.updateValue(value, worklist);
      }
    }
    for (const value of visited) status[value] = SOLVED;
    if (this.dependents.size > 0) this.dependents.clear();
  }

  private updateValue(value: ValueId, worklist: Set<ValueId>): void {
    const { stack, states, dependents } = this;
    const depth = stack.push(~value);
    const readCount = this.unsolvedReadCount;
    this.currentValue = value;
    const result = this.evaluateValue(value);
    if (stack.length > depth) return;
    stack.pop();
    // Without a cycle, the first result is final.
    if (readCount === this.unsolvedReadCount) this.status[value] = SOLVED;
    const state = this.joinOptional(states[value], result);
    if (state === states[value]) return;
    states[value] = state;
    if (dependents.size > 0)
      for (const dependent of dependents.get(value) ?? []) worklist.add(dependent);
  }
}
