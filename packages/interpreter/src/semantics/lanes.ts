import type { Operand } from '@ptx/ast';
import type { Emitter } from '../compile/emitter.ts';
import { extendBits, getDataType, type DataType, type Expression } from '../compile/wat.ts';

/** Returns bits `offset` to `offset + bits` of an i32, extended. */
export function extractLane(
  value: Expression,
  offset: number,
  bits: number,
  isSigned: boolean,
): Expression {
  return extendBits(`(i32.shr_u ${value} (i32.const ${offset}))`, bits, isSigned);
}

/** Assigns `compute` of integer sources to `destination`, lane by lane for a packed type. */
export function writeLanes(
  emitter: Emitter,
  typeName: string,
  destination: Operand,
  sources: readonly Operand[],
  compute: (type: DataType, ...values: Expression[]) => Expression,
): void {
  const type = getDataType(typeName);
  const values = sources.map((source) => emitter.read(source, typeName));
  if (type.laneCount === 1) return emitter.write(destination, typeName, compute(type, ...values));
  const laneType = getDataType(typeName.replace(/x\d$/, ''));
  const lanes = Array.from({ length: type.laneCount }, (_, index) => {
    const offset = index * laneType.bits;
    const laneValues = values.map((value) =>
      extractLane(value, offset, laneType.bits, type.isSigned),
    );
    return `(i32.shl ${extendBits(compute(laneType, ...laneValues), laneType.bits, false)} (i32.const ${offset}))`;
  });
  emitter.write(
    destination,
    typeName,
    lanes.reduce((left, right) => `(i32.or ${left} ${right})`),
  );
}
