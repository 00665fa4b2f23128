import { EXITED, FRAME, READY, THREAD } from '../memory/address-map.ts';
import { LOAD_REMAINING, STORE_REMAINING } from './instruction-budget.ts';
import { loadThreadField, storeThreadField } from './wat.ts';

/** Continues with the next thread, once the state of this one is stored. */
export const LEAVE_THREAD = 'br $threadDone';

export const SWEEP_PARAMETER_COUNT = 6;

const RESET_FIELDS = [THREAD.uninitializedSite, THREAD.hasFenced, THREAD.completedMatrixCount];

/**
 * Wraps the code of a kernel in a loop over threads, which saves a call for each. It runs each thread
 * that is ready or in `$releasedState` until it suspends or exits; releasing `EXITED` starts a block.
 * It returns the state that all live threads then have: `EXITED` if there are none, `READY` if they differ.
 */
export function renderSweep(locals: string, body: string, canSuspend: boolean): string {
  const loadState = `(local.tee $state ${loadThreadField(THREAD.state)})`;
  return `(func (export "runThreads") (param $thread i32) (param $frameOffset i32) (param $end i32) (param $stride i32)
    (param $releasedState i32) (param $commonState i32) (result i32) ${locals} (local $state i32) (local $frame i32)
    ${LOAD_REMAINING}
    loop $nextThread
      block $threadDone
        (if (i32.ne ${loadState} (local.get $releasedState)) (then (br_if $threadDone (local.get $state))))
        (local.set $frame (i32.add (local.get $thread) (local.get $frameOffset)))
        (if (i32.eq (local.get $state) (i32.const ${EXITED})) (then
          ${canSuspend ? `(i32.store offset=${FRAME.resumeIndex} (local.get $frame) (i32.const 0))` : ''}
          ${RESET_FIELDS.map((field) => storeThreadField(field, '(i32.const 0)')).join(' ')}))
        ${body}
      end
      (if (i32.ne ${loadState} (local.get $commonState)) (then
        (if (i32.gt_s (local.get $state) (i32.const ${READY})) (then
          (local.set $commonState (select (local.get $state) (i32.const ${READY}) (i32.eq (local.get $commonState) (i32.const ${EXITED}))))))))
      (br_if $nextThread (i32.lt_u (local.tee $thread (i32.add (local.get $thread) (local.get $stride))) (local.get $end)))
    end
    ${STORE_REMAINING}
    (local.get $commonState))`;
}
