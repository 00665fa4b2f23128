// ptxas expands the scalar instructions into code that departs from the manual. These follow an H100.
import type { Operand } from '@ptx/ast';
import type { Decoded } from '@ptx/isa-table';
import type { Emitter } from '../compile/emitter.ts';
import type { SemanticsTable } from './types.ts';

type ScalarMnemonic = 'vadd' | 'vsub' | 'vabsdiff' | 'vmin' | 'vmax' | 'vshl' | 'vshr' | 'vset';
type SimdMnemonic = `${'vadd' | 'vsub' | 'vavrg' | 'vabsdiff' | 'vmin' | 'vmax' | 'vset'}${2 | 4}`;
type WordFunction = (a: number, b: number, c: number) => number;

const OPERATIONS: Readonly<Record<string, (a: bigint, b: bigint) => bigint | boolean>> = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  avrg: (a, b) => (a + b + BigInt(a + b >= 0n)) >> 1n,
  absdiff: (a, b) => (a < b ? b - a : a - b),
  min: (a, b) => (a < b ? a : b),
  max: (a, b) => (a > b ? a : b),
  shl: (a, b) => a << b,
  shr: (a, b) => a >> b,
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  le: (a, b) => a <= b,
  gt: (a, b) => a > b,
  ge: (a, b) => a >= b,
};

function applyOperation(name: string, a: bigint, b: bigint): bigint {
  return BigInt(OPERATIONS[name]!(a, b));
}

function extendValue(value: bigint, bits: number, isSigned: boolean): bigint {
  return isSigned ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value);
}

function clampValue(value: bigint, bits: number, isSigned: boolean): bigint {
  const limit = 1n << BigInt(isSigned ? bits - 1 : bits);
  return applyOperation('max', applyOperation('min', value, limit - 1n), isSigned ? -limit : 0n);
}

/** An operand without its selector and its negation. */
interface SelectedOperand {
  readonly base: Operand;
  /** Such as `b1` or `h10`. */
  readonly selector: string | undefined;
  readonly isNegated: boolean;
}

function splitOperand(operand: Operand): SelectedOperand {
  const isNegated =
    operand.type === 'UnaryExpression' &&
    ['Identifier', 'MemberExpression'].includes(operand.argument.type);
  const inner = isNegated ? operand.argument : operand;
  const hasSelector = inner.type === 'MemberExpression' && /^[bh]\d/.test(inner.property);
  return hasSelector
    ? { base: inner.object, selector: inner.property, isNegated }
    : { base: inner, selector: undefined, isNegated };
}

/** Returns the width and the position of the byte, half or word that a scalar selector names. */
function getField({ selector }: SelectedOperand): [bits: number, offset: bigint] {
  const bits = selector === undefined ? 32 : selector.startsWith('b') ? 8 : 16;
  return [bits, BigInt(bits * Number(selector?.[1] ?? 0))];
}

function readField(word: number, operand: SelectedOperand, type: string): bigint {
  const [bits, offset] = getField(operand);
  return extendValue(BigInt(word) >> offset, bits, type === 's32');
}

function mergeField(word: bigint, value: bigint, bits: number, offset: bigint): bigint {
  return word ^ (BigInt.asUintN(bits, value ^ (word >> offset)) << offset);
}

function writeResult(
  emitter: Emitter,
  view: { readonly d: Operand; readonly a: Operand; readonly b: Operand; readonly c?: Operand },
  createFunction: (
    d: SelectedOperand,
    a: SelectedOperand,
    b: SelectedOperand,
    c: SelectedOperand,
  ) => (a: number, b: number, c: number) => bigint,
): void {
  const [d, a, b, c] = [view.d, view.a, view.b, view.c ?? view.b].map(splitOperand) as [
    SelectedOperand,
    SelectedOperand,
    SelectedOperand,
    SelectedOperand,
  ];
  const compute = createFunction(d, a, b, c);
  const computeWord: WordFunction = (x, y, z) => Number(BigInt.asIntN(32, compute(x, y, z)));
  const key = [d, a, b, c].map(({ selector, isNegated }) => `${isNegated}${selector}`).join();
  const values = [a, b, c].map(({ base }) => emitter.readValue(base, 'b32'));
  emitter.write(d.base, 'b32', emitter.callFunction(key, 'i32', computeWord, values));
}

/** Except after a shift, only a signed word is clamped at both ends. */
function saturateScalar(value: bigint, bits: number, isSigned: boolean, isShift: boolean): bigint {
  if (isShift) return clampValue(BigInt.asIntN(34, value), 32, isSigned);
  if (bits < 32) return clampValue(BigInt.asUintN(64, value), bits, isSigned);
  return isSigned ? clampValue(value, 32, true) : applyOperation('max', value, 0n);
}

