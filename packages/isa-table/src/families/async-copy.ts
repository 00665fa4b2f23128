import type { Family } from '../notation/family.ts';
import {
  BLACKWELL_SERVER,
  BULK_COMPLETION,
  CACHE_HINT,
  COMPLETE_TX,
  DATA_MOVEMENT_MANUAL,
  MULTICAST_COPY,
  PREFETCH_PRIORITY,
  REPORT,
  SCOPES,
} from './memory-clauses.ts';

const HINT = '{.L2::cache_hint}';
const COPY = `cp.async.cop.dstSpace.srcSpace=global${HINT}{.prefetch} [dst], [src], size`;
const BULK = 'cp.async.bulk{.sem}{.scope}.dstSpace';
const REDUCE = 'cp.reduce.async.bulk{.sem}{.scope}.dstSpace';
const TO_GLOBAL = 'global.srcSpace=shared::cta.bulk_group';
const TO_CLUSTER = `shared::cluster.srcSpace=shared::cta.${COMPLETE_TX}`;

const SIZE = `
  size: u32 0..1048560/16
  since 8.0 sm_90`;

const TRANSFER = `${SIZE}
  loads src ignoreOob ? unknown : size.value
  effects async proxy=async
  ${BULK_COMPLETION}
  undocumented .ignoredScope = cta cluster gpu sys
  rule sem=relaxed => scope
  rule scope => sem=relaxed
  never sem and ignoredScope`;

const BULK_COPY = `${TRANSFER}
  .sem = weak relaxed
  .type = b128
  byteMask: u16
  byteMask iff cpMask
  undocumented .ignoredType = b128
  type iff scope
  never sem and ignoredType
  stores dst cpMask ? unknown : size.value
  since 8.6 sm_100 if cpMask
  since 9.3 sm_90a ${BLACKWELL_SERVER} if sem`;

const BULK_REDUCE = `${TRANSFER}
  .sem = relaxed
  .op = and or xor add inc dec min max
  .type = b32 b64 u32 s32 u64 s64 f16 bf16 f32 f64
  rule op=and|or|xor => type=b32|b64
  rule type=b32|b64 => op=and|or|xor
  rule op=inc|dec => type=u32
  rule type=f32|f64 => op=add
  never op=add and type=s64
  rule op=add and type=f16|bf16 => noftz
  rule noftz => op=add and type=f16|bf16|f32
  updates dst size.value
  effects atomic ordering=relaxed scope=sys
  since 9.3 if sem
  since 9.4 if noftz and type=f32`;

const IN_CLUSTER = `
  .scope = cta cluster
  .type = b32 u32 s32 u64
  rule type=u64 => op=add`;

const formatGroupForm = (syntax: string, since: string, effects: string) => `
  ${syntax};
    n: u32 const
    effects ${effects}
    since ${since}`;

