import type { Decoded } from '@ptx/isa-table';
import { locateAccess, type Location } from '../compile/addresses.ts';
import type { Emitter } from '../compile/emitter.ts';
import {
  emitAcquire,
  emitRelease,
  loadElements,
  storeElements,
} from '../compile/memory-operations.ts';
import { combineBits, spreadShadow, testShadow } from '../compile/registers.ts';
import { NOT_SHARED } from '../compile/support-functions.ts';
import { createSelect, getDataType, type DataType, type Expression } from '../compile/wat.ts';
import { getAddressSpace } from '../memory/address-map.ts';
import { createFloatReduction } from '../numeric/reductions.ts';
import { callLaneFunction, emitFlush, getFloatFormat, isNativeFloat } from './float-values.ts';
import { selectExtreme } from './integer.ts';
import type { SemanticsTable } from './types.ts';

type Atomic = Decoded<'atom' | 'red'>;

function combineFloats(
  emitter: Emitter,
  view: Atomic,
  location: Location,
  type: DataType,
  old: Expression,
  operand: Expression,
): Expression {
  if (!isNativeFloat(type.name)) {
    const values = [old, operand].map((value) => ({ type: type.valueType, value }));
    return callLaneFunction(
      emitter,
      { type: type.name },
      values,
      createFloatReduction(view.op, getFloatFormat(type.name)),
    );
  }
  const sum = `(${type.name}.add ${old} ${operand})`;
  if (type.name === 'f64' || view.noftz || location.space === 'shared') return sum;
  // In global memory the addition flushes subnormal values.
  const flushed = emitFlush(
    emitter,
    `(f32.add ${emitFlush(emitter, old)} ${emitFlush(emitter, operand)})`,
  );
  if (location.sharedOffset === undefined) return flushed;
  return createSelect(`(i32.eq ${location.sharedOffset} (i32.const ${NOT_SHARED}))`, flushed, sum);
}

function combineIntegers(
  { op }: Atomic,
  type: DataType,
  old: Expression,
  operand: Expression,
): Expression {
  switch (op) {
    case 'min':
    case 'max':
      return selectExtreme(type, op, old, operand);
    case 'inc':
      return createSelect(
        `(i32.ge_u ${old} ${operand})`,
        '(i32.const 0)',
        `(i32.add ${old} (i32.const 1))`,
      );
    case 'dec': {
      const decremented = `(i32.sub ${old} (i32.const 1))`;
      return createSelect(`(i32.ge_u ${decremented} ${operand})`, operand, decremented);
    }
    case 'exch':
    case 'cas':
      return operand;
    default:
      return `(${type.integerType}.${op} ${old} ${operand})`;
  }
}

function emitAtomic(emitter: Emitter, view: Atomic): void {
  const destination = view.mnemonic === 'atom' ? view.d : undefined;
  // A thread that uses the result may be spinning on a lock.
  if (emitter.instruction.destinations.some((register) => register.isRead))
    emitter.suspendThread({ kind: 'yield' });
  const [operands, typeName] = emitter.listScalars(view.b, view.type);
  const type = getDataType(typeName);
  const { integerType, valueType, bits } = type;
  const access = { space: getAddressSpace(view.space), direction: 'both', isStrong: true } as const;
  const location = locateAccess(emitter, view.a, (operands.length * bits) / 8, access);
  emitAcquire(emitter, location);
  const oldElements = loadElements(emitter, location, typeName, operands.length);
  const comparand = view.mnemonic === 'atom' && view.op === 'cas' ? view.c : undefined;
  const sources = comparand ? emitter.listScalars(comparand, view.type)[0] : operands;
  const replaces = view.op === 'exch' || view.op === 'cas';
  const elements = oldElements.map((old, index) => {
    const operand = emitter.read(sources[index]!, typeName);
    const value = type.isFloat
      ? combineFloats(emitter, view, location, type, old.value, operand)
      : combineIntegers(view, type, old.value, operand);
    const shadow = emitter.readShadow(sources[index]!, typeName);
    const getCombinedShadow = () =>
      spreadShadow(
        testShadow(combineBits(integerType, old.shadow, shadow), integerType),
        integerType,
      );
    const isClean = !emitter.builder.options.sanitize || replaces;
    return {
      offset: old.offset,
      value: emitter.bindValue(valueType, value),
      shadow: isClean ? shadow : getCombinedShadow(),
    };
  });
  const emitUpdate = () => {
    storeElements(emitter, location, typeName, elements);
    emitRelease(emitter, location, view.sem === 'release' || view.sem === 'acq_rel');
  };
  if (comparand) {
    const matches = oldElements.map(
      (old, index) =>
        `(${integerType}.eq ${old.value} ${emitter.read(operands[index]!, typeName)})`,
    );
    emitter.code.emitIf(
      matches.reduce((left, right) => `(i32.and ${left} ${right})`),
      emitUpdate,
    );
  } else emitUpdate();
  if (!destination) return;
  emitter
    .listScalars(destination, view.type)[0]
    .forEach((element, index) =>
      emitter.write(element, typeName, oldElements[index]!.value, () => oldElements[index]!.shadow),
    );
}

export const atomicSemantics: SemanticsTable = { atom: emitAtomic, red: emitAtomic };
