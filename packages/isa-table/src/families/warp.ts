import type { Family } from '../notation/family.ts';
import { DATA_MOVEMENT_MANUAL, SYNCHRONIZATION_MANUAL } from './memory-clauses.ts';

const formatRemovalClauses = (opcode: string) => `
  effects lockstep
  deprecated 6.0 "use ${opcode}.sync"
  removed 6.4 sm_70 "use ${opcode}.sync"`;

/** Other lanes read this lane's operands or wait for it, even if its own result is unused. */
const EXCHANGE = 'effects sideEffects';

const SHUFFLE = `
  p: pred sink
  effects result=operands
  effects result=divergent if p`;

export const warp: Family = {
  category: 'warp',
  manual: SYNCHRONIZATION_MANUAL,
  common: `
    membermask: u32
    effects convergent result=warp`,
  entries: {
    shfl: `
      # Reads a register of another lane, without waiting for that lane. @#${DATA_MOVEMENT_MANUAL}-shfl
      ${EXCHANGE}
      shfl.mode=up|down|bfly|idx.b32 d{|p}, a, b, c;
        ${SHUFFLE}
        since 3.0 sm_30
        ${formatRemovalClauses('shfl')}`,
    'shfl.sync': `
      # Reads a register of another lane of the warp. @#${DATA_MOVEMENT_MANUAL}-shfl-sync
      ${EXCHANGE}
      shfl^.sync.mode=up|down|bfly|idx.b32 d{|p}, a, b, c, membermask;
        ${SHUFFLE}
        since 6.0 sm_30`,
    vote: `
      # Combines a predicate across the active lanes, without waiting for the others.
      ${EXCHANGE}
      vote.mode=all|any|uni.pred d, {!}a;
      vote.mode=ballot.b32 d, {!}a;
        a: pred
        since 1.2 sm_12
        since 2.0 sm_20 if mode=ballot
        ${formatRemovalClauses('vote')}`,
    'vote.sync': `
      # Combines a predicate across lanes: all, any, the same in all, or a bit for each.
      ${EXCHANGE}
      vote^.sync.mode=all|any|uni.pred d, {!}a, membermask;
      vote^.sync.mode=ballot.b32 d, {!}a, membermask;
        a: pred
        since 6.0 sm_30`,
    'match.sync': `
      # Returns the mask of the lanes that hold the same value.
      ${EXCHANGE}
      match^.mode=any.sync.type d{|p}, a, membermask;
      match^.mode=all.sync.type d{|p}, a, membermask;
        .type = b32 b64
        d: u32
        d: u32 sink if mode=all
        p: pred sink
        effects result=operands if mode=any
        never mode=any and p and !p.sink "match.any writes no predicate"
        never d.sink and p.sink "Only one of the two results may be _"
        since 6.0 sm_70`,
    activemask: `
      # Returns the mask of the lanes that are active.
      activemask.b32 d;
        since 6.2 sm_30`,
    'redux.sync': `
      # Reduces a value across lanes.
      ${EXCHANGE}
      since 7.0 sm_80
      redux^.sync.op=add|min|max.type=u32|s32 d, a, membermask;
      redux^.sync.op=and|or|xor.b32 d, a, membermask;
      redux^.sync.op=min|max{.abs}{.NaN}.f32 d, a, membermask;
        d a: u32
        d a: f32 if type=f32
        since 8.6 sm_100f if type=f32`,
    'elect.sync': `
      # Selects one of the lanes as leader.
      ${EXCHANGE}
      elect^.sync d|p, membermask;
        d: u32 sink
        effects result=divergent
        since 8.0 sm_90`,
  },
};
