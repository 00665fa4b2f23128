import type { Family } from '../notation/family.ts';
import {
  CACHE_HINT,
  COMPLETE_TX,
  DATA_MOVEMENT_MANUAL,
  GENERIC_ADDRESSING,
  SCOPES,
  SHARED,
  SUBSPACES,
} from './memory-clauses.ts';

const EVICTION = '{.l1Eviction}{.l2Eviction}{.L2::cache_hint}';

const WIDTH = `
  .vec = v2 v4 v8
  let wide = vec * type.bits == 256
  rule vec * type.bits <= 128 or wide and type!=b128 "A vector holds up to 128 bits, or 256 as .v8 of 32 or .v4 of 64"
  since 8.8 sm_100 if wide "a 256-bit access"`;

const CACHING = `${WIDTH}${CACHE_HINT}
  .l1Eviction = L1::evict_normal L1::evict_unchanged L1::evict_first L1::evict_last L1::no_allocate
  .l2Eviction = L2::evict_normal L2::evict_first L2::evict_last
  .prefetch = L2::64B L2::128B L2::256B
  never cop and l1Eviction
  rule l2Eviction => wide "An L2 eviction priority needs a 256-bit access"
  since 2.0 sm_20 if cop
  since 7.4 sm_70 if l1Eviction
  since 7.4 sm_75 if prefetch
  since sm_80 if .L2::256B`;

// Clauses shared by ld and st.
const ORDERING = `${CACHING}
  let strong = sem=relaxed|acquire|release
  let inGlobal = !space or space=global
  rule strong => scope
  rule scope => strong
  rule strong => inGlobal or space=shared* "An access with a scope needs .global, .shared or generic addressing"
  never cop and sem=volatile|relaxed|acquire|release
  never sem=volatile and (l1Eviction or .L2::cache_hint)
  never sem=volatile and space=const*|param*
  rule l1Eviction or prefetch or .L2::cache_hint => inGlobal "A cache hint, eviction priority or prefetch size needs .global or generic addressing"
  rule wide => inGlobal "A 256-bit access needs .global or generic addressing"
  ${GENERIC_ADDRESSING}
  since 1.1 if sem=volatile
  since 9.1 if sem=volatile and space=local
  since 6.0 sm_70 if sem=weak or strong
  effects sideEffects if sem=volatile or strong`;

const MMIO = `
  since 8.2 sm_70
  since 9.3 sm_75 if sem!=relaxed
  effects sideEffects`;

const LOAD = `
  d: type[vec] wider
  d: type[vec] wider sink if vec
  loads a vec * type.bytes
  effects skipsSinks if wide`;

const STORE = `
  b: type[vec] wider
  stores a vec * type.bytes
  effects skipsSinks`;

