import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBuffer, type KernelArgument, type LaunchOptions } from '@ptx/interpreter';
import { readFixture, root } from './files.ts';

/** A launch of one kernel of a fixture or example that runs without a diagnostic. */
export interface FixtureLaunch {
  /** Such as `reduce.debug.ptx histogram`. */
  readonly name: string;
  readonly text: string;
  readonly kernel: string;
  /** Returns the options, with new buffers. */
  createOptions(): LaunchOptions & { readonly arguments: readonly KernelArgument[] };
}

type Launches = Record<string, FixtureLaunch['createOptions']>;

const createRandom = (type: 'f16' | 'f32' | 'f64', length: number, seed = 1) =>
  createBuffer({ type, length, fill: 'random', min: -1, max: 2, seed });

function createRange(low: number, high: number, steps: number): KernelArgument {
  const bytes = Float32Array.of(low, high, 0);
  new Int32Array(bytes.buffer)[2] = steps;
  return { bytes };
}

const FIXTURE_LAUNCHES: Record<string, Launches> = {
  saxpy: {
    saxpy: () => ({
      grid: 4,
      block: 64,
      arguments: [
        250,
        { type: 'f32', value: 2 },
        createRandom('f32', 250),
        createRandom('f32', 250, 2),
      ],
    }),
  },
  reduce: {
    _Z6reduceIfLi256EEvPKT_PS0_i: () => ({
      grid: 2,
      block: 256,
      arguments: [createRandom('f32', 1200), new Float32Array(1), 1200],
    }),
    _Z6reduceIdLi128EEvPKT_PS0_i: () => ({
      grid: 3,
      block: 128,
      arguments: [createRandom('f64', 700), new Float64Array(1), 700],
    }),
    histogram: () => ({
      grid: 3,
      block: 64,
      sharedBytes: 256,
      arguments: [
        createBuffer({ type: 'u8', length: 150, fill: 'random', max: 64 }),
        new Uint32Array(64),
        150,
      ],
    }),
  },
  calls: {
    // Every thread reads element 0, which thread 0 overwrites, so only one thread has a defined result.
    apply: () => ({
      grid: 1,
      block: 1,
      arguments: [Float32Array.of(0.5), 1, createRange(1, 3, 4)],
    }),
    report: () => ({ grid: 1, block: 2, arguments: [10] }),
  },
  memory: {
    blend: () => ({
      grid: 1,
      block: 32,
      arguments: [createRandom('f32', 128), new Float32Array(32)],
    }),
    shuffle: () => ({
      grid: 1,
      block: 32,
      arguments: [Int32Array.of(3, 1, 4, 1, 5, 2, 6, 7, 4), new Int32Array(32)],
    }),
  },
  tensor: {
    multiply_tile: () => ({
      grid: 1,
      block: 32,
      arguments: [createRandom('f16', 256), createRandom('f16', 256, 2), new Float32Array(256)],
    }),
    square_halves: () => ({
      grid: 1,
      block: 128,
      arguments: [createRandom('f16', 256), new Float16Array(256)],
    }),
  },
};

const EXAMPLE_LAUNCHES: Launches = {
  grayscale: () => ({
    grid: 2,
    block: 64,
    arguments: [createRandom('f32', 400), new Float32Array(100), 100],
  }),
  blur: () => ({
    grid: 2,
    block: 128,
    arguments: [createRandom('f32', 200), new Float32Array(200), 200],
  }),
  total: () => ({ grid: 2, block: 64, arguments: [createRandom('f32', 128), new Float32Array(1)] }),
};

function listLaunches(fileName: string, text: string, launches: Launches): FixtureLaunch[] {
  return Object.entries(launches).map(([kernel, createOptions]) => ({
    name: `${fileName} ${kernel}`,
    text,
    kernel,
    createOptions,
  }));
}

/** Lists a launch of each kernel of the release and debug fixtures, and of `examples/ptx/kernels.ptx`. */
export function listFixtureLaunches(): FixtureLaunch[] {
  const fixtureLaunches = Object.entries(FIXTURE_LAUNCHES).flatMap(([source, launches]) =>
    ['release', 'debug'].flatMap((mode) => {
      const { name, text } = readFixture(`${source}.${mode}.ptx`);
      return listLaunches(name, text, launches);
    }),
  );
  const exampleText = readFileSync(join(root, 'examples/ptx/kernels.ptx'), 'utf8');
  return [...fixtureLaunches, ...listLaunches('kernels.ptx', exampleText, EXAMPLE_LAUNCHES)];
}
