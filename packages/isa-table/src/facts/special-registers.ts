import { expandRange } from '../notation/text.ts';
import type { SpecialRegister } from '../types.ts';
import { getManualUrl } from './manual.ts';

// Columns: name, type, uniformity, first version, first target, traits, summary. `@` prefixes the
// manual anchor, and `narrow` marks a register that had a narrower type in early PTX versions.
const REGISTERS = `tid u32 thread 1.0 vector narrow: The thread's index in its block.
ntid u32 grid 1.0 vector narrow: The size of a block, in threads.
laneid u32 thread 1.3: The thread's lane in its warp.
warpid u32 warp 1.3 volatile: The warp's current slot in its multiprocessor.
nwarpid u32 grid 2.0 sm_20: The number of warp slots.
ctaid u32 block 1.0 vector narrow: The block's index in the grid.
nctaid u32 grid 1.0 vector narrow: The size of the grid, in blocks.
smid u32 warp 1.3 volatile: The multiprocessor that runs the thread currently.
nsmid u32 grid 2.0 sm_20: The number of multiprocessor identifiers.
gridid u64 grid 1.0 narrow: The launch number of the grid in its context.
is_explicit_cluster pred grid 7.8 sm_90: Whether the launch gave a cluster size.
clusterid u32 cluster 7.8 sm_90 vector: The cluster's index in the grid.
nclusterid u32 grid 7.8 sm_90 vector: The size of the grid, in clusters.
cluster_ctaid u32 block 7.8 sm_90 vector: The block's index in its cluster.
cluster_nctaid u32 grid 7.8 sm_90 vector: The size of a cluster, in blocks.
cluster_ctarank u32 block 7.8 sm_90: The block's flat rank in its cluster.
cluster_nctarank u32 grid 7.8 sm_90: The number of blocks in a cluster.
lanemask_eq u32 thread 2.0 sm_20: A mask of the thread's own lane.
lanemask_le u32 thread 2.0 sm_20: A mask of the lanes up to the thread's own.
lanemask_lt u32 thread 2.0 sm_20: A mask of the lanes below the thread's own.
lanemask_ge u32 thread 2.0 sm_20: A mask of the lanes from the thread's own on.
lanemask_gt u32 thread 2.0 sm_20: A mask of the lanes above the thread's own.
clock u32 thread 1.0 volatile: The low half of the cycle counter.
clock_hi u32 thread 5.0 sm_20 volatile @clock: The high half of the cycle counter.
clock64 u64 thread 2.0 sm_20 volatile: The cycle counter.
pm{0..3} u32 thread 1.3 volatile @pm0-pm7: A performance counter.
pm{4..7} u32 thread 3.0 sm_20 volatile @pm0-pm7: A performance counter.
pm{0..7}_64 u64 thread 4.0 sm_50 volatile @pm0-64-pm7-64: A 64-bit performance counter.
envreg{0..31} b32 grid 1.0 @envreg-32: A value that the driver sets before the launch.
globaltimer u64 thread 3.1 sm_30 volatile: A timer in nanoseconds.
globaltimer_lo u32 thread 3.1 sm_30 volatile @globaltimer: The low half of the nanosecond timer.
globaltimer_hi u32 thread 3.1 sm_30 volatile @globaltimer: The high half of the nanosecond timer.
reserved_smem_offset_begin b32 grid 7.6 sm_80 @reserved-smem: Where the reserved shared memory starts.
reserved_smem_offset_end b32 grid 7.6 sm_80 @reserved-smem: Where the reserved shared memory ends.
reserved_smem_offset_cap b32 grid 7.6 sm_80 @reserved-smem: The size of the reserved shared memory.
reserved_smem_offset_{0..1} b32 grid 7.6 sm_80 @reserved-smem: An offset in the reserved shared memory.
total_smem_size u32 grid 4.1 sm_20: The block's shared memory in bytes, static and dynamic.
aggr_smem_size u32 grid 8.1 sm_90: The block's shared memory in bytes, with the reserved part.
dynamic_smem_size u32 grid 4.1 sm_20: The bytes of shared memory that the launch requested.
current_graph_exec u64 grid 8.0 sm_50: The device graph that runs the kernel, or 0.
perctamemoryoffset u64 block 9.4 sm_80 .minperctamemory: Where the block's own part of global memory starts.
perctamemorysize u32 grid 9.4 sm_80 .minperctamemory: The size of the block's own part of global memory.
locality_domain_id u32 block 9.5 sm_100: The locality domain of the thread's multiprocessor.
locality_domain_supplemental_sm u32 block 9.5 sm_100: 1 if the multiprocessor is outside the guaranteed set of its locality domain, else 0.`;

let registers: ReadonlyMap<string, SpecialRegister> | undefined;

function getRegistersByName(): ReadonlyMap<string, SpecialRegister> {
  return (registers ??= new Map(
    REGISTERS.split('\n')
      .flatMap(parseRegisterLine)
      .map((register) => [register.name, register]),
  ));
}

function parseRegisterLine(line: string): SpecialRegister[] {
  const [head = '', summary = ''] = line.split(': ');
  const [names = '', dataType = '', uniformity, version = '', ...traits] = head.split(' ');
  const anchor = traits.find((trait) => trait.startsWith('@'))?.slice(1);
  return expandRange(names).map((name) => ({
    name: `%${name}`,
    summary,
    url: getManualUrl(`special-registers-${anchor ?? name}`),
    dataType,
    uniformity: uniformity as SpecialRegister['uniformity'],
    vector: traits.includes('vector') ? 4 : null,
    isVolatile: traits.includes('volatile'),
    isNarrowable: traits.includes('narrow'),
    directive: traits.find((trait) => trait.startsWith('.'))?.slice(1) ?? null,
    version,
    targets: traits.filter((trait) => trait.startsWith('sm_')),
  }));
}

/** Returns every special register, with one entry per member of a range such as `%envreg0` to `%envreg31`. */
export function listSpecialRegisters(): SpecialRegister[] {
  return [...getRegistersByName().values()];
}

/** Returns the special register called `name`, such as `%tid`. */
export function lookupSpecialRegister(name: string): SpecialRegister | undefined {
  return getRegistersByName().get(name);
}