export const loadStore: Family = {
  category: 'memory',
  manual: DATA_MOVEMENT_MANUAL,
  common: `${SCOPES}${SUBSPACES}
    .type = b8 b16 b32 b64 b128 u8 u16 u32 u64 s8 s16 s32 s64 f32 f64
    a: space element exact
    since 8.3 sm_70 if type=b128
    since 8.4 if type=b128 and scope=sys`,
  entries: {
    ld: `
      # Loads from memory into registers.
      ${LOAD}
      effects result=divergent if !space or space=local or sem and sem!=weak
      rule !a.unified or !space or space=global "A .unified address needs .global or generic addressing"
      ld{.sem}{.scope}{.space}{.cop}${EVICTION}{.prefetch}{.vec}.type d, [a]{.unified}{, policy};
        .sem = weak volatile relaxed acquire
        .space = const global local param param::entry param::func ${SHARED} const[{0..10}]
        .cop = ca cg cs lu cv
        ${ORDERING}
        removed 2.2 if space=const[* "write .const without a bank"
      ld.mmio.sem.scope=sys{.space=global}.type d, [a]{.unified};
        .sem = relaxed acquire
        ${MMIO}
      ld.proxy::readonly{.space=global}.type d, [a];
        effects proxy=readonly
        since 9.4 sm_90`,
    'ld.global.nc': `
      # Loads read-only global data through the non-coherent cache.
      ld^.global{.cop}.nc${EVICTION}{.prefetch}{.vec}.type d, [a]{.unified}{, policy};
        .cop = ca cg cs
        a: global element exact
        ${LOAD}${CACHING}
        since 3.1 sm_32`,
    ldu: `
      # Loads read-only data from an address that the whole warp shares.
      ldu{.space=global}{.vec=v2|v4}.type d, [a];
        ${LOAD}
        rule vec * type.bits <= 128 "A vector holds up to 128 bits"
        since 2.0 sm_20`,
    st: `
      # Stores to memory.
      ${STORE}
      st{.sem}{.scope}{.space}{.cop}${EVICTION}{.vec}.type [a], b{, policy};
        .sem = weak volatile relaxed release
        .space = global local param param::func ${SHARED}
        .cop = wb cg cs wt
        ${ORDERING}
        b: type[vec] wider sink if wide
        since 2.0 sm_20 if space=param*
      st.mmio.sem.scope=sys{.space=global}.type [a], b;
        .sem = relaxed release
        ${MMIO}`,
    'st.async': `
      # Starts a store to the shared memory of the cluster, which an mbarrier tracks.
      a: space u32|u64
      mbar: space
      mbar: generic u32|u64 if !space
      b: type
      b: type loose if mbar and type!=b*
      b: type/2[2] if mbar and type=b32|b64|b128 and b.length == 2
      b: type[vec] loose if vec
      stores a vec * type.bytes
      updates mbar 8 if mbar
      effects async
      effects completion=start:mbarrier if mbar
      since 8.1 sm_90
      st.async{.sem=weak}{.scope=cluster}{.space}.${COMPLETE_TX}{.vec=v2|v4}.type [a], b, [mbar];
        .space = shared::cluster
        .type = b32 b64 b128 u32 u64 s32 s64 f32 f64
        never sem and scope
        rule vec * type.bits <= 128 "A vector holds up to 128 bits"
        since 9.2 if type=b128
      # Starts a store to global memory, with release semantics.
      st.async{.mmio}.sem=release.scope=gpu|sys{.space=global}.type [a], b;
        .type = b8 b16 b32 b64 u8 u16 u32 u64 s8 s16 s32 s64 f32 f64
        rule mmio => scope=sys
        since 8.7 sm_100
      # Starts a store.
      st.async{.mmio}{.sem=weak|release}{.scope=cluster|gpu|sys}{.space}{.completion=${COMPLETE_TX}}{.vec=v2|v4}.type [a], b{, [mbar]};
        undocumented
        .space = global ${SHARED}
        let inGlobal = space=global or scope=gpu|sys
        never inGlobal and (completion or space=shared*)
        never sem=weak and scope
        rule sem=release => scope=gpu|sys
        rule mmio => sem=release and scope=sys
        rule scope=cluster or space=shared::cluster => completion
        never scope=cluster and space=shared|shared::cta
        never mmio and vec
        rule vec or type=b128 => mbar
        rule mbar => space or completion
        never mbar and (type.bits < 32 or vec * type.bits > 128) "A store that an mbarrier tracks must be 32, 64 or 128 bits wide"
        since 8.7 sm_100 if space=global or sem=release
        since 9.2 if type=b128`,
    'st.bulk': `
      # Fills a range of shared memory with zeros.
      a: space u32|u64
      a: space reg if space
      initial: u64 const =0
      stores a size.value
      since 8.6 sm_100
      st.bulk{.weak}{.space=shared::cta} [a], size, initial;
        size: u64 0..16777216/8
      # Fills a range of shared memory with zeros, its size in a 32-bit register.
      st.bulk{.weak}{.space=shared::cta} [a], size, initial;
        size: u32 reg
        since 9.0`,
  },
};
