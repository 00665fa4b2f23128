import type { Operand } from '@ptx/ast';
import type { Decoded } from '@ptx/isa-table';
import type { Emitter, SlotValue } from '../compile/emitter.ts';
import { UnsupportedInstructionError } from '../compile/symbols.ts';
import {
  createFragment,
  createTiledFragment,
  readFragment,
  writeAccumulator,
  type Fragment,
} from '../matrix/fragments.ts';
import { findElementType, Matrix, parseShape, type ElementType } from '../matrix/matrix.ts';
import {
  createSteps,
  createTensorCoreProduct,
  multiplyMatrices,
  selectProduct,
} from '../matrix/multiply.ts';
import type { DotProductFactory } from '../matrix/multiply.ts';
import { multiplyAdd } from '../numeric/arithmetic.ts';
import { FLOAT_FORMATS } from '../numeric/formats.ts';
import { roundFloat } from '../numeric/rounding.ts';
import type { SemanticsTable } from './types.ts';
import { emitCollective } from './warp.ts';

type Fragments = Readonly<Record<'a' | 'b' | 'c' | 'd', Fragment>>;

export function getElementType(name: string): ElementType {
  const type = findElementType(name);
  if (!type) throw new UnsupportedInstructionError(`the type .${name} is not supported`);
  return type;
}

/** The type in which the registers of a fragment are moved. */
export function getRegisterType({ name }: ElementType): string {
  return name === 'f32' || name === 'f64' ? name : 'b32';
}

export function readRegisters(emitter: Emitter, operand: Operand, type: ElementType): SlotValue[] {
  return emitter.readValues(operand, getRegisterType(type));
}

function emitProduct(
  emitter: Emitter,
  view: Decoded<'mma' | 'wmma.mma'>,
  fragments: Fragments,
  multiply: (a: Matrix, b: Matrix, c: Matrix) => Matrix,
): void {
  const { a, b, c, d } = fragments;
  const values = (['a', 'b', 'c'] as const).flatMap((name) =>
    readRegisters(emitter, view[name], fragments[name].type),
  );
  emitCollective(emitter, 'all', values, (lanes) => {
    const bSlot = 1 + a.registerCount;
    const product = multiply(
      readFragment(lanes, a, 1),
      readFragment(lanes, b, bSlot),
      readFragment(lanes, c, bSlot + b.registerCount),
    );
    writeAccumulator(lanes, d, 1, product);
  });
  emitter.writeFromSlots(view.d, getRegisterType(d.type), 1);
}

/** An H100 widens fp8 operands to f16, multiplies them in two interleaved halves, and adds C last. */
function createWidenedProduct(resultType: ElementType, k: number): DotProductFactory {
  const { f16 } = FLOAT_FORMATS;
  const resultFormat = resultType.format!;
  const [columns] = createSteps(k, k);
  const steps =
    k === 16
      ? [columns!]
      : [0, 2].map((half) => columns!.filter((column) => (column & 2) === half));
  const createProduct = createTensorCoreProduct({
    steps,
    aFormat: f16,
    bFormat: f16,
    resultFormat,
    fractionBits: 25,
  });
  return (a, b) => {
    const computeElement = createProduct(a, b);
    return (row, column, addend) =>
      multiplyAdd(computeElement(row, column, 0), 1, addend, resultFormat, 'rn');
  };
}

/** With f16 operands, `.m8n8k4` computes four independent products; their matrices are stacked. */
function emitQuadPairProducts(emitter: Emitter, view: Decoded<'mma'>): void {
  const getRowBase = (lane: number) => ((lane >> 2) & 3) * 8 + (lane >> 4) * 4;
  const createFactor = (isKMajor: boolean) =>
    createFragment(getElementType('f16'), [32, 4], 2, (lane, element) =>
      isKMajor ? [getRowBase(lane) + (lane & 3), element] : [getRowBase(lane) + element, lane & 3],
    );
  const createAccumulator = (name: string) =>
    createFragment(getElementType(name), [32, 8], name === 'f16' ? 4 : 8, (lane, element) =>
      name === 'f16'
        ? [getRowBase(lane) + (lane & 3), element]
        : [getRowBase(lane) + (lane & 1) + (element & 2), (element & 5) + (lane & 2)],
    );
  const fragments = {
    a: createFactor(view.alayout === 'row'),
    b: createFactor(view.blayout === 'col'),
    c: createAccumulator(view.ctype),
    d: createAccumulator(view.dtype),
  };
  const { f32 } = FLOAT_FORMATS;
  emitProduct(emitter, view, fragments, (a, b, c) => {
    const result = new Matrix(32, 8);
    c.values.forEach((addend, index) => {
      const [aRow, bRow] = [index >> 3, ((index >> 6) << 3) + (index & 7)];
      let sum = -0;
      for (let column = 0; column < 4; column++)
        sum = multiplyAdd(
          a.values[aRow * 4 + column]!,
          b.values[bRow * 4 + column]!,
          sum,
          f32,
          'rn',
        );
      result.values[index] = roundFloat(
        multiplyAdd(sum, 1, addend, f32, 'rn'),
        fragments.d.type.format!,
        'rn',
      );
      if (c.uninitialized?.[index] || a.isRowUninitialized(aRow) || b.isRowUninitialized(bRow))
        result.markUninitialized(index);
    });
    return result;
  });
}

function emitMultiply(emitter: Emitter, view: Decoded<'mma' | 'wmma.mma'>): void {
  if (view.mnemonic === 'mma' && view.blockScale) throw new UnsupportedInstructionError();
  if (view.mnemonic === 'mma' && view.shape === 'm8n8k4' && view.atype === 'f16')
    return emitQuadPairProducts(emitter, view);
  const { m, n, k } = parseShape(view.shape);
  const createOperand = (
    role: 'a' | 'b' | 'c',
    operand: Operand,
    typeName: string | undefined,
    size: [number, number],
  ) =>
    createTiledFragment(
      role,
      getElementType(typeName ?? 'f16'),
      size,
      emitter.listElements(operand).length,
    );
  const fragments = {
    a: createOperand('a', view.a, view.atype, [m, k]),
    b: createOperand('b', view.b, view.btype, [n, k]),
    c: createOperand('c', view.c, view.ctype, [m, n]),
    d: createOperand('c', view.d, view.dtype, [m, n]),
  };
  const { a, b, d } = fragments;
  const isWidened = a.type.format?.bits === 8;
  const createProduct = isWidened
    ? createWidenedProduct(d.type, k)
    : selectProduct(a.type, b.type, d.type, k, view);
  emitProduct(emitter, view, fragments, (x, y, z) => multiplyMatrices(x, y, z, createProduct));
}

export const mmaSemantics: SemanticsTable = { mma: emitMultiply, 'wmma.mma': emitMultiply };
