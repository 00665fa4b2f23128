import type { Identifier, Instruction, Operand } from '@ptx/ast';
import { findNearestMatch } from './match/match.ts';
import { getOperandAt } from './match/operand-spec.ts';
import type { NamedOperand, OperandRole, OperandSpec } from './types.ts';

/** Called for each identifier. `partial` is true if only one of its components is accessed. */
export type NameCallback = (id: Identifier, role: OperandRole, partial: boolean) => void;

/** The names that an instruction reads and writes, in source order. */
export interface ReadsAndWrites {
  /** Includes the guard, address bases, and accumulators, which are also in `writes`. */
  readonly reads: readonly Identifier[];
  readonly writes: readonly Identifier[];
  readonly readsCarry: boolean;
  readonly writesCarry: boolean;
}

/** Returns the operands of `node` with their names and roles; empty for an unknown instruction. */
export function namedOperands(node: Instruction): NamedOperand[] {
  return (findNearestMatch(node)?.operands ?? []).flatMap((spec) => {
    const operand = getOperandAt(node, spec);
    return operand ? [{ name: spec.name, role: spec.role, operand }] : [];
  });
}

/**
 * Calls `visit` for each identifier in the guard and the operands, in source order. An identifier
 * whose role is unknown is reported as `readwrite`.
 *
 * @returns Whether the instruction is in the table.
 */
export function forEachName(node: Instruction, visit: NameCallback): boolean {
  const specs = findNearestMatch(node)?.operands;
  if (node.guard) visit(node.guard.predicate, 'read', false);
  let specIndex = 0;
  let position = 0;
  for (const operand of node.operands) {
    let spec: OperandSpec | undefined = specs?.[specIndex];
    while (spec && spec.position < position) spec = specs?.[++specIndex];
    // A video instruction writes its entire destination register, regardless of the selector.
    if (spec?.selectors && operand.type === 'MemberExpression')
      visit(operand.object, spec.role, false);
    else visitNames(operand, spec?.role ?? 'readwrite', visit);
    position++;
  }
  return specs !== undefined;
}

function visitNames(operand: Operand, role: OperandRole, visit: NameCallback): void {
  switch (operand.type) {
    case 'Identifier':
      visit(operand, role, false);
      break;
    case 'MemberExpression':
      visit(operand.object, role, true);
      break;
    case 'Address':
      if (operand.base) visit(operand.base, 'address', false);
      break;
    case 'Vector':
    case 'CallList':
    case 'CompoundAddress':
      for (const element of operand.elements) visitNames(element, role, visit);
      break;
    case 'UnaryExpression':
      visitNames(operand.argument, role, visit);
      break;
    case 'OffsetExpression':
      if (operand.base.type === 'Identifier') visit(operand.base, role, false);
      break;
    case 'ArrayElement':
      visit(operand.array, role, false);
      visitNames(operand.index, 'read', visit);
      break;
    case 'OperandPair':
      visitNames(operand.first, role, visit);
      visitNames(operand.second, role === 'readwrite' ? role : 'write', visit);
      break;
    default:
  }
}

/** Returns the identifiers that `node` reads and writes, or `undefined` for an unknown instruction. */
export function readsAndWrites(node: Instruction): ReadsAndWrites | undefined {
  const description = findNearestMatch(node)?.description;
  if (!description) return undefined;
  const reads: Identifier[] = [];
  const writes: Identifier[] = [];
  forEachName(node, (id, role) => {
    if (role !== 'write' && role !== 'label') reads.push(id);
    if (role === 'write' || role === 'readwrite') writes.push(id);
  });
  return {
    reads,
    writes,
    readsCarry: description.readsCarry,
    writesCarry: description.writesCarry,
  };
}
