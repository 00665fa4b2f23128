import type { Family } from '../notation/family.ts';
import {
  BLACKWELL,
  BLACKWELL_SERVER,
  BULK_COMPLETION,
  CACHE_HINT,
  COMPLETE_TX,
  DATA_MOVEMENT_MANUAL,
  MULTICAST_COPY,
  PREFETCH_PRIORITY,
  REPORT,
  SCOPES,
  SYNCHRONIZATION_MANUAL,
  TENSOR_DIMENSIONS,
} from './memory-clauses.ts';

const OVERRIDES = '{.override::global_address}{.override}';
const HINT = `{.L2::cache_hint}${OVERRIDES}`;
const MAP = '[tensorMap{, address}{, sizes}{, lowerStrides, upperStride}, coordinates]';
const TO_GLOBAL = '.dim.dstSpace=global.srcSpace=shared::cta';

const TENSOR = `${CACHE_HINT}${TENSOR_DIMENSIONS}
  tensorMap: any var var=global texref surfref
  coordinates: s32[mode=tile::* ? 5 : dim] braces
  address: u64
  address iff .override::global_address
  rule override => .override::global_address and (!mode or mode=tile)
  rule mode=tile::* => dim=2d
  rule mode=im2col* => dim=3d|4d|5d
  loads tensorMap 128
  effects async proxy=async
  ${BULK_COMPLETION}
  since 8.0 sm_90
  since 8.6 sm_100 if mode=tile::*|im2col::w*
  since ${BLACKWELL_SERVER} if mode=tile::*|im2col::w* and !.shared::cta or .tile::scatter4|.im2col::w::128
  since 9.4 sm_107f if .override::global_address|.im2col_no_offs::w`;

const FROM_TENSOR = `${TENSOR}
  .mode = tile tile::gather4 im2col im2col::w im2col::w::128
  im2colInfo: u16[mode=im2col ? dim - 2 : 2] braces
  im2colInfo iff mode=im2col*`;

const TO_TENSOR = `${TENSOR}
  .mode = tile tile::scatter4 im2col_no_offs im2col_no_offs::w
  src: shared::cta loose
  loads src`;

const REPLACE = 'tensormap.replace.mode=tile.field';
const REPLACE_TYPE = '{.space=global|shared::cta}.size=b1024';

export const tensorCopy: Family = {
  category: 'async-copy',
  manual: DATA_MOVEMENT_MANUAL,
  entries: {
    'cp.async.bulk.tensor': `
      # Starts a copy of part of a tensor into shared memory, which an mbarrier tracks.
      cp.async.bulk.tensor.dim.dstSpace.srcSpace=global{.mode}.${COMPLETE_TX}{.report}{.multicast}{.ctaGroup}${HINT} [dst], ${MAP}, [mbar]{, im2colInfo}{, ctaMask}{, policy};
        .dstSpace = shared::cta shared::cluster
        .ctaGroup = cta_group::1 cta_group::2
        dst mbar: dstSpace loose
        ${FROM_TENSOR}${REPORT}${MULTICAST_COPY}
        ctaMask: u16|u64 if multicast=multicast::cluster and im2colInfo and !policy
        rule multicast => dstSpace=shared::cluster
        rule multicast and override => multicast=*32b
        loads @global
        stores dst
        updates mbar 8
        since 8.6 if dstSpace=shared::cta
        since 8.6 ${BLACKWELL_SERVER} if ctaGroup
      # Starts a copy from shared memory into part of a tensor.
      cp.async.bulk.tensor${TO_GLOBAL}{.mode}.bulk_group${HINT} ${MAP}, [src]{, policy};
        ${TO_TENSOR}
        stores @global`,
    'cp.reduce.async.bulk.tensor': `
      # Starts a reduction from shared memory into part of a tensor.
      cp.reduce.async.bulk.tensor${TO_GLOBAL}.op{.mode}.bulk_group${HINT} ${MAP}, [src]{, policy};
        .op = add min max inc dec and or xor
        ${TO_TENSOR}
        updates @global
        effects atomic`,
    'cp.async.bulk.prefetch.tensor': `
      # Starts to prefetch part of a tensor into the L2 cache.
      cp.async.bulk.prefetch.tensor.dim.level=L2.srcSpace=global{.mode}{.eviction}${HINT} ${MAP}{, im2colInfo}{, policy};
        ${FROM_TENSOR}${PREFETCH_PRIORITY}
        prefetches @global`,
    'applypriority.async.bulk.tensor': `
      # Starts to set the eviction priority of part of a tensor.
      applypriority.async.bulk.tensor.dim{.space=global}.bulk_group{.mode}.eviction=L2::evict_normal${OVERRIDES} ${MAP}{, im2colInfo};
        ${FROM_TENSOR}
        prefetches @global
        since 9.4 sm_107f`,
    'tensormap.replace': `
      # Changes one field of a tensor map.
      a: space u32|u64
      ordinal: u32 const 0..4
      updates a 128
      since 8.3 sm_90a ${BLACKWELL}
      since 9.5 if allocClass
      ${REPLACE}=global_address{.allocClass=alloc_small|alloc_large|alloc_same}${REPLACE_TYPE}.b64 [a], value;
      ${REPLACE}=rank${REPLACE_TYPE}.b32 [a], value;
      ${REPLACE}=box_dim|global_dim|element_stride${REPLACE_TYPE}.b32 [a], ordinal, value;
      ${REPLACE}=global_stride${REPLACE_TYPE}.b64 [a], ordinal, value;
        value: type
        value: u32 if field=box_dim|global_dim|element_stride
      ${REPLACE}${REPLACE_TYPE}.b32 [a], value;
        .field = elemtype interleave_layout swizzle_mode swizzle_atomicity fill_mode
        value: u32 const 0..15
        value: u32 const 0..2 if field=interleave_layout
        value: u32 const 0..4 if field=swizzle_mode
        value: u32 const 0..3 if field=swizzle_atomicity
        value: u32 const 0..1 if field=fill_mode
        since 8.6 ${BLACKWELL} if field=swizzle_atomicity
        since 8.7 ${BLACKWELL} if value.value > 12 "an element type of fewer than 8 bits"
        since 8.8 sm_103a if field=swizzle_mode and value.value == 4 "the 96-byte swizzle"
      # Sets the allocation class of a tensor map.
      tensormap.replace.mode=tile.allocClass=alloc_small|alloc_large${REPLACE_TYPE} [a];`,
    'tensormap.query': `
      # Tests whether the allocation class of a tensor map is large.
      tensormap.query.attribute=alloc_class_large${REPLACE_TYPE} p, [a];
        p: pred out
        a: space u32|u64
        loads a 128
        since 9.5 sm_90a ${BLACKWELL}`,
    'tensormap.cp_fenceproxy': `
      # Copies a tensor map from shared to global memory, and releases it to the tensormap proxy. @#${SYNCHRONIZATION_MANUAL}-tensormap-cp-fenceproxy
      tensormap.cp_fenceproxy.dstSpace=global.srcSpace=shared::cta.tensormap::generic.sem=release.scope.sync.aligned [dst], [src], size;
        ${SCOPES}
        undocumented .field = global_address rank box_dim global_dim global_stride element_stride elemtype interleave_layout swizzle_mode swizzle_atomicity fill_mode
        dst: global
        src: shared::cta
        size: u32 const =128
        loads src 128
        stores dst 128
        effects barrier convergent collectiveAccess fencedProxy=tensormap
        since 8.3 sm_90`,
  },
};
