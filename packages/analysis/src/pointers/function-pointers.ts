import type { FunctionDeclaration, Instruction, Operand, Parameter } from '@ptx/ast';
import {
  decodeAddressOperation,
  decodeCall,
  getTransferredData,
  isSystemCall,
  lookupType,
  memoryAccesses,
  type MemoryAccess,
} from '@ptx/isa-table';
import type { FunctionSymbol } from '../calls/symbols.ts';
import { findAccess, FLAG_BITS, READ, type Register } from '../data-flow/accesses.ts';
import type { FlowTables } from '../data-flow/data-flow.ts';
import type { Base } from './bases.ts';
import { CallBinding, type CallSlots } from './call-binding.ts';
import {
  ESCAPES,
  IS_POINTER,
  IS_READ,
  IS_WRITTEN,
  PENDING_EFFECTS,
  type BaseUse,
  type FunctionEffects,
  type PointerStore,
} from './effects.ts';
import { PointerEvidence } from './evidence.ts';
import { AbstractMemory } from './memory.ts';
import { MIN_ADDRESS_BITS, RegisterSolver, type SolverContext } from './register-solver.ts';
import type { RootTable } from './roots.ts';
import { addOffset, createValue, NO_POINTER, UNKNOWN_VALUE, type PointerValue } from './values.ts';

/** The definition and effects of a callee; `undefined` if they are not available. */
export type CalleeLookup = (
  callee: FunctionSymbol,
) => { declaration: FunctionDeclaration; effects: FunctionEffects } | undefined;

/** Bounds the passes over a function, so that the time is linear in its size. */
const MAX_PASS_COUNT = 16;
const MAX_RESTART_COUNT = 3;
/** A call that has more targets is treated as a call of an external function. */
export const MAX_TARGET_COUNT = 32;

const ACCESS_FLAGS = { load: IS_READ, store: IS_WRITTEN, both: IS_READ | IS_WRITTEN, prefetch: 0 };

/** Whether the address operand of `access` is a pointer, and not a handle or a tensor-memory address. */
export function isPointerAccess(
  access: MemoryAccess,
): access is MemoryAccess & { address: Operand } {
  return (
    access.address !== null && !['texture', 'surface', 'tmem', 'fabric'].includes(access.space)
  );
}

/** The pointer values of one function, in terms of its own parameters. */
export class FunctionPointers implements SolverContext, FunctionEffects {
  readonly tables: FlowTables;
  readonly addressBits: number;
  readonly evidence = new PointerEvidence();
  readonly uses = new Map<Base, BaseUse>();
  /** The slots of each call, by instruction. */
  readonly callSlots = new Map<Instruction, CallSlots>();
  memory = new AbstractMemory();
  stores: PointerStore[] = [];
  hasUnknownAccess = false;
  solver!: RegisterSolver;
  private readonly roots: RootTable;
  private readonly callTargets: ReadonlyMap<Instruction, readonly FunctionSymbol[]>;
  private readonly lookupCallee: CalleeLookup;

  constructor(
    symbol: FunctionSymbol,
    tables: FlowTables,
    roots: RootTable,
    lookupCallee: CalleeLookup,
  ) {
    this.tables = tables;
    this.roots = roots;
    this.addressBits = roots.addressBits;
    this.lookupCallee = lookupCallee;
    this.callTargets = new Map(
      symbol.calls.map(({ instruction, targets }) => [instruction, targets]),
    );
    this.solveFixedPoint();
    this.collectEffects();
  }

  getVariableAddress(index: number, name: string): PointerValue {
    const binding = this.tables.table.variables.get(index)?.get(name);
    return binding ? this.roots.getLocalAddress(binding, name) : this.roots.getModuleAddress(name);
  }

  getRegisterSlot(register: Register, callIndex?: number): PointerValue {
    const { graph } = this.tables;
    if (callIndex !== undefined)
      return this.roots.getTemporary(graph.function, `${callIndex}:${register.name}`);
    return this.roots.getParameterAddress(graph.function, register.declaration as Parameter);
  }

  getAllocation(name: string): PointerValue {
    return this.roots.getAllocation(name);
  }

  bindCall(instruction: Instruction, callee: FunctionDeclaration): CallBinding | undefined {
    const slots = this.callSlots.get(instruction);
    return slots && new CallBinding(callee, slots, this.memory, this.evidence);
  }

  private solveFixedPoint(): void {
    const { evidence } = this;
    let restartCount = 0;
    for (let passCount = 1; ; passCount++) {
      this.runPass();
      if (!this.memory.isStale) this.memory.fillUnassignedFields();
      if (evidence.isStale && restartCount++ < MAX_RESTART_COUNT) {
        evidence.isStale = false;
        this.memory = new AbstractMemory();
      } else if (!this.memory.isStale || this.memory.isIncomplete) return;
      else this.memory.isIncomplete = passCount >= MAX_PASS_COUNT;
    }
  }

