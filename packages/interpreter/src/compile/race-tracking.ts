import { CONTROL, THREAD } from '../memory/address-map.ts';
import { GRANULE_STAMP_BYTES, STAMP, STRONG_ACTOR } from '../sanitizer/stamps.ts';
import type { KernelBuilder } from './kernel-builder.ts';
import { loadThreadField, loadWord } from './wat.ts';

/**
 * Stamps an access to shared memory. An earlier stamp that is older than the last block barrier or
 * comes from the same thread needs no check; the others go to the happens-before test in TypeScript.
 */
export function renderRaceTracking({ granuleBytes }: KernelBuilder): string {
  const loadField = (stamp: number, field: number) =>
    `(i32.load offset=${stamp * STAMP.size + field} (local.get $stamps))`;
  const isStrong = (actor: string) => `(i32.and ${actor} (i32.const ${STRONG_ACTOR}))`;
  const isConcurrent = (stamp: number) => `(i32.and
    (i32.ge_u ${loadField(stamp, STAMP.time)} (local.get $orderedTime))
    (i32.ne (i32.and ${loadField(stamp, STAMP.actor)} (i32.const ${~STRONG_ACTOR})) (local.get $self)))`;
  const storeStamp = (stamp: number) =>
    (['time', 'actor', 'site'] as const)
      .map(
        (field) =>
          `(i32.store offset=${stamp * STAMP.size + STAMP[field]} (local.get $stamps) (local.get $${field}))`,
      )
      .join(' ');
  const emitConflictCheck = (stamp: number, isSameValue: string, action: string) => `
    (if ${isConcurrent(stamp)} (then
      (if (i32.eqz (i32.and (i32.and ${loadField(stamp, STAMP.actor)} (local.get $actor)) (i32.const ${STRONG_ACTOR}))) (then
        (call $checkRace (local.get $thread) (local.get $site) (local.get $offset)
          (i32.add (local.get $stamps) (i32.const ${stamp * STAMP.size})) ${isSameValue})
        ${action}))))`;
  const locateStamps = `(local.set $stamps (i32.add ${loadWord(CONTROL.stampBase)}
          (i32.mul (i32.shr_u (local.get $offset) (i32.const ${Math.log2(granuleBytes)})) (i32.const ${GRANULE_STAMP_BYTES}))))`;
  const renderTracker = (name: string, body: string) => `
    (func $${name} (export "${name}") (param $thread i32) (param $site i32) (param $offset i32) (param $size i32)
      (param $actor i32) (param $time i32) (param $isSameValue i32)
      (local $stamps i32) (local $end i32) (local $self i32) (local $orderedTime i32)
      (local.set $self ${loadThreadField(THREAD.index)})
      (local.set $orderedTime ${loadWord(CONTROL.orderedTime)})
      (local.set $end (i32.add (local.get $offset) (local.get $size)))
      (loop $next
        ${locateStamps}
        ${body}
        (br_if $next (i32.lt_u (local.tee $offset (i32.add (local.get $offset) (i32.const ${granuleBytes}))) (local.get $end)))))`;
  const clearTime = (stamp: number) =>
    `(i32.store offset=${stamp * STAMP.size} (local.get $stamps) (i32.const 0))`;
  // A strong access must not erase a weak one, which still races with other threads' strong accesses.
  const wouldHideWeakAccess = (stamp: number) => `(i32.and
    (i32.ge_u ${loadField(stamp, STAMP.time)} (local.get $orderedTime))
    (i32.gt_u ${isStrong('(local.get $actor)')} ${isStrong(loadField(stamp, STAMP.actor))}))`;
  const moveWriteStamp = [STAMP.time, STAMP.actor, STAMP.site]
    .map(
      (field) =>
        `(i32.store offset=${STAMP.size + field} (local.get $stamps) ${loadField(0, field)})`,
    )
    .join(' ');
  const read = `${emitConflictCheck(0, '(i32.const 0)', 'drop')}
    (if (if (result i32) ${isConcurrent(1)} (then (i32.const 1)) (else ${wouldHideWeakAccess(1)})) (then ${storeStamp(2)}) (else ${storeStamp(1)}))`;
  // `$checkRace` returns 1 if another thread concurrently stored the same value, which is harmless.
  const write = `(block $harmless
      ${emitConflictCheck(0, '(local.get $isSameValue)', 'br_if $harmless')}
      ${emitConflictCheck(1, '(i32.const 0)', 'drop')}
      ${emitConflictCheck(2, '(i32.const 0)', 'drop')}
      (if ${isStrong('(local.get $actor)')}
        (then (if ${wouldHideWeakAccess(0)} (then ${moveWriteStamp})))
        (else ${clearTime(1)} ${clearTime(2)})))
    ${storeStamp(0)}`;
  // These handle a weak access to one granule that is plainly ordered, and return 0 for any other.
  // They are small enough for the engine to inline.
  const isRecent = (stamp: number) =>
    `(i32.ge_u ${loadField(stamp, STAMP.time)} (local.get $orderedTime))`;
  const renderFastPath = (name: string, needsCheck: string, body: string) => `
    (func $${name}Fast (param $self i32) (param $site i32) (param $offset i32) (result i32)
      (local $stamps i32) (local $orderedTime i32) (local $time i32) (local $actor i32)
      (local.set $orderedTime ${loadWord(CONTROL.orderedTime)})
      (local.set $time ${loadWord(CONTROL.time)})
      (local.set $actor (local.get $self))
      ${locateStamps}
      (if ${needsCheck} (then (return (i32.const 0))))
      ${body} (i32.const 1))`;
  return [
    renderTracker('trackRead', read),
    renderTracker('trackWrite', write),
    renderFastPath(
      'trackRead',
      isRecent(0),
      `(if ${isConcurrent(1)} (then ${storeStamp(2)}) (else ${storeStamp(1)}))`,
    ),
    renderFastPath(
      'trackWrite',
      `(i32.or ${isRecent(0)} (i32.or ${isRecent(1)} ${isRecent(2)}))`,
      storeStamp(0),
    ),
  ].join('');
}
