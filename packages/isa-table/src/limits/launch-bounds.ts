import type { FunctionDirective, FunctionDirectiveName, FunctionHeader } from '@ptx/ast';
import { getTargetLimits, type TargetLimits } from './target-limits.ts';

/** A directive that ptxas ignores because its value exceeds a limit of the target. */
export interface IgnoredDirective {
  readonly directive: FunctionDirective;
  readonly limitName: keyof TargetLimits;
  readonly limit: number;
}

/** What ptxas derives from the performance directives of a kernel. */
export interface LaunchBounds {
  /** The product of the values of `.maxntid` or `.reqntid`. */
  readonly threadCount: number | undefined;
  /** The value of `.minnctapersm`. */
  readonly minBlockCount: number | undefined;
  /** The value of `.maxnreg`. */
  readonly maxRegisterCount: number | undefined;
  /** The number of registers that ptxas can allocate to a thread. */
  readonly registerLimit: number;
  /** The directive that determines `registerLimit`, unless the target alone does. */
  readonly limitingDirective: FunctionDirective | undefined;
  readonly ignoredDirectives: readonly IgnoredDirective[];
}

const WARP_SIZE = 32;
/** The register file of a multiprocessor is divided among its warp schedulers. */
const PARTITION_COUNT = 4;
const REGISTER_GRANULARITY = 8;

/**
 * Computes the launch bounds of a kernel on `target`.
 *
 * @throws `RangeError` if `target` is unknown.
 */
export function getLaunchBounds(
  kernel: Pick<FunctionHeader, 'directives'>,
  target: string,
): LaunchBounds {
  const limits = getTargetLimits(target);
  if (!limits) throw new RangeError(`target must be a known architecture, received '${target}'`);
  const findDirective = (...names: FunctionDirectiveName[]) =>
    kernel.directives.findLast(
      (node): node is FunctionDirective =>
        node.type === 'FunctionDirective' && names.includes(node.name),
    );
  const threads = findDirective('maxntid', 'reqntid');
  const blocks = findDirective('minnctapersm');
  const registers = findDirective('maxnreg');
  const threadCount = threads?.values.reduce((product, value) => product * value, 1);
  const minBlockCount = blocks?.values[0];
  const maxRegisterCount = registers?.values[0];

  const ignoredDirectives: IgnoredDirective[] = [];
  const applyLimit = (
    directive: FunctionDirective | undefined,
    value: number | undefined,
    limitName: keyof TargetLimits,
  ): number | undefined => {
    if (!directive || !value) return undefined;
    if (value <= limits[limitName]) return value;
    ignoredDirectives.push({ directive, limitName, limit: limits[limitName] });
    return undefined;
  };
  const warpCount = Math.ceil((threadCount ?? 0) / WARP_SIZE);
  const blockThreads = applyLimit(threads, warpCount * WARP_SIZE, 'maxThreadsPerSm');
  const blockCount = applyLimit(blocks, blockThreads && minBlockCount, 'maxBlocksPerSm');
  const smThreads = applyLimit(blocks, (blockThreads ?? 0) * (blockCount ?? 0), 'maxThreadsPerSm');
  const explicitLimit = applyLimit(registers, maxRegisterCount, 'maxRegistersPerThread');

  // `.maxnreg` overrides the block size, even if it is ignored, but not `.minnctapersm`.
  const residentThreads = smThreads ?? (registers ? undefined : blockThreads);
  const occupancyLimit = residentThreads ? computeRegisterShare(residentThreads, limits) : Infinity;
  const limit = Math.min(explicitLimit ?? Infinity, occupancyLimit, limits.maxRegistersPerThread);
  const occupancyDirective = limit === occupancyLimit ? (smThreads ? blocks : threads) : undefined;
  return {
    threadCount,
    minBlockCount,
    maxRegisterCount,
    registerLimit: Math.max(limit, limits.minRegistersPerThread),
    limitingDirective: limit === explicitLimit ? registers : occupancyDirective,
    ignoredDirectives,
  };
}

/** Returns the registers available to each of `threadCount` threads on one multiprocessor. */
function computeRegisterShare(threadCount: number, { registersPerSm }: TargetLimits): number {
  const warpsPerPartition = Math.ceil(threadCount / WARP_SIZE / PARTITION_COUNT);
  const share = registersPerSm / PARTITION_COUNT / WARP_SIZE / warpsPerPartition;
  return Math.floor(share / REGISTER_GRANULARITY) * REGISTER_GRANULARITY;
}
