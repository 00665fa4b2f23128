import type { Family } from '../notation/family.ts';
import { IGNORED_LAYOUT, TCGEN05 } from './matrix-clauses.ts';

const ALLOCATION = '@tcgen05-alloc-dealloc-relinquish-alloc-permit';

const COLUMNS = `
  columns: u32 =32|64|128|256|512
  columns: u32 32..576/32 if exclusive
  effects sideEffects convergent
  since 9.4 if exclusive
  since sm_107f if columns.value > 512 "more than 512 columns"`;

const TRANSFER = `
  .shape = 16x64b 16x128b 16x256b 32x32b 16x32bx2
  .num = x1 x2 x4 x8 x16 x32 x64 x128
  .op = min max
  ${IGNORED_LAYOUT}
  let length = num * (shape=16x256b ? 4 : shape=16x128b ? 2 : 1)
  taddr: tmem u32 reg
  halfSplitOffset: s32 const
  halfSplitOffset iff shape=16x32bx2
  rule shape=16x128b => num!=x128
  rule shape=16x256b => num!=x64|x128
  effects async convergent collectiveAccess`;

const LOAD = `${TRANSFER}
  r: b32[length] braces out
  reduced: b32 out
  loads taddr
  effects result=divergent completion=start:tcgen05.ld inFlight=r|reduced|metadata|compressed`;

function formatCompressedLoadEntry(name: string, nan: string, reduced: string): string {
  return `
    # Loads from tensor memory, and keeps two of each four elements. @tcgen05-ld
    ${name}.sync.aligned.shape=32x32b.num=x4|x8|x16|x32|x64|x128.op.factor=sp::2:4{.abs}${nan}.f32.indexSize=b2 metadata, compressed${reduced}, [taddr];
      ${LOAD}
      metadata: b32[num > 32 ? num / 32 : 1] braces out
      compressed: b32[num / 2] braces out
      since 9.4 sm_107a`;
}

export const tcgen05: Family = {
  category: 'tensor-core',
  manual: 'tcgen05-instructions',
  common: TCGEN05,
  entries: {
    'tcgen05.alloc': `
      # Allocates columns of tensor memory, and stores their address. ${ALLOCATION}
      tcgen05.alloc{.exclusive}.ctaGroup.sync.aligned{.space=shared::cta}.b32 [dst], columns;
        ${COLUMNS}
        dst: space b32|b64
        stores dst 4
        effects collectiveAccess`,
    'tcgen05.dealloc': `
      # Frees columns of tensor memory. ${ALLOCATION}
      tcgen05.dealloc{.exclusive}.ctaGroup.sync.aligned.b32 taddr, columns;
        ${COLUMNS}
        taddr: u32`,
    'tcgen05.relinquish_alloc_permit': `
      # Relinquishes the CTA's right to allocate tensor memory. ${ALLOCATION}
      tcgen05.relinquish_alloc_permit.ctaGroup.sync.aligned;
        effects sideEffects convergent`,
    'tcgen05.ld': `
      # Starts a load from tensor memory into the warp's registers.
      tcgen05.ld.sync.aligned.shape.num{.pack::16b}.b32 r, [taddr]{, halfSplitOffset};
        ${LOAD}`,
    'tcgen05.ld.red': `
      # Starts a load from tensor memory, and finds each lane's least or greatest element. @tcgen05-ld
      tcgen05.ld.red.sync.aligned.shape=32x32b|16x32bx2.num.op{.abs}{.NaN}.type=f32|u32|s32 r, reduced, [taddr]{, halfSplitOffset};
        ${LOAD}
        .num = x2 x4 x8 x16 x32 x64 x128
        rule .abs|.NaN => type=f32
        since 8.8 sm_103f sm_110f`,
    'tcgen05.ld.spcompress': formatCompressedLoadEntry('tcgen05.ld.spcompress', '', ''),
    'tcgen05.ld.red.spcompress': formatCompressedLoadEntry(
      'tcgen05.ld.red.spcompress',
      '{.NaN}',
      ', reduced',
    ),
    'tcgen05.st': `
      # Starts a store from the warp's registers to tensor memory.
      tcgen05.st.sync.aligned.shape.num{.unpack::16b}.b32 [taddr]{, halfSplitOffset}, r;
        ${TRANSFER}
        r: b32[length] braces sized
        stores taddr
        effects completion=start:tcgen05.st inFlight=r`,
    'tcgen05.wait::ld': `
      # Waits for the thread's loads from tensor memory. @tcgen05-wait
      tcgen05.wait::ld.sync.aligned;
        effects barrier convergent completion=wait-all:tcgen05.ld`,
    'tcgen05.wait::st': `
      # Waits for the thread's stores to tensor memory. @tcgen05-wait
      tcgen05.wait::st.sync.aligned;
        effects barrier convergent completion=wait-all:tcgen05.st`,
    'tcgen05.cp': `
      # Starts a copy from shared memory to tensor memory.
      tcgen05.cp.ctaGroup.shape{.multicast}{.dstFormat=b8x16}{.srcFormat=b6x16_p32|b4x16_p64} [taddr], srcDesc;
        .shape = 128x256b 4x256b 128x128b 64x128b 32x128b
        .multicast = warpx2::02_13 warpx2::01_23 warpx4
        ${IGNORED_LAYOUT}
        taddr: tmem u32 reg
        srcDesc: u64
        dstFormat iff srcFormat
        rule shape=64x128b => multicast=warpx2*
        rule shape=32x128b => multicast=warpx4
        rule multicast => shape=64x128b|32x128b
        loads @shared
        stores taddr
        effects async proxy=async completion=start:tcgen05`,
    'tcgen05.shift': `
      # Starts to shift the rows of a matrix in tensor memory down by one.
      tcgen05.shift.ctaGroup.down [taddr];
        taddr: tmem u32 reg
        updates taddr
        effects async completion=start:tcgen05
        since sm_100a sm_103a sm_110a`,
    'tcgen05.commit': `
      # Makes an mbarrier track the thread's pending tcgen05 operations. @#tcgen-async-sync-operations-commit
      tcgen05.commit.ctaGroup.mbarrier::arrive::one{.restrict=sync_restrict::shared::read::mma::a}{.space=shared::cluster}{.multicast}.b64 [mbar]{, ctaMask};
        .multicast = multicast::cluster multicast::cluster::16b multicast::cluster::32b
        mbar: space b32|b64
        ctaMask: u16 reg
        ctaMask: u32 if multicast=*32b
        ctaMask iff multicast
        updates mbar 8
        effects async barrier completion=commit:tcgen05
        since 9.4 if multicast=*16b
        since 9.4 sm_107f if multicast=*32b or restrict`,
    'tcgen05.fence::before_thread_sync': `
      # Orders earlier tcgen05 operations before a synchronization of threads. @#tcgen05-special-sync-operations-fence
      tcgen05.fence::before_thread_sync;
        effects barrier`,
    'tcgen05.fence::after_thread_sync': `
      # Orders later tcgen05 operations after a synchronization of threads. @#tcgen05-special-sync-operations-fence
      tcgen05.fence::after_thread_sync;
        effects barrier`,
  },
};