export const asyncCopy: Family = {
  category: 'async-copy',
  manual: DATA_MOVEMENT_MANUAL,
  common: `${SCOPES}${CACHE_HINT}
    dst mbar: dstSpace
    src: srcSpace`,
  entries: {
    'cp.async': `
      # Starts a copy of 4, 8 or 16 bytes from global to shared memory.
      ${COPY}{, srcSize}{, policy};
      ${COPY}, {!}ignoreSrc{, policy};
        .cop = ca cg
        .dstSpace = shared shared::cta
        .prefetch = L2::64B L2::128B L2::256B
        size: u32 const =4|8|16
        size: u32 const =16 if cop=cg
        srcSize: u32 0..16
        ignoreSrc: pred reg
        never srcSize.value > size.value "The source size cannot exceed the size of the copy"
        loads src srcSize ? srcSize.value : ignoreSrc ? unknown : size.value
        stores dst size.value
        effects async completion=start:cp.async
        since 7.0 sm_80
        since 7.4 if prefetch
        since 7.5 if ignoreSrc`,
    'cp.async.commit_group': `
      # Commits the thread's uncommitted cp.async copies as one group.
      ${formatGroupForm('cp.async.commit_group', '7.0 sm_80', 'sideEffects completion=commit:cp.async')}`,
    'cp.async.wait_group': `
      # Waits until at most n groups of cp.async copies are pending.
      ${formatGroupForm('cp.async.wait_group n', '7.0 sm_80', 'barrier completion=wait:cp.async')}`,
    'cp.async.wait_all': `
      # Waits for all of the thread's cp.async copies. @cp-async-wait-group
      ${formatGroupForm('cp.async.wait_all', '7.0 sm_80', 'barrier completion=wait-all:cp.async')}`,
    'cp.async.bulk': `
      ${BULK_COPY}${REPORT}${MULTICAST_COPY}
      # Starts a bulk copy into shared memory, which an mbarrier tracks.
      ${BULK}=shared::cta.srcSpace=global.${COMPLETE_TX}{.report}${HINT}{.ignore_oob}{.type} [dst], [src], size{, ignoreLeft, ignoreRight}, [mbar]{, policy};
        ignoreLeft ignoreRight: u32 0..15
        ignoreLeft iff ignoreOob
        never ignoreOob and report=*validity*
        updates mbar 8
        since 8.6
        since 9.2 if ignoreOob
      ${BULK}=shared::cluster.srcSpace=global.${COMPLETE_TX}{.report}{.multicast}${HINT}{.type} [dst], [src], size, [mbar]{, ctaMask}{, policy};
        updates mbar 8
      ${BULK}=${TO_CLUSTER}{.type} [dst], [src], size, [mbar];
        .scope = cta cluster
        updates mbar 8
      cp.async.bulk.dstSpace=shared::cta|shared::cluster.srcSpace=global|shared::cta.${COMPLETE_TX} [dst], [src], size, ignored;
        undocumented
        ignored: u64
        ignored: u64|u16 if sm < 120
        never dstSpace == srcSpace
        since 8.6 if dstSpace=shared::cta
      # Starts a bulk copy from shared to global memory.
      ${BULK}=${TO_GLOBAL}${HINT}{.cp_mask}{.type} [dst], [src], size{, policy}{, byteMask};`,
    'cp.reduce.async.bulk': `
      ${BULK_REDUCE}
      # Starts a bulk reduction into the shared memory of the cluster, which an mbarrier tracks.
      ${REDUCE}=${TO_CLUSTER}.op.type [dst], [src], size, [mbar];
        ${IN_CLUSTER}
        updates mbar 8
      ${REDUCE}=${TO_CLUSTER}.op.type [dst], [src], size, ignored;
        undocumented
        ${IN_CLUSTER}
        ignored: u64
      # Starts a bulk reduction into global memory.
      ${REDUCE}=${TO_GLOBAL}${HINT}.op{.noftz}.type [dst], [src], size{, policy};`,
    'multimem.cp.async.bulk': `
      # Starts a bulk copy to every copy behind a multimem address.
      multimem.${BULK}=${TO_GLOBAL}{.cp_mask}{.type} [dst], [src], size{, byteMask};
        ${BULK_COPY}
        since 9.1`,
    'multimem.cp.reduce.async.bulk': `
      # Starts a bulk reduction into every copy behind a multimem address.
      multimem.${REDUCE}=${TO_GLOBAL}.op{.noftz}.type [dst], [src], size;
        ${BULK_REDUCE}
        since 9.1`,
    'cp.async.bulk.prefetch': `
      # Starts to prefetch a range of global memory into the L2 cache.
      cp.async.bulk.prefetch.level=L2.srcSpace=global${HINT}{.eviction} [src], size{, policy};
        ${SIZE}${PREFETCH_PRIORITY}
        prefetches src size.value`,
    'applypriority.async.bulk': `
      # Starts to set the eviction priority of a range of global memory.
      applypriority.async.bulk{.space=global}.bulk_group.eviction=L2::evict_normal [a], size;
        ${SIZE}
        a: space
        prefetches a size.value
        effects async completion=start:bulk
        since 9.4 sm_107f`,
    'cp.async.bulk.commit_group': `
      # Commits the thread's uncommitted bulk copies as one group.
      ${formatGroupForm('cp.async.bulk.commit_group', '8.0 sm_90', 'sideEffects completion=commit:bulk')}`,
    'cp.async.bulk.wait_group': `
      # Waits until at most n groups of bulk copies are pending, or are still reading.
      ${formatGroupForm('cp.async.bulk.wait_group{.read} n', '8.0 sm_90', 'barrier completion=wait:bulk')}
      # Waits until at most n groups of bulk copies are pending, for the async proxy only.
      ${formatGroupForm('cp.async.bulk.wait_group.restrict=sync_restrict::proxy::async n', '9.5 sm_100', 'barrier completion=wait:bulk')}`,
  },
};
