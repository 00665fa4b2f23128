// The loads and stores of a checked location, with the sanitizer's part of each.
import { CLEAN_SHADOW, CONTROL, THREAD, WINDOW_RANGES } from '../memory/address-map.ts';
import { STRONG_ACTOR } from '../sanitizer/stamps.ts';
import type { Location } from './addresses.ts';
import type { Emitter } from './emitter.ts';
import type { UninitializedUse } from './site-info.ts';
import { combineBits, testShadow } from './registers.ts';
import { NOT_SHARED } from './support-functions.ts';
import { createConstant, createInt32, getDataType, getLoadOpcode, getStoreOpcode } from './wat.ts';
import { castBits, loadThreadField, loadWord, storeThreadField, type Expression } from './wat.ts';

/** One element of an access, at a byte offset. */
export interface Element {
  readonly offset: number;
  readonly value: Expression;
  readonly shadow: Expression;
}

function emitTracking(
  { builder, code }: Emitter,
  { space, siteIndex, sharedOffset }: Location,
  tracker: 'trackRead' | 'trackWrite',
  [offset, size]: readonly [number, number],
  isSameValue = createInt32(0),
): void {
  if (!builder.tracksRaces || sharedOffset === undefined) return;
  const flags = builder.sites[siteIndex]!.access!.isStrong ? STRONG_ACTOR : 0;
  const actor = `(i32.or ${loadThreadField(THREAD.index)} (i32.const ${flags}))`;
  const start = `(i32.add ${sharedOffset} (i32.const ${offset}))`;
  const call = `(call $${tracker} (local.get $thread) (i32.const ${siteIndex})
    ${start} (i32.const ${size}) ${actor} ${loadWord(CONTROL.time)} ${isSameValue})`;
  if (space !== 'shared')
    return code.emit(`(if (i32.ne ${sharedOffset} (i32.const ${NOT_SHARED})) (then ${call}))`);
  const fastCall = `(call $${tracker}Fast ${loadThreadField(THREAD.index)} (i32.const ${siteIndex}) ${start})`;
  // The granule is final only once every access has been compiled.
  code.emitDeferred(() =>
    flags === 0 && size === builder.granuleBytes
      ? `(if (i32.eqz ${fastCall}) (then ${call}))`
      : call,
  );
}

/** Records a load of uninitialized memory, for the report that follows if the value is used. */
function renderOrigin({ builder }: Emitter, { siteIndex, windowOffset }: Location): string {
  const recordOrigin = `${storeThreadField(THREAD.uninitializedSite, createInt32(siteIndex))}
    ${storeThreadField(THREAD.uninitializedAddress, windowOffset)}`;
  const recordLoad = storeThreadField(THREAD.lastUninitializedAddress, windowOffset);
  if (!builder.image.header.options.includes('debug')) return `${recordLoad} ${recordOrigin}`;
  // A debug build copies every value through the stack, which must not hide an earlier origin.
  const isLocal = (offset: Expression) =>
    `(i32.ge_u ${offset} (i32.const ${WINDOW_RANGES.local.start}))`;
  const isFirst = `(i32.eqz ${loadThreadField(THREAD.uninitializedSite)})`;
  const isStackCopy = `(i32.gt_u ${isLocal(windowOffset)} ${isLocal(loadThreadField(THREAD.uninitializedAddress))})`;
  return `${recordLoad} (if (i32.or ${isFirst} (i32.eqz ${isStackCopy})) (then ${recordOrigin}))`;
}

/** Loads `count` consecutive values. */
export function loadElements(
  emitter: Emitter,
  location: Location,
  typeName: string,
  count: number,
): Element[] {
  const { bits, valueType, integerType } = getDataType(typeName);
  const { physicalAddress, shadowAddress } = location;
  const hasShadow = emitter.builder.options.sanitize && shadowAddress !== undefined;
  emitTracking(emitter, location, 'trackRead', [0, (count * bits) / 8]);
  const elements = Array.from({ length: count }, (_, index) => {
    const offset = (index * bits) / 8;
    const value = emitter.bindValue(
      valueType,
      `(${getLoadOpcode(valueType, bits)} offset=${offset} ${physicalAddress})`,
    );
    const shadow = hasShadow
      ? emitter.bindValue(
          integerType,
          `(${getLoadOpcode(integerType, bits)} offset=${offset} ${shadowAddress})`,
        )
      : createConstant(integerType, 0);
    return { offset, value, shadow };
  });
  if (hasShadow) {
    const test = testShadow(
      combineBits(integerType, ...elements.map(({ shadow }) => shadow)),
      integerType,
    );
    emitter.code.emit(`(if ${test} (then ${renderOrigin(emitter, location)}))`);
  }
  return elements;
}

