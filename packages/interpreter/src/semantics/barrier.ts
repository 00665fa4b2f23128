import type { Decoded } from '@ptx/isa-table';
import type { Emitter } from '../compile/emitter.ts';
import { storeThreadField } from '../compile/wat.ts';
import { THREAD } from '../memory/address-map.ts';
import { emitNothing, type SemanticsTable } from './types.ts';

function emitBarrier(
  emitter: Emitter,
  view: Decoded<`${'bar' | 'barrier'}.${'sync' | 'arrive' | 'red'}`>,
): void {
  const operation = 'op' in view ? view.op : view.mnemonic.endsWith('sync') ? 'sync' : 'arrive';
  const isPlain = operation === 'sync' && !view.b && emitter.findConstant(view.a) === 0;
  const values = isPlain ? [] : [emitter.readControl(view.a), emitter.readControl(view.b)];
  if ('op' in view) values.push(emitter.readValue(view.c, 'pred'));
  emitter.suspendThread({ kind: 'barrier', operation, isPlain }, values);
  if ('op' in view) emitter.writeFromSlot(view.d, view.type, 0);
}

/** Memory is sequentially consistent, so a fence only makes the thread's later strong stores releases. */
function emitFence(emitter: Emitter): void {
  emitter.code.emit(storeThreadField(THREAD.hasFenced, '(i32.const 1)'));
}

export const barrierSemantics: SemanticsTable = {
  'bar.sync': emitBarrier,
  'bar.arrive': emitBarrier,
  'bar.red': emitBarrier,
  'barrier.sync': emitBarrier,
  'barrier.arrive': emitBarrier,
  'barrier.red': emitBarrier,
  'barrier.cluster.arrive': (emitter) =>
    emitter.callRuntime([], (thread) => thread.cluster.barriers.arriveAtCluster(thread)),
  'barrier.cluster.wait': (emitter) =>
    emitter.suspendThread({
      kind: 'condition',
      test: (thread) => thread.cluster.barriers.testClusterBarrier(thread),
    }),
  membar: emitFence,
  fence: emitFence,
  'membar.proxy': emitNothing,
  'fence.proxy'(emitter, { kind }) {
    if (!kind.startsWith('async') || !emitter.builder.tracksRaces) return;
    emitter.callRuntime([], ({ cluster }) => {
      cluster.lastProxyFenceTime = cluster.clocks!.advanceTime();
    });
  },
};
