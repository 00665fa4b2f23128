import { type Instruction, isConstant, type Operand, spelling } from '@ptx/ast';
import type { InstructionFault, OperandSpec } from '../types.ts';
import type { Layout, Position } from './layout.ts';
import { getOperandAt } from './operand-spec.ts';
import { formatActualOperand, formatOperandSpec } from './format-operand.ts';

/** Match costs, based on operand syntax only. The costs of all operands are summed. */
export const EXACT_COST = 0;
/** An identifier where a vector is expected, which is valid only for a vector register. */
const AMBIGUOUS_COST = 1;
/** A vector of the wrong length. */
export const MISMATCH_COST = 100;
const WRONG_KIND_COST = 110;
const WRONG_PARTS_COST = 120;

export function computeShapeCost(node: Instruction, layout: Layout, specs: readonly OperandSpec[]) {
  let cost = EXACT_COST;
  for (const spec of specs) cost += computePositionCost(node, layout, spec);
  return cost;
}

function computePositionCost(node: Instruction, layout: Layout, spec: OperandSpec): number {
  const entireOperand = node.operands[spec.position];
  if (entireOperand === undefined) return WRONG_PARTS_COST;
  if (spec.part < 0) return computeOperandCost(entireOperand, spec);
  const operand = getOperandAt(node, spec);
  if (operand && hasParts(entireOperand, layout.positions[spec.position] ?? [])) {
    return computeOperandCost(operand, spec);
  }
  return spec.part === 0 ? WRONG_PARTS_COST : EXACT_COST;
}

function hasParts(entireOperand: Operand, parts: Position): boolean {
  return parts[0]?.enclosure === 'pair'
    ? entireOperand.type === 'OperandPair'
    : entireOperand.type === 'CompoundAddress' && entireOperand.elements.length === parts.length;
}

function computeOperandCost(operand: Operand, spec: OperandSpec): number {
  if (spec.shape === 'address') {
    if (matchesAddress(operand, spec)) return EXACT_COST;
    const isBare = operand.type === 'Identifier' || operand.type === 'FloatLiteral';
    return spec.loose && isBare ? AMBIGUOUS_COST : WRONG_KIND_COST;
  }
  if (spec.shape === 'list') return operand.type === 'CallList' ? EXACT_COST : WRONG_KIND_COST;
  const { lengths } = spec;
  if (operand.type === 'Vector') {
    const { elements } = operand;
    if (lengths.length === 0) {
      const isTolerated = spec.loose && [1, 2, 4].includes(elements.length);
      return isTolerated && !findMismatchedElement(elements, spec)
        ? AMBIGUOUS_COST
        : WRONG_KIND_COST;
    }
    if (!lengths.includes(elements.length)) return MISMATCH_COST;
    return findMismatchedElement(elements, spec) ? WRONG_KIND_COST : EXACT_COST;
  }
  if (lengths.length === 0 || (lengths.includes(1) && !spec.braces)) {
    return matchesScalar(operand, spec) ? EXACT_COST : WRONG_KIND_COST;
  }
  if (spec.loose && matchesScalar(operand, spec)) return AMBIGUOUS_COST;
  const hasRegister = lengths.includes(2) || lengths.includes(4);
  return hasRegister && operand.type === 'Identifier' ? AMBIGUOUS_COST : WRONG_KIND_COST;
}

function findMismatchedElement(
  elements: readonly Operand[],
  spec: OperandSpec,
): Operand | undefined {
  for (const element of elements) if (!matchesScalar(element, spec)) return element;
  return undefined;
}

function matchesAddress(operand: Operand, spec: OperandSpec): boolean {
  if (operand.type !== 'Address') return operand.type === 'ArrayElement' && spec.element;
  return (spec.unified || !operand.unified) && (spec.offset || operand.offset === null);
}

function matchesScalar(operand: Operand, spec: OperandSpec): boolean {
  switch (operand.type) {
    case 'Identifier':
      return (spec.register || spec.symbols.length > 0) && !spec.needsSelector;
    case 'IntegerLiteral':
    case 'FloatLiteral':
      return spec.constant;
    case 'MemberExpression':
      return spec.register && (!spec.needsSelector || !!spec.selectors?.test(operand.property));
    case 'UnaryExpression':
      if (isConstant(operand.argument)) return spec.constant;
      return operand.operator === spec.negation && matchesScalar(operand.argument, spec);
    case 'OffsetExpression':
      return spec.register && spec.role !== 'write' && spec.role !== 'readwrite';
    case 'ArrayElement':
      return spec.symbols.includes('variable');
    case 'Sink':
      return spec.sink;
    default:
      return spec.constant && isConstant(operand);
  }
}

/** Returns the error for the first operand that does not match its spec. */
export function findShapeError(
  node: Instruction,
  layout: Layout,
  specs: readonly OperandSpec[],
): InstructionFault | undefined {
  const spec = specs.find(
    (candidate) => computePositionCost(node, layout, candidate) >= MISMATCH_COST,
  );
  const entireOperand = spec && node.operands[spec.position];
  if (!entireOperand) return undefined;
  const cost = computePositionCost(node, layout, spec);
  const name = `\`${spelling(node)}\``;
  const createError = (at: Operand, message: string): InstructionFault => ({
    code: cost === MISMATCH_COST ? 'vector-length' : 'operand-kind',
    message,
    at,
    candidates: [],
  });
  if (cost === WRONG_PARTS_COST) {
    const parts = layout.positions[spec.position] ?? [];
    const names = parts.map((part) => part.name);
    const expected = parts[0]?.enclosure === 'pair' ? names.join('|') : `[${names.join(', ')}]`;
    return createError(
      entireOperand,
      `${name} takes \`${expected}\` here, not ${formatActualOperand(entireOperand)}`,
    );
  }
  let operand = getOperandAt(node, spec) ?? entireOperand;
  if (operand.type === 'Vector' && cost !== MISMATCH_COST && spec.lengths.length > 0) {
    operand = findMismatchedElement(operand.elements, spec) ?? operand;
  }
  return createError(operand, `Operand ${spec.name} of ${name} ${formatMismatch(operand, spec)}`);
}

function formatMismatch(operand: Operand, spec: OperandSpec): string {
  if (spec.shape === 'address' && operand.type === 'Address') {
    return operand.unified && !spec.unified ? 'takes no `.unified`' : 'takes no offset';
  }
  if (
    spec.needsSelector &&
    (operand.type === 'Identifier' || operand.type === 'MemberExpression')
  ) {
    return `needs a selector: ${String(spec.selectors).slice(5, -3).replaceAll('|', ', ')}`;
  }
  const isMiscounted = operand.type === 'Vector' && spec.lengths.some((length) => length > 1);
  return `takes ${formatOperandSpec(spec)}, not ${isMiscounted ? operand.elements.length : formatActualOperand(operand)}`;
}
