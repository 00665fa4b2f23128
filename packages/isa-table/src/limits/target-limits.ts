import { defineRequirement } from '../directives/features.ts';
import { listTargets, lookupTarget } from '../facts/targets.ts';
import { FIRST_VERSION } from '../facts/versions.ts';
import type { Requirement } from '../types.ts';

/** The resource limits that ptxas applies to a target. */
export interface TargetLimits {
  /** The `.shared` variables of a kernel. Only the `a` targets allow more than 48 KB. */
  readonly maxStaticSharedBytes: number;
  /** The static and dynamic shared memory of a block together. */
  readonly maxSharedBytesPerBlock: number;
  /** The `.const` variables of a module. */
  readonly maxConstantBytes: number;
  /** The parameters of a kernel, with the latest PTX version. */
  readonly maxParameterBytes: number;
  readonly maxRegistersPerThread: number;
  /** ptxas raises a lower register bound to this one. */
  readonly minRegistersPerThread: number;
  readonly registersPerSm: number;
  readonly maxThreadsPerBlock: number;
  readonly maxThreadsPerSm: number;
  readonly maxBlocksPerSm: number;
}

type Row = readonly [threadsPerSm: number, blocksPerSm: number, sharedKilobytesPerBlock: number];

/** Keyed by architecture number. An architecture without a row is compiled as sm_80. */
const ROWS: Readonly<Partial<Record<number, Row>>> = {
  70: [2048, 32, 96],
  72: [2048, 32, 96],
  75: [1024, 16, 64],
  86: [1536, 16, 99],
  87: [1536, 16, 163],
  88: [1536, 16, 99],
  89: [1536, 24, 99],
  90: [2048, 32, 227],
  100: [2048, 32, 227],
  101: [1536, 24, 227],
  103: [2048, 32, 227],
  107: [2048, 32, 227],
  110: [1536, 24, 227],
  120: [1536, 24, 99],
  121: [1536, 24, 99],
};
const SM_80_ROW: Row = [2048, 32, 163];

const PORTABLE_SHARED_BYTES = 49152;
const PORTABLE_PARAMETER_BYTES = 4352;

/**
 * Returns the limits of `target`, or `undefined` if it is unknown. A target before sm_70 has the
 * limits of sm_80, because current assemblers compile its code for a later GPU.
 */
export function getTargetLimits(target: string): TargetLimits | undefined {
  const info = lookupTarget(target);
  if (!info) return undefined;
  const [maxThreadsPerSm, maxBlocksPerSm, sharedKilobytes] = ROWS[info.number] ?? SM_80_ROW;
  const maxSharedBytesPerBlock = sharedKilobytes * 1024;
  return {
    maxStaticSharedBytes: info.suffix === 'a' ? maxSharedBytesPerBlock : PORTABLE_SHARED_BYTES,
    maxSharedBytesPerBlock,
    maxConstantBytes: 65536,
    maxParameterBytes: info.number < 70 ? PORTABLE_PARAMETER_BYTES : 32764,
    maxRegistersPerThread: 255,
    minRegistersPerThread: 24,
    registersPerSm: 65536,
    maxThreadsPerBlock: 1024,
    maxThreadsPerSm,
    maxBlocksPerSm,
  };
}

/** Returns the highest value of one limit over all targets. */
export function getHighestLimit(name: keyof TargetLimits): number {
  return Math.max(...listTargets().map((target) => getTargetLimits(target.name)?.[name] ?? 0));
}

/** Returns the requirement of a kernel with `byteCount` bytes of parameters, if it has one. */
export function getParameterSizeRequirement(byteCount: number): Requirement | undefined {
  const formatFeature = (limit: number) => `A kernel with more than ${limit} bytes of parameters`;
  if (byteCount > PORTABLE_PARAMETER_BYTES) {
    return defineRequirement(formatFeature(PORTABLE_PARAMETER_BYTES), '8.1', 'sm_70');
  }
  return byteCount > 256 ? defineRequirement(formatFeature(256), '1.5') : undefined;
}

/**
 * Returns the targets that allow a kernel `byteCount` bytes of static shared memory.
 *
 * @returns `undefined` if all targets allow it, or none does.
 */
export function getSharedMemoryRequirement(byteCount: number): Requirement | undefined {
  if (byteCount <= PORTABLE_SHARED_BYTES) return undefined;
  const targets = listTargets()
    .map(({ name }) => name)
    .filter((name) => byteCount <= (getTargetLimits(name)?.maxStaticSharedBytes ?? 0));
  if (targets.length === 0) return undefined;
  const feature = `A kernel with ${byteCount} bytes of static shared memory`;
  return { feature, version: FIRST_VERSION, targets, modifier: null };
}