function emitScalarVideo(emitter: Emitter, view: Decoded<ScalarMnemonic>): void {
  const name = 'cmp' in view ? view.cmp : view.mnemonic.slice(1);
  const isSigned = ('dtype' in view ? view.dtype : view.atype) === 's32';
  const saturates = 'sat' in view && view.sat;
  writeResult(emitter, view, (d, a, b) => (x, y, z) => {
    let right = readField(y, b, view.btype);
    if ('mode' in view)
      right = view.mode === 'wrap' ? right & 31n : applyOperation('min', right, 32n);
    let result = applyOperation(name, readField(x, a, view.atype), right);
    const [bits, offset] = getField(d);
    if (saturates) result = saturateScalar(result, bits, isSigned, 'mode' in view);
    // `.h1` merges the upper half of the result, not the lower one.
    if (!view.op)
      return mergeField(BigInt(z), bits === 16 ? result >> offset : result, bits, offset);
    if ((saturates && 'mode' in view) || name === 'add' || name === 'sub')
      result = BigInt.asIntN(32, result);
    return applyOperation(
      view.op,
      extendValue(result, 64, isSigned),
      extendValue(BigInt(z), 32, isSigned),
    );
  });
}

function emitVideoMultiplyAdd(emitter: Emitter, view: Decoded<'vmad'>): void {
  writeResult(emitter, view, (_, a, b, c) => (x, y, z) => {
    const isProductNegated = a.isNegated !== b.isNegated;
    const isSigned =
      view.atype === 's32' || view.btype === 's32' || isProductNegated || c.isNegated;
    // Whole words count as signed, whatever their type.
    const product =
      BigInt.asIntN(32, readField(x, a, view.atype)) *
      BigInt.asIntN(32, readField(y, b, view.btype));
    const sum =
      (isProductNegated ? -product : product) + BigInt(c.isNegated ? -z : z) + BigInt(view.po ?? 0);
    const result = BigInt.asIntN(
      64,
      extendValue(sum, 64, isSigned) >> BigInt(view.scale?.slice(3) ?? 0),
    );
    return view.sat ? clampValue(result, 32, isSigned) : result;
  });
}

function emitSimdVideo(emitter: Emitter, view: Decoded<SimdMnemonic>): void {
  const name = 'cmp' in view ? view.cmp : view.mnemonic.slice(1, -1);
  const laneCount = Number(view.mnemonic.at(-1));
  const bits = 32 / laneCount;
  writeResult(emitter, view, (d, a, b) => (x, y, z) => {
    const pair = (BigInt(y) << 32n) | BigInt(x >>> 0);
    let result = BigInt(z);
    for (let lane = 0; lane < laneCount; lane++) {
      if (d.selector && !d.selector.includes(String(lane))) continue;
      const readLane = ({ selector }: SelectedOperand, defaultIndex: number, type: string) =>
        extendValue(
          pair >> BigInt(bits * Number(selector?.[laneCount - lane] ?? defaultIndex)),
          bits,
          type === 's32',
        );
      let value = applyOperation(
        name,
        readLane(a, lane, view.atype),
        readLane(b, laneCount + lane, view.btype),
      );
      if ('sat' in view && view.sat) value = clampValue(value, bits, view.dtype === 's32');
      result = view.op ? result + value : mergeField(result, value, bits, BigInt(lane * bits));
    }
    return result;
  });
}

export const videoSemantics: SemanticsTable = {
  vadd: emitScalarVideo,
  vsub: emitScalarVideo,
  vabsdiff: emitScalarVideo,
  vmin: emitScalarVideo,
  vmax: emitScalarVideo,
  vshl: emitScalarVideo,
  vshr: emitScalarVideo,
  vset: emitScalarVideo,
  vmad: emitVideoMultiplyAdd,
  vadd2: emitSimdVideo,
  vsub2: emitSimdVideo,
  vavrg2: emitSimdVideo,
  vabsdiff2: emitSimdVideo,
  vmin2: emitSimdVideo,
  vmax2: emitSimdVideo,
  vset2: emitSimdVideo,
  vadd4: emitSimdVideo,
  vsub4: emitSimdVideo,
  vavrg4: emitSimdVideo,
  vabsdiff4: emitSimdVideo,
  vmin4: emitSimdVideo,
  vmax4: emitSimdVideo,
  vset4: emitSimdVideo,
};
