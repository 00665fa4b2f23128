import kernels from '../../../examples/ptx/kernels.ptx?raw';
import saxpy from '../../../examples/ptx/saxpy.ptx?raw';
import calls from '../../../fixtures/ptx/calls.release.ptx?raw';
import hopper from '../../../fixtures/ptx/hopper.release.ptx?raw';
import tensor from '../../../fixtures/ptx/tensor.release.ptx?raw';
import inlineAsm from './examples/inline-asm.cu?raw';
import mistakes from './examples/mistakes.ptx?raw';
import race from './examples/race.ptx?raw';
import sum from './examples/sum.ptx?raw';
import { createArgumentForm, type ArgumentForm, type LaunchForm } from './run/launch-form.ts';
import countStores from './visitors/count-stores.ts?raw';
import fenceStores from './visitors/fence-stores.ts?raw';
import listLoads from './visitors/list-loads.ts?raw';
import streamLoads from './visitors/stream-loads.ts?raw';

export interface Example {
  readonly title: string;
  readonly text: string;
  /** If present, the example opens in the Run tab with this form. */
  readonly launch?: LaunchForm;
}

function createLaunch(
  kernel: string,
  threadCount: number,
  argumentFields: Partial<ArgumentForm>[],
): LaunchForm {
  const shape = { grid: '1', block: `${threadCount}`, cluster: '', sharedBytes: '0' };
  return { kernel, ...shape, sanitize: true, arguments: argumentFields.map(createArgumentForm) };
}

export const sourceExamples: readonly [Example, ...Example[]] = [
  { title: 'A sum in a loop', text: sum },
  { title: 'Errors and quick fixes', text: mistakes },
  {
    title: 'A data race',
    text: race,
    launch: createLaunch('reverse', 64, [{ length: '64', fill: 'range' }]),
  },
  {
    title: 'Tensor cores',
    text: tensor,
    launch: createLaunch('multiply_tile', 32, [
      { type: 'f16', length: '256', fill: 'range' },
      { type: 'f16', length: '256', fill: 'values', value: '1, 2, 3' },
      { length: '256' },
    ]),
  },
  {
    title: 'Calls and printf',
    text: calls,
    launch: createLaunch('report', 1, [{ kind: 'scalar', type: 's32', value: '20' }]),
  },
  { title: 'Inline asm in CUDA C++', text: inlineAsm },
  { title: 'saxpy, from nvcc', text: saxpy },
  { title: 'Kernels with line information', text: kernels },
  { title: 'Hopper', text: hopper },
];

export const visitorExamples: readonly [Example, ...Example[]] = [
  { title: 'Fence each store', text: fenceStores },
  { title: 'Stream global loads', text: streamLoads },
  { title: 'Count stores at run time', text: countStores },
  { title: 'List the loads', text: listLoads },
];
