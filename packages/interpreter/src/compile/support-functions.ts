// The WebAssembly functions that every compiled kernel contains besides its own.
import type { FunctionDeclaration } from '@ptx/ast';
import { CLEAN_SHADOW, CONSTANT_BASE, CONTROL } from '../memory/address-map.ts';
import {
  REGION_TABLE,
  THREAD,
  VALIDITY_MAP,
  WINDOW_RANGES,
  WINDOW_REGION,
} from '../memory/address-map.ts';
import type { KernelBuilder } from './kernel-builder.ts';
import { renderRaceTracking } from './race-tracking.ts';
import { loadThreadField, loadWord } from './wat.ts';

/** The value of `$sharedOffset` after an address outside shared memory. */
export const NOT_SHARED = -1;

/** The status of an indirect call whose target is not a function with the right signature. */
export const INVALID_TARGET = 2;

/** Calls the function at the address `$target`, which it finds by binary search. */
function renderDispatcher(
  { image }: KernelBuilder,
  callees: readonly FunctionDeclaration[],
  index: number,
): string {
  const renderSearch = (candidates: readonly FunctionDeclaration[]): string => {
    const half = candidates.length >> 1;
    const middle = candidates[half];
    if (!middle) return '';
    const compare = (name: string) =>
      `(i64.${name} (local.get $target) (i64.const ${image.getFunctionAddress(middle)}))`;
    return `(if ${compare('eq')} (then (return (call $function${image.getFunctionIndex(middle)} (local.get $thread) (local.get $frame)))))
      (if ${compare('lt_u')} (then ${renderSearch(candidates.slice(0, half))}) (else ${renderSearch(candidates.slice(half + 1))}))`;
  };
  return `(func $dispatch${index} (param $thread i32) (param $frame i32) (param $target i64) (result i32)
    ${renderSearch(callees)} (i32.const ${INVALID_TARGET}))`;
}

/**
 * Translates a generic address and checks its bounds and alignment. It also sets `$shadowAddress`
 * and `$sharedOffset` for the sanitizer.
 */
function renderResolve({ image: { memory } }: KernelBuilder): string {
  const { shared, param, local } = WINDOW_RANGES;
  const isValid = (offset: string) => `(i32.load8_u offset=${VALIDITY_MAP} (local.get ${offset}))`;
  const returnShadowed = (base: string) => `
    (local.set $offset (i32.add ${base} (local.get $offset)))
    (global.set $shadowAddress (i32.add (local.get $offset) ${loadWord(CONTROL.shadowOffset)}))
    (return (local.get $offset))`;
  return `(global $shadowAddress (mut i32) (i32.const 0))
  (global $sharedOffset (mut i32) (i32.const 0))
  (func $resolve (param $thread i32) (param $site i32) (param $address i64) (param $size i32) (param $alignment i32) (param $isWrite i32) (result i32)
    (local $region i32) (local $offset i32) (local $last i32)
    (global.set $shadowAddress (i32.const ${CLEAN_SHADOW}))
    (global.set $sharedOffset (i32.const ${NOT_SHARED}))
    (block $fault
      (br_if $fault (i64.ge_u (local.get $address) (i64.const ${memory.regionCount * memory.regionStride})))
      (local.set $region (i32.wrap_i64 (i64.shr_u (local.get $address) (i64.const ${memory.offsetBits}))))
      (local.set $offset (i32.and (i32.wrap_i64 (local.get $address)) (i32.const ${(memory.regionStride - 1) | 0})))
      (local.set $last (i32.add (local.get $offset) (i32.sub (local.get $size) (i32.const 1))))
      (br_if $fault (i32.and (local.get $offset) (i32.sub (local.get $alignment) (i32.const 1))))
      (br_if $fault (i32.lt_u (local.get $last) (local.get $offset)))
      (if (i32.ne (local.get $region) (i32.const ${WINDOW_REGION})) (then
        (local.set $region (i32.shl (local.get $region) (i32.const 3)))
        (br_if $fault (i32.ge_u (local.get $last) (i32.load offset=${REGION_TABLE + 4} (local.get $region))))
        (return (i32.add (i32.load offset=${REGION_TABLE} (local.get $region)) (local.get $offset)))))
      (if (i32.ge_u (local.get $offset) (i32.const ${local.start})) (then
        (br_if $fault (i32.ge_u (local.get $last) ${loadThreadField(THREAD.localTop)}))
        ${returnShadowed(loadThreadField(THREAD.localBase))}))
      (br_if $fault (i32.ge_u (local.get $last) (i32.const ${param.end})))
      (br_if $fault (i32.eqz (i32.and ${isValid('$offset')} ${isValid('$last')})))
      (if (i32.lt_u (local.get $offset) (i32.const ${shared.end})) (then
        (global.set $sharedOffset (local.get $offset))
        ${returnShadowed(loadWord(CONTROL.sharedBase))}))
      (br_if $fault (local.get $isWrite))
      (return (i32.add (local.get $offset) (i32.const ${CONSTANT_BASE}))))
    (call $reportFault (local.get $thread) (local.get $site) (local.get $address) (local.get $size) (local.get $alignment))
    unreachable)
  (func (export "resolveAddress") (param i32 i32 f64 i32 i32 i32) (result i32)
    (call $resolve (local.get 0) (local.get 1) (i64.trunc_sat_f64_s (local.get 2)) (local.get 3) (local.get 4) (local.get 5)))`;
}

export const RUNTIME_IMPORTS = `
  (import "runtime" "memory" (memory 1))
  (import "runtime" "execute" (func $execute (param i32 i32)))
  (import "runtime" "reportFault" (func $reportFault (param i32 i32 i64 i32 i32)))
  (import "runtime" "reportInstructionLimit" (func $reportInstructionLimit (param i32 i32)))
  (import "runtime" "reportStackOverflow" (func $reportStackOverflow (param i32 i32)))
  (import "runtime" "checkRace" (func $checkRace (param i32 i32 i32 i32 i32) (result i32)))`;

export function renderSupportFunctions(builder: KernelBuilder): string {
  const raceTracking = builder.tracksRaces ? renderRaceTracking(builder) : '';
  const dispatchers = builder.indirectCallees
    .values()
    .map((callees, index) => renderDispatcher(builder, callees, index));
  return [renderResolve(builder), raceTracking, ...dispatchers].join('\n');
}
