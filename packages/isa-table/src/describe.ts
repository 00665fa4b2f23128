import type { Instruction } from '@ptx/ast';
import { findNearestMatch } from './match/match.ts';
import type { Description, Platform, Requirement, Retirement } from './types.ts';

/**
 * Returns the effects of an instruction.
 *
 * @returns `undefined` if the opcode and modifiers match no form.
 *
 * @example
 * ```ts
 * import { build } from '@ptx/ast';
 * import { describe } from '@ptx/isa-table';
 *
 * const wait = describe(build.instruction('cp.async.wait_all'));
 * console.log(wait?.isBarrier, wait?.asyncGroup);
 * ```
 */
export function describe(node: Instruction): Description | undefined {
  return findNearestMatch(node)?.description;
}

/**
 * Returns the version and target requirements of an instruction, all of which must be met.
 *
 * @param platform Resolves the requirements that depend on the version, target or target options.
 */
export function requirementsOf(node: Instruction, platform?: Platform): readonly Requirement[] {
  return findNearestMatch(node, platform)?.requirements ?? [];
}

/**
 * Returns the deprecated and removed features that an instruction uses.
 *
 * @param platform Resolves conditional clauses. The result is not filtered by it.
 */
export function retirementsOf(node: Instruction, platform?: Platform): readonly Retirement[] {
  return findNearestMatch(node, platform)?.retirements ?? [];
}
