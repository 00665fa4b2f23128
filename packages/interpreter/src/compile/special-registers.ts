import { BLOCK, CONTROL, THREAD, WARP_SIZE } from '../memory/address-map.ts';
import type { FunctionCode } from './function-code.ts';
import {
  createInt32,
  loadThreadField,
  loadWord,
  type Expression,
  type IntegerType,
} from './wat.ts';

/** Those of an H100. */
const MULTIPROCESSOR_COUNT = 132;
const WARPS_PER_MULTIPROCESSOR = 64;

const loadBlockField = (offset: number) =>
  `(i32.load offset=${offset} ${loadThreadField(THREAD.blockRecord)})`;
const LANE = `(i32.and ${loadThreadField(THREAD.index)} (i32.const ${WARP_SIZE - 1}))`;
const shiftByLane = (value: number) => `(i32.shl (i32.const ${value}) ${LANE})`;
const invertBits = (value: Expression) => `(i32.xor ${value} (i32.const -1))`;
/** Time advances by one for each instruction that any thread executes. */
const CLOCK = `(i64.sub (i64.load (i32.const ${CONTROL.clockBase})) (local.get $remaining))`;

const VECTORS: Readonly<Record<string, (offset: number) => Expression>> = {
  '%tid': (offset) => loadThreadField(THREAD.position + offset),
  '%ntid': (offset) => loadWord(CONTROL.blockSize + offset),
  '%ctaid': (offset) => loadBlockField(BLOCK.position + offset),
  '%nctaid': (offset) => loadWord(CONTROL.gridSize + offset),
  '%clusterid': (offset) => loadBlockField(BLOCK.clusterPosition + offset),
  '%nclusterid': (offset) => loadWord(CONTROL.clusterCount + offset),
  '%cluster_ctaid': (offset) => loadBlockField(BLOCK.positionInCluster + offset),
  '%cluster_nctaid': (offset) => loadWord(CONTROL.clusterSize + offset),
};

const SCALARS: Readonly<Record<string, Expression>> = {
  '%laneid': LANE,
  '%warpid': `(i32.shr_u ${loadThreadField(THREAD.linearIndex)} (i32.const 5))`,
  '%nwarpid': createInt32(WARPS_PER_MULTIPROCESSOR),
  '%smid': `(i32.rem_u ${loadBlockField(BLOCK.position)} (i32.const ${MULTIPROCESSOR_COUNT}))`,
  '%nsmid': createInt32(MULTIPROCESSOR_COUNT),
  '%gridid': loadWord(CONTROL.launchIndex),
  '%is_explicit_cluster': loadWord(CONTROL.isExplicitCluster),
  '%cluster_ctarank': loadBlockField(BLOCK.rank),
  '%cluster_nctarank': loadWord(CONTROL.clusterBlockCount),
  '%lanemask_eq': shiftByLane(1),
  '%lanemask_ge': shiftByLane(-1),
  '%lanemask_gt': shiftByLane(-2),
  '%lanemask_lt': invertBits(shiftByLane(-1)),
  '%lanemask_le': invertBits(shiftByLane(-2)),
  '%dynamic_smem_size': loadWord(CONTROL.dynamicSharedBytes),
  '%total_smem_size': loadWord(CONTROL.totalSharedBytes),
  '%aggr_smem_size': `(i32.add ${loadWord(CONTROL.totalSharedBytes)} (i32.const 1024))`,
};

/** Returns the value of a special register, or `undefined` if the interpreter does not have it. */
export function readSpecialRegister(
  code: FunctionCode,
  name: string,
  component: number,
): [Expression, IntegerType] | undefined {
  if (Object.hasOwn(VECTORS, name))
    return [component === 3 ? createInt32(0) : VECTORS[name]!(component * 4), 'i32'];
  if (Object.hasOwn(SCALARS, name)) return [SCALARS[name]!, 'i32'];
  if (/^%(envreg\d+|pm\d(_64)?|current_graph_exec)$/.test(name)) return [createInt32(0), 'i32'];
  if (!/^%(clock|globaltimer)/.test(name)) return undefined;
  code.emit(`(i32.store (i32.const ${CONTROL.wasClockRead}) (i32.const 1))`);
  return [name.endsWith('_hi') ? `(i64.shr_u ${CLOCK} (i64.const 32))` : CLOCK, 'i64'];
}
