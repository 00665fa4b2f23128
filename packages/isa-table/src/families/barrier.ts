import type { Family } from '../notation/family.ts';
import { SYNCHRONIZATION_MANUAL } from './memory-clauses.ts';

const OPERANDS = `
  a: u32 0..15
  b: u32
  c: pred
  never b.const and b.value % 32 != 0 "The number of threads must be a multiple of 32"
  since 7.8 sm_20 if cta`;

/** bar is barrier with .aligned implied, and older. */
function createCtaBarrierEntries(opcode: string, aligned: string, clauses: string) {
  return {
    [`${opcode}.sync`]: `
      # Waits at a barrier for the threads of the CTA, or for b of them. @bar
      ${opcode}{.cta}^.sync${aligned} a{, b};
        ${OPERANDS}${clauses}
        effects blockBarrier`,
    [`${opcode}.arrive`]: `
      # Arrives at a barrier without waiting. @bar
      ${opcode}{.cta}.arrive^${aligned} a, b;
        ${OPERANDS}${clauses}
        effects ordering=release
        never b.value == 0 "The number of threads cannot be 0"
        since 2.0 sm_20`,
    [`${opcode}.red`]: `
      # Waits at a barrier, and counts or combines a predicate across its threads. @bar
      ${opcode}{.cta}.red^.op=popc${aligned}.u32 d, a{, b}, {!}c;
      ${opcode}{.cta}.red^.op=and|or${aligned}.pred d, a{, b}, {!}c;
        ${OPERANDS}${clauses}
        effects blockBarrier result=block
        effects result=warp if b
        since 2.0 sm_20`,
  };
}

const CLUSTER = `
  effects scope=cluster
  since 7.8 sm_90
  since 8.0 if sem`;

export const barrier: Family = {
  category: 'synchronization',
  manual: SYNCHRONIZATION_MANUAL,
  common: 'effects barrier convergent ordering=acq_rel scope=cta',
  entries: {
    ...createCtaBarrierEntries('bar', '', '\neffects aligned'),
    ...createCtaBarrierEntries('barrier', '{.aligned}', '\nsince 6.0 sm_30'),
    'bar.warp.sync': `
      # Waits for the lanes of a mask.
      bar.warp^.sync membermask;
        membermask: u32
        since 6.0 sm_30`,
    'barrier.cluster.arrive': `
      # Arrives at the barrier of the cluster without waiting. @barrier-cluster
      barrier.cluster.arrive{.sem=release|relaxed}{.aligned};
        effects ordering=release
        ${CLUSTER}`,
    'barrier.cluster.wait': `
      # Waits until all threads of the cluster have arrived. @barrier-cluster
      barrier.cluster.wait{.sem=acquire}{.aligned};
        effects blockBarrier ordering=acquire
        ${CLUSTER}`,
  },
};
