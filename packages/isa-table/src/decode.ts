import type { Instruction } from '@ptx/ast';
import { ANY_PLATFORM, findBestMatch } from './match/match.ts';
import { getOperandAt } from './match/operand-spec.ts';
import { MISMATCH_COST } from './match/shape.ts';
import type { DecodedInstruction } from './decoded-instruction.ts';

/**
 * Decodes an instruction into an object with a typed field for each modifier and operand. Modifier
 * order does not matter. Operand fields reference the nodes of `node`.
 *
 * @returns `undefined` if `node` matches no form.
 *
 * @example
 * ```ts
 * import { build } from '@ptx/ast';
 * import { decode } from '@ptx/isa-table';
 *
 * const decoded = decode(build.instruction('add.f32.ftz', ['%f1', '%f2', '%f3']));
 * if (decoded?.mnemonic === 'add') console.log(decoded.type, decoded.ftz);
 * ```
 */
export function decode(node: Instruction): DecodedInstruction | undefined {
  const result = findBestMatch(node, ANY_PLATFORM, MISMATCH_COST);
  if (!result?.candidate.isValid) return undefined;
  // Assigning fields is faster than spreading a template object, as templates have hundreds of shapes.
  const view: Record<string, unknown> = { mnemonic: result.mnemonic };
  for (const { name, value } of result.fields) view[name] = value;
  for (const spec of result.operands) view[spec.name] = getOperandAt(node, spec);
  view.guard = node.guard;
  return view as unknown as DecodedInstruction;
}

/**
 * Returns the modifiers of `node` in the order of its syntax line, without repeated and ignored
 * ones, so that `add.f32.rn` and `add.rn.f32` compare equal. If `node` matches no form, returns its
 * own modifiers.
 */
export function getCanonicalModifiers(node: Instruction): readonly string[] {
  const candidate = findBestMatch(node, ANY_PLATFORM, MISMATCH_COST)?.candidate;
  return candidate?.isValid ? [...candidate.slots.values()] : node.modifiers;
}
