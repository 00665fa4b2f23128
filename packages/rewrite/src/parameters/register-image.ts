import { build, type Instruction, type Operand } from '@ptx/ast';
import type { DataType, ParameterAccess } from '@ptx/isa-table';
import type { LocalAllocator } from '../edit/declarations.ts';
import type { ParameterElement, ParameterVariable, VariableAccess } from './variables.ts';

/** A byte range that no access splits. Bits above `size` in its register are undefined. */
interface Slice {
  readonly offset: number;
  readonly size: number;
  readonly register: string;
  readonly directions: Set<ParameterAccess['direction']>;
}

/** No `mov` exists for narrower registers. */
const MIN_REGISTER_BITS = 16;
/** No `cvt` or shift exists for wider values, so they are unpacked first. */
const MAX_SPLIT_SIZE = 8;

const getRegisterBits = (size: number): number => Math.max(MIN_REGISTER_BITS, 8 * size);

/** The contents of a `.param` variable in registers (scalar replacement of an aggregate). */
export class RegisterImage {
  private readonly boundaries = new Set<number>();
  private readonly slices = new Map<number, Slice>();
  private readonly name: string;
  private readonly locals: LocalAllocator;

  constructor({ name, accesses }: ParameterVariable, locals: LocalAllocator) {
    this.name = name;
    this.locals = locals;
    for (const { offset, size } of accesses.flatMap(({ elements }) => elements)) {
      this.boundaries.add(offset).add(offset + size);
    }
  }

  /** Returns the register moves that replace an `ld.param` or `st.param`. */
  lowerAccess({ instruction, direction, dataType, elements }: VariableAccess): Instruction[] {
    const code = elements.flatMap((element) => this.lowerElement(element, direction, dataType));
    const { guard } = instruction;
    if (guard === null) return code;
    return code.map((node) => ({
      ...node,
      guard: build.guard(guard.predicate.name, guard.negated),
    }));
  }

  /** Returns the accesses that copy the image to or from the variable. Call it after `lowerAccess`. */
  buildTransfer(direction: ParameterAccess['direction']): Instruction[] {
    const slices = [...this.slices.values().filter(({ directions }) => directions.has(direction))];
    return slices
      .sort((a, b) => a.offset - b.offset)
      .map(({ offset, size, register }) => {
        const address = build.address(this.name, offset || null);
        return direction === 'store'
          ? build.instruction(`st.param.b${8 * size}`, [address, register])
          : build.instruction(`ld.param.b${8 * size}`, [register, address]);
      });
  }

  private lowerElement(
    element: ParameterElement,
    direction: ParameterAccess['direction'],
    dataType: DataType,
  ): Instruction[] {
    const { operand, offset, size } = element;
    if (size <= MAX_SPLIT_SIZE) {
      const slices = this.getSlices(offset, size);
      for (const slice of slices) slice.directions.add(direction);
      return direction === 'store'
        ? this.lowerStore(element, dataType, slices)
        : this.lowerLoad(element, dataType, slices);
    }
    const registerBits = 8 * MAX_SPLIT_SIZE;
    const halves = [offset, offset + MAX_SPLIT_SIZE].map((start) => ({
      operand: build.identifier(this.allocateRegister(registerBits)),
      registerBits,
      offset: start,
      size: MAX_SPLIT_SIZE,
    }));
    const pair = build.vector(halves.map((half) => half.operand.name));
    const code = halves.flatMap((half) => this.lowerElement(half, direction, dataType));
    return direction === 'store'
      ? [buildMove(pair, 8 * size, operand, 8 * size), ...code]
      : [...code, buildMove(operand, 8 * size, pair, 8 * size)];
  }

  /** Aligned accesses are nested or disjoint, so halving reaches every boundary. */
  private getSlices(offset: number, size: number): Slice[] {
    for (let inner = offset + 1; inner < offset + size; inner++) {
      if (!this.boundaries.has(inner)) continue;
      const half = size / 2;
      return [...this.getSlices(offset, half), ...this.getSlices(offset + half, half)];
    }
    const createSlice = (): Slice => {
      const register = this.allocateRegister(getRegisterBits(size));
      return { offset, size, register, directions: new Set() };
    };
    return [this.slices.getOrInsertComputed(offset, createSlice)];
  }

  private lowerStore(element: ParameterElement, dataType: DataType, slices: readonly Slice[]) {
    const { operand, offset, size, registerBits = getRegisterBits(size) } = element;
    const bits = Math.max(MIN_REGISTER_BITS, registerBits);
    const isDirect = slices.length === 1 && bits === getRegisterBits(size);
    const value = isDirect ? slices[0]!.register : this.allocateRegister(bits);
    const code = [
      element.registerBits === undefined && dataType.kind === 'float'
        ? build.instruction(`mov.${dataType.name}`, [value, operand])
        : buildMove(value, bits, operand, registerBits),
    ];
    for (const slice of isDirect ? [] : slices) {
      const shift = 8 * (slice.offset - offset);
      const shifted = shift === 0 ? value : this.allocateRegister(bits);
      if (shift > 0) code.push(build.instruction(`shr.b${bits}`, [shifted, value, shift]));
      code.push(buildMove(slice.register, getRegisterBits(slice.size), shifted, bits));
    }
    return code;
  }

  private lowerLoad(element: ParameterElement, dataType: DataType, slices: readonly Slice[]) {
    const { operand, offset, size, registerBits = 8 * size } = element;
    const code: Instruction[] = [];
    let bits = getRegisterBits(size);
    let value = slices[0]!.register;
    for (const slice of slices.length > 1 ? slices : []) {
      const part = this.allocateRegister(bits);
      code.push(buildMove(part, bits, slice.register, 8 * slice.size));
      if (slice.offset > offset) {
        code.push(
          build.instruction(`shl.b${bits}`, [part, part, 8 * (slice.offset - offset)]),
          build.instruction(`or.b${bits}`, [part, part, value]),
        );
      }
      value = part;
    }
    if (registerBits > 8 * size) {
      const sign = dataType.kind === 'signed' ? 's' : 'u';
      const extended = this.allocateRegister(registerBits);
      const opcode = `cvt.${sign}${registerBits}.${sign}${8 * size}`;
      code.push(build.instruction(opcode, [extended, value]));
      [value, bits] = [extended, registerBits];
    }
    return [...code, buildMove(operand, registerBits, value, bits)];
  }

  private allocateRegister(bits: number): string {
    return this.locals.allocateRegister(`b${bits}`).name;
  }
}

/** Copies bits between registers, with truncation or zero extension. */
export function buildMove(
  destination: Operand | string,
  destinationBits: number,
  source: Operand | string,
  sourceBits: number,
): Instruction {
  const isPlain = destinationBits === sourceBits && sourceBits >= MIN_REGISTER_BITS;
  const opcode = isPlain ? `mov.b${sourceBits}` : `cvt.u${destinationBits}.u${sourceBits}`;
  return build.instruction(opcode, [destination, source]);
}
