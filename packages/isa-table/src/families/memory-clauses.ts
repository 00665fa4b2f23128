// Clauses shared by the memory families.

export const DATA_MOVEMENT_MANUAL = 'data-movement-and-conversion-instructions';
export const SYNCHRONIZATION_MANUAL = 'parallel-synchronization-and-communication-instructions';

/** The Blackwell families: all of them, and those for data centres. */
export const BLACKWELL = 'sm_100f sm_110f sm_120f';
export const BLACKWELL_SERVER = 'sm_100f sm_110f';

export const SHARED = 'shared shared::cta shared::cluster';
export const COMPLETE_TX = 'mbarrier::complete_tx::bytes';

export const SCOPES = `
  .scope = cta cluster gpu sys
  since 7.8 sm_90 if scope=cluster`;

export const SUBSPACES = `
  since 7.8 if space=shared::cta
  since 7.8 sm_90 if space=shared::cluster
  since 8.3 if space=param::*`;

export const CACHE_HINT = `
  policy: u64
  policy iff .L2::cache_hint
  since 7.4 sm_80 if .L2::cache_hint`;

export const GENERIC_ADDRESSING = `since 2.0 sm_20 if !space "generic addressing"`;

// Clauses shared by bulk copies and tensor copies.

export const BULK_COMPLETION = `
  effects completion=start:bulk if .bulk_group
  effects completion=start:mbarrier if .${COMPLETE_TX}`;

export const REPORT = `
  .report = mbarrier::report::disabled mbarrier::report::validity::per_element::ff
  + ${['80000000', '8000', '80', '8'].map((bits) => `mbarrier::report::validity::per_16bytes::${bits}`).join(' ')}
  since 9.4 sm_107f if report`;

export const MULTICAST_COPY = `
  .multicast = multicast::cluster multicast::cluster::16b multicast::cluster::32b
  ctaMask: u16
  ctaMask: u32 if multicast=*32b
  ctaMask iff multicast
  since 9.4 if multicast=*16b
  since 9.4 sm_107f if multicast=*32b`;

export const PREFETCH_PRIORITY = `
  .eviction = L2::evict_last
  never eviction and .L2::cache_hint
  effects async
  since 9.4 sm_107f if eviction`;

/** A tensor's rank, and the operands that replace the sizes and strides in its map. */
export const TENSOR_DIMENSIONS = `
  .dim = 1d 2d 3d 4d 5d
  .override = override::global_dim override::global_dim_stride
  sizes: b8|b16[dim] braces
  lowerStrides: b32[dim - 1] braces
  upperStride: b16
  sizes iff override
  lowerStrides iff override=*stride
  rule override=override::global_dim => dim=1d
  never override=*stride and dim=1d`;
