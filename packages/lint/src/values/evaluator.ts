import type { SsaForm } from '@ptx/analysis';
import type { Instruction, Operand } from '@ptx/ast';
import { evaluateInteger, isConstant } from '@ptx/ast';
import { lookupStateSpace, namedOperands } from '@ptx/isa-table';
import type { FunctionAnalyses } from '../analyses.ts';
import {
  collectFacts,
  getBaseSpace,
  type AccessShape,
  type InstructionFacts,
} from '../instruction-facts.ts';
import { applyFunction, applyOperation, negatePredicate } from './arithmetic.ts';
import type { BlockShape } from './block-shape.ts';
import { Lanes, WARP_SIZE } from './lanes.ts';
import {
  addValues,
  createConstant,
  createOpaque,
  createUniform,
  createUnknown,
  createValue,
  getConstant,
  scaleValue,
  replacePointer,
  type Value,
} from './value.ts';
import { createVariableAddresses, type VariableAddresses } from './variables.ts';

const WORD_BITS = 32;

/** Evaluates the operands and results of one function's instructions. A subclass supplies the registers. */
export abstract class Evaluator {
  readonly fn: FunctionAnalyses;
  readonly shape: BlockShape;
  readonly instructions: readonly Instruction[];
  readonly facts: readonly InstructionFacts[];
  readonly ssa: SsaForm;
  protected readonly variables: VariableAddresses;

  constructor(fn: FunctionAnalyses, shape: BlockShape) {
    this.fn = fn;
    this.shape = shape;
    this.instructions = fn.graph.instructions;
    this.facts = fn.getCached(collectFacts);
    this.ssa = fn.ssa;
    this.variables = fn.parent.getCached(createVariableAddresses);
  }

  /** Returns the value of `operand` before the instruction, if it is a scalar register. */
  protected abstract readRegister(index: number, operand: Operand): Value | undefined;

  protected readVariableAddress(index: number, name: string): Value | undefined {
    return this.variables.getAddress(name, this.ssa.getVariable(index, name));
  }

  /** Returns the value of a source operand; for a memory operand, its address. */
  readOperand(index: number, operand: Operand | null | undefined): Value {
    if (!operand) return createOpaque();
    switch (operand.type) {
      case 'Identifier':
        return (
          this.readRegister(index, operand) ??
          this.readVariableAddress(index, operand.name) ??
          this.shape.readSpecialRegister(operand.name, '')
        );
      case 'MemberExpression':
        return (
          this.readRegister(index, operand) ??
          this.shape.readSpecialRegister(operand.object.name, operand.property)
        );
      case 'Address':
      case 'OffsetExpression': {
        const { base, offset } = operand;
        if (base && base.type !== 'Identifier') return createOpaque();
        if (!base || !offset) return this.readOperand(index, base ?? offset);
        return addValues(this.readOperand(index, base), evaluateLiteral(offset));
      }
      case 'ArrayElement': {
        const array = this.readOperand(index, operand.array);
        const elementSize = array.pointer?.variable?.elementSize;
        return elementSize
          ? addValues(array, scaleValue(this.readOperand(index, operand.index), elementSize))
          : createOpaque();
      }
      case 'CompoundAddress':
        return this.readOperand(index, operand.elements[0]);
      case 'UnaryExpression':
        if (operand.operator !== '!' || operand.argument.type !== 'Identifier') break;
        return negatePredicate(this.readOperand(index, operand.argument));
    }
    return evaluateLiteral(operand);
  }

  /** Returns the number of bytes in an access, if it is known. */
  readAccessSize(index: number, { size, sizePosition }: AccessShape): number | null {
    if (sizePosition < 0) return size;
    return (
      getConstant(this.readOperand(index, this.instructions[index]!.operands[sizePosition])) ?? null
    );
  }

  /** Returns the predicate under which the instruction executes, if it has a guard. */
  readGuard(index: number): Value | undefined {
    const { guard } = this.instructions[index]!;
    if (!guard) return undefined;
    const predicate = this.readOperand(index, guard.predicate);
    return guard.negated ? negatePredicate(predicate) : predicate;
  }

  /** Returns the address of a memory operand. In a generic access, a variable name is generic. */
  readAddress(index: number, operand: Operand | undefined, space: string): Value {
    const address = this.readOperand(index, operand);
    const { pointer } = address;
    if (space !== 'generic' || pointer?.isGeneric !== false) return address;
    const name =
      operand?.type === 'CompoundAddress'
        ? operand.elements[0]
        : operand?.type === 'Address'
          ? operand.base
          : operand;
    return name && this.readRegister(index, name)
      ? address
      : replacePointer(address, { ...pointer, isGeneric: true });
  }