  private runPass(): void {
    const { instructions, blocks } = this.tables.graph;
    this.solver = new RegisterSolver(this);
    this.memory.beginPass();
    this.uses.clear();
    this.hasUnknownAccess = false;
    for (const block of blocks) {
      if (!block.reachable) continue;
      for (let index = block.first; index < block.first + block.instructions.length; index++)
        this.visitInstruction(instructions[index]!, index);
    }
  }

  private visitInstruction(instruction: Instruction, index: number): void {
    const { solver, evidence } = this;
    const description = this.tables.descriptions[index];
    if (description?.isCall) return this.visitCall(instruction, index);
    if (description?.isReturn) return this.storeRegisterResults(index);
    if (!description || description.mayLoad || description.mayStore) {
      const accesses = memoryAccesses(instruction).filter(isPointerAccess);
      for (const access of accesses) this.visitAccess(instruction, index, access);
      if (description?.mayStore !== false) this.visitStore(instruction, index, accesses);
      return;
    }
    const operation = decodeAddressOperation(instruction);
    if (operation?.kind === 'convert') {
      for (const source of operation.sources)
        evidence.markPointer(solver.solveSource(index, source));
    }
    for (const source of operation?.integerSources ?? []) {
      if (this.isAddressRegister(findAccess(this.tables.table, index, source)))
        evidence.markInteger(solver.solveSource(index, source));
    }
  }

  private isAddressRegister(access: number): boolean {
    const { accesses, registers } = this.tables.table;
    return access >= 0 && registers[accesses[access]! >> FLAG_BITS]!.bits >= this.addressBits;
  }

  private visitAccess(
    { modifiers }: Instruction,
    index: number,
    { address, direction, space }: MemoryAccess & { address: Operand },
  ): void {
    const value = this.solver.solveSource(index, address);
    const dataType = modifiers.findLast((modifier) => lookupType(modifier));
    const mayBeGlobal = space === 'generic' || space === 'global' || space === 'unknown';
    if (mayBeGlobal && (value.hasUnknown || value.terms.length === 0)) this.hasUnknownAccess = true;
    this.evidence.markPointer(value);
    this.addUse(value, ACCESS_FLAGS[direction], dataType === undefined ? [] : [dataType]);
  }

  private visitStore(
    instruction: Instruction,
    index: number,
    accesses: readonly (MemoryAccess & { address: Operand })[],
  ): void {
    const { solver, tables } = this;
    const data = getTransferredData(instruction);
    if (data) {
      const { bits, kind } = data.elementType;
      if (bits < MIN_ADDRESS_BITS || kind === 'float') return;
      const address = solver.solveSource(index, data.address);
      data.elements.forEach((element, position) => {
        const value = solver.solveSource(index, element);
        this.storeValue(addOffset(address, (position * bits) / 8), value, bits < this.addressBits);
      });
      return;
    }
    // An atomic or a descriptor update may publish any operand other than its address.
    const addressBases = accesses.map(({ address }) =>
      address.type === 'CompoundAddress'
        ? address.elements[0]
        : address.type === 'Address'
          ? address.base
          : address,
    );
    const excluded = addressBases.map((base) =>
      base ? findAccess(tables.table, index, base) : -1,
    );
    for (
      let access = tables.table.starts[index]!;
      access < tables.table.starts[index + 1]!;
      access++
    ) {
      if (
        tables.table.accesses[access]! & READ &&
        this.isAddressRegister(access) &&
        !excluded.includes(access)
      )
        this.markEscaped(solver.solveAccess(access));
    }
  }

  private storeValue(address: PointerValue, value: PointerValue, isNarrow: boolean): void {
    let isTracked = !address.hasUnknown;
    for (const term of address.terms) {
      if (term.base.isPrivate || term.base.isArgumentRelative)
        this.memory.storeValue(term, value, isNarrow);
      else isTracked = false;
    }
    if (!isTracked) this.markEscaped(value);
  }

  private storeRegisterResults(index: number): void {
    const { accesses, starts, registers, results } = this.tables.table;
    for (let access = starts[index]!; access < starts[index + 1]!; access++) {
      const register = accesses[access]! >> FLAG_BITS;
      if (results.includes(register))
        this.storeValue(
          this.getRegisterSlot(registers[register]!),
          this.solver.solveAccess(access),
          !this.isAddressRegister(access),
        );
    }
  }

  private visitCall(instruction: Instruction, index: number): void {
    const call = decodeCall(instruction);
    if (call === undefined) return;
    const slots: CallSlots = {
      arguments: (call.arguments?.elements ?? []).map((operand, position) =>
        this.getArgumentSlot(index, operand, position),
      ),
      results: (call.results?.elements ?? []).map((operand) => this.getResultSlot(index, operand)),
    };
    this.callSlots.set(instruction, slots);
    const targets = this.callTargets.get(instruction) ?? [];
    if (targets.length === 0 || targets.length > MAX_TARGET_COUNT)
      return this.applyUnknownCall(slots, undefined);
    for (const target of targets) {
      const callee = this.lookupCallee(target);
      if (callee?.effects === PENDING_EFFECTS)
        for (const slot of slots.results) this.fillSlot(slot, NO_POINTER);
      else if (callee)
        this.applyEffects(callee.effects, this.bindCall(instruction, callee.declaration)!);
      else this.applyUnknownCall(slots, target);
    }
  }

