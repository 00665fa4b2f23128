import type { Operand } from '@ptx/ast';
import { evaluateInteger, isConstant } from '@ptx/ast';
import {
  decodeAddressOperation,
  getTransferredData,
  type AddressOperation,
  type TransferredData,
} from '@ptx/isa-table';
import { findAccess, FLAG_BITS, type Register } from '../data-flow/accesses.ts';
import type { FlowTables } from '../data-flow/data-flow.ts';
import { resolveQuery, ValueSolver } from '../ssa/value-solver.ts';
import type { PointerEvidence } from './evidence.ts';
import type { AbstractMemory } from './memory.ts';
import {
  addOffset,
  joinValues,
  NO_POINTER,
  setAddressSpace,
  UNKNOWN_VALUE,
  type PointerValue,
} from './values.ts';

/** What the register solver needs to know about the rest of the function. */
export interface SolverContext {
  readonly tables: FlowTables;
  readonly memory: AbstractMemory;
  readonly evidence: PointerEvidence;
  readonly addressBits: number;
  /** Returns the address of the variable that the instruction at `index` calls `name`. */
  getVariableAddress(index: number, name: string): PointerValue;
  /** Returns the storage through which a `.reg` parameter, or a register result of a call, passes. */
  getRegisterSlot(register: Register, callIndex?: number): PointerValue;
  getAllocation(name: string): PointerValue;
}

/** No address is narrower. */
export const MIN_ADDRESS_BITS = 32;
const MAX_VECTOR_LENGTH = 8;
/** A mask with fewer bits extracts a field; a wider one aligns an address or clears its flags. */
const MIN_ADDRESS_MASK = 0x100000n;

/** Computes the abstract value of each SSA value, for one state of the memory. */
export class RegisterSolver extends ValueSolver<PointerValue> {
  private readonly context: SolverContext;

  constructor(context: SolverContext) {
    super(context.tables);
    this.context = context;
  }

  /** Returns the value of an operand; for a destination, after the instruction. */
  solveOperand(index: number, operand: Operand): PointerValue {
    return this.evaluateOperand(index, operand, (name) => {
      const query = resolveQuery(this.tables, index, name);
      return query && this.solveValue(query.value);
    });
  }

  /** Returns the value of a source operand before the instruction. */
  solveSource(index: number, operand: Operand): PointerValue {
    return this.evaluateOperand(index, operand, (name) => {
      const access = findAccess(this.tables.table, index, name);
      return access < 0 ? undefined : this.solveValue(this.ssa.reachingValues[access]!);
    });
  }

  solveAccess(access: number): PointerValue {
    return this.solveValue(this.ssa.reachingValues[access]!);
  }

  protected getUnknownState(): PointerValue {
    return UNKNOWN_VALUE;
  }

  protected joinStates(a: PointerValue, b: PointerValue): PointerValue {
    return joinValues(a, b);
  }

  protected override evaluateEntryValue(register: Register): PointerValue {
    return register.declaration.type === 'Parameter' ? this.loadRegisterSlot(register) : NO_POINTER;
  }

  protected evaluateWrite(index: number, access: number): PointerValue | undefined {
    const { table, graph, descriptions } = this.tables;
    const register = table.registers[table.accesses[access]! >> FLAG_BITS]!;
    if (register.bits < MIN_ADDRESS_BITS) return UNKNOWN_VALUE;
    const instruction = graph.instructions[index]!;
    const operation = decodeAddressOperation(instruction);
    if (operation) {
      const sources = operation.sources.map((source) => this.readSource(index, source));
      if (!sources.every((source) => source !== undefined)) return undefined;
      return this.applyOperation(operation, sources);
    }
    const data = getTransferredData(instruction);
    if (data) return this.evaluateLoad(index, access, data);
    const description = descriptions[index];
    if (description?.isCall) return this.loadRegisterSlot(register, index);
    return description?.allocatesStack
      ? this.context.getAllocation(instruction.opcode)
      : UNKNOWN_VALUE;
  }

  private loadRegisterSlot(register: Register, callIndex?: number): PointerValue {
    const { context } = this;
    return context.memory.loadValue(
      context.getRegisterSlot(register, callIndex),
      register.bits < context.addressBits,
    );
  }

