import type { FunctionDeclaration, Instruction, Operand } from '@ptx/ast';
import {
  decodeIntegerOperation,
  getParameterAccess,
  lookupSpecialRegister,
  memoryAccesses,
  type Description,
  type IntegerOperation,
} from '@ptx/isa-table';
import { createKnownBitsSolver } from '../constants/constants.ts';
import { countZeroBits } from '../constants/known-bits.ts';
import { getComponentIndex } from '../data-flow/accesses.ts';
import type { FlowTables } from '../data-flow/data-flow.ts';
import { BLOCK, getScopeDivergence, GRID, THREAD, WARP, type Divergence } from './scopes.ts';

const WARP_SIZE = 32;
const LANE_BITS = 5;

/** Returns the values of `.reqntid`, if the function has that directive. */
export function getRequiredBlockSize({
  directives,
}: FunctionDeclaration): readonly number[] | undefined {
  for (const directive of directives) {
    if (directive.type === 'FunctionDirective' && directive.name === 'reqntid')
      return directive.values;
  }
  return undefined;
}

function containsCall({ descriptions }: FlowTables): boolean {
  return descriptions.some((description) => description?.isCall);
}

/** The divergence that instructions introduce by themselves, whatever their register operands. */
export class DivergenceSources {
  /** The divergence of values that the function cannot see into. */
  readonly unknown: Divergence;
  private readonly tables: FlowTables;
  /** For `%tid.x`, `%tid.y` and `%tid.z`. */
  private readonly threadIndex: readonly Divergence[];

  constructor(
    tables: FlowTables,
    blockSize: readonly number[] | undefined,
    assumeUniformInputs: boolean,
  ) {
    this.tables = tables;
    this.unknown = assumeUniformInputs ? GRID : THREAD;
    const [x, y = 1, z = 1] = blockSize ?? (assumeUniformInputs ? [WARP_SIZE, 2, 2] : []);
    this.threadIndex =
      x === undefined
        ? [THREAD, THREAD, THREAD]
        : [
            x === 1 ? GRID : x % WARP_SIZE === 0 || y * z === 1 ? WARP + LANE_BITS : THREAD,
            y === 1 ? GRID : x % WARP_SIZE === 0 ? WARP : THREAD,
            z === 1 ? GRID : (x * y) % WARP_SIZE === 0 ? WARP : THREAD,
          ];
  }

  /** Returns the divergence of an operand that contains no register. */
  evaluateOperand(index: number, operand: Operand): Divergence {
    if (operand.type === 'Address' || operand.type === 'OffsetExpression')
      return operand.base?.type === 'Identifier' ? this.evaluateOperand(index, operand.base) : GRID;
    const id = operand.type === 'MemberExpression' ? operand.object : operand;
    if (id.type !== 'Identifier') return GRID;
    const variable = this.tables.table.variables.get(index)?.get(id.name);
    // The address may be equal in all threads, but the memory behind it is not.
    if (variable) return variable.space === 'local' ? this.unknown : GRID;
    if (id.name === '%tid' && operand.type === 'MemberExpression')
      return this.threadIndex[getComponentIndex(operand.property)] ?? GRID;
    if (id.name === '%laneid') return WARP + LANE_BITS;
    const special = lookupSpecialRegister(id.name);
    if (special) return getScopeDivergence(special.uniformity);
    return this.tables.table.specialRegisters.get(index)?.includes(undefined) ? this.unknown : GRID;
  }

  /** Returns the divergence of the result of a load whose address is uniform. */
  evaluateLoad(
    index: number,
    instruction: Instruction,
    { isAtomic, isVolatile, ordering, resultUniformity }: Description,
  ): Divergence {
    const parameter = getParameterAccess(instruction);
    if (parameter) {
      const base = parameter.address?.type === 'Address' ? parameter.address.base : null;
      const binding = base && this.tables.table.variables.get(index)?.get(base.name);
      // Before PTX 1.4, a kernel's parameters are also variables of its body.
      const isCallResult = binding?.kind === 'variable' && this.tables.getCached(containsCall);
      const { kind } = this.tables.graph.function;
      return kind === 'entry' && !isCallResult ? GRID : this.unknown;
    }
    const [access] = memoryAccesses(instruction);
    if (isAtomic || access?.isWarpCollective) return THREAD;
    const space = access?.space.split('::')[0];
    // Another thread may store between the loads of two warps, or of two lanes.
    const racing = isVolatile || ordering !== null ? Math.max(WARP, this.unknown) : GRID;
    if (space === 'local') return this.unknown;
    // A generic address of local memory is divergent itself; see `evaluateOperand`.
    if (space === 'generic' || space === 'shared') return Math.max(BLOCK, racing);
    return resultUniformity === 'divergent' && racing === GRID ? THREAD : racing;
  }
}

/**
 * Returns the divergence of an integer instruction's result, where operands differ in their low bits
 * only. This is how `%tid.x >> 5` and `%tid.x < 128` become uniform in a warp.
 *
 * @returns `THREAD` if no rule applies.
 */
export function evaluateLowBitDivergence(
  tables: FlowTables,
  index: number,
  getDivergence: (operand: Operand) => Divergence,
): Divergence {
  const operation = decodeIntegerOperation(tables.graph.instructions[index]!);
  if (operation === undefined) return THREAD;
  const counts = operation.sources.map((source) => Math.max(0, getDivergence(source) - WARP));
  const count = countVaryingBits(tables, index, operation, counts);
  return count > 0 && count >= operation.bits ? THREAD : WARP + Math.max(0, count);
}

function countVaryingBits(
  tables: FlowTables,
  index: number,
  operation: IntegerOperation,
  counts: readonly number[],
): number {
  const { operator, sources, comparison, sourceBits } = operation;
  const [count = 0, otherCount = 0] = counts;
  if (operator === 'copy' || operator === 'convert') return count < sourceBits ? count : Infinity;
  if (operator === 'xor' || operator === 'or') return Math.max(count, otherCount);
  if (sources.length !== 2 || (count > 0 && otherCount > 0)) return Infinity;
  const isCommutative = operator === 'add' || operator === 'and';
  if (count === 0 && !isCommutative) return Infinity;
  const bitCount = count + otherCount;
  const solver = tables.getCached(createKnownBitsSolver);
  const other = sources[count > 0 ? 1 : 0]!;
  const knownBits = solver.getKnownBits(index, other);
  const isMultiple = countZeroBits(knownBits) >= bitCount;
  const constant = solver.getConstant(index, other);
  switch (operator) {
    case 'add':
    case 'subtract':
      return isMultiple ? bitCount : Infinity;
    case 'and':
      return isMultiple ? 0 : bitCount;
    case 'shift-left':
      return bitCount + Number(constant ?? Infinity);
    case 'shift-right':
      return bitCount < sourceBits ? bitCount - Number(constant ?? 0) : Infinity;
    case 'divide':
      return isMultiple && !operation.isSigned ? 0 : Infinity;
    case 'compare': {
      // `x > 31` is `x >= 32`.
      const isInclusive = comparison === 'le' || comparison === 'gt';
      const bound = isInclusive
        ? { ...knownBits, value: BigInt.asUintN(knownBits.bitCount, knownBits.value + 1n) }
        : knownBits;
      const isOrdering = comparison !== 'eq' && comparison !== 'ne';
      return isOrdering && bitCount < sourceBits && countZeroBits(bound) >= bitCount ? 0 : Infinity;
    }
    default:
      return Infinity;
  }
}