  private getArgumentSlot(index: number, operand: Operand, position: number): PointerValue {
    const value = this.solver.solveSource(index, operand);
    const binding =
      operand.type === 'Identifier' && this.tables.table.variables.get(index)?.get(operand.name);
    if (binding && binding.space === 'param') return value;
    const slot = this.roots.getTemporary(this.tables.graph.function, `${index}#${position}`);
    this.fillSlot(slot, value);
    return slot;
  }

  private getResultSlot(index: number, operand: Operand): PointerValue {
    const { table } = this.tables;
    const access = findAccess(table, index, operand);
    if (access < 0) return this.solver.solveSource(index, operand);
    return this.getRegisterSlot(table.registers[table.accesses[access]! >> FLAG_BITS]!, index);
  }

  private applyEffects(
    { uses, stores, hasUnknownAccess }: FunctionEffects,
    binding: CallBinding,
  ): void {
    this.hasUnknownAccess ||= hasUnknownAccess;
    for (const { address, value, isNarrow } of stores)
      this.storeValue(binding.translateValue(address), binding.translateValue(value), isNarrow);
    for (const [base, { flags, dataTypes }] of uses) {
      const value = binding.translateBase(base);
      if (flags & IS_POINTER) this.evidence.markPointer(value);
      if (flags & ESCAPES) this.markEscaped(value);
      if ((flags & (IS_READ | IS_WRITTEN)) === 0) continue;
      if (flags & IS_POINTER && value.hasUnknown) this.hasUnknownAccess = true;
      this.addUse(value, flags & (IS_READ | IS_WRITTEN), dataTypes);
    }
  }

  private applyUnknownCall(slots: CallSlots, target: FunctionSymbol | undefined): void {
    const isExternal = target !== undefined && target.declaration.body === null;
    // The driver's functions, such as `vprintf` and `free`, keep no pointer and store none.
    if (!isExternal || !isSystemCall(target.name) || target.name.startsWith('cnp')) {
      for (const slot of slots.arguments)
        this.markEscaped(this.memory.loadValue(addOffset(slot, null), false));
    }
    const result = isExternal ? this.getAllocation(target.name) : UNKNOWN_VALUE;
    for (const slot of slots.results) this.fillSlot(slot, result);
  }

  /** Stores `value` in every field of an argument or result. */
  private fillSlot(slot: PointerValue, value: PointerValue): void {
    for (const isNarrow of [false, true]) this.storeValue(addOffset(slot, null), value, isNarrow);
  }

  /** Marks `value` and all that is reachable from it. Other code may overwrite the fields of each. */
  private markEscaped(value: PointerValue): void {
    const pending = value.terms.map(({ base }) => base);
    for (let base = pending.pop(); base !== undefined; base = pending.pop()) {
      const use = this.getUse(base);
      if (use.flags & ESCAPES) continue;
      use.flags |= ESCAPES;
      if (!base.isPrivate && !base.isArgumentRelative) continue;
      for (const term of this.memory.loadStoredValue(base, null, false).terms)
        pending.push(term.base);
      if (base.isPrivate) this.fillSlot(createValue(base), UNKNOWN_VALUE);
    }
  }

  private addUse({ terms }: PointerValue, flags: number, dataTypes: Iterable<string>): void {
    for (const { base } of terms) {
      if (base.root.kind !== 'parameter' || base.depth === 0) continue;
      const use = this.getUse(base);
      use.flags |= flags;
      for (const dataType of dataTypes) use.dataTypes.add(dataType);
    }
  }

  private getUse(base: Base): BaseUse {
    return this.uses.getOrInsertComputed(base, () => ({ flags: 0, dataTypes: new Set() }));
  }

  /** Keeps the uses and stores that concern a caller. */
  private collectEffects(): void {
    const { uses, evidence } = this;
    for (const base of uses.keys()) if (base.root.kind !== 'parameter') uses.delete(base);
    for (const base of evidence.listPointers()) {
      if (base.root.kind === 'parameter' && base.depth > 0) this.getUse(base).flags |= IS_POINTER;
    }
    for (const [base, { byOffset }, isNarrow] of this.memory.iterateFields()) {
      // The caller's copy of an argument does not change when the callee assigns to the parameter.
      if (!base.isArgumentRelative || (base.depth === 0 && base.root.kind === 'parameter'))
        continue;
      const isResult = base.depth === 0;
      for (const [offset, value] of byOffset)
        if (isResult || !isNarrow || value.terms.length > 0)
          this.stores.push({ address: addOffset(createValue(base), offset), value, isNarrow });
    }
  }
}
