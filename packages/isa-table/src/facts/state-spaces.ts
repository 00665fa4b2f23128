import type { StateSpaceInfo } from '../types.ts';

const SPACES: readonly (readonly [name: string, summary: string, traits: string])[] = [
  ['reg', 'Registers, private to a thread.', 'writable'],
  ['sreg', 'Predefined, read-only special registers.', ''],
  ['const', 'Read-only memory that the host fills.', 'initializable'],
  ['global', 'Memory that all threads share.', 'writable initializable'],
  ['local', 'Memory private to a thread.', 'writable'],
  ['param', 'Parameters of a kernel, and arguments and results of a function.', 'writable'],
  ['param::entry', 'The parameters of a kernel.', ''],
  ['param::func', 'The arguments and results of a function.', 'writable'],
  ['shared', 'Memory that the threads of a block share.', 'writable'],
  ['shared::cta', 'The shared memory of the running block.', 'writable'],
  ['shared::cluster', 'The shared memory of any block in the cluster.', 'writable'],
  ['tex', 'Texture memory; replaced by `.global .texref` variables.', ''],
];

/** Returns every state space, including sub-spaces such as `shared::cluster`. */
export function listStateSpaces(): StateSpaceInfo[] {
  return SPACES.map(toStateSpace);
}

/** Returns the state space called `name`, such as `shared`. */
export function lookupStateSpace(name: string): StateSpaceInfo | undefined {
  const row = SPACES.find(([rowName]) => rowName === name);
  return row && toStateSpace(row);
}

function toStateSpace([name, summary, traits]: (typeof SPACES)[number]): StateSpaceInfo {
  return {
    name,
    summary,
    writable: traits.includes('writable'),
    initializable: traits.includes('initializable'),
  };
}
