import { build, type Guard, type Instruction, type Statement } from '@ptx/ast';
import { forEachName, getControlFlowKind, getParameterAccess } from '@ptx/isa-table';
import { collectInstructions } from '../tree.ts';
import type { LocalAllocator } from './declarations.ts';

/**
 * Makes `code` conditional on `guard`, by predicating each instruction or by branching over it.
 */
export function applyGuard(
  code: readonly Statement[],
  guard: Guard | null,
  locals: LocalAllocator,
): readonly Statement[] {
  if (guard === null) return code;
  const { negated, predicate } = guard;
  const hasControlFlow = code.some(
    (node) => node.type === 'Instruction' && getControlFlowKind(node),
  );
  const acceptsGuard = (node: Statement): node is Instruction =>
    node.type === 'Instruction' &&
    (node.guard === null || isSameGuard(node.guard, guard)) &&
    // The parameter accesses of a call or a return cannot be predicated.
    (!hasControlFlow || getParameterAccess(node) === undefined);
  if (code.every(acceptsGuard) && !mayWriteRegister(code.slice(0, -1), predicate.name)) {
    return code.map((node) =>
      node.guard ? node : { ...node, guard: build.guard(predicate.name, negated) },
    );
  }
  const { name } = locals.allocateLabel();
  const skip = build.instruction('bra', [name], { guard: build.guard(predicate.name, !negated) });
  return [skip, ...code, build.label(name)];
}

function isSameGuard(a: Guard, b: Guard): boolean {
  return a.negated === b.negated && a.predicate.name === b.predicate.name;
}

/** Whether `code` may write the register `name`. */
export function mayWriteRegister(code: readonly Statement[], name: string): boolean {
  let isWritten = false;
  for (const instruction of collectInstructions(code)) {
    forEachName(instruction, (id, role) => {
      isWritten ||= id.name === name && (role === 'write' || role === 'readwrite');
    });
  }
  return isWritten;
}
