import type { FunctionDeclaration, FunctionDirective } from '@ptx/ast';
import { lookupSpecialRegister } from '@ptx/isa-table';
import { Lanes, WARP_SIZE } from './lanes.ts';
import { createConstant, createOpaque, createUniform, createVarying, type Value } from './value.ts';

const MAX_THREAD_COUNT = 1024;

/** Thread indices in ascending order. */
export type ThreadSet = readonly number[];

/** Returns a lane's element of a special register. */
const LANE_REGISTERS = new Map<string, (lane: number) => number>([
  ['%laneid', (lane) => lane],
  ['%lanemask_eq', (lane) => 1 << lane],
  ['%lanemask_lt', (lane) => ~(-1 << lane)],
  ['%lanemask_le', (lane) => ~(-2 << lane)],
  ['%lanemask_ge', (lane) => -1 << lane],
  ['%lanemask_gt', (lane) => -2 << lane],
]);

/**
 * The threads of one block. Without `.reqntid`, the block is the largest one that can be launched,
 * with one dimension unless `.maxntid` has several.
 */
export class BlockShape {
  readonly threads: ThreadSet;
  /** True if every launch has this shape. Otherwise only the first warp is assumed to exist. */
  readonly isRequired: boolean;
  /** True if a directive specifies the size, as a requirement or as a maximum. */
  readonly isDeclared: boolean;
  private readonly dimensions: readonly number[];
  private readonly certainThreads = new WeakMap<ThreadSet, ThreadSet[]>();
  private readonly registers = new Map<string, Value>();

  constructor(dimensions: readonly number[], directiveName: string | undefined) {
    this.dimensions = [0, 1, 2].map((axis) => dimensions[axis] ?? 1);
    this.threads = [...Array(multiplyAll(dimensions)).keys()];
    this.isRequired = directiveName === 'reqntid';
    this.isDeclared = directiveName !== undefined;
  }

  /** Returns the elements of `threads` that are assumed to exist if the first does, in lanes below `laneCount`. */
  getCertainThreads(threads: ThreadSet, laneCount = WARP_SIZE): ThreadSet {
    const byLaneCount = this.certainThreads.getOrInsert(threads, []);
    if (byLaneCount[laneCount]) return byLaneCount[laneCount];
    const end = this.isRequired ? Infinity : (threads[0]! | (WARP_SIZE - 1)) + 1;
    return (byLaneCount[laneCount] = threads.filter(
      (thread) => thread < end && thread % WARP_SIZE < laneCount,
    ));
  }

  createLaneValue(getElement: (lane: number) => number): Value {
    return this.createThreadValue((thread) => getElement(thread % WARP_SIZE));
  }

  /** Returns the value of a special register; `component` is empty for a scalar one. */
  readSpecialRegister(name: string, component: string): Value {
    // Other names are not cached, since they are slices that would retain the source.
    const register = lookupSpecialRegister(name);
    if (!register) return createOpaque();
    return this.registers.getOrInsertComputed(register.name + component, () => {
      const getElement = LANE_REGISTERS.get(name);
      if (getElement) return this.createLaneValue(getElement);
      const axis = ['x', 'y', 'z'].indexOf(component);
      const size = this.dimensions[axis];
      if (name === '%ntid' && size && this.isRequired) return createConstant(size);
      if (name === '%tid' && size) {
        if (size === 1) return this.isRequired ? createConstant(0) : createUniform();
        const stride = multiplyAll(this.dimensions.slice(0, axis));
        return this.createThreadValue((thread) => Math.floor(thread / stride) % size);
      }
      const { uniformity } = register;
      return uniformity === 'thread' || uniformity === 'warp' ? createOpaque() : createUniform();
    });
  }

  private createThreadValue(getElement: (thread: number) => number): Value {
    return createVarying(Lanes.fromNumbers(this.threads.map(getElement)));
  }
}

const MAX_CACHED_SHAPES = 64;
const cache = new Map<string, BlockShape>();

/** Returns the shape of the blocks that run a kernel, or the default one for a device function. */
export function getBlockShape(fn: FunctionDeclaration): BlockShape {
  if (cache.size > MAX_CACHED_SHAPES) cache.clear();
  const directive = findBlockSizeDirective(fn);
  const threadCount = multiplyAll(directive?.values ?? [0]);
  const isValid = threadCount >= 1 && threadCount <= MAX_THREAD_COUNT;
  const { name, values = [MAX_THREAD_COUNT] } = isValid ? directive! : {};
  return cache.getOrInsertComputed(`${name} ${values}`, () => new BlockShape(values, name));
}

export function findBlockSizeDirective({
  directives,
}: FunctionDeclaration): FunctionDirective | undefined {
  return directives.findLast(
    (node): node is FunctionDirective =>
      node.type === 'FunctionDirective' && (node.name === 'reqntid' || node.name === 'maxntid'),
  );
}

function multiplyAll(numbers: readonly number[]): number {
  return numbers.reduce((product, number) => product * number, 1);
}
