import type { FunctionDeclaration } from '@ptx/ast';
import type { Index3 } from '../diagnostics.ts';
import { MAX_CLUSTER_BLOCKS } from '../memory/address-map.ts';
import type { LaunchOptions } from '../types.ts';

/** The limits of an H100. */
const MAX_GRID: Index3 = [2 ** 31 - 1, 65_535, 65_535];
const MAX_BLOCK: Index3 = [1024, 1024, 64];
const MAX_BLOCK_THREADS = 1024;

export interface LaunchShape {
  readonly grid: Index3;
  readonly block: Index3;
  readonly cluster: Index3;
  readonly isExplicitCluster: boolean;
}

export function getVolume([x, y, z]: Index3): number {
  return x * y * z;
}

/** Converts a linear index to a position, in which x varies fastest. */
export function getPosition(index: number, [x, y]: Index3): Index3 {
  return [index % x, Math.floor(index / x) % y, Math.floor(index / (x * y))];
}

export function formatValue(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(formatValue).join(', ')}]`;
  if (typeof value === 'string') return `'${value}'`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** Returns an optional integer option after validating it. */
export function readIntegerOption(
  name: string,
  value: number | undefined,
  defaultValue: number,
): number {
  if (value === undefined) return defaultValue;
  if (Number.isSafeInteger(value) && value >= 0) return value;
  throw new RangeError(
    `options.${name} must be a non-negative integer, received ${formatValue(value)}`,
  );
}

function padSizes([x = 1, y = 1, z = 1]: readonly number[]): Index3 {
  return [x, y, z];
}

function readDimensions(name: string, value: unknown, limits: Index3): Index3 {
  const sizes: unknown[] = Array.isArray(value) ? value : [value];
  if (
    sizes.length < 1 ||
    sizes.length > 3 ||
    !sizes.every((size) => Number.isInteger(size) && (size as number) > 0)
  )
    throw new RangeError(
      `options.${name} must be one to three positive integers, received ${formatValue(value)}`,
    );
  if (sizes.some((size, axis) => (size as number) > limits[axis]!))
    throw new RangeError(
      `options.${name} must not exceed ${formatValue(limits)}, received ${formatValue(value)}`,
    );
  return padSizes(sizes as number[]);
}

export function findDirective(
  { directives }: FunctionDeclaration,
  name: string,
): Index3 | undefined {
  const directive = directives.findLast(
    (candidate) => candidate.type === 'FunctionDirective' && candidate.name === name,
  );
  if (directive?.type !== 'FunctionDirective') return undefined;
  return padSizes(directive.values);
}

/** Validates the shape of a launch against the device and the kernel's directives, as the driver does. */
export function readLaunchShape(kernel: FunctionDeclaration, options: LaunchOptions): LaunchShape {
  const requiredCluster = findDirective(kernel, 'reqnctapercluster');
  const grid = readDimensions('grid', options.grid, MAX_GRID);
  const block = readDimensions('block', options.block, MAX_BLOCK);
  const cluster = readDimensions('cluster', options.cluster ?? requiredCluster ?? 1, MAX_GRID);
  const isExplicitCluster = (options.cluster ?? requiredCluster) !== undefined;

  function requireSizes(name: string, actual: Index3, directive: string): void {
    const expected = findDirective(kernel, directive);
    if (expected?.some((size, axis) => size !== actual[axis]))
      throw new RangeError(
        `options.${name} must be ${formatValue(expected)}, the kernel's .${directive}, received ${formatValue(actual)}`,
      );
  }

  function limitVolume(
    name: string,
    actual: Index3,
    unit: string,
    deviceLimit: number,
    directive: string,
  ): void {
    const limit = Math.min(
      deviceLimit,
      getVolume(findDirective(kernel, directive) ?? [deviceLimit, 1, 1]),
    );
    const reason = limit < deviceLimit ? `, the kernel's .${directive}` : '';
    if (getVolume(actual) > limit)
      throw new RangeError(
        `options.${name} must have at most ${limit} ${unit}${reason}, received ${formatValue(actual)}`,
      );
  }

  requireSizes('block', block, 'reqntid');
  requireSizes('cluster', cluster, 'reqnctapercluster');
  limitVolume('block', block, 'threads', MAX_BLOCK_THREADS, 'maxntid');
  limitVolume('cluster', cluster, 'blocks', MAX_CLUSTER_BLOCKS, 'maxclusterrank');
  if (!isExplicitCluster && findDirective(kernel, 'explicitcluster'))
    throw new RangeError('options.cluster is required, as the kernel has .explicitcluster');
  if (grid.some((size, axis) => size % cluster[axis]! !== 0))
    throw new RangeError(
      `options.grid must be a multiple of the cluster size ${formatValue(cluster)}, received ${formatValue(grid)}`,
    );
  return { grid, block, cluster, isExplicitCluster };
}
