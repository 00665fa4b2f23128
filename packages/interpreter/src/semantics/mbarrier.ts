import type { Operand } from '@ptx/ast';
import type { Decoded } from '@ptx/isa-table';
import { readAddress } from '../compile/addresses.ts';
import type { Emitter, SlotValue } from '../compile/emitter.ts';
import { UnsupportedInstructionError } from '../compile/symbols.ts';
import type { Mbarrier } from '../runtime/mbarriers.ts';
import type { Thread } from '../runtime/thread.ts';
import type { SemanticsTable } from './types.ts';

export function addMbarrierSite(emitter: Emitter): number {
  return emitter.addSite({ access: { space: 'shared', direction: 'both', isStrong: true } });
}

/** Runs `execute` on the mbarrier at `view.a`, with `values` in the slots from 1. */
function emitUpdate(
  emitter: Emitter,
  view: { readonly a: Operand; readonly space?: string; readonly ctaMask?: Operand },
  values: readonly SlotValue[],
  execute: (barrier: Mbarrier, thread: Thread) => void,
): void {
  if (view.ctaMask) throw new UnsupportedInstructionError();
  const site = addMbarrierSite(emitter);
  emitter.callRuntime([readAddress(emitter, view.a, view.space), ...values], (thread) => {
    const barrier = thread.cluster.mbarriers.getBarrier(thread, site, thread.getAddress(0));
    barrier.prepareUpdate();
    execute(barrier, thread);
  });
}

/** The state contains the phase in its low word, and the pending count in its high one. */
function emitArrival(
  emitter: Emitter,
  view: Decoded<'mbarrier.arrive' | 'mbarrier.arrive_drop'>,
): void {
  emitUpdate(
    emitter,
    view,
    [emitter.readControl(view.count, 1), emitter.readControl(view.txCount)],
    (barrier, thread) => {
      const count = thread.getInt(1);
      thread.setInt(0, barrier.phase);
      thread.setInt(0, barrier.pendingCount, 0, 1);
      if (view.mnemonic === 'mbarrier.arrive_drop') barrier.expectedCount -= count;
      barrier.updateCounts(0, -thread.getInt(2));
      barrier.recordArrival(thread, count);
    },
  );
  emitter.writeFromSlot(view.d, 'b64', 0);
}

function emitTransaction(
  emitter: Emitter,
  view: Decoded<'mbarrier.expect_tx' | 'mbarrier.complete_tx'>,
): void {
  const sign = view.mnemonic === 'mbarrier.expect_tx' ? -1 : 1;
  emitUpdate(emitter, view, [emitter.readControl(view.txCount)], (barrier, thread) =>
    barrier.updateCounts(0, sign * thread.getInt(1)),
  );
}

function emitWait(
  emitter: Emitter,
  view: Decoded<'mbarrier.test_wait' | 'mbarrier.try_wait'>,
): void {
  if (view.phase) throw new UnsupportedInstructionError();
  const site = addMbarrierSite(emitter);
  const test = (thread: Thread) => {
    const isComplete = thread.cluster.mbarriers
      .getBarrier(thread, site, thread.getAddress(0))
      .test(thread, thread.getInt(1));
    thread.setInt(2, Number(isComplete));
    return isComplete;
  };
  emitter.suspendThread({ kind: 'poll', test }, [
    readAddress(emitter, view.a, view.space),
    emitter.readControl(view.phaseParity ?? view.state),
  ]);
  emitter.writeFromSlot(view.d, 'pred', 2);
}

export const mbarrierSemantics: SemanticsTable = {
  'mbarrier.init'(emitter, { a, space, count }) {
    const site = addMbarrierSite(emitter);
    emitter.callRuntime([readAddress(emitter, a, space), emitter.readControl(count)], (thread) =>
      thread.cluster.mbarriers.initializeBarrier(
        thread,
        site,
        thread.getAddress(0),
        thread.getInt(1),
      ),
    );
  },
  'mbarrier.inval'(emitter, { a, space }) {
    const site = addMbarrierSite(emitter);
    emitter.callRuntime([readAddress(emitter, a, space)], (thread) =>
      thread.cluster.mbarriers.invalidateBarrier(thread, site, thread.getAddress(0)),
    );
  },
  'mbarrier.arrive': emitArrival,
  'mbarrier.arrive_drop': emitArrival,
  'mbarrier.expect_tx': emitTransaction,
  'mbarrier.complete_tx': emitTransaction,
  'mbarrier.test_wait': emitWait,
  'mbarrier.try_wait': emitWait,
  'mbarrier.pending_count': (emitter, { d, state }) =>
    emitter.write(
      d,
      'u32',
      `(i32.wrap_i64 (i64.shr_u ${emitter.read(state, 'b64')} (i64.const 32)))`,
    ),
  'cp.async.mbarrier.arrive': (emitter, view) =>
    emitUpdate(emitter, view, [], (barrier, thread) => {
      if (!view.noinc) barrier.updateCounts(-1, 0);
      barrier.addCompletion(thread, {
        operations: thread.cluster.asyncOperations.listOperations(thread, 'cp.async'),
        arrivalCount: 1,
      });
    }),
};