/**
 * Stores values whose expressions have no side effects.
 *
 * @param copyKind For a plain copy of memory, which may contain the padding of a struct: `aggregate`
 *   if the store looks like one part of a larger copy.
 */
export function storeElements(
  emitter: Emitter,
  location: Location,
  typeName: string,
  elements: readonly Element[],
  copyKind?: 'single' | 'aggregate',
): void {
  const { code, builder } = emitter;
  const { bits, valueType, integerType } = getDataType(typeName);
  const { space, physicalAddress, shadowAddress } = location;
  for (const { offset, value } of elements) {
    const oldBits = `(${getLoadOpcode(integerType, bits)} offset=${offset} ${physicalAddress})`;
    const isSameValue = `(${integerType}.eq ${oldBits} ${castBits(value, valueType, integerType)})`;
    emitTracking(emitter, location, 'trackWrite', [offset, bits / 8], isSameValue);
    code.emit(`(${getStoreOpcode(valueType, bits)} offset=${offset} ${physicalAddress} ${value})`);
  }
  if (!builder.options.sanitize) return;

  const storeShadows = () => {
    for (const { offset, shadow } of elements)
      code.emit(
        `(${getStoreOpcode(integerType, bits)} offset=${offset} ${shadowAddress} ${shadow})`,
      );
  };
  const checkShadows = () => {
    const shadows = elements.map(({ shadow }) => shadow);
    const anyBits = combineBits(integerType, ...shadows);
    if (anyBits === createConstant(integerType, 0)) return;
    let test = testShadow(anyBits, integerType);
    if (copyKind) {
      // A copy that is partly initialized is a member beside padding.
      const allBits = shadows.reduce((left, right) => `(${integerType}.and ${left} ${right})`);
      test = `(${integerType}.eq ${allBits} ${createConstant(integerType, 2n ** BigInt(bits) - 1n)})`;
    }
    const use: UninitializedUse = copyKind === 'aggregate' ? 'aggregate-store' : 'store';
    emitter.requireInitialized(test, use);
  };
  if (shadowAddress === undefined) checkShadows();
  else if (space !== 'generic') storeShadows();
  else {
    code.emitIf(`(i32.ne ${shadowAddress} (i32.const ${CLEAN_SHADOW}))`, storeShadows);
    code.emitIf(`(i32.eq ${shadowAddress} (i32.const ${CLEAN_SHADOW}))`, checkShadows);
  }
}

/** Orders the thread's earlier accesses before those of a thread that later acquires the location. */
export function emitRelease(
  emitter: Emitter,
  { physicalAddress }: Location,
  isUnconditional: boolean,
): void {
  if (!emitter.builder.tracksRaces) return;
  emitter.code.emitIf(isUnconditional ? createInt32(1) : loadThreadField(THREAD.hasFenced), () =>
    emitter.callRuntime([{ type: 'i32', value: physicalAddress }], (thread) =>
      thread.cluster.clocks!.releaseLocation(thread, thread.getInt(0)),
    ),
  );
}

export function emitAcquire(emitter: Emitter, { physicalAddress }: Location): void {
  if (!emitter.builder.tracksRaces) return;
  emitter.code.emitIf(loadWord(CONTROL.hasReleases), () =>
    emitter.callRuntime([{ type: 'i32', value: physicalAddress }], (thread) =>
      thread.cluster.clocks!.acquireLocation(thread, thread.getInt(0)),
    ),
  );
}

/** Beyond this size a bulk instruction is faster than separate stores. */
const MAX_INLINE_BYTES = 192;

function listChunkOffsets(size: number): number[] {
  return Array.from({ length: Math.ceil(size / 16) }, (_, index) => index * 16);
}

/** Returns code that fills `size` bytes, rounded up to 16, with zeros or with ones. */
export function renderFill(address: Expression, size: number, value: 0 | -1): string {
  if (size > MAX_INLINE_BYTES)
    return `(memory.fill ${address} (i32.const ${value}) (i32.const ${size}))`;
  return listChunkOffsets(size)
    .map((offset) => `(v128.store offset=${offset} ${address} (i32x4.splat (i32.const ${value})))`)
    .join(' ');
}

/** Returns code that copies `size` bytes, rounded up to 16. */
export function renderCopy(target: Expression, source: Expression, size: number): string {
  if (size > MAX_INLINE_BYTES) return `(memory.copy ${target} ${source} (i32.const ${size}))`;
  // Reading a value that was just stored is fastest with a load of the same width.
  const type = size === 4 ? 'i32' : size === 8 ? 'i64' : 'v128';
  return listChunkOffsets(size)
    .map(
      (offset) =>
        `(${type}.store offset=${offset} ${target} (${type}.load offset=${offset} ${source}))`,
    )
    .join(' ');
}
