import { spelling, type Operand } from '@ptx/ast';
import type { Decoded } from '@ptx/isa-table';
import type { Emitter, SlotValue } from '../compile/emitter.ts';
import type { Lanes } from '../compile/sites.ts';
import { UnsupportedInstructionError } from '../compile/symbols.ts';
import { FULL_MASK, THREAD, WARP_SIZE } from '../memory/address-map.ts';
import { recordUninitializedOrigin } from '../sanitizer/initialization.ts';
import { emitNothing, type SemanticsTable } from './types.ts';

/**
 * Suspends the thread until the lanes of `memberMask` arrive, and then runs `execute` once. The
 * values are in the slots from 1.
 *
 * @param memberMask `all` for an `.aligned` instruction; `undefined` for the converged lanes.
 */
export function emitCollective(
  emitter: Emitter,
  memberMask: Operand | 'all' | undefined,
  values: readonly SlotValue[],
  execute: (lanes: Lanes, mask: number) => void,
): void {
  const mask = emitter.readControl(memberMask === 'all' ? undefined : memberMask, FULL_MASK);
  const key = spelling(emitter.instruction.node);
  emitter.suspendThread(
    memberMask ? { kind: 'warp', key, execute } : { kind: 'converged', execute },
    [mask, ...values],
  );
}

/** Stores the same result, with a shadow that is set if any lane's operand in slot 1 had one. */
function broadcastResult(lanes: Lanes, value: number, isPredicate = false): void {
  const isUninitialized = lanes.some((thread) => thread?.getShadow(1));
  for (const thread of lanes)
    thread?.setInt(0, value, isUninitialized ? (isPredicate ? 1 : -1) : 0);
}

function getShuffleSource(mode: string, lane: number, operand: number, control: number): number {
  const segmentMask = (control >> 8) & 31;
  const bound = (lane & segmentMask) | (control & 31 & ~segmentMask);
  const offset = operand & 31;
  if (mode === 'up') return lane - offset >= bound ? lane - offset : -1;
  const source =
    mode === 'down'
      ? lane + offset
      : mode === 'bfly'
        ? lane ^ offset
        : (lane & segmentMask) | (offset & ~segmentMask);
  return source <= bound ? source : -1;
}

function emitShuffle(emitter: Emitter, view: Decoded<'shfl' | 'shfl.sync'>): void {
  const { mode } = view;
  const values = [view.a, view.b, view.c].map((operand) => emitter.readValue(operand, 'b32'));
  emitCollective(emitter, 'membermask' in view ? view.membermask : undefined, values, (lanes) => {
    for (let lane = 0; lane < WARP_SIZE; lane++) {
      const thread = lanes[lane];
      if (!thread) continue;
      const sourceLane = getShuffleSource(mode, lane, thread.getInt(2), thread.getInt(3));
      const source = sourceLane < 0 ? thread : lanes[sourceLane];
      const shadow = source ? source.getShadow(1) | (thread.getShadow(2) && -1) : -1;
      thread.setInt(0, source ? source.getInt(1) : 0, shadow);
      thread.setInt(2, Number(sourceLane >= 0));
      if (shadow === 0) continue;
      if (!source) recordUninitializedOrigin(thread, thread.siteIndex, 0);
      else
        recordUninitializedOrigin(
          thread,
          source.getField(THREAD.uninitializedSite),
          source.getField(THREAD.uninitializedAddress),
        );
    }
  });
  emitter.writeFromSlot(view.d, 'b32', 0);
  emitter.writeFromSlot(view.p, 'pred', 2);
}

function emitVote(emitter: Emitter, view: Decoded<'vote' | 'vote.sync'>): void {
  const { mode } = view;
  emitCollective(
    emitter,
    'membermask' in view ? view.membermask : undefined,
    [emitter.readValue(view.a, 'pred')],
    (lanes, mask) => {
      let [ballot, shadow] = [0, 0];
      for (let lane = 0; lane < WARP_SIZE; lane++) {
        ballot |= (lanes[lane]?.getInt(1) ?? 0) << lane;
        shadow |= (lanes[lane]?.getShadow(1) ?? 0) << lane;
      }
      const [isAll, isAny] = [ballot === mask, ballot !== 0];
      if (mode === 'ballot') for (const thread of lanes) thread?.setInt(0, ballot, shadow);
      else
        broadcastResult(
          lanes,
          Number(mode === 'all' ? isAll : mode === 'any' ? isAny : isAll || !isAny),
          true,
        );
    },
  );
  emitter.writeFromSlot(view.d, view.type, 0);
}

function emitMatch(
  emitter: Emitter,
  { mode, type, d, p, a, membermask }: Decoded<'match.sync'>,
): void {
  emitCollective(emitter, membermask, [emitter.readValue(a, type)], (lanes, mask) => {
    const masks = new Map<number | string, number>();
    const keys = lanes.map(
      (thread) =>
        thread &&
        (type === 'b32' ? thread.getInt(1) : `${thread.getInt(1)} ${thread.getInt(1, 1)}`),
    );
    keys.forEach(
      (key, lane) => key === undefined || masks.set(key, (masks.get(key) ?? 0) | (1 << lane)),
    );
    lanes.forEach((thread, lane) => {
      const shadow = thread?.getShadow(1) ? -1 : 0;
      thread?.setInt(
        0,
        mode === 'any' ? masks.get(keys[lane]!)! : masks.size === 1 ? mask : 0,
        shadow,
      );
      thread?.setInt(1, Number(masks.size === 1), shadow & 1);
    });
  });
  emitter.writeFromSlot(d, 'b32', 0);
  emitter.writeFromSlot(p, 'pred', 1);
}

const REDUCTIONS = {
  add: (a, b) => (a + b) | 0,
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  min: (a, b) => Math.min(a, b),
  max: (a, b) => Math.max(a, b),
} satisfies Record<string, (a: number, b: number) => number>;

export const warpSemantics: SemanticsTable = {
  shfl: emitShuffle,
  'shfl.sync': emitShuffle,
  vote: emitVote,
  'vote.sync': emitVote,
  'match.sync': emitMatch,
  'redux.sync'(emitter, { op, type, d, a, membermask }) {
    if (type === 'f32') throw new UnsupportedInstructionError();
    emitCollective(emitter, membermask, [emitter.readValue(a, type)], (lanes) => {
      const values = lanes
        .filter((thread) => thread !== undefined)
        .map((thread) => (type === 'u32' ? thread.getInt(1) >>> 0 : thread.getInt(1)));
      broadcastResult(lanes, values.reduce(REDUCTIONS[op]));
    });
    emitter.writeFromSlot(d, type, 0);
  },
  'elect.sync'(emitter, { d, p, membermask }) {
    emitCollective(emitter, membermask, [], (lanes) => {
      const leader = lanes.findIndex((thread) => thread !== undefined);
      lanes.forEach((thread, lane) => {
        thread?.setInt(0, leader);
        thread?.setInt(1, Number(lane === leader));
      });
    });
    emitter.writeFromSlot(d, 'u32', 0);
    emitter.writeFromSlot(p, 'pred', 1);
  },
  activemask(emitter, { d }) {
    emitCollective(emitter, undefined, [], (lanes, mask) =>
      lanes.forEach((thread) => thread?.setInt(0, mask)),
    );
    emitter.writeFromSlot(d, 'b32', 0);
  },
  'bar.warp.sync': (emitter, { membermask }) =>
    emitCollective(emitter, membermask, [], emitNothing),
};
