import type { Decoded } from '@ptx/isa-table';
import type { Emitter } from '../compile/emitter.ts';
import type { ScalarOperand } from '../compile/operands.ts';
import { combineBits } from '../compile/registers.ts';
import {
  castBits,
  createConstant,
  getDataType,
  loadThreadField,
  type Expression,
} from '../compile/wat.ts';
import {
  BLOCK,
  getAddressSpace,
  MAX_CLUSTER_BLOCKS,
  SHARED_RANK_SHIFT,
} from '../memory/address-map.ts';
import { THREAD, WINDOW_RANGES, type WindowSpace } from '../memory/address-map.ts';
import type { SemanticsTable } from './types.ts';

/** Packs or unpacks: each destination takes its bits from the sources that overlap it. */
function moveElements(
  emitter: Emitter,
  destinations: readonly ScalarOperand[],
  sources: readonly ScalarOperand[],
  totalBits: number,
  sourceTypeName: string,
): void {
  const from = getDataType(sourceTypeName);
  const to = getDataType(`b${totalBits / destinations.length}`);
  const getBits = (values: readonly Expression[], index: number): Expression => {
    if (to.bits <= from.bits) {
      const offset = index * to.bits;
      const shifted = `(${from.integerType}.shr_u ${values[Math.floor(offset / from.bits)]} ${createConstant(from.integerType, offset % from.bits)})`;
      return castBits(shifted, from.integerType, to.integerType);
    }
    const count = to.bits / from.bits;
    const fields = values
      .slice(index * count, (index + 1) * count)
      .map(
        (value, position) =>
          `(${to.integerType}.shl ${castBits(value, from.integerType, to.integerType)} ${createConstant(to.integerType, position * from.bits)})`,
      );
    return combineBits(to.integerType, ...fields);
  };
  const bindAll = (read: (source: ScalarOperand) => Expression) =>
    sources.map((source) => emitter.bindValue(from.integerType, read(source)));
  const values = bindAll((source) => emitter.readBits(source, from.name));
  const shadows = bindAll((source) => emitter.readShadow(source, from.name));
  destinations.forEach((destination, index) =>
    emitter.write(destination, to.name, getBits(values, index), () => getBits(shadows, index)),
  );
}

function emitMove(emitter: Emitter, { type, vec, d, a }: Decoded<'mov'>): void {
  const { bits } = getDataType(type);
  const vectorLength = vec ? Number(vec.slice(1)) : 1;
  const listParts = (operand: typeof d) => {
    const elements = emitter.listElements(operand, vectorLength);
    return elements.length === 1 ? emitter.listScalars(elements[0]!, type)[0] : elements;
  };
  const [destinations, sources] = [listParts(d), listParts(a)];
  if (destinations.length > 1 || sources.length > 1) {
    const totalBits = bits * vectorLength;
    const sourceType = vec && !type.startsWith('s') ? type : `b${totalBits / sources.length}`;
    return moveElements(emitter, destinations, sources, totalBits, sourceType);
  }
  const [source] = sources as [ScalarOperand];
  const staysFloat = emitter.findRegister(source)?.containsFloat && bits >= 32;
  const typeName = staysFloat ? `f${bits}` : type;
  emitter.write(destinations[0], typeName, emitter.read(source, typeName), () =>
    emitter.readShadow(source, type),
  );
}

const RANK_MASK = (MAX_CLUSTER_BLOCKS - 1) << SHARED_RANK_SHIFT;

function emitSpaceTest(emitter: Emitter, { space: modifier, d, a }: Decoded<'isspacep'>): void {
  const { windowAddress } = emitter.builder.image.memory;
  const offset = emitter.bindValue(
    'i64',
    `(i64.sub ${emitter.read(a, 'u64')} (i64.const ${windowAddress}))`,
  );
  const isInSpace = (space: WindowSpace) => {
    const { start, end } = WINDOW_RANGES[space];
    return `(i64.lt_u (i64.sub ${offset} (i64.const ${start})) (i64.const ${end - start}))`;
  };
  const space = getAddressSpace(modifier);
  let test: Expression;
  // The constant and parameter windows lie inside the global one.
  if (space === 'global') test = `(i32.eqz (i32.or ${isInSpace('shared')} ${isInSpace('local')}))`;
  else if (space !== 'shared' || modifier === 'shared::cluster')
    test = isInSpace(space as WindowSpace);
  else {
    const rank = `(i64.load32_u offset=${BLOCK.rank} ${loadThreadField(THREAD.blockRecord)})`;
    test = `(i64.eq (i64.shr_u ${offset} (i64.const ${SHARED_RANK_SHIFT})) ${rank})`;
  }
  emitter.write(d, 'pred', test);
}

export const moveSemantics: SemanticsTable = {
  mov: emitMove,
  cvta(emitter, { space, type, to, d, a }) {
    const { integerType } = getDataType(type);
    const address = emitter.read(a, type);
    const base = createConstant(integerType, emitter.builder.image.memory.windowAddress);
    // The address of a `.func` parameter is local, and every window space has the same base.
    const result =
      space === 'global' ? address : `(${integerType}.${to ? 'sub' : 'add'} ${address} ${base})`;
    emitter.write(d, type, result);
  },
  isspacep: emitSpaceTest,
  mapa(emitter, { type, d, a, b }) {
    const { integerType } = getDataType(type);
    const rankBits = castBits(
      `(i32.shl ${emitter.read(b, 'u32')} (i32.const ${SHARED_RANK_SHIFT}))`,
      'i32',
      integerType,
    );
    const base = `(${integerType}.and ${emitter.read(a, type)} ${createConstant(integerType, ~RANK_MASK)})`;
    emitter.write(d, type, `(${integerType}.or ${base} ${rankBits})`);
  },
  getctarank: (emitter, { d, a }) =>
    emitter.write(
      d,
      'u32',
      `(i32.shr_u (i32.and ${emitter.read(a, 'u32')} (i32.const ${RANK_MASK})) (i32.const ${SHARED_RANK_SHIFT}))`,
    ),
};
