import { FatbinError } from './error.ts';

const MEGABYTE = 2 ** 20;

/** The maximum size in bytes of one module after decompression: 256 MB. */
export const maxModuleSize = 268_435_456;

const MAX_MEMBER_SIZE = 2 ** 31 - 1;
const MAX_NESTING_DEPTH = 8;
/** One layer of deflate expands data at most 1,032 times, so only a zip bomb exceeds this. */
const MAX_EXPANSION_FACTOR = 1100;
const MAX_TOTAL_SIZE = 16 * 2 ** 30;

export function assertModuleSize(size: number): void {
  if (size <= maxModuleSize) return;
  const limit = `${maxModuleSize / MEGABYTE} MB`;
  throw new FatbinError('too-large', `the module has ${size} bytes; the limit is ${limit}`);
}

export function assertMemberSize(size: number): void {
  if (size <= MAX_MEMBER_SIZE) return;
  throw new FatbinError('too-large', 'a compressed file expands to more than the limit of 2 GB');
}

export function assertNestingDepth(depth: number): void {
  if (depth <= MAX_NESTING_DEPTH) return;
  const message = `containers are nested deeper than the limit of ${MAX_NESTING_DEPTH} levels`;
  throw new FatbinError('too-large', message);
}

/** Bounds the total size of the zip members and gzip streams in one input, at every depth. */
export class DecompressionBudget {
  readonly #limit: number;
  #usedSize = 0;

  constructor(inputSize: number) {
    const proportionalLimit = Math.max(maxModuleSize, inputSize * MAX_EXPANSION_FACTOR);
    this.#limit = Math.min(proportionalLimit, MAX_TOTAL_SIZE);
  }

  reserveBytes(size: number): void {
    this.#usedSize += size;
    if (this.#usedSize <= this.#limit) return;
    const limit = `${Math.round(this.#limit / MEGABYTE)} MB`;
    throw new FatbinError('too-large', `the file expands to more than the limit of ${limit}`);
  }
}