  /**
   * Returns a result that depends only on registers.
   *
   * @param position - The index of the result in `getDestinations`.
   * @returns `undefined` if the instruction is not modelled.
   */
  protected evaluateResult(index: number, position: number): Value | undefined {
    const { operands, modifiers } = this.instructions[index]!;
    const { operation, role } = this.facts[index]!;
    const destination = operands[0];
    const source = operands[1];
    if (!destination || !source) return undefined;
    if (operation) {
      if (destination.type === 'Vector' || source.type === 'Vector') {
        return operation.sourceBits === 2 * WORD_BITS
          ? this.evaluatePacking(index, position)
          : undefined;
      }
      if (operands.length > (position > 0 ? 3 : 4)) return undefined;
      const inputs: Value[] = [];
      for (let next = 1; next < operands.length; next++)
        inputs.push(this.readOperand(index, operands[next]));
      const result = applyOperation(operation, inputs);
      return position === 0 ? result : negatePredicate(result);
    }
    switch (role) {
      case 'to-generic':
      case 'from-generic': {
        const address = this.readOperand(index, source);
        const space = getModifierSpace(modifiers);
        const variable = address.pointer?.space === space ? address.pointer.variable : null;
        return replacePointer(address, { space, isGeneric: role === 'to-generic', variable });
      }
      case 'to-cluster':
        return addValues(this.readOperand(index, source), createUniform(WORD_BITS - 8));
      case 'elect':
        return position === 1
          ? this.shape.createLaneValue((lane) => Number(lane === 0))
          : undefined;
      case 'indexed-shuffle':
        return position === 0 ? this.evaluateBroadcast(index) : undefined;
      default:
        return undefined;
    }
  }

  /** Evaluates a `mov` between a 64-bit register and its halves. Only the low half is modelled. */
  private evaluatePacking(index: number, position: number): Value | undefined {
    const [destination, source] = this.instructions[index]!.operands as [Operand, Operand];
    if (
      getDestinations(source.type === 'Vector' ? source : destination).length !== 2 ||
      position > 0
    )
      return undefined;
    if (source.type !== 'Vector') return this.readOperand(index, source);
    const [low, high] = source.elements.map((element) => this.readOperand(index, element)) as [
      Value,
      Value,
    ];
    if (getConstant(high) === 0)
      return low.base
        ? low
        : replacePointer(
            applyFunction((a) => a >>> 0, [low]),
            low.pointer,
          );
    return addValues(
      replacePointer(low, null),
      createValue(createUnknown('opaque', WORD_BITS), 0, null, null),
    );
  }

  /** Evaluates a shuffle that reads one lane in the entire warp. */
  private evaluateBroadcast(index: number): Value | undefined {
    const operands = namedOperands(this.instructions[index]!);
    const [input, lane, clamp] = ['a', 'b', 'c'].map((name) =>
      this.readOperand(index, operands.find((entry) => entry.name === name)?.operand),
    ) as [Value, Value, Value];
    const sourceLane = getConstant(lane);
    if (sourceLane === undefined || getConstant(clamp) !== WARP_SIZE - 1) return undefined;
    if (input.base && input.base.variation !== 'uniform') return undefined;
    const numbers = input.lanes?.getNumbers();
    const lanes = numbers?.map(
      (_, thread) => numbers[thread - (thread % WARP_SIZE) + (sourceLane & (WARP_SIZE - 1))] ?? NaN,
    );
    return createValue(
      input.base,
      input.offset,
      lanes ? Lanes.fromNumbers(lanes) : null,
      input.pointer,
    );
  }
}

/** Splits a destination operand into its scalar operands. */
export function getDestinations(operand: Operand | undefined): readonly Operand[] {
  if (operand?.type === 'Vector' || operand?.type === 'CallList') return operand.elements;
  if (operand?.type === 'OperandPair') return [operand.first, operand.second];
  return operand ? [operand] : [];
}

/** Returns the state space among `modifiers`, or `unknown`. */
export function getModifierSpace(modifiers: readonly string[]): string {
  return modifiers.map(getBaseSpace).find((name) => lookupStateSpace(name)) ?? 'unknown';
}

function evaluateLiteral(operand: Operand): Value {
  // Most literals are short decimal numbers, which need no BigInt.
  if (
    operand.type === 'IntegerLiteral' &&
    operand.raw.length < 10 &&
    (operand.raw[0] !== '0' || operand.raw.length === 1)
  ) {
    const number = Number(operand.raw);
    if (!Number.isNaN(number)) return createConstant(number);
  }
  if (!isConstant(operand)) return createOpaque();
  const integer = evaluateInteger(operand);
  if (integer === undefined) return createUniform();
  const number = Number(BigInt.asIntN(64, integer));
  if (Number.isSafeInteger(number)) return createConstant(number);
  return addValues(
    createUniform(WORD_BITS),
    createConstant(Number(BigInt.asUintN(WORD_BITS, integer))),
  );
}
