// Generated from ../families by `pnpm --filter @ptx/isa-table generate`. Do not edit.
import type { Address, ArrayElement, CallList, Operand } from '@ptx/ast';

/** The modifiers and operands of each mnemonic, as decoded fields. */
// prettier-ignore
export interface InstructionFields {
  abs: {
    readonly type: 's16' | 's32' | 's64' | 'f32' | 'f64' | 'f16' | 'f16x2' | 'bf16' | 'bf16x2';
    readonly d: Operand;
    readonly a: Operand;
    readonly ftz?: boolean;
  };
  activemask: {
    readonly type: 'b32';
    readonly d: Operand;
  };
  add: {
    readonly sat?: boolean;
    readonly type: 'u16' | 'u32' | 'u64' | 's16' | 's32' | 's64' | 'u16x2' | 's16x2' | 'u8x4' | 's8x4' | 'f32' | 'f32x2' | 'f64' | 'f16' | 'f16x2' | 'bf16' | 'bf16x2' | 'e5m2x4' | 'e4m3x4';
    readonly d: Operand;
    readonly a: Operand;
    readonly b?: Operand;
    readonly rnd?: 'rn' | 'rz' | 'rm' | 'rp';
    readonly ftz?: boolean;
    readonly atype?: 'f16' | 'bf16' | 'f16x2' | 'bf16x2' | 'f32x2' | 'e5m2x4' | 'e4m3x4' | 'e3m2x4' | 'e2m3x4' | 'e2m1x4' | 'e2m1p4x4' | 'ue8m0x4';
    readonly c?: Operand;
    readonly ctype?: 'f32x2';
    readonly satfinite?: boolean;
  };
  'add.cc': {
    readonly type: 'u32' | 's32' | 'u64' | 's64';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
  };
  addc: {
    readonly cc?: boolean;
    readonly type: 'u32' | 's32' | 'u64' | 's64' | 'u16' | 's16';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly sat?: boolean;
  };
  alloca: {
    readonly type: 'u32' | 'u64';
    readonly d: Operand;
    readonly size: Operand;
    readonly align?: Operand;
  };
  and: {
    readonly type: 'pred' | 'b16' | 'b32' | 'b64';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
  };
  applypriority: {
    readonly space?: 'global';
    readonly eviction: 'L2::evict_normal';
    readonly a: Address;
    readonly size: Operand;
  };
  'applypriority.async.bulk': {
    readonly space?: 'global';
    readonly bulkGroup: true;
    readonly eviction: 'L2::evict_normal';
    readonly a: Address;
    readonly size: Operand;
  };
  'applypriority.async.bulk.tensor': {
    readonly dim: '1d' | '2d' | '3d' | '4d' | '5d';
    readonly space?: 'global';
    readonly bulkGroup: true;
    readonly mode?: 'tile' | 'tile::gather4' | 'im2col' | 'im2col::w' | 'im2col::w::128';
    readonly eviction: 'L2::evict_normal';
    readonly overrideGlobalAddress?: boolean;
    readonly override?: 'override::global_dim' | 'override::global_dim_stride';
    readonly tensorMap: Operand;
    readonly address?: Operand;
    readonly sizes?: Operand;
    readonly lowerStrides?: Operand;
    readonly upperStride?: Operand;
    readonly coordinates: Operand;
    readonly im2colInfo?: Operand;
  };
  atom: {
    readonly sem?: 'relaxed' | 'acquire' | 'release' | 'acq_rel';
    readonly scope?: 'cta' | 'cluster' | 'gpu' | 'sys';
    readonly space?: 'global' | 'shared' | 'shared::cta' | 'shared::cluster';
    readonly op: 'and' | 'or' | 'xor' | 'inc' | 'dec' | 'min' | 'max' | 'add' | 'exch' | 'cas';
    readonly l2CacheHint?: boolean;
    readonly type: 'b32' | 'b64' | 'u32' | 's32' | 'u64' | 's64' | 'f64' | 'f32' | 'f16' | 'f16x2' | 'bf16' | 'bf16x2' | 'b128' | 'b16';
    readonly d: Operand;
    readonly a: Address;
    readonly b: Operand;
    readonly policy?: Operand;
    readonly noftz?: boolean;
    readonly vec?: 'v2' | 'v4' | 'v8';
    readonly c?: Operand;
  };
  'bar.arrive': {
    readonly cta?: boolean;
    readonly a: Operand;
    readonly b: Operand;
  };
  'bar.red': {
    readonly cta?: boolean;
    readonly op: 'popc' | 'and' | 'or';
    readonly type: 'u32' | 'pred';
    readonly d: Operand;
    readonly a: Operand;
    readonly b?: Operand;
    readonly c: Operand;
  };
  'bar.sync': {
    readonly cta?: boolean;
    readonly a: Operand;
    readonly b?: Operand;
  };
  'bar.warp.sync': {
    readonly membermask: Operand;
  };
  'barrier.arrive': {
    readonly cta?: boolean;
    readonly aligned?: boolean;
    readonly a: Operand;
    readonly b: Operand;
  };
  'barrier.cluster.arrive': {
    readonly sem?: 'release' | 'relaxed';
    readonly aligned?: boolean;
  };
  'barrier.cluster.wait': {
    readonly sem?: 'acquire';
    readonly aligned?: boolean;
  };
  'barrier.red': {
    readonly cta?: boolean;
    readonly op: 'popc' | 'and' | 'or';
    readonly aligned?: boolean;
    readonly type: 'u32' | 'pred';
    readonly d: Operand;
    readonly a: Operand;
    readonly b?: Operand;
    readonly c: Operand;
  };
  'barrier.sync': {
    readonly cta?: boolean;
    readonly aligned?: boolean;
    readonly a: Operand;
    readonly b?: Operand;
  };
  bfe: {
    readonly type: 'u32' | 'u64' | 's32' | 's64';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly c: Operand;
  };
  bfi: {
    readonly type: 'b32' | 'b64';
    readonly f: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly c: Operand;
    readonly d: Operand;
  };
  bfind: {
    readonly shiftamt?: boolean;
    readonly type: 'u32' | 'u64' | 's32' | 's64';
    readonly d: Operand;
    readonly a: Operand;
  };
  bmsk: {
    readonly mode: 'clamp' | 'wrap';
    readonly type: 'b32';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
  };
  bra: {
    readonly uni?: boolean;
    readonly target: Operand;
  };
  brev: {
    readonly type: 'b32' | 'b64';
    readonly d: Operand;
    readonly a: Operand;
  };
  brkpt: unknown;
  'brx.idx': {
    readonly uni?: boolean;
    readonly index: Operand;
    readonly targets: Operand;
  };
  call: {
    readonly uni?: boolean;
    readonly results?: CallList;
    readonly callee: Operand;
    readonly args?: CallList;
    readonly prototype?: Operand;
  };
  clmad: {
    readonly mode: 'hi' | 'lo';
    readonly type: 'u64';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly c: Operand;
  };
  'clusterlaunchcontrol.query_cancel': {
    readonly query: 'is_canceled' | 'get_first_ctaid' | 'get_first_ctaid::x' | 'get_first_ctaid::y' | 'get_first_ctaid::z';
    readonly dtype: 'pred' | 'b32';
    readonly atype: 'b128';
    readonly d: Operand;
    readonly response: Operand;
    readonly vec?: 'v4';
  };
  'clusterlaunchcontrol.try_cancel': {
    readonly async: true;
    readonly space?: 'shared::cta';
    readonly mbarrierCompleteTxBytes: true;
    readonly multicastClusterAll?: boolean;
    readonly type: 'b128';
    readonly a: Address;
    readonly mbar: Address;
  };
  clz: InstructionFields['brev'];
  cnot: {
    readonly type: 'b16' | 'b32' | 'b64';
    readonly d: Operand;
    readonly a: Operand;
  };
  copysign: {
    readonly type: 'f32' | 'f64';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
  };
  cos: {
    readonly approx?: boolean;
    readonly unit?: '2pi';
    readonly ftz?: boolean;
    readonly type: 'f32';
    readonly d: Operand;
    readonly a: Operand;
  };
  'cp.async': {
    readonly cop: 'ca' | 'cg';
    readonly dstSpace: 'shared' | 'shared::cta';
    readonly srcSpace: 'global';
    readonly l2CacheHint?: boolean;
    readonly prefetch?: 'L2::64B' | 'L2::128B' | 'L2::256B';
    readonly dst: Address;
    readonly src: Address;
    readonly size: Operand;
    readonly srcSize?: Operand;
    readonly policy?: Operand;
    readonly ignoreSrc?: Operand;
  };
  'cp.async.bulk': {
    readonly sem?: 'weak' | 'relaxed';
    readonly scope?: 'cta' | 'cluster' | 'gpu' | 'sys';
    readonly dstSpace: 'shared::cta' | 'shared::cluster' | 'global';
    readonly srcSpace: 'global' | 'shared::cta';
    readonly mbarrierCompleteTxBytes?: boolean;
    readonly report?: 'mbarrier::report::disabled' | 'mbarrier::report::validity::per_element::ff' | 'mbarrier::report::validity::per_16bytes::80000000' | 'mbarrier::report::validity::per_16bytes::8000' | 'mbarrier::report::validity::per_16bytes::80' | 'mbarrier::report::validity::per_16bytes::8';
    readonly l2CacheHint?: boolean;
    readonly ignoreOob?: boolean;
    readonly type?: 'b128';
    readonly ignoredScope?: 'cta' | 'cluster' | 'gpu' | 'sys';
    readonly ignoredType?: 'b128';
    readonly dst: Address;
    readonly src: Address;
    readonly size: Operand;
    readonly ignoreLeft?: Operand;
    readonly ignoreRight?: Operand;
    readonly mbar?: Address;
    readonly policy?: Operand;
    readonly multicast?: 'multicast::cluster' | 'multicast::cluster::16b' | 'multicast::cluster::32b';
    readonly ctaMask?: Operand;
    readonly ignored?: Operand;
    readonly bulkGroup?: boolean;
    readonly cpMask?: boolean;
    readonly byteMask?: Operand;
  };
  'cp.async.bulk.commit_group': unknown;
  'cp.async.bulk.prefetch': {
    readonly level: 'L2';
    readonly srcSpace: 'global';
    readonly l2CacheHint?: boolean;
    readonly eviction?: 'L2::evict_last';
    readonly src: Address;
    readonly size: Operand;
    readonly policy?: Operand;
  };
  'cp.async.bulk.prefetch.tensor': {
    readonly dim: '1d' | '2d' | '3d' | '4d' | '5d';
    readonly level: 'L2';
    readonly srcSpace: 'global';
    readonly mode?: 'tile' | 'tile::gather4' | 'im2col' | 'im2col::w' | 'im2col::w::128';
    readonly eviction?: 'L2::evict_last';
    readonly l2CacheHint?: boolean;
    readonly overrideGlobalAddress?: boolean;
    readonly override?: 'override::global_dim' | 'override::global_dim_stride';
    readonly tensorMap: Operand;
    readonly address?: Operand;
    readonly sizes?: Operand;
    readonly lowerStrides?: Operand;
    readonly upperStride?: Operand;
    readonly coordinates: Operand;
    readonly im2colInfo?: Operand;
    readonly policy?: Operand;
  };
  'cp.async.bulk.tensor': {
    readonly dim: '1d' | '2d' | '3d' | '4d' | '5d';
    readonly dstSpace: 'shared::cta' | 'shared::cluster' | 'global';
    readonly srcSpace: 'global' | 'shared::cta';
    readonly mode?: 'tile' | 'tile::gather4' | 'im2col' | 'im2col::w' | 'im2col::w::128' | 'tile::scatter4' | 'im2col_no_offs' | 'im2col_no_offs::w';
    readonly mbarrierCompleteTxBytes?: boolean;
    readonly report?: 'mbarrier::report::disabled' | 'mbarrier::report::validity::per_element::ff' | 'mbarrier::report::validity::per_16bytes::80000000' | 'mbarrier::report::validity::per_16bytes::8000' | 'mbarrier::report::validity::per_16bytes::80' | 'mbarrier::report::validity::per_16bytes::8';
    readonly multicast?: 'multicast::cluster' | 'multicast::cluster::16b' | 'multicast::cluster::32b';
    readonly ctaGroup?: 'cta_group::1' | 'cta_group::2';
    readonly l2CacheHint?: boolean;
    readonly overrideGlobalAddress?: boolean;
    readonly override?: 'override::global_dim' | 'override::global_dim_stride';
    readonly dst?: Operand;
    readonly tensorMap: Operand;
    readonly address?: Operand;
    readonly sizes?: Operand;
    readonly lowerStrides?: Operand;
    readonly upperStride?: Operand;
    readonly coordinates: Operand;
    readonly mbar?: Operand;
    readonly im2colInfo?: Operand;
    readonly ctaMask?: Operand;
    readonly policy?: Operand;
    readonly bulkGroup?: boolean;
    readonly src?: Operand;
  };
  'cp.async.bulk.wait_group': {
    readonly read?: boolean;
    readonly n: Operand;
    readonly restrict?: 'sync_restrict::proxy::async';
  };
  'cp.async.commit_group': unknown;
  'cp.async.mbarrier.arrive': {
    readonly noinc?: boolean;
    readonly space?: 'shared' | 'shared::cta';
    readonly type: 'b64';
    readonly a: Address;
  };
  'cp.async.wait_all': unknown;
  'cp.async.wait_group': {
    readonly n: Operand;
  };
  'cp.reduce.async.bulk': {
    readonly sem?: 'relaxed';
    readonly scope?: 'cta' | 'cluster' | 'gpu' | 'sys';
    readonly dstSpace: 'shared::cluster' | 'global';
    readonly srcSpace: 'shared::cta';
    readonly mbarrierCompleteTxBytes?: boolean;
    readonly op: 'and' | 'or' | 'xor' | 'add' | 'inc' | 'dec' | 'min' | 'max';
    readonly type: 'b32' | 'u32' | 's32' | 'u64' | 'b64' | 's64' | 'f16' | 'bf16' | 'f32' | 'f64';
    readonly ignoredScope?: 'cta' | 'cluster' | 'gpu' | 'sys';
    readonly dst: Address;
    readonly src: Address;
    readonly size: Operand;
    readonly mbar?: Address;
    readonly ignored?: Operand;
    readonly bulkGroup?: boolean;
    readonly l2CacheHint?: boolean;
    readonly noftz?: boolean;
    readonly policy?: Operand;
  };
  'cp.reduce.async.bulk.tensor': {
    readonly dim: '1d' | '2d' | '3d' | '4d' | '5d';
    readonly dstSpace: 'global';
    readonly srcSpace: 'shared::cta';
    readonly op: 'add' | 'min' | 'max' | 'inc' | 'dec' | 'and' | 'or' | 'xor';
    readonly mode?: 'tile' | 'tile::scatter4' | 'im2col_no_offs' | 'im2col_no_offs::w';
    readonly bulkGroup: true;
    readonly l2CacheHint?: boolean;
    readonly overrideGlobalAddress?: boolean;
    readonly override?: 'override::global_dim' | 'override::global_dim_stride';
    readonly tensorMap: Operand;
    readonly address?: Operand;
    readonly sizes?: Operand;
    readonly lowerStrides?: Operand;
    readonly upperStride?: Operand;
    readonly coordinates: Operand;
    readonly src: Operand;
    readonly policy?: Operand;
  };
  createpolicy: {
    readonly mode: 'range' | 'fractional' | 'cvt';
    readonly space?: 'global';
    readonly primary?: 'L2::evict_last' | 'L2::evict_normal' | 'L2::evict_first' | 'L2::evict_unchanged';
    readonly secondary?: 'L2::evict_first' | 'L2::evict_unchanged';
    readonly type: 'b64';
    readonly d: Operand;
    readonly a?: Address;
    readonly primarySize?: Operand;
    readonly totalSize?: Operand;
    readonly fabric?: boolean;
    readonly endpoint?: Operand;
    readonly offset?: Operand;
    readonly fraction?: Operand;
    readonly level?: 'L2';
    readonly property?: Operand;
  };
  cvt: {
    readonly sat?: boolean;
    readonly dtype: 'u8' | 'u16' | 'u32' | 'u64' | 's8' | 's16' | 's32' | 's64' | 'f16' | 'bf16' | 'f32' | 'f64' | 'f16x2' | 'bf16x2' | 'tf32' | 'e4m3x2' | 'e5m2x2' | 'e2m3x2' | 'e3m2x2' | 'e2m1x2' | 'e4m3x4' | 'e5m2x4' | 'e2m3x4' | 'e3m2x4' | 'e2m1x4' | 'ue8m0x2' | 'ue5m3x2' | 's2f6x2';
    readonly atype: 'u8' | 'u16' | 'u32' | 'u64' | 's8' | 's16' | 's32' | 's64' | 'f16' | 'bf16' | 'f32' | 'f64' | 'f16x2' | 'bf16x2' | 'e4m3x2' | 'e5m2x2' | 'e2m3x2' | 'e3m2x2' | 'e2m1x2' | 'ue8m0x2' | 'ue5m3x2' | 's2f6x2';
    readonly d: Operand;
    readonly a: Operand;
    readonly rnd?: 'rni' | 'rzi' | 'rmi' | 'rpi' | 'rn' | 'rz' | 'rm' | 'rp' | 'rs' | 'rna';
    readonly ftz?: boolean;
    readonly relu?: boolean;
    readonly satfinite?: boolean;
    readonly pzo?: boolean;
    readonly b?: Operand;
    readonly randomBits?: Operand;
    readonly scaledN1Ue8m0?: boolean;
    readonly scale?: Operand;
    readonly scaledN2Ue8m0?: boolean;
  };
  'cvt.pack': {
    readonly sat: true;
    readonly dtype: 'u16' | 's16' | 'u2' | 's2' | 'u4' | 's4' | 'u8' | 's8';
    readonly atype: 's32';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly ctype?: 'b32';
    readonly c?: Operand;
  };
  cvta: {
    readonly space: 'const' | 'global' | 'local' | 'shared' | 'shared::cta' | 'shared::cluster' | 'param' | 'param::entry';
    readonly type: 'u32' | 'u64';
    readonly d: Operand;
    readonly a: Operand;
    readonly to?: boolean;
  };
  discard: {
    readonly space?: 'global';
    readonly level: 'L2';
    readonly a: Address;
    readonly size: Operand;
  };
  div: {
    readonly type: 'u16' | 'u32' | 'u64' | 's16' | 's32' | 's64' | 'f32' | 'f64';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly approx?: boolean;
    readonly ftz?: boolean;
    readonly full?: boolean;
    readonly rnd?: 'rn' | 'rz' | 'rm' | 'rp';
  };
  dp2a: {
    readonly mode: 'lo' | 'hi';
    readonly atype: 'u32' | 's32';
    readonly btype: 'u32' | 's32';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly c: Operand;
  };
  dp4a: {
    readonly atype: 'u32' | 's32';
    readonly btype: 'u32' | 's32';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly c: Operand;
  };
  'elect.sync': {
    readonly d: Operand;
    readonly p: Operand;
    readonly membermask: Operand;
  };
  ex2: {
    readonly approx?: boolean;
    readonly ftz?: boolean;
    readonly type: 'f32' | 'f16' | 'f16x2' | 'bf16' | 'bf16x2';
    readonly d: Operand;
    readonly a: Operand;
  };
  exit: unknown;
  'fabric.submit': {
    readonly opRestrictFetching?: boolean;
  };
  'fabric.submit.commit_group': unknown;
  'fabric.try_atom': {
    readonly async: true;
    readonly space: 'shared::cta';
    readonly mbarrierCompleteTx16b: true;
    readonly mbarrierReportFabric: true;
    readonly sem: 'relaxed';
    readonly scope: 'sys';
    readonly l2CacheHint?: boolean;
    readonly op: 'and' | 'or' | 'xor' | 'min' | 'max' | 'add' | 'exch' | 'cas';
    readonly type: 'b32' | 'b64' | 'b128' | 'u32' | 'u64' | 'f16x2' | 'bf16x2' | 'f32' | 'f64';
    readonly endpoint: Operand;
    readonly offset: Operand;
    readonly dst: Address;
    readonly src: Address;
    readonly mbar: Address;
    readonly policy?: Operand;
  };
  'fabric.try_get': {
    readonly async: true;
    readonly space: 'shared::cta';
    readonly mbarrierCompleteTxBytes: true;
    readonly mbarrierReportFabric: true;
    readonly sem: 'relaxed';
    readonly scope: 'sys';
    readonly l2CacheHint?: boolean;
    readonly type: 'b128';
    readonly dst: Address;
    readonly endpoint: Operand;
    readonly offset: Operand;
    readonly size: Operand;
    readonly mbar: Address;
    readonly policy?: Operand;
  };
  'fabric.try_get.async.tensor': {
    readonly dim: '1d' | '2d' | '3d' | '4d' | '5d';
    readonly mode?: 'tile' | 'tiled';
    readonly overrideGlobalAddress: true;
    readonly override?: 'override::global_dim' | 'override::global_dim_stride';
    readonly space: 'shared::cta';
    readonly mbarrierCompleteTxBytes: true;
    readonly mbarrierReportFabric: true;
    readonly sem: 'relaxed';
    readonly scope: 'sys';
    readonly l2CacheHint?: boolean;
    readonly type: 'b128';
    readonly dst: Address;
    readonly tensorMap: Operand;
    readonly endpoint: Operand;
    readonly offset: Operand;
    readonly sizes?: Operand;
    readonly lowerStrides?: Operand;
    readonly upperStride?: Operand;
    readonly coordinates: Operand;
    readonly mbar: Address;
    readonly policy?: Operand;
  };
  'fabric.try_pullred': {
    readonly async: true;
    readonly multimem: true;
    readonly space: 'shared::cta';
    readonly mbarrierCompleteTxBytes: true;
    readonly mbarrierReportFabric: true;
    readonly sem: 'relaxed';
    readonly scope: 'sys';
    readonly op: 'and' | 'or' | 'xor' | 'min' | 'max' | 'add';
    readonly accumulator?: 'acc::f16' | 'acc::f32';
    readonly type: 'b32' | 'b64' | 'u32' | 's32' | 'u64' | 's64' | 'f16' | 'bf16' | 'f32' | 'e4m3' | 'e5m2';
    readonly sync: true;
    readonly dst: Address;
    readonly endpoint: Operand;
    readonly offset: Operand;
    readonly size: Operand;
    readonly mbar: Address;
    readonly memberMask: Operand;
  };
  'fabric.try_put': {
    readonly async: true;
    readonly multimem?: boolean;
    readonly space: 'shared::cta';
    readonly mbarrierCompleteTx16b: true;
    readonly mbarrierReportFabric: true;
    readonly sem: 'relaxed';
    readonly scope: 'sys';
    readonly countedBytes?: boolean;
    readonly l2CacheHint?: boolean;
    readonly cpMask?: boolean;
    readonly type: 'b128';
    readonly endpoint: Operand;
    readonly offset: Operand;
    readonly counterOffset?: Operand;
    readonly src: Address;
    readonly size: Operand;
    readonly mbar: Address;
    readonly byteMask?: Operand;
    readonly policy?: Operand;
  };
  'fabric.try_put.async.tensor': {
    readonly multimem?: boolean;
    readonly dim: '1d' | '2d' | '3d' | '4d' | '5d';
    readonly mode?: 'tile' | 'tiled';
    readonly overrideGlobalAddress: true;
    readonly override?: 'override::global_dim' | 'override::global_dim_stride';
    readonly space: 'shared::cta';
    readonly mbarrierCompleteTx16b: true;
    readonly mbarrierReportFabric: true;
    readonly sem: 'relaxed';
    readonly scope: 'sys';
    readonly countedBytes?: boolean;
    readonly l2CacheHint?: boolean;
    readonly type: 'b128';
    readonly tensorMap: Operand;
    readonly endpoint: Operand;
    readonly offset: Operand;
    readonly counterOffset?: Operand;
    readonly sizes?: Operand;
    readonly lowerStrides?: Operand;
    readonly upperStride?: Operand;
    readonly coordinates: Operand;
    readonly src: Address;
    readonly size: Operand;
    readonly mbar: Address;
    readonly policy?: Operand;
  };
  'fabric.try_red': {
    readonly async: true;
    readonly multimem?: boolean;
    readonly space: 'shared::cta';
    readonly mbarrierCompleteTx16b: true;
    readonly mbarrierReportFabric: true;
    readonly sem: 'relaxed';
    readonly scope: 'sys';
    readonly countedBytes?: boolean;
    readonly l2CacheHint?: boolean;
    readonly op: 'and' | 'or' | 'xor' | 'min' | 'max' | 'add';
    readonly type: 'b32' | 'b64' | 'u32' | 's32' | 'u64' | 's64' | 'f16' | 'bf16' | 'f32' | 'f64';
    readonly endpoint: Operand;
    readonly offset: Operand;
    readonly counterOffset?: Operand;
    readonly src: Address;
    readonly size: Operand;
    readonly mbar: Address;
    readonly policy?: Operand;
  };
  'fabric.try_red.async.tensor': {
    readonly multimem?: boolean;
    readonly dim: '1d' | '2d' | '3d' | '4d' | '5d';
    readonly mode?: 'tile' | 'tiled';
    readonly overrideGlobalAddress: true;
    readonly override?: 'override::global_dim' | 'override::global_dim_stride';
    readonly space: 'shared::cta';
    readonly mbarrierCompleteTx16b: true;
    readonly mbarrierReportFabric: true;
    readonly sem: 'relaxed';
    readonly scope: 'sys';
    readonly countedBytes?: boolean;
    readonly l2CacheHint?: boolean;
    readonly op: 'and' | 'or' | 'xor' | 'min' | 'max' | 'add';
    readonly type?: 'b32' | 'b64' | 'u32' | 's32' | 'u64' | 's64' | 'f16' | 'bf16' | 'f32' | 'f64';
    readonly tensorMap: Operand;
    readonly endpoint: Operand;
    readonly offset: Operand;
    readonly counterOffset?: Operand;
    readonly sizes?: Operand;
    readonly lowerStrides?: Operand;
    readonly upperStride?: Operand;
    readonly coordinates: Operand;
    readonly src: Address;
    readonly size: Operand;
    readonly mbar: Address;
    readonly policy?: Operand;
  };
  'fabric.wait': {
    readonly syncRestrictReads?: boolean;
    readonly syncRestrictRead?: boolean;
    readonly n?: Operand;
  };
  fence: {
    readonly sem?: 'sc' | 'acq_rel' | 'acquire' | 'release';
    readonly scope: 'cta' | 'cluster' | 'gpu' | 'sys';
    readonly restrict?: 'sync_restrict::shared::cta' | 'sync_restrict::shared::cluster';
    readonly mbarrierInit?: boolean;
  };
  'fence.alias': {
    readonly restrict: 'sync_restrict::read';
    readonly sem: 'release';
    readonly scope: 'sys';
  };
  'fence.proxy': {
    readonly kind: 'alias' | 'async' | 'tensormap::generic' | 'async::generic';
    readonly restrict?: 'sync_restrict::shared::cta' | 'sync_restrict::shared::cluster' | 'sync_restrict::shared::cluster::read';
    readonly space?: 'global' | 'shared::cta' | 'shared::cluster' | 'shared';
    readonly sem?: 'release' | 'acquire';
    readonly scope?: 'cta' | 'cluster' | 'gpu' | 'sys';
    readonly a?: Address;
    readonly size?: Operand;
    readonly direction?: 'generic::fabric' | 'fabric::generic' | 'fabric::fabric';
  };
  fma: {
    readonly rnd?: 'rn' | 'rz' | 'rm' | 'rp';
    readonly ftz?: boolean;
    readonly sat?: boolean;
    readonly type: 'f32' | 'f32x2' | 'f64' | 'f16' | 'f16x2' | 'bf16' | 'bf16x2' | 'e5m2x4' | 'e4m3x4';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly c: Operand;
    readonly oob?: boolean;
    readonly relu?: boolean;
    readonly atype?: 'f16' | 'bf16' | 'f16x2' | 'bf16x2' | 'e5m2x4' | 'e4m3x4' | 'e3m2x4' | 'e2m3x4' | 'e2m1x4' | 'e2m1p4x4' | 'ue8m0x4';
    readonly btype?: 'f32x2' | 'e5m2x4' | 'e4m3x4' | 'e3m2x4' | 'e2m3x4' | 'e2m1x4' | 'e2m1p4x4' | 'ue8m0x4';
    readonly ctype?: 'f32x2';
    readonly satfinite?: boolean;
  };
  fns: {
    readonly type: 'b32';
    readonly d: Operand;
    readonly mask: Operand;
    readonly base: Operand;
    readonly offset: Operand;
  };
  getctarank: {
    readonly space?: 'shared::cluster';
    readonly type: 'u32' | 'u64' | 's32' | 's64';
    readonly d: Operand;
    readonly a: Operand;
  };
  griddepcontrol: {
    readonly action: 'launch_dependents' | 'wait';
  };
  isspacep: {
    readonly space: 'const' | 'global' | 'local' | 'shared' | 'shared::cta' | 'shared::cluster' | 'param' | 'param::entry';
    readonly d: Operand;
    readonly a: Operand;
  };
  istypep: {
    readonly type: 'texref' | 'samplerref' | 'surfref';
    readonly p: Operand;
    readonly a: Operand;
  };
  ld: {
    readonly sem?: 'weak' | 'volatile' | 'relaxed' | 'acquire';
    readonly scope?: 'cta' | 'cluster' | 'gpu' | 'sys';
    readonly space?: 'const' | 'global' | 'local' | 'param' | 'param::entry' | 'param::func' | 'shared' | 'shared::cta' | 'shared::cluster' | 'const[0]' | 'const[1]' | 'const[2]' | 'const[3]' | 'const[4]' | 'const[5]' | 'const[6]' | 'const[7]' | 'const[8]' | 'const[9]' | 'const[10]';
    readonly cop?: 'ca' | 'cg' | 'cs' | 'lu' | 'cv';
    readonly l1Eviction?: 'L1::evict_normal' | 'L1::evict_unchanged' | 'L1::evict_first' | 'L1::evict_last' | 'L1::no_allocate';
    readonly l2Eviction?: 'L2::evict_normal' | 'L2::evict_first' | 'L2::evict_last';
    readonly l2CacheHint?: boolean;
    readonly prefetch?: 'L2::64B' | 'L2::128B' | 'L2::256B';
    readonly vec?: 'v2' | 'v4' | 'v8';
    readonly type: 'b8' | 'b16' | 'b32' | 'b64' | 'b128' | 'u8' | 'u16' | 'u32' | 'u64' | 's8' | 's16' | 's32' | 's64' | 'f32' | 'f64';
    readonly d: Operand;
    readonly a: Address | ArrayElement;
    readonly policy?: Operand;
    readonly mmio?: boolean;
    readonly proxyReadonly?: boolean;
  };
  'ld.global.nc': {
    readonly cop?: 'ca' | 'cg' | 'cs';
    readonly l1Eviction?: 'L1::evict_normal' | 'L1::evict_unchanged' | 'L1::evict_first' | 'L1::evict_last' | 'L1::no_allocate';
    readonly l2Eviction?: 'L2::evict_normal' | 'L2::evict_first' | 'L2::evict_last';
    readonly l2CacheHint?: boolean;
    readonly prefetch?: 'L2::64B' | 'L2::128B' | 'L2::256B';
    readonly vec?: 'v2' | 'v4' | 'v8';
    readonly type: 'b8' | 'b16' | 'b32' | 'b64' | 'b128' | 'u8' | 'u16' | 'u32' | 'u64' | 's8' | 's16' | 's32' | 's64' | 'f32' | 'f64';
    readonly d: Operand;
    readonly a: Address | ArrayElement;
    readonly policy?: Operand;
  };
  ldmatrix: {
    readonly sync: true;
    readonly aligned: true;
    readonly shape: 'm8n8' | 'm16n16' | 'm8n16';
    readonly num: 'x1' | 'x2' | 'x4';
    readonly trans?: boolean;
    readonly space?: 'shared' | 'shared::cta';
    readonly type?: 'b16' | 'b8' | 's8';
    readonly layout?: 'row' | 'col';
    readonly r: Operand;
    readonly p: Address;
    readonly dstFormat?: 'b8x16';
    readonly srcFormat?: 'b6x16_p32' | 'b4x16_p64' | 's4';
  };
  ldu: {
    readonly space?: 'global';
    readonly vec?: 'v2' | 'v4';
    readonly type: 'b8' | 'b16' | 'b32' | 'b64' | 'b128' | 'u8' | 'u16' | 'u32' | 'u64' | 's8' | 's16' | 's32' | 's64' | 'f32' | 'f64';
    readonly d: Operand;
    readonly a: Address | ArrayElement;
  };
  lg2: {
    readonly approx?: boolean;
    readonly ftz?: boolean;
    readonly type: 'f32';
    readonly d: Operand;
    readonly a: Operand;
  };
  lop3: {
    readonly type: 'b32';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly c: Operand;
    readonly immLut: Operand;
    readonly boolOp?: 'or' | 'and';
    readonly p?: Operand;
    readonly q?: Operand;
  };
  mad: {
    readonly mode?: 'hi' | 'lo' | 'wide';
    readonly sat?: boolean;
    readonly type: 'u16' | 'u32' | 'u64' | 's16' | 's32' | 's64' | 'f32' | 'f64';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly c: Operand;
    readonly rnd?: 'rn' | 'rz' | 'rm' | 'rp';
    readonly ftz?: boolean;
  };
  'mad.cc': {
    readonly hilo: 'hi' | 'lo';
    readonly type: 'u32' | 's32' | 'u64' | 's64';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly c: Operand;
  };
  mad24: {
    readonly mode: 'hi' | 'lo';
    readonly sat?: boolean;
    readonly type: 'u32' | 's32';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly c: Operand;
  };
  madc: {
    readonly hilo: 'hi' | 'lo';
    readonly cc?: boolean;
    readonly type: 'u32' | 's32' | 'u64' | 's64' | 'u16' | 's16';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly c: Operand;
    readonly sat?: boolean;
  };
  mapa: {
    readonly space?: 'shared::cluster';
    readonly type: 'u32' | 'u64' | 's32' | 's64';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
  };
  'match.sync': {
    readonly mode: 'any' | 'all';
    readonly type: 'b32' | 'b64';
    readonly d: Operand;
    readonly p?: Operand;
    readonly a: Operand;
    readonly membermask: Operand;
  };
  max: {
    readonly relu?: boolean;
    readonly type: 'u16' | 'u32' | 'u64' | 's16' | 's32' | 's64' | 'u16x2' | 's16x2' | 'u8x4' | 's8x4' | 'f32' | 'f64' | 'f16' | 'f16x2' | 'bf16' | 'bf16x2';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly ftz?: boolean;
    readonly nan?: boolean;
    readonly xorsign?: boolean;
    readonly abs?: boolean;
    readonly c?: Operand;
  };
  'mbarrier.arrive': {
    readonly sem?: 'release' | 'relaxed';
    readonly scope?: 'cta' | 'cluster';
    readonly space?: 'shared' | 'shared::cta' | 'shared::cluster';
    readonly multicast?: 'multicast::cluster::32b';
    readonly type: 'b64';
    readonly d: Operand;
    readonly a: Address;
    readonly count?: Operand;
    readonly ctaMask?: Operand;
    readonly expectTx?: boolean;
    readonly txCount?: Operand;
    readonly nocomplete?: boolean;
  };
  'mbarrier.arrive_drop': InstructionFields['mbarrier.arrive'];
  'mbarrier.check_layout': {
    readonly layout: 'layout::v0' | 'layout::v1';
    readonly space?: 'shared::cta';
    readonly type: 'b64';
    readonly d: Operand;
    readonly a: Address;
  };
  'mbarrier.complete_tx': {
    readonly sem?: 'relaxed';
    readonly scope?: 'cta' | 'cluster';
    readonly space?: 'shared' | 'shared::cta' | 'shared::cluster';
    readonly multicast?: 'multicast::cluster::32b';
    readonly type: 'b64';
    readonly a: Address;
    readonly txCount: Operand;
    readonly ctaMask?: Operand;
  };
  'mbarrier.expect_tx': InstructionFields['mbarrier.complete_tx'];
  'mbarrier.init': {
    readonly layout?: 'layout::v0' | 'layout::v1';
    readonly space?: 'shared' | 'shared::cta';
    readonly type: 'b64';
    readonly a: Address;
    readonly count: Operand;
  };
  'mbarrier.inval': {
    readonly space?: 'shared' | 'shared::cta';
    readonly type: 'b64';
    readonly a: Address;
  };
  'mbarrier.pending_count': {
    readonly layout?: 'layout::v0';
    readonly type: 'b64';
    readonly d: Operand;
    readonly state: Operand;
  };
  'mbarrier.test_wait': {
    readonly phase?: 'phase_type::primary' | 'phase_type::conditional';
    readonly sem?: 'acquire' | 'relaxed';
    readonly scope?: 'cta' | 'cluster';
    readonly space?: 'shared' | 'shared::cta';
    readonly type: 'b64';
    readonly d: Operand;
    readonly a: Address;
    readonly state?: Operand;
    readonly parity?: boolean;
    readonly phaseParity?: Operand;
    readonly report?: Operand;
    readonly reportValue?: Operand;
  };
  'mbarrier.try_wait': {
    readonly phase?: 'phase_type::primary' | 'phase_type::conditional';
    readonly sem?: 'acquire' | 'relaxed';
    readonly scope?: 'cta' | 'cluster';
    readonly space?: 'shared' | 'shared::cta';
    readonly type: 'b64';
    readonly d: Operand;
    readonly a: Address;
    readonly state?: Operand;
    readonly timeHint?: Operand;
    readonly parity?: boolean;
    readonly phaseParity?: Operand;
    readonly report?: Operand;
    readonly reportValue?: Operand;
  };
  membar: {
    readonly level: 'cta' | 'gl' | 'sys';
  };
  'membar.proxy': {
    readonly kind: 'alias';
  };
  min: InstructionFields['max'];
  mma: {
    readonly sync: true;
    readonly aligned: true;
    readonly shape: 'm16n8k8' | 'm16n8k16' | 'm8n8k4' | 'm16n8k4' | 'm8n8k16' | 'm16n8k32' | 'm8n8k32' | 'm16n8k64' | 'm8n8k128' | 'm16n8k128' | 'm16n8k256';
    readonly alayout: 'row' | 'col';
    readonly blayout: 'col' | 'row';
    readonly dtype: 'f16' | 'f32' | 'f64' | 's32';
    readonly atype: 'f16' | 'bf16' | 'tf32' | 'f64' | 's8' | 'u8' | 's4' | 'u4' | 'b1' | 'e4m3' | 'e5m2' | 'e3m2' | 'e2m3' | 'e2m1';
    readonly btype: 'f16' | 'bf16' | 'tf32' | 'f64' | 's8' | 'u8' | 's4' | 'u4' | 'b1' | 'e4m3' | 'e5m2' | 'e3m2' | 'e2m3' | 'e2m1';
    readonly ctype: 'f16' | 'f32' | 'f64' | 's32';
    readonly ignoredType?: 'b1' | 's4' | 'u4' | 'bf16' | 'tf32';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly c: Operand;
    readonly rnd?: 'rn' | 'rz' | 'rm' | 'rp';
    readonly satfinite?: boolean;
    readonly op?: 'and' | 'or' | 'xor';
    readonly popc?: boolean;
    readonly kind?: 'kind::f8f6f4' | 'kind::mxf8f6f4' | 'kind::mxf4' | 'kind::mxf4nvf4';
    readonly blockScale?: boolean;
    readonly scaleVec?: 'scale_vec::2X' | 'scale_vec::4X' | 'scale_vec::1X';
    readonly stype?: 'ue8m0' | 'ue4m3';
    readonly scaleA?: Operand;
    readonly selectorA?: Operand;
    readonly scaleB?: Operand;
    readonly selectorB?: Operand;
  };
  'mma.sp': {
    readonly sync: true;
    readonly aligned: true;
    readonly shape: 'm16n8k16' | 'm16n8k32' | 'm16n8k8' | 'm16n8k64' | 'm16n8k128';
    readonly alayout: 'row';
    readonly blayout: 'col';
    readonly dtype: 'f16' | 'f32' | 's32';
    readonly atype: 'f16' | 'bf16' | 'tf32' | 's8' | 'u8' | 's4' | 'u4' | 'e4m3' | 'e5m2';
    readonly btype: 'f16' | 'bf16' | 'tf32' | 's8' | 'u8' | 's4' | 'u4' | 'e4m3' | 'e5m2';
    readonly ctype: 'f16' | 'f32' | 's32';
    readonly ignoredType?: 'b1' | 's4' | 'u4' | 'bf16' | 'tf32';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly c: Operand;
    readonly metadata: Operand;
    readonly selector: Operand;
    readonly satfinite?: boolean;
  };
  'mma.sp::ordered_metadata': {
    readonly sync: true;
    readonly aligned: true;
    readonly shape: 'm16n8k16' | 'm16n8k32' | 'm16n8k8' | 'm16n8k64' | 'm16n8k128';
    readonly alayout: 'row';
    readonly blayout: 'col';
    readonly dtype: 'f16' | 'f32' | 's32';
    readonly atype: 'f16' | 'bf16' | 'tf32' | 's8' | 'u8' | 's4' | 'u4' | 'e4m3' | 'e5m2' | 'e3m2' | 'e2m3' | 'e2m1';
    readonly btype: 'f16' | 'bf16' | 'tf32' | 's8' | 'u8' | 's4' | 'u4' | 'e4m3' | 'e5m2' | 'e3m2' | 'e2m3' | 'e2m1';
    readonly ctype: 'f16' | 'f32' | 's32';
    readonly ignoredType?: 'b1' | 's4' | 'u4' | 'bf16' | 'tf32';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly c: Operand;
    readonly metadata: Operand;
    readonly selector: Operand;
    readonly satfinite?: boolean;
    readonly kind?: 'kind::f8f6f4' | 'kind::mxf4' | 'kind::mxf4nvf4' | 'kind::mxf8f6f4';
    readonly blockScale?: boolean;
    readonly scaleVec?: 'scale_vec::2X' | 'scale_vec::4X' | 'scale_vec::1X';
    readonly stype?: 'ue8m0' | 'ue4m3';
    readonly scaleA?: Operand;
    readonly selectorA?: Operand;
    readonly scaleB?: Operand;
    readonly selectorB?: Operand;
  };
  mov: {
    readonly vec?: 'v2' | 'v4';
    readonly type: 'pred' | 'b16' | 'b32' | 'b64' | 'b128' | 'u16' | 'u32' | 'u64' | 's16' | 's32' | 's64' | 'f32' | 'f64';
    readonly d: Operand;
    readonly a: Operand;
  };
  movmatrix: {
    readonly sync: true;
    readonly aligned: true;
    readonly shape: 'm8n8';
    readonly trans: true;
    readonly type: 'b16';
    readonly layout?: 'row' | 'col';
    readonly d: Operand;
    readonly a: Operand;
  };
  mul: {
    readonly mode?: 'hi' | 'lo' | 'wide';
    readonly type: 'u16' | 'u32' | 'u64' | 's16' | 's32' | 's64' | 'f32' | 'f32x2' | 'f64' | 'f16' | 'f16x2' | 'bf16' | 'bf16x2' | 'e5m2x4' | 'e4m3x4';
    readonly d: Operand;
    readonly a: Operand;
    readonly b?: Operand;
    readonly rnd?: 'rn' | 'rz' | 'rm' | 'rp';
    readonly ftz?: boolean;
    readonly sat?: boolean;
    readonly atype?: 'bf16x2' | 'f16x2' | 'f32x2' | 'e5m2x4' | 'e4m3x4' | 'e3m2x4' | 'e2m3x4' | 'e2m1x4' | 'e2m1p4x4' | 'ue8m0x4';
    readonly ctype?: 'f16x2' | 'bf16x2' | 'f32x2';
    readonly c?: Operand;
    readonly satfinite?: boolean;
    readonly btype?: 'e5m2x4' | 'e4m3x4' | 'e3m2x4' | 'e2m3x4' | 'e2m1x4' | 'e2m1p4x4' | 'ue8m0x4';
  };
  mul24: {
    readonly mode: 'hi' | 'lo';
    readonly type: 'u32' | 's32';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
  };
  'multimem.cp.async.bulk': {
    readonly sem?: 'weak' | 'relaxed';
    readonly scope?: 'cta' | 'cluster' | 'gpu' | 'sys';
    readonly dstSpace: 'global';
    readonly srcSpace: 'shared::cta';
    readonly bulkGroup: true;
    readonly cpMask?: boolean;
    readonly type?: 'b128';
    readonly ignoredScope?: 'cta' | 'cluster' | 'gpu' | 'sys';
    readonly ignoredType?: 'b128';
    readonly dst: Address;
    readonly src: Address;
    readonly size: Operand;
    readonly byteMask?: Operand;
  };
  'multimem.cp.reduce.async.bulk': {
    readonly sem?: 'relaxed';
    readonly scope?: 'cta' | 'cluster' | 'gpu' | 'sys';
    readonly dstSpace: 'global';
    readonly srcSpace: 'shared::cta';
    readonly bulkGroup: true;
    readonly op: 'and' | 'or' | 'xor' | 'add' | 'inc' | 'dec' | 'min' | 'max';
    readonly noftz?: boolean;
    readonly type: 'b32' | 'b64' | 'u32' | 's32' | 'u64' | 's64' | 'f16' | 'bf16' | 'f32' | 'f64';
    readonly ignoredScope?: 'cta' | 'cluster' | 'gpu' | 'sys';
    readonly dst: Address;
    readonly src: Address;
    readonly size: Operand;
  };
  'multimem.ld_reduce': {
    readonly sem?: 'weak' | 'relaxed' | 'acquire';
    readonly scope?: 'cta' | 'cluster' | 'gpu' | 'sys';
    readonly space?: 'global';
    readonly op: 'min' | 'max' | 'add' | 'and' | 'or' | 'xor';
    readonly acc?: 'acc::f32' | 'acc::f16';
    readonly vec?: 'v2' | 'v4' | 'v8';
    readonly type: 'b32' | 'b64' | 'u32' | 'u64' | 's32' | 's64' | 'f16' | 'f16x2' | 'bf16' | 'bf16x2' | 'f32' | 'f64' | 'e5m2' | 'e5m2x2' | 'e5m2x4' | 'e4m3' | 'e4m3x2' | 'e4m3x4';
    readonly d: Operand;
    readonly a: Address;
  };
  'multimem.red': {
    readonly sem?: 'relaxed' | 'release';
    readonly scope?: 'cta' | 'cluster' | 'gpu' | 'sys';
    readonly space?: 'global';
    readonly op: 'min' | 'max' | 'add' | 'and' | 'or' | 'xor';
    readonly vec?: 'v2' | 'v4' | 'v8';
    readonly type: 'b32' | 'b64' | 'u32' | 'u64' | 's32' | 's64' | 'f16' | 'f16x2' | 'bf16' | 'bf16x2' | 'f32' | 'f64';
    readonly a: Address;
    readonly b: Operand;
  };
  'multimem.red.async': {
    readonly sem: 'release';
    readonly scope: 'gpu' | 'sys';
    readonly space?: 'global';
    readonly op: 'add';
    readonly type: 'u32' | 's32' | 'u64';
    readonly a: Address;
    readonly b: Operand;
  };
  'multimem.st': {
    readonly sem?: 'weak' | 'relaxed' | 'release';
    readonly scope?: 'cta' | 'cluster' | 'gpu' | 'sys';
    readonly space?: 'global';
    readonly vec?: 'v2' | 'v4' | 'v8';
    readonly type: 'b32' | 'b64' | 'u32' | 'u64' | 's32' | 's64' | 'f16' | 'f16x2' | 'bf16' | 'bf16x2' | 'f32' | 'f64' | 'e5m2' | 'e5m2x2' | 'e5m2x4' | 'e4m3' | 'e4m3x2' | 'e4m3x4';
    readonly a: Address;
    readonly b: Operand;
  };
  'multimem.st.async': {
    readonly sem: 'release';
    readonly scope: 'gpu' | 'sys';
    readonly space?: 'global';
    readonly type: 'b8' | 'b16' | 'u8' | 'u16' | 's8' | 's16' | 'b32' | 'b64' | 'u32' | 'u64' | 's32' | 's64' | 'f32' | 'f64';
    readonly a: Address;
    readonly b: Operand;
  };
  nanosleep: {
    readonly type: 'u32';
    readonly time: Operand;
  };
  neg: {
    readonly type: 's16' | 's32' | 's64' | 's8x4' | 'u16x2' | 's16x2' | 'f32' | 'f64' | 'f16' | 'f16x2' | 'bf16' | 'bf16x2';
    readonly d: Operand;
    readonly a: Operand;
    readonly ftz?: boolean;
  };
  not: {
    readonly type: 'pred' | 'b16' | 'b32' | 'b64';
    readonly d: Operand;
    readonly a: Operand;
  };
  or: InstructionFields['and'];
  pmevent: {
    readonly mask?: boolean;
    readonly a: Operand;
  };
  popc: InstructionFields['brev'];
  prefetch: {
    readonly space?: 'global' | 'local' | 'const' | 'param';
    readonly level?: 'L1' | 'L2' | 'L1::32B';
    readonly a: Address;
    readonly eviction?: 'L2::evict_last' | 'L2::evict_normal';
    readonly validAddr?: boolean;
    readonly tensormap?: boolean;
  };
  prefetchu: {
    readonly level: 'L1';
    readonly a: Address;
  };
  prmt: {
    readonly type: 'b32';
    readonly mode?: 'f4e' | 'b4e' | 'rc8' | 'ecl' | 'ecr' | 'rc16';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly c: Operand;
  };
  rcp: {
    readonly approx?: boolean;
    readonly ftz?: boolean;
    readonly type: 'f32' | 'f64';
    readonly d: Operand;
    readonly a: Operand;
    readonly rnd?: 'rn' | 'rz' | 'rm' | 'rp';
  };
  red: {
    readonly sem?: 'relaxed' | 'release';
    readonly scope?: 'cta' | 'cluster' | 'gpu' | 'sys';
    readonly space?: 'global' | 'shared' | 'shared::cta' | 'shared::cluster';
    readonly op: 'and' | 'or' | 'xor' | 'inc' | 'dec' | 'min' | 'max' | 'add';
    readonly l2CacheHint?: boolean;
    readonly type: 'b32' | 'b64' | 'u32' | 's32' | 'u64' | 's64' | 'f64' | 'f32' | 'f16' | 'f16x2' | 'bf16' | 'bf16x2';
    readonly a: Address;
    readonly b: Operand;
    readonly policy?: Operand;
    readonly noftz?: boolean;
    readonly vec?: 'v2' | 'v4' | 'v8';
  };
  'red.async': {
    readonly sem: 'relaxed' | 'release';
    readonly scope: 'cluster' | 'gpu' | 'sys';
    readonly space?: 'shared::cluster' | 'global';
    readonly mbarrierCompleteTxBytes?: boolean;
    readonly op: 'and' | 'or' | 'xor' | 'add' | 'inc' | 'dec' | 'min' | 'max';
    readonly type: 'b32' | 'u32' | 's32' | 'u64' | 's64';
    readonly a: Address;
    readonly b: Operand;
    readonly mbar?: Address;
    readonly mmio?: boolean;
  };
  'redux.sync': {
    readonly op: 'add' | 'min' | 'max' | 'and' | 'or' | 'xor';
    readonly type: 'u32' | 's32' | 'b32' | 'f32';
    readonly d: Operand;
    readonly a: Operand;
    readonly membermask: Operand;
    readonly abs?: boolean;
    readonly nan?: boolean;
  };
  rem: {
    readonly type: 'u16' | 'u32' | 'u64' | 's16' | 's32' | 's64';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
  };
  ret: {
    readonly uni?: boolean;
  };
  rsqrt: {
    readonly approx?: boolean;
    readonly ftz?: boolean;
    readonly type: 'f32' | 'f64';
    readonly d: Operand;
    readonly a: Operand;
  };
  sad: {
    readonly type: 'u16' | 'u32' | 'u64' | 's16' | 's32' | 's64';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly c: Operand;
  };
  selp: {
    readonly type: 'b16' | 'b32' | 'b64' | 'u16' | 'u32' | 'u64' | 's16' | 's32' | 's64' | 'f32' | 'f64';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly c: Operand;
  };
  set: {
    readonly cmp: 'eq' | 'ne' | 'lt' | 'le' | 'gt' | 'ge' | 'lo' | 'ls' | 'hi' | 'hs' | 'equ' | 'neu' | 'ltu' | 'leu' | 'gtu' | 'geu' | 'num' | 'nan';
    readonly boolOp?: 'and' | 'or' | 'xor';
    readonly ftz?: boolean;
    readonly dtype?: 'u32' | 's32' | 'f32' | 'f16' | 'bf16' | 'u16' | 's16' | 'f16x2' | 'bf16x2';
    readonly stype: 'b16' | 'b32' | 'b64' | 'u16' | 'u32' | 'u64' | 's16' | 's32' | 's64' | 'f32' | 'f64' | 'f16' | 'f16x2' | 'bf16' | 'bf16x2' | 'u8x4' | 's8x4' | 'u16x2' | 's16x2';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly c?: Operand;
  };
  setmaxnreg: {
    readonly action: 'inc' | 'dec';
    readonly sync: true;
    readonly aligned: true;
    readonly type: 'u32' | 's32';
    readonly count: Operand;
  };
  setp: {
    readonly cmp: 'eq' | 'ne' | 'lt' | 'le' | 'gt' | 'ge' | 'lo' | 'ls' | 'hi' | 'hs' | 'equ' | 'neu' | 'ltu' | 'leu' | 'gtu' | 'geu' | 'num' | 'nan';
    readonly boolOp?: 'and' | 'or' | 'xor';
    readonly ftz?: boolean;
    readonly type: 'b16' | 'b32' | 'b64' | 'u16' | 'u32' | 'u64' | 's16' | 's32' | 's64' | 'f32' | 'f64' | 'f16' | 'bf16' | 'f16x2' | 'bf16x2';
    readonly p: Operand;
    readonly q?: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly c?: Operand;
  };
  shf: {
    readonly direction: 'l' | 'r';
    readonly mode: 'clamp' | 'wrap';
    readonly type: 'b32';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly c: Operand;
  };
  shfl: {
    readonly mode: 'up' | 'down' | 'bfly' | 'idx';
    readonly type: 'b32';
    readonly d: Operand;
    readonly p?: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly c: Operand;
  };
  'shfl.sync': {
    readonly mode: 'up' | 'down' | 'bfly' | 'idx';
    readonly type: 'b32';
    readonly d: Operand;
    readonly p?: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly c: Operand;
    readonly membermask: Operand;
  };
  shl: {
    readonly type: 'b16' | 'b32' | 'b64';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
  };
  shr: {
    readonly type: 'b16' | 'b32' | 'b64' | 'u16' | 'u32' | 'u64' | 's16' | 's32' | 's64';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
  };
  sin: InstructionFields['cos'];
  slct: {
    readonly ftz?: boolean;
    readonly type: 'b16' | 'b32' | 'b64' | 'u16' | 'u32' | 'u64' | 's16' | 's32' | 's64' | 'f32' | 'f64';
    readonly ctype: 's32' | 'f32';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly c: Operand;
  };
  spcompress: {
    readonly type: 'b8' | 'b16';
    readonly indexSize: 'b2' | 'b4';
    readonly factor: 'sp::2:4';
    readonly num: 'x1' | 'x2' | 'x4' | 'x8' | 'x16' | 'x32' | 'x64';
    readonly metadata: Operand;
    readonly compressed: Operand;
    readonly data: Operand;
    readonly descriptor: Operand;
  };
  spdecompress: {
    readonly type: 'b8' | 'b16';
    readonly indexSize: 'b2' | 'b4';
    readonly factor: 'sp::1:2' | 'sp::1:4' | 'sp::1:8' | 'sp::1:16' | 'sp::2:4' | 'sp::2:8' | 'sp::2:16' | 'sp::4:8' | 'sp::4:16';
    readonly num: 'x1' | 'x2' | 'x4' | 'x8' | 'x16' | 'x32' | 'x64';
    readonly data: Operand;
    readonly metadata: Operand;
    readonly compressed: Operand;
  };
  sqrt: InstructionFields['rcp'];
  st: {
    readonly sem?: 'weak' | 'volatile' | 'relaxed' | 'release';
    readonly scope?: 'cta' | 'cluster' | 'gpu' | 'sys';
    readonly space?: 'global' | 'local' | 'param' | 'param::func' | 'shared' | 'shared::cta' | 'shared::cluster';
    readonly cop?: 'wb' | 'cg' | 'cs' | 'wt';
    readonly l1Eviction?: 'L1::evict_normal' | 'L1::evict_unchanged' | 'L1::evict_first' | 'L1::evict_last' | 'L1::no_allocate';
    readonly l2Eviction?: 'L2::evict_normal' | 'L2::evict_first' | 'L2::evict_last';
    readonly l2CacheHint?: boolean;
    readonly vec?: 'v2' | 'v4' | 'v8';
    readonly type: 'b8' | 'b16' | 'b32' | 'b64' | 'b128' | 'u8' | 'u16' | 'u32' | 'u64' | 's8' | 's16' | 's32' | 's64' | 'f32' | 'f64';
    readonly a: Address | ArrayElement;
    readonly b: Operand;
    readonly policy?: Operand;
    readonly mmio?: boolean;
  };
  'st.async': {
    readonly sem?: 'weak' | 'release';
    readonly scope?: 'cluster' | 'gpu' | 'sys';
    readonly space?: 'shared::cluster' | 'global' | 'shared' | 'shared::cta';
    readonly mbarrierCompleteTxBytes?: boolean;
    readonly vec?: 'v2' | 'v4';
    readonly type: 'b32' | 'b64' | 'b128' | 'u32' | 'u64' | 's32' | 's64' | 'f32' | 'f64' | 'b8' | 'b16' | 'u8' | 'u16' | 's8' | 's16';
    readonly a: Address;
    readonly b: Operand;
    readonly mbar?: Address;
    readonly mmio?: boolean;
    readonly completion?: 'mbarrier::complete_tx::bytes';
  };
  'st.bulk': {
    readonly weak?: boolean;
    readonly space?: 'shared::cta';
    readonly a: Address;
    readonly size: Operand;
    readonly initial: Operand;
  };
  stackrestore: {
    readonly type: 'u32' | 'u64';
    readonly a: Operand;
  };
  stacksave: {
    readonly type: 'u32' | 'u64';
    readonly d: Operand;
  };
  stmatrix: {
    readonly sync: true;
    readonly aligned: true;
    readonly shape: 'm8n8' | 'm16n8';
    readonly num: 'x1' | 'x2' | 'x4';
    readonly trans?: boolean;
    readonly space?: 'shared' | 'shared::cta';
    readonly type: 'b16' | 'b8';
    readonly layout?: 'row' | 'col';
    readonly p: Address;
    readonly r: Operand;
  };
  sub: {
    readonly sat?: boolean;
    readonly type: 'u16' | 'u32' | 'u64' | 's16' | 's32' | 's64' | 'u8x4' | 's8x4' | 'u16x2' | 's16x2' | 'f32' | 'f32x2' | 'f64' | 'f16' | 'f16x2' | 'bf16' | 'bf16x2' | 'e5m2x4' | 'e4m3x4';
    readonly d: Operand;
    readonly a: Operand;
    readonly b?: Operand;
    readonly rnd?: 'rn' | 'rz' | 'rm' | 'rp';
    readonly ftz?: boolean;
    readonly atype?: 'f16' | 'bf16' | 'f16x2' | 'bf16x2' | 'f32x2' | 'e5m2x4' | 'e4m3x4' | 'e3m2x4' | 'e2m3x4' | 'e2m1x4' | 'e2m1p4x4' | 'ue8m0x4';
    readonly c?: Operand;
    readonly ctype?: 'f32x2';
    readonly satfinite?: boolean;
  };
  'sub.cc': InstructionFields['add.cc'];
  subc: InstructionFields['addc'];
  suld: {
    readonly addressing: 'b';
    readonly geometry: '1d' | '2d' | '3d' | 'a1d' | 'a2d';
    readonly cacheOp?: 'ca' | 'cg' | 'cs' | 'cv';
    readonly vec?: 'v2' | 'v4';
    readonly type: 'b8' | 'b16' | 'b32' | 'b64';
    readonly clamp: 'trap' | 'clamp' | 'zero';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
  };
  suq: {
    readonly query: 'width' | 'height' | 'depth' | 'channel_data_type' | 'channel_order' | 'array_size' | 'memory_layout';
    readonly type: 'b32';
    readonly d: Operand;
    readonly a: Address;
  };
  sured: {
    readonly addressing: 'b' | 'p';
    readonly op: 'add' | 'min' | 'max' | 'and' | 'or';
    readonly geometry: '1d' | '2d' | '3d';
    readonly type: 'u32' | 's32' | 'u64' | 's64' | 'b32' | 'b64';
    readonly clamp: 'trap' | 'clamp' | 'zero';
    readonly a: Operand;
    readonly b: Operand;
    readonly c: Operand;
  };
  sust: {
    readonly addressing: 'b' | 'p';
    readonly geometry: '1d' | '2d' | '3d' | 'a1d' | 'a2d';
    readonly cacheOp?: 'wb' | 'cg' | 'cs' | 'wt';
    readonly vec?: 'v2' | 'v4';
    readonly type: 'b8' | 'b16' | 'b32' | 'b64';
    readonly clamp: 'trap' | 'clamp' | 'zero';
    readonly a: Operand;
    readonly b: Operand;
    readonly c: Operand;
  };
  szext: {
    readonly mode: 'clamp' | 'wrap';
    readonly type: 'u32' | 's32';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
  };
  tanh: {
    readonly approx: true;
    readonly type: 'f32' | 'f16' | 'f16x2' | 'bf16' | 'bf16x2';
    readonly d: Operand;
    readonly a: Operand;
  };
  'tcgen05.alloc': {
    readonly exclusive?: boolean;
    readonly ctaGroup: 'cta_group::1' | 'cta_group::2';
    readonly sync: true;
    readonly aligned: true;
    readonly space?: 'shared::cta';
    readonly type: 'b32';
    readonly dst: Address;
    readonly columns: Operand;
  };
  'tcgen05.commit': {
    readonly ctaGroup: 'cta_group::1' | 'cta_group::2';
    readonly mbarrierArriveOne: true;
    readonly restrict?: 'sync_restrict::shared::read::mma::a';
    readonly space?: 'shared::cluster';
    readonly multicast?: 'multicast::cluster' | 'multicast::cluster::16b' | 'multicast::cluster::32b';
    readonly type: 'b64';
    readonly mbar: Address;
    readonly ctaMask?: Operand;
  };
  'tcgen05.cp': {
    readonly ctaGroup: 'cta_group::1' | 'cta_group::2';
    readonly shape: '128x256b' | '4x256b' | '128x128b' | '64x128b' | '32x128b';
    readonly multicast?: 'warpx2::02_13' | 'warpx2::01_23' | 'warpx4';
    readonly dstFormat?: 'b8x16';
    readonly srcFormat?: 'b6x16_p32' | 'b4x16_p64';
    readonly layout?: 'row' | 'col';
    readonly taddr: Address;
    readonly srcDesc: Operand;
  };
  'tcgen05.dealloc': {
    readonly exclusive?: boolean;
    readonly ctaGroup: 'cta_group::1' | 'cta_group::2';
    readonly sync: true;
    readonly aligned: true;
    readonly type: 'b32';
    readonly taddr: Operand;
    readonly columns: Operand;
  };
  'tcgen05.fence::after_thread_sync': unknown;
  'tcgen05.fence::before_thread_sync': unknown;
  'tcgen05.ld': {
    readonly sync: true;
    readonly aligned: true;
    readonly shape: '16x64b' | '16x128b' | '16x256b' | '32x32b' | '16x32bx2';
    readonly num: 'x1' | 'x2' | 'x4' | 'x8' | 'x16' | 'x32' | 'x64' | 'x128';
    readonly pack16b?: boolean;
    readonly type: 'b32';
    readonly layout?: 'row' | 'col';
    readonly r: Operand;
    readonly taddr: Address;
    readonly halfSplitOffset?: Operand;
  };
  'tcgen05.ld.red': {
    readonly sync: true;
    readonly aligned: true;
    readonly shape: '32x32b' | '16x32bx2';
    readonly num: 'x2' | 'x4' | 'x8' | 'x16' | 'x32' | 'x64' | 'x128';
    readonly op: 'min' | 'max';
    readonly abs?: boolean;
    readonly nan?: boolean;
    readonly type: 'f32' | 'u32' | 's32';
    readonly layout?: 'row' | 'col';
    readonly r: Operand;
    readonly reduced: Operand;
    readonly taddr: Address;
    readonly halfSplitOffset?: Operand;
  };
  'tcgen05.ld.red.spcompress': {
    readonly sync: true;
    readonly aligned: true;
    readonly shape: '32x32b';
    readonly num: 'x4' | 'x8' | 'x16' | 'x32' | 'x64' | 'x128';
    readonly op: 'min' | 'max';
    readonly factor: 'sp::2:4';
    readonly abs?: boolean;
    readonly nan?: boolean;
    readonly type: 'f32';
    readonly indexSize: 'b2';
    readonly layout?: 'row' | 'col';
    readonly metadata: Operand;
    readonly compressed: Operand;
    readonly reduced: Operand;
    readonly taddr: Address;
  };
  'tcgen05.ld.spcompress': {
    readonly sync: true;
    readonly aligned: true;
    readonly shape: '32x32b';
    readonly num: 'x4' | 'x8' | 'x16' | 'x32' | 'x64' | 'x128';
    readonly op: 'min' | 'max';
    readonly factor: 'sp::2:4';
    readonly abs?: boolean;
    readonly type: 'f32';
    readonly indexSize: 'b2';
    readonly layout?: 'row' | 'col';
    readonly metadata: Operand;
    readonly compressed: Operand;
    readonly taddr: Address;
  };
  'tcgen05.mma': {
    readonly ctaGroup: 'cta_group::1' | 'cta_group::2';
    readonly kind: 'kind::f16' | 'kind::tf32' | 'kind::f8f6f4' | 'kind::i8' | 'kind::ti16' | 'kind::mxf8f6f4' | 'kind::mxf4' | 'kind::mxf4nvf4';
    readonly collectorA?: 'collector::a::fill' | 'collector::a::use' | 'collector::a::lastuse' | 'collector::a::discard';
    readonly collectorB?: 'collector::b::fill' | 'collector::b::use' | 'collector::b::lastuse' | 'collector::b::discard';
    readonly d: Address;
    readonly aDesc?: Operand;
    readonly bDesc: Operand;
    readonly iDesc: Operand;
    readonly disabledLanes?: Operand;
    readonly enableD: Operand;
    readonly scaleD?: Operand;
    readonly ashift?: boolean;
    readonly a?: Address;
    readonly ignored?: Operand;
    readonly blockScale?: boolean;
    readonly scaleVec?: 'scale_vec::1X' | 'scale_vec::2X' | 'scale_vec::4X' | 'block16' | 'block32';
    readonly scaleA?: Address;
    readonly scaleB?: Address;
    readonly decompressLutB?: boolean;
    readonly table?: Address;
  };
  'tcgen05.mma.sp': {
    readonly ctaGroup: 'cta_group::1' | 'cta_group::2';
    readonly kind: 'kind::f16' | 'kind::tf32' | 'kind::f8f6f4' | 'kind::i8' | 'kind::ti16' | 'kind::mxf8f6f4' | 'kind::mxf4' | 'kind::mxf4nvf4';
    readonly collectorA?: 'collector::a::fill' | 'collector::a::use' | 'collector::a::lastuse' | 'collector::a::discard';
    readonly collectorB?: 'collector::b::fill' | 'collector::b::use' | 'collector::b::lastuse' | 'collector::b::discard';
    readonly d: Address;
    readonly aDesc?: Operand;
    readonly bDesc: Operand;
    readonly metadata: Address;
    readonly iDesc: Operand;
    readonly disabledLanes?: Operand;
    readonly enableD: Operand;
    readonly scaleD?: Operand;
    readonly ashift?: boolean;
    readonly a?: Address;
    readonly ignored?: Operand;
    readonly blockScale?: boolean;
    readonly scaleVec?: 'scale_vec::1X' | 'scale_vec::2X' | 'scale_vec::4X' | 'block16' | 'block32';
    readonly scaleA?: Address;
    readonly scaleB?: Address;
  };
  'tcgen05.mma.ws': {
    readonly ctaGroup: 'cta_group::1';
    readonly kind: 'kind::f16' | 'kind::tf32' | 'kind::f8f6f4' | 'kind::i8' | 'kind::ti16';
    readonly collector?: 'collector::b0::fill' | 'collector::b1::fill' | 'collector::b2::fill' | 'collector::b3::fill' | 'collector::b0::use' | 'collector::b1::use' | 'collector::b2::use' | 'collector::b3::use' | 'collector::b0::lastuse' | 'collector::b1::lastuse' | 'collector::b2::lastuse' | 'collector::b3::lastuse' | 'collector::b0::discard' | 'collector::b1::discard' | 'collector::b2::discard' | 'collector::b3::discard';
    readonly d: Address;
    readonly aDesc?: Operand;
    readonly bDesc: Operand;
    readonly iDesc: Operand;
    readonly enableD: Operand;
    readonly zeroColumnMask?: Operand;
    readonly a?: Address;
  };
  'tcgen05.mma.ws.sp': {
    readonly ctaGroup: 'cta_group::1';
    readonly kind: 'kind::f16' | 'kind::tf32' | 'kind::f8f6f4' | 'kind::i8' | 'kind::ti16';
    readonly collector?: 'collector::b0::fill' | 'collector::b1::fill' | 'collector::b2::fill' | 'collector::b3::fill' | 'collector::b0::use' | 'collector::b1::use' | 'collector::b2::use' | 'collector::b3::use' | 'collector::b0::lastuse' | 'collector::b1::lastuse' | 'collector::b2::lastuse' | 'collector::b3::lastuse' | 'collector::b0::discard' | 'collector::b1::discard' | 'collector::b2::discard' | 'collector::b3::discard';
    readonly d: Address;
    readonly aDesc?: Operand;
    readonly bDesc: Operand;
    readonly metadata: Address;
    readonly iDesc: Operand;
    readonly enableD: Operand;
    readonly zeroColumnMask?: Operand;
    readonly a?: Address;
  };
  'tcgen05.relinquish_alloc_permit': {
    readonly ctaGroup: 'cta_group::1' | 'cta_group::2';
    readonly sync: true;
    readonly aligned: true;
  };
  'tcgen05.shift': {
    readonly ctaGroup: 'cta_group::1' | 'cta_group::2';
    readonly down: true;
    readonly taddr: Address;
  };
  'tcgen05.st': {
    readonly sync: true;
    readonly aligned: true;
    readonly shape: '16x64b' | '16x128b' | '16x256b' | '32x32b' | '16x32bx2';
    readonly num: 'x1' | 'x2' | 'x4' | 'x8' | 'x16' | 'x32' | 'x64' | 'x128';
    readonly unpack16b?: boolean;
    readonly type: 'b32';
    readonly layout?: 'row' | 'col';
    readonly taddr: Address;
    readonly halfSplitOffset?: Operand;
    readonly r: Operand;
  };
  'tcgen05.wait::ld': {
    readonly sync: true;
    readonly aligned: true;
  };
  'tcgen05.wait::st': InstructionFields['tcgen05.wait::ld'];
  'tensormap.cp_fenceproxy': {
    readonly dstSpace: 'global';
    readonly srcSpace: 'shared::cta';
    readonly tensormapGeneric: true;
    readonly sem: 'release';
    readonly scope: 'cta' | 'cluster' | 'gpu' | 'sys';
    readonly sync: true;
    readonly aligned: true;
    readonly field?: 'global_address' | 'rank' | 'box_dim' | 'global_dim' | 'global_stride' | 'element_stride' | 'elemtype' | 'interleave_layout' | 'swizzle_mode' | 'swizzle_atomicity' | 'fill_mode';
    readonly dst: Address;
    readonly src: Address;
    readonly size: Operand;
  };
  'tensormap.query': {
    readonly attribute: 'alloc_class_large';
    readonly space?: 'global' | 'shared::cta';
    readonly size: 'b1024';
    readonly p: Operand;
    readonly a: Address;
  };
  'tensormap.replace': {
    readonly mode: 'tile';
    readonly field?: 'global_address' | 'rank' | 'box_dim' | 'global_dim' | 'element_stride' | 'global_stride' | 'elemtype' | 'interleave_layout' | 'swizzle_mode' | 'swizzle_atomicity' | 'fill_mode';
    readonly allocClass?: 'alloc_small' | 'alloc_large' | 'alloc_same';
    readonly space?: 'global' | 'shared::cta';
    readonly size: 'b1024';
    readonly type?: 'b64' | 'b32';
    readonly a: Address;
    readonly value?: Operand;
    readonly ordinal?: Operand;
  };
  testp: {
    readonly op?: 'finite' | 'infinite' | 'number' | 'notanumber' | 'normal' | 'subnormal';
    readonly type: 'f32' | 'f64';
    readonly p: Operand;
    readonly a: Operand;
  };
  tex: {
    readonly geometry: '1d' | '2d' | '3d' | 'a1d' | 'a2d' | 'cube' | 'acube' | '2dms' | 'a2dms';
    readonly vec: 'v4' | 'v2';
    readonly dtype: 'u32' | 's32' | 'f16' | 'f32' | 'f16x2';
    readonly ctype: 's32' | 'f32';
    readonly uni?: boolean;
    readonly d: Operand;
    readonly p?: Operand;
    readonly a?: Operand;
    readonly b?: Operand;
    readonly c: Operand;
    readonly offset?: Operand;
    readonly depth?: Operand;
    readonly mipmap?: 'base' | 'level' | 'grad';
    readonly lod?: Operand;
    readonly dPdx?: Operand;
    readonly dPdy?: Operand;
    readonly texture?: Operand;
  };
  tld4: {
    readonly component: 'r' | 'g' | 'b' | 'a';
    readonly geometry: '2d' | 'a2d' | 'cube' | 'acube';
    readonly vec: 'v4';
    readonly dtype: 'u32' | 's32' | 'f32';
    readonly ctype: 'f32';
    readonly uni?: boolean;
    readonly d: Operand;
    readonly p?: Operand;
    readonly a: Operand;
    readonly b?: Operand;
    readonly c: Operand;
    readonly offset?: Operand;
    readonly depth?: Operand;
  };
  'trace.mark': {
    readonly cond?: boolean;
    readonly type?: 'b32' | 'b64';
    readonly eventId: Operand;
    readonly predicate?: Operand;
    readonly payload?: Operand;
    readonly eventLabel?: Operand;
  };
  trap: unknown;
  txq: {
    readonly query: 'width' | 'height' | 'depth' | 'channel_data_type' | 'channel_order' | 'normalized_coords' | 'array_size' | 'num_mipmap_levels' | 'num_samples' | 'memory_layout' | 'force_unnormalized_coords' | 'filter_mode' | 'addr_mode_0' | 'addr_mode_1' | 'addr_mode_2';
    readonly type: 'b32';
    readonly d: Operand;
    readonly a: Address;
    readonly level?: boolean;
    readonly lod?: Operand;
  };
  vabsdiff: {
    readonly dtype: 'u32' | 's32';
    readonly atype: 'u32' | 's32';
    readonly btype: 'u32' | 's32';
    readonly sat?: boolean;
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly op?: 'add' | 'min' | 'max';
    readonly c?: Operand;
  };
  vabsdiff2: {
    readonly dtype: 'u32' | 's32';
    readonly atype: 'u32' | 's32';
    readonly btype: 'u32' | 's32';
    readonly sat?: boolean;
    readonly op?: 'add';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly c: Operand;
  };
  vabsdiff4: InstructionFields['vabsdiff2'];
  vadd: InstructionFields['vabsdiff'];
  vadd2: InstructionFields['vabsdiff2'];
  vadd4: InstructionFields['vabsdiff2'];
  vavrg2: InstructionFields['vabsdiff2'];
  vavrg4: InstructionFields['vabsdiff2'];
  vmad: {
    readonly dtype: 'u32' | 's32';
    readonly atype: 'u32' | 's32';
    readonly btype: 'u32' | 's32';
    readonly po?: boolean;
    readonly sat?: boolean;
    readonly scale?: 'shr7' | 'shr15';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly c: Operand;
  };
  vmax: InstructionFields['vabsdiff'];
  vmax2: InstructionFields['vabsdiff2'];
  vmax4: InstructionFields['vabsdiff2'];
  vmin: InstructionFields['vabsdiff'];
  vmin2: InstructionFields['vabsdiff2'];
  vmin4: InstructionFields['vabsdiff2'];
  vote: {
    readonly mode: 'all' | 'any' | 'uni' | 'ballot';
    readonly type: 'pred' | 'b32';
    readonly d: Operand;
    readonly a: Operand;
  };
  'vote.sync': {
    readonly mode: 'all' | 'any' | 'uni' | 'ballot';
    readonly type: 'pred' | 'b32';
    readonly d: Operand;
    readonly a: Operand;
    readonly membermask: Operand;
  };
  vset: {
    readonly atype: 'u32' | 's32';
    readonly btype: 'u32' | 's32';
    readonly cmp: 'eq' | 'ne' | 'lt' | 'le' | 'gt' | 'ge';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly op?: 'add' | 'min' | 'max';
    readonly c?: Operand;
  };
  vset2: {
    readonly atype: 'u32' | 's32';
    readonly btype: 'u32' | 's32';
    readonly cmp: 'eq' | 'ne' | 'lt' | 'le' | 'gt' | 'ge';
    readonly op?: 'add';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly c: Operand;
  };
  vset4: InstructionFields['vset2'];
  vshl: {
    readonly dtype: 'u32' | 's32';
    readonly atype: 'u32' | 's32';
    readonly btype: 'u32';
    readonly sat?: boolean;
    readonly mode: 'clamp' | 'wrap';
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly op?: 'add' | 'min' | 'max';
    readonly c?: Operand;
  };
  vshr: InstructionFields['vshl'];
  vsub: InstructionFields['vabsdiff'];
  vsub2: InstructionFields['vabsdiff2'];
  vsub4: InstructionFields['vabsdiff2'];
  'wgmma.commit_group': {
    readonly sync: true;
    readonly aligned?: boolean;
  };
  'wgmma.fence': InstructionFields['wgmma.commit_group'];
  'wgmma.mma_async': {
    readonly sync: true;
    readonly aligned?: boolean;
    readonly shape: 'm64n8k16' | 'm64n16k16' | 'm64n24k16' | 'm64n32k16' | 'm64n40k16' | 'm64n48k16' | 'm64n56k16' | 'm64n64k16' | 'm64n72k16' | 'm64n80k16' | 'm64n88k16' | 'm64n96k16' | 'm64n104k16' | 'm64n112k16' | 'm64n120k16' | 'm64n128k16' | 'm64n136k16' | 'm64n144k16' | 'm64n152k16' | 'm64n160k16' | 'm64n168k16' | 'm64n176k16' | 'm64n184k16' | 'm64n192k16' | 'm64n200k16' | 'm64n208k16' | 'm64n216k16' | 'm64n224k16' | 'm64n232k16' | 'm64n240k16' | 'm64n248k16' | 'm64n256k16' | 'm64n8k8' | 'm64n16k8' | 'm64n24k8' | 'm64n32k8' | 'm64n40k8' | 'm64n48k8' | 'm64n56k8' | 'm64n64k8' | 'm64n72k8' | 'm64n80k8' | 'm64n88k8' | 'm64n96k8' | 'm64n104k8' | 'm64n112k8' | 'm64n120k8' | 'm64n128k8' | 'm64n136k8' | 'm64n144k8' | 'm64n152k8' | 'm64n160k8' | 'm64n168k8' | 'm64n176k8' | 'm64n184k8' | 'm64n192k8' | 'm64n200k8' | 'm64n208k8' | 'm64n216k8' | 'm64n224k8' | 'm64n232k8' | 'm64n240k8' | 'm64n248k8' | 'm64n256k8' | 'm64n8k32' | 'm64n16k32' | 'm64n24k32' | 'm64n32k32' | 'm64n40k32' | 'm64n48k32' | 'm64n56k32' | 'm64n64k32' | 'm64n72k32' | 'm64n80k32' | 'm64n88k32' | 'm64n96k32' | 'm64n104k32' | 'm64n112k32' | 'm64n120k32' | 'm64n128k32' | 'm64n136k32' | 'm64n144k32' | 'm64n152k32' | 'm64n160k32' | 'm64n168k32' | 'm64n176k32' | 'm64n184k32' | 'm64n192k32' | 'm64n200k32' | 'm64n208k32' | 'm64n216k32' | 'm64n224k32' | 'm64n232k32' | 'm64n240k32' | 'm64n248k32' | 'm64n256k32' | 'm64n8k256' | 'm64n16k256' | 'm64n24k256' | 'm64n32k256' | 'm64n48k256' | 'm64n64k256' | 'm64n80k256' | 'm64n96k256' | 'm64n112k256' | 'm64n128k256' | 'm64n144k256' | 'm64n160k256' | 'm64n176k256' | 'm64n192k256' | 'm64n208k256' | 'm64n224k256' | 'm64n240k256' | 'm64n256k256';
    readonly dtype: 'f16' | 'f32' | 's32';
    readonly atype: 'f16' | 'bf16' | 'tf32' | 'e4m3' | 'e5m2' | 'b1' | 's8' | 'u8';
    readonly btype: 'f16' | 'bf16' | 'tf32' | 'e4m3' | 'e5m2' | 'b1' | 's8' | 'u8';
    readonly layout?: 'row' | 'col';
    readonly d: Operand;
    readonly aDesc?: Operand;
    readonly bDesc: Operand;
    readonly scaleD: Operand;
    readonly scaleA?: Operand;
    readonly scaleB?: Operand;
    readonly transposeA?: Operand;
    readonly transposeB?: Operand;
    readonly a?: Operand;
    readonly op?: 'and';
    readonly popc?: boolean;
    readonly satfinite?: boolean;
  };
  'wgmma.mma_async.sp': {
    readonly sync: true;
    readonly aligned?: boolean;
    readonly shape: 'm64n8k32' | 'm64n16k32' | 'm64n24k32' | 'm64n32k32' | 'm64n40k32' | 'm64n48k32' | 'm64n56k32' | 'm64n64k32' | 'm64n72k32' | 'm64n80k32' | 'm64n88k32' | 'm64n96k32' | 'm64n104k32' | 'm64n112k32' | 'm64n120k32' | 'm64n128k32' | 'm64n136k32' | 'm64n144k32' | 'm64n152k32' | 'm64n160k32' | 'm64n168k32' | 'm64n176k32' | 'm64n184k32' | 'm64n192k32' | 'm64n200k32' | 'm64n208k32' | 'm64n216k32' | 'm64n224k32' | 'm64n232k32' | 'm64n240k32' | 'm64n248k32' | 'm64n256k32' | 'm64n8k16' | 'm64n16k16' | 'm64n24k16' | 'm64n32k16' | 'm64n40k16' | 'm64n48k16' | 'm64n56k16' | 'm64n64k16' | 'm64n72k16' | 'm64n80k16' | 'm64n88k16' | 'm64n96k16' | 'm64n104k16' | 'm64n112k16' | 'm64n120k16' | 'm64n128k16' | 'm64n136k16' | 'm64n144k16' | 'm64n152k16' | 'm64n160k16' | 'm64n168k16' | 'm64n176k16' | 'm64n184k16' | 'm64n192k16' | 'm64n200k16' | 'm64n208k16' | 'm64n216k16' | 'm64n224k16' | 'm64n232k16' | 'm64n240k16' | 'm64n248k16' | 'm64n256k16' | 'm64n8k64' | 'm64n16k64' | 'm64n24k64' | 'm64n32k64' | 'm64n40k64' | 'm64n48k64' | 'm64n56k64' | 'm64n64k64' | 'm64n72k64' | 'm64n80k64' | 'm64n88k64' | 'm64n96k64' | 'm64n104k64' | 'm64n112k64' | 'm64n120k64' | 'm64n128k64' | 'm64n136k64' | 'm64n144k64' | 'm64n152k64' | 'm64n160k64' | 'm64n168k64' | 'm64n176k64' | 'm64n184k64' | 'm64n192k64' | 'm64n200k64' | 'm64n208k64' | 'm64n216k64' | 'm64n224k64' | 'm64n232k64' | 'm64n240k64' | 'm64n248k64' | 'm64n256k64';
    readonly dtype: 'f16' | 'f32' | 's32';
    readonly atype: 'f16' | 'bf16' | 'tf32' | 'e4m3' | 'e5m2' | 's8' | 'u8';
    readonly btype: 'f16' | 'bf16' | 'tf32' | 'e4m3' | 'e5m2' | 's8' | 'u8';
    readonly layout?: 'row' | 'col';
    readonly d: Operand;
    readonly aDesc?: Operand;
    readonly bDesc: Operand;
    readonly metadata: Operand;
    readonly selector: Operand;
    readonly scaleD: Operand;
    readonly scaleA?: Operand;
    readonly scaleB?: Operand;
    readonly transposeA?: Operand;
    readonly transposeB?: Operand;
    readonly a?: Operand;
    readonly satfinite?: boolean;
  };
  'wgmma.wait_group': {
    readonly sync: true;
    readonly aligned?: boolean;
    readonly n: Operand;
  };
  'wmma.load': {
    readonly fragment: 'a' | 'b' | 'c';
    readonly sync: true;
    readonly aligned?: boolean;
    readonly layout: 'row' | 'col';
    readonly shape: 'm16n16k16' | 'm8n32k16' | 'm32n8k16' | 'm16n16k8' | 'm8n8k4' | 'm8n8k32' | 'm8n8k128';
    readonly space?: 'global' | 'shared' | 'shared::cta';
    readonly type: 'f16' | 'bf16' | 's8' | 'u8' | 'tf32' | 'f64' | 's4' | 'u4' | 'b1' | 'f32' | 's32';
    readonly r: Operand;
    readonly p: Address;
    readonly stride?: Operand;
    readonly ignoredType?: 'b1' | 's4' | 'u4' | 'bf16' | 'tf32';
  };
  'wmma.mma': {
    readonly sync: true;
    readonly aligned?: boolean;
    readonly alayout: 'row' | 'col';
    readonly blayout: 'row' | 'col';
    readonly shape: 'm16n16k16' | 'm8n32k16' | 'm32n8k16' | 'm16n16k8' | 'm8n8k4' | 'm8n8k32' | 'm8n8k128';
    readonly dtype: 'f16' | 'f32' | 'f64' | 's32';
    readonly ctype: 'f16' | 'f32' | 'f64' | 's32';
    readonly satfinite?: boolean;
    readonly d: Operand;
    readonly a: Operand;
    readonly b: Operand;
    readonly c: Operand;
    readonly atype?: 'bf16' | 'tf32' | 'f64' | 's8' | 'u8' | 's4' | 'u4' | 'b1';
    readonly btype?: 'bf16' | 'tf32' | 'f64' | 's8' | 'u8' | 's4' | 'u4' | 'b1';
    readonly rnd?: 'rn' | 'rz' | 'rm' | 'rp';
    readonly op?: 'xor' | 'and';
    readonly popc?: boolean;
  };
  'wmma.store': {
    readonly fragment: 'd';
    readonly sync: true;
    readonly aligned?: boolean;
    readonly layout: 'row' | 'col';
    readonly shape: 'm16n16k16' | 'm8n32k16' | 'm32n8k16' | 'm16n16k8' | 'm8n8k4' | 'm8n8k32' | 'm8n8k128';
    readonly space?: 'global' | 'shared' | 'shared::cta';
    readonly type: 'f16' | 'f32' | 's32' | 'f64';
    readonly ignoredType?: 'b1' | 's4' | 'u4' | 'bf16' | 'tf32';
    readonly p: Address;
    readonly r: Operand;
    readonly stride?: Operand;
  };
  xor: InstructionFields['and'];
}
