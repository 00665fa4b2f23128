import type { Family } from '../notation/family.ts';
import {
  CACHE_HINT,
  COMPLETE_TX,
  GENERIC_ADDRESSING,
  SCOPES,
  SHARED,
  SUBSPACES,
  SYNCHRONIZATION_MANUAL,
} from './memory-clauses.ts';

/** The forms that atom and red share. */
function formatReductionForms(opcode: string, operands: string): string {
  const start = `${opcode}{.sem}{.scope}{.space}.op`;
  const hint = '{.L2::cache_hint}';
  return `
    ${start}=and|or|xor${hint}.type=b32|b64 ${operands}
    ${start}=inc|dec${hint}.u32 ${operands}
    ${start}=min|max${hint}.type=u32|s32|u64|s64 ${operands}
    ${start}=add${hint}.type=u32|s32|u64|f64 ${operands}
      since 3.1 sm_32 if type.bits == 64 and op!=add
      since 5.0 sm_60 if type=f64
    ${start}=add{.noftz}${hint}{.vec=v2|v4}.f32 ${operands}
      since 2.0 sm_20
      since 9.4 sm_90 if noftz
    ${start}=add|min|max.noftz${hint}{.vec=v2|v4|v8}.type=f16|f16x2|bf16|bf16x2 ${operands}
      rule op=min|max => vec
      rule vec * type.bits <= 128 "A vector holds up to 128 bits"
      since 6.2 sm_60
      since 6.3 sm_70 if type=f16
      since 7.8 sm_90 if type=bf16*`;
}

const ATOMIC = `${CACHE_HINT}
  .space = global ${SHARED}
  b: type[vec]
  b: type[vec] strict if type=bf16*
  never (vec or .L2::cache_hint) and space=shared*
  ${GENERIC_ADDRESSING}
  since 1.2 sm_12 if space=shared* or type.bits == 64
  since 2.0 sm_20 if space=shared* and type.bits == 64
  since 5.0 sm_60 if scope
  since 6.0 sm_70 if sem
  since 8.1 sm_90 if vec
  since 8.3 sm_90 if type=b128
  since 8.4 if type=b128 and scope=sys`;

export const atomic: Family = {
  category: 'atomic',
  manual: SYNCHRONIZATION_MANUAL,
  common: `${SCOPES}${SUBSPACES}
    a mbar: space
    updates a vec * type.bytes
    effects atomic result=divergent ordering=relaxed scope=gpu`,
  entries: {
    atom: `
      # Updates memory atomically and returns its old value.
      .sem = relaxed acquire release acq_rel
      d: type[vec] sink
      d: type[vec] sink strict if type=bf16*
      d: type sink if vec and d.sink and d.length == 0
      since 1.1 sm_11
      ${ATOMIC}
      ${formatReductionForms('atom', 'd, [a], b{, policy};')}
      atom{.sem}{.scope}{.space}.op=exch{.L2::cache_hint}.type=b32|b64|b128 d, [a], b{, policy};
      atom{.sem}{.scope}{.space}.op=cas.type=b16|b32|b64|b128 d, [a], b, c;
        since 6.3 sm_70 if type=b16
      atom{.sem}{.scope}{.space}.op=and|or|xor|exch.type=b32|b128 d, [a], b, c;
        undocumented
        c: type reg
        rule type=b128 => op=exch`,
    red: `
      # Updates memory atomically.
      .sem = relaxed release
      since 1.2 sm_11
      ${ATOMIC}
      ${formatReductionForms('red', '[a], b{, policy};')}`,
    'red.async': `
      # Starts an atomic update of the shared memory of the cluster, which an mbarrier tracks.
      .op = and or xor add inc dec min max
      .type = b32 u32 s32 u64 s64
      rule op=and|or|xor => type=b32
      rule op=inc|dec => type=u32
      rule op=min|max => type=u32|s32
      rule op=add => type=u32|s32|u64|s64
      a: space u32|u64
      mbar: generic u32|u64 if !space
      effects async
      effects completion=start:mbarrier if .${COMPLETE_TX}
      since 8.1 sm_90
      red.async.sem=relaxed.scope=cluster{.space=shared::cluster}.${COMPLETE_TX}.op.type [a], b{, [mbar]};
        updates mbar 8 if mbar
      # Starts an atomic update of global memory.
      red.async{.mmio}.sem=release|relaxed.scope=gpu|sys{.space=global}.op.type [a], b{, [mbar]};
        rule mmio => sem=release and scope=sys
        rule mbar => space
        since 8.7 sm_100 if sem=release or space`,
  },
};
