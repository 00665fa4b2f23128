import type { Operand } from '@ptx/ast';
import { evaluateInteger, isConstant, isOperand } from '@ptx/ast';
import { decodeIntegerOperation, lookupType } from '@ptx/isa-table';
import { findAccess, FLAG_BITS } from '../data-flow/accesses.ts';
import { getFlowTables, type DataFlow, type FlowTables } from '../data-flow/data-flow.ts';
import type { InstructionOrIndex } from '../data-flow/instruction-index.ts';
import { computeStorageLayout } from '../layout/variables.ts';
import { resolveQuery, ValueSolver, type OperandOrRegister } from '../ssa/value-solver.ts';
import {
  addKnownBits,
  countZeroBits,
  createKnownBits,
  evaluateKnownBits,
  joinKnownBits,
  NO_BITS,
  truncateBits,
  type KnownBits,
} from './known-bits.ts';

/** The constant values and known low bits of a function's operands. An address includes its offset. */
export interface Constants {
  /** Returns the value, unsigned in the register's width (64 bits for a literal), if it is constant. */
  getConstant(instruction: InstructionOrIndex, operand: OperandOrRegister): bigint | undefined;
  getKnownBits(instruction: InstructionOrIndex, operand: OperandOrRegister): KnownBits;
  /** Returns the largest power of two that is known to divide the value; at least 1. */
  getAlignment(instruction: InstructionOrIndex, operand: OperandOrRegister): number;
}

/** The options of `analyzeConstants`. */
export interface ConstantsOptions {
  /** Returns the alignment of a module-scope variable, which a `DataFlow` does not contain. */
  readonly getVariableAlignment?: ((name: string) => number | undefined) | undefined;
}

/**
 * Propagates constants and known low bits through integer and predicate instructions. Each value is
 * computed when it is first queried.
 */
export function analyzeConstants(
  flow: DataFlow,
  { getVariableAlignment }: ConstantsOptions = {},
): Constants {
  const tables = getFlowTables(flow);
  const solver = getVariableAlignment
    ? new KnownBitsSolver(tables, getVariableAlignment)
    : tables.getCached(createKnownBitsSolver);
  const getKnownBits = (instruction: InstructionOrIndex, operand: OperandOrRegister) =>
    solver.getKnownBits(tables.instructionIndex.getIndex(instruction), operand);
  return {
    getKnownBits,
    getConstant: (instruction, operand) =>
      solver.getConstant(tables.instructionIndex.getIndex(instruction), operand),
    getAlignment: (instruction, operand) => 2 ** countZeroBits(getKnownBits(instruction, operand)),
  };
}

export function createKnownBitsSolver(tables: FlowTables): KnownBitsSolver {
  return new KnownBitsSolver(tables, () => undefined);
}

const LITERAL_BITS = 64;

export class KnownBitsSolver extends ValueSolver<KnownBits> {
  private readonly getVariableAlignment: (name: string) => number | undefined;

  constructor(tables: FlowTables, getVariableAlignment: (name: string) => number | undefined) {
    super(tables);
    this.getVariableAlignment = getVariableAlignment;
  }

  getKnownBits(index: number, target: OperandOrRegister): KnownBits {
    const query = resolveQuery(this.tables, index, target);
    const base = query && this.solveValue(query.value);
    return isOperand(target) ? this.evaluateOperand(index, target, base) : base!;
  }

  getConstant(index: number, target: OperandOrRegister): bigint | undefined {
    const query = resolveQuery(this.tables, index, target);
    const { value, bitCount } = this.getKnownBits(index, target);
    return bitCount > 0 && bitCount >= (query ? this.getWidth(query.access) : LITERAL_BITS)
      ? value
      : undefined;
  }

  protected getUnknownState(): KnownBits {
    return NO_BITS;
  }

  protected joinStates(a: KnownBits, b: KnownBits): KnownBits {
    return joinKnownBits(a, b);
  }

  protected evaluateWrite(index: number, access: number): KnownBits | undefined {
    const instruction = this.tables.graph.instructions[index]!;
    const operation = decodeIntegerOperation(instruction);
    if (operation === undefined || this.tables.descriptions[index]!.mayLoad) return NO_BITS;
    const inputs = operation.sources.map((source) => {
      if (isConstant(source) && source.type !== 'UnaryExpression')
        return this.evaluateLiteral(index, source, operation.sourceBits);
      const query = resolveQuery(this.tables, index, source);
      if (query === undefined) return this.evaluateLiteral(index, source, operation.sourceBits);
      const base = this.readValue(this.ssa.reachingValues[query.access]!);
      return base && this.evaluateOperand(index, source, base);
    });
    if (!inputs.every((input) => input !== undefined)) return undefined;
    const width = Math.min(operation.bits, this.getWidth(access));
    return truncateBits(evaluateKnownBits(operation, inputs), width);
  }

  private getWidth(access: number): number {
    const { registers, accesses } = this.tables.table;
    return registers[accesses[access]! >> FLAG_BITS]!.bits;
  }

  /** Converts a source without a register to the instruction's type. */
  private evaluateLiteral(index: number, source: Operand, bits: number): KnownBits {
    if (source.type === 'FloatLiteral') {
      const isExact = /^0[fd]/i.test(source.raw) && 4 * (source.raw.length - 2) === bits;
      return isExact ? createKnownBits(BigInt(`0x${source.raw.slice(2)}`), bits) : NO_BITS;
    }
    const { modifiers } = this.tables.graph.instructions[index]!;
    if (lookupType(modifiers.at(-1)!)?.kind === 'float') return NO_BITS;
    const knownBits = this.evaluateOperand(index, source, undefined);
    return bits === 1 && knownBits.value > 1n ? createKnownBits(1n, 1) : knownBits;
  }

  /** @param register The known bits of the register in `operand`, if it contains one. */
  private evaluateOperand(
    index: number,
    operand: Operand,
    register: KnownBits | undefined,
  ): KnownBits {
    switch (operand.type) {
      case 'Identifier':
        return register ?? this.evaluateVariableAddress(index, operand.name);
      case 'MemberExpression':
        return findAccess(this.tables.table, index, operand) < 0 ? NO_BITS : register!;
      case 'Address':
      case 'OffsetExpression': {
        const { base, offset } = operand;
        const knownBits = offset
          ? this.evaluateOperand(index, offset, undefined)
          : createKnownBits(0n, LITERAL_BITS);
        if (base === null) return knownBits;
        return base.type === 'Identifier'
          ? addKnownBits(this.evaluateOperand(index, base, register), knownBits)
          : NO_BITS;
      }
      default: {
        if (register !== undefined) {
          const isNot = operand.type === 'UnaryExpression' && operand.operator === '!';
          return isNot ? createKnownBits(~register.value, register.bitCount) : NO_BITS;
        }
        const value = isConstant(operand) ? evaluateInteger(operand) : undefined;
        return value === undefined ? NO_BITS : createKnownBits(value, LITERAL_BITS);
      }
    }
  }

  private evaluateVariableAddress(index: number, name: string): KnownBits {
    const binding = this.tables.table.variables.get(index)?.get(name);
    const align = binding
      ? computeStorageLayout(binding.node, []).align
      : this.getVariableAlignment(name);
    return createKnownBits(0n, 31 - Math.clz32(align || 1));
  }
}
