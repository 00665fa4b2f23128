import type { Requirement } from '../types.ts';
import { defineRequirement } from './features.ts';

/** The description of a `.pragma` string. As a `Requirement`, it has the first version and targets. */
export interface PragmaInfo extends Requirement {
  readonly name: string;
  readonly summary: string;
  /** Where ptxas accepts it: `anywhere`, in the body of any function, or in the body of a kernel. */
  readonly placement: 'anywhere' | 'body' | 'kernel-body';
  /** Whether ptxas requires one non-negative integer after the name. */
  readonly requiresInteger: boolean;
  /** Whether it describes the next instruction, and must stay adjacent to it. */
  readonly appliesToNextInstruction: boolean;
}

let cachedPragmas: readonly PragmaInfo[] | undefined;

function definePragma(
  name: string,
  placement: PragmaInfo['placement'],
  summary: string,
  version: string,
  target?: string,
): PragmaInfo {
  const requirement = defineRequirement(`The pragma \`${name}\``, version, target);
  return {
    ...requirement,
    name,
    summary,
    placement,
    requiresInteger: name === 'frequency',
    appliesToNextInstruction: name === 'used_bytes_mask',
  };
}

/** Returns the documented pragmas. ptxas ignores a pragma that it does not recognize. */
export function listPragmas(): readonly PragmaInfo[] {
  // prettier-ignore
  return (cachedPragmas ??= [
    definePragma('nounroll', 'anywhere', 'Disables loop unrolling.', '2.0'),
    definePragma('used_bytes_mask', 'body', 'Marks the bytes of the next load that are used.', '8.3', 'sm_50'),
    definePragma('enable_smem_spilling', 'kernel-body', 'Allows registers to spill to shared memory.', '8.7', 'sm_75'),
    definePragma('frequency', 'body', 'The number of times that a thread executes the basic block.', '9.0'),
  ]);
}
