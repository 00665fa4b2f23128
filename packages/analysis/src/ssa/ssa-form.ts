import type { Operand } from '@ptx/ast';
import { findAccess, FLAG_BITS, KILL, READ, WRITE, type Register } from '../data-flow/accesses.ts';
import { getFlowTables, type DataFlow, type FlowTables } from '../data-flow/data-flow.ts';
import type { VariableBinding } from '../names/binding.ts';
import { buildSsa, usesPreviousValue, type Ssa } from './ssa.ts';

/** The origin of an SSA value. */
export type SsaDefinition =
  /** `previousValue` remains if the instruction does not execute; -1 if it always writes. */
  | { readonly kind: 'write'; readonly index: number; readonly previousValue: number }
  | { readonly kind: 'phi'; readonly block: number; readonly inputs: readonly number[] }
  /** `unknown` is read in unreachable code, and where phis would exceed the work limit. */
  | { readonly kind: 'entry' | 'unknown' };

/** The places that use an SSA value. */
export interface SsaUses {
  /** The indices of the instructions that read it. */
  readonly instructions: readonly number[];
  /** The phis and guarded writes that can have it as their value. */
  readonly merges: readonly number[];
}

/** Static single assignment form. A value is an integer, and an instruction is an index. */
export interface SsaForm {
  readonly valueCount: number;
  /** Returns the value of a scalar register operand before the instruction, or -1. */
  getInputValue(index: number, operand: Operand): number;
  /** Returns the value that the instruction writes to a scalar register operand, or -1. */
  getOutputValue(index: number, operand: Operand): number;
  getInputValues(index: number): number[];
  getOutputValues(index: number): number[];
  getEntryValue(register: Register): number;
  getDefinition(value: number): SsaDefinition;
  getRegister(value: number): Register | undefined;
  getUses(value: number): SsaUses;
  /** Returns the entry values that an instruction or a phi uses. */
  findUsedEntryValues(): number[];
  /** Returns the function's own parameter or memory variable that an instruction names. */
  getVariable(index: number, name: string): VariableBinding | undefined;
}

/** Converts a function to SSA form, as a view: the instructions do not change. */
export function getSsaForm(flow: DataFlow): SsaForm {
  return getFlowTables(flow).getCached(createSsaView);
}

const createSsaView = (tables: FlowTables) => new SsaView(tables);

class SsaView implements SsaForm {
  readonly valueCount: number;
  private readonly table: FlowTables['table'];
  private readonly ssa: Ssa;
  /** Linked lists of uses. A use is an access, or an index into `phiUsers` after the accesses. */
  private uses: { first: Int32Array; next: number[]; phiUsers: number[] } | undefined;

  constructor(tables: FlowTables) {
    this.table = tables.table;
    this.ssa = tables.getCached(buildSsa);
    this.valueCount = this.ssa.valueCount;
  }

  getInputValue(index: number, operand: Operand): number {
    const access = findAccess(this.table, index, operand);
    return access < 0 ? -1 : this.ssa.reachingValues[access]!;
  }

  getOutputValue(index: number, operand: Operand): number {
    const access = findAccess(this.table, index, operand);
    return access >= 0 && this.table.accesses[access]! & WRITE ? access : -1;
  }

  getInputValues(index: number): number[] {
    return this.findAccesses(index, READ).map((access) => this.ssa.reachingValues[access]!);
  }

  getOutputValues(index: number): number[] {
    return this.findAccesses(index, WRITE);
  }

  getEntryValue(register: Register): number {
    return this.ssa.firstEntryValue + register.index;
  }

  getDefinition(value: number): SsaDefinition {
    const { firstEntryValue, firstPhi, unknownValue, phis } = this.ssa;
    if (value < firstEntryValue) {
      const previousValue =
        this.table.accesses[value]! & KILL ? -1 : this.ssa.reachingValues[value]!;
      return { kind: 'write', index: this.ssa.instructionIndices[value]!, previousValue };
    }
    if (value < firstPhi) return { kind: value === unknownValue ? 'unknown' : 'entry' };
    const { block, inputs } = phis[value - firstPhi]!;
    return { kind: 'phi', block, inputs };
  }

  getRegister(value: number): Register | undefined {
    const { firstEntryValue, firstPhi, phis } = this.ssa;
    const { registers, accesses } = this.table;
    if (value < firstEntryValue) return registers[accesses[value]! >> FLAG_BITS];
    return registers[value < firstPhi ? value - firstEntryValue : phis[value - firstPhi]!.register];
  }

  getUses(value: number): SsaUses {
    const { first, next, phiUsers } = (this.uses ??= this.indexUses());
    const { accesses } = this.table;
    const instructions: number[] = [];
    const merges: number[] = [];
    for (let use = first[value]!; use >= 0; use = next[use]!) {
      const flags = accesses[use];
      if (flags === undefined) merges.push(phiUsers[use - accesses.length]!);
      else {
        if (flags & READ) instructions.push(this.ssa.instructionIndices[use]!);
        if ((flags & (WRITE | KILL)) === WRITE) merges.push(use);
      }
    }
    return { instructions: instructions.reverse(), merges };
  }

  findUsedEntryValues(): number[] {
    const { firstEntryValue, unknownValue, reachingValues, phis } = this.ssa;
    const { accesses } = this.table;
    const values = new Set<number>();
    const isEntryValue = (value: number) => value >= firstEntryValue && value < unknownValue;
    for (let access = 0; access < accesses.length; access++) {
      const value = reachingValues[access]!;
      if (usesPreviousValue(accesses[access]!) && isEntryValue(value)) values.add(value);
    }
    for (const { inputs } of phis)
      for (const value of inputs) if (isEntryValue(value)) values.add(value);
    return [...values];
  }

  getVariable(index: number, name: string): VariableBinding | undefined {
    return this.table.variables.get(index)?.get(name);
  }

  private findAccesses(index: number, flag: number): number[] {
    const { accesses, starts } = this.table;
    const matches: number[] = [];
    for (let access = starts[index]!; access < starts[index + 1]!; access++) {
      if (accesses[access]! & flag) matches.push(access);
    }
    return matches;
  }

  private indexUses() {
    const { reachingValues, phis, firstPhi } = this.ssa;
    const first = new Int32Array(this.valueCount).fill(-1);
    const next: number[] = [];
    const phiUsers: number[] = [];
    const addUse = (value: number) => void (first[value] = next.push(first[value]!) - 1);
    for (const value of reachingValues) addUse(value);
    phis.forEach(({ inputs }, position) => {
      for (const value of inputs) {
        addUse(value);
        phiUsers.push(firstPhi + position);
      }
    });
    return { first, next, phiUsers };
  }
}