  private evaluateLoad(
    index: number,
    access: number,
    { address, elements, elementType }: TransferredData,
  ) {
    const { bits, kind } = elementType;
    if (bits < MIN_ADDRESS_BITS || kind === 'float' || elements.length > MAX_VECTOR_LENGTH)
      return UNKNOWN_VALUE;
    const value = this.readSource(index, address);
    if (value === undefined) return undefined;
    if (address.type === 'Address' && address.base === null) return UNKNOWN_VALUE;
    const position = elements.findIndex(
      (element) => findAccess(this.tables.table, index, element) === access,
    );
    const field = addOffset(value, position < 0 ? null : (position * bits) / 8);
    return this.context.memory.loadValue(field, bits < this.context.addressBits);
  }

  private applyOperation(
    { kind, sources, space }: AddressOperation,
    values: readonly PointerValue[],
  ): PointerValue {
    const { evidence } = this.context;
    const [a = UNKNOWN_VALUE, b = NO_POINTER] = values;
    if (kind === 'integer') return UNKNOWN_VALUE;
    if (kind === 'copy') return joinValues(a, b);
    if (kind === 'convert') return setAddressSpace(a, space);
    if (sources.length < 2) return evidence.addValues(a, UNKNOWN_VALUE);
    const [left, right] = sources.map(evaluateConstant);
    if (kind === 'subtract')
      return right === undefined ? evidence.subtractValues(a, b) : addOffset(a, toOffset(-right));
    const constant = right ?? left;
    if (constant === undefined) return evidence.addValues(a, b);
    const value = right === undefined ? b : a;
    if (kind === 'and' && BigInt.asUintN(64, constant) < MIN_ADDRESS_MASK) return UNKNOWN_VALUE;
    const isSum = kind === 'add' || (kind === 'or' && hasZeroBits(value, constant));
    return addOffset(value, isSum ? toOffset(constant) : null);
  }

  /** Returns `undefined` while a register of `operand` has the optimistic initial state. */
  private readSource(index: number, operand: Operand): PointerValue | undefined {
    let isPending = false;
    const result = this.evaluateOperand(index, operand, (name) => {
      const access = findAccess(this.tables.table, index, name);
      if (access < 0) return undefined;
      const value = this.readValue(this.ssa.reachingValues[access]!);
      isPending ||= value === undefined;
      return value ?? NO_POINTER;
    });
    return isPending ? undefined : result;
  }

  /** @param readRegister Returns `undefined` for a name that is not a scalar register. */
  private evaluateOperand(
    index: number,
    operand: Operand,
    readRegister: (name: Operand) => PointerValue | undefined,
  ): PointerValue {
    const evaluate = (child: Operand) => this.evaluateOperand(index, child, readRegister);
    switch (operand.type) {
      case 'Identifier':
        return readRegister(operand) ?? this.context.getVariableAddress(index, operand.name);
      case 'MemberExpression':
        return readRegister(operand) ?? UNKNOWN_VALUE;
      case 'Address':
      case 'OffsetExpression': {
        if (operand.base?.type !== 'Identifier') return UNKNOWN_VALUE;
        const offset = operand.offset ? evaluateInteger(operand.offset) : 0n;
        return addOffset(evaluate(operand.base), toOffset(offset));
      }
      case 'ArrayElement':
        return addOffset(evaluate(operand.array), null);
      case 'CompoundAddress':
        return operand.elements[0] ? evaluate(operand.elements[0]) : UNKNOWN_VALUE;
      case 'Vector':
        if (operand.elements.length > MAX_VECTOR_LENGTH) return UNKNOWN_VALUE;
        return operand.elements.map(evaluate).reduce(joinValues, NO_POINTER);
      default:
        return isConstant(operand) ? NO_POINTER : UNKNOWN_VALUE;
    }
  }
}

function evaluateConstant(operand: Operand): bigint | undefined {
  return isConstant(operand) ? evaluateInteger(operand) : undefined;
}

/** An offset of 2 GiB or more may wrap around, depending on the width of the address. */
function toOffset(constant: bigint | undefined): number | null {
  if (constant === undefined) return null;
  const offset = Number(BigInt.asIntN(64, constant));
  return Math.abs(offset) < 2 ** 31 ? offset : null;
}

/** Whether `value | mask` is a sum. Compilers emit that form for fields of an aligned variable. */
function hasZeroBits({ terms }: PointerValue, mask: bigint): boolean {
  return terms.every(
    ({ base, offset }) =>
      base.depth === 0 &&
      offset !== null &&
      mask < base.root.align &&
      (offset & Number(mask)) === 0,
  );
}
