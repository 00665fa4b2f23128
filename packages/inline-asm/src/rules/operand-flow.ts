import {
  analyzeConstants,
  controlFlowGraph,
  dataFlow,
  type Constants,
  type ControlFlowGraph,
} from '@ptx/analysis';
import type { Fix, Identifier, Instruction } from '@ptx/ast';
import {
  forEachName,
  getAccumulatePredicate,
  getAddressTakenOperand,
  getControlFlowKind,
} from '@ptx/isa-table';
import { getOperandIndex, isUnknownConstant } from '../check/fragment.ts';
import { mapSpan } from '../mapped-text.ts';
import type { AsmOperand } from '../types.ts';
import type { RuleContext } from './rule.ts';

/** The operands that one instruction accesses, by index. */
interface Step {
  readonly node: Instruction;
  readonly reads: Map<number, Identifier>;
  readonly writes: Map<number, Identifier>;
  successors: readonly Step[];
}

/** Reports `asm-input-written`, `asm-output-read` and `asm-early-clobber`. */
export function checkOperandFlow(context: RuleContext): void {
  const { operands } = context.unit.variant;
  const { function: wrapper, instructions } = context.fragment;
  if (!wrapper || operands.length === 0 || instructions.length === 0) return;
  const steps = instructions.map(createStep);
  if (instructions.some((node) => getControlFlowKind(node) !== null)) {
    linkSteps(steps, controlFlowGraph(context.fragment.module, wrapper));
  } else
    for (const [index, step] of steps.entries())
      step.successors = steps.slice(index + 1, index + 2);
  removeUnusedAccumulators(context, steps);
  const tiedIndices = new Set(operands.map(({ tiedIndex }) => tiedIndex));
  const inputs = operands.filter(({ direction }) => direction === 'input');
  const inputTypes = new Set(inputs.map(({ dataType }) => dataType));
  const inputExpressions = new Set(inputs.map(({ expression }) => expression));
  for (const [index, operand] of operands.entries()) {
    if (operand.dataType === null) continue;
    if (operand.direction === 'input') checkInput(context, steps, index);
    else {
      const isReadWrite = operand.direction === 'inout' || tiedIndices.has(index);
      if (!isReadWrite && checkOutput(context, steps, index)) continue;
      const canAlias =
        inputTypes.has(operand.dataType) &&
        (!isReadWrite || inputExpressions.has(operand.expression));
      if (canAlias && steps.length > 1 && !operand.isEarlyClobber)
        checkEarlyClobber(context, steps, index, isReadWrite);
    }
  }
}

function createStep(node: Instruction): Step {
  const step: Step = { node, reads: new Map(), writes: new Map(), successors: [] };
  forEachName(node, (id, role) => {
    const index = getOperandIndex(id.name);
    if (index === undefined) return;
    if (role !== 'write') step.reads.getOrInsert(index, id);
    if (role === 'write' || role === 'readwrite') step.writes.getOrInsert(index, id);
  });
  return step;
}

/** A matrix instruction does not read its accumulator if a constant can disable accumulation. */
function removeUnusedAccumulators({ fragment, unit }: RuleContext, steps: readonly Step[]): void {
  const { operands } = unit.variant;
  if (!operands.some(({ direction }) => direction === 'output')) return;
  let constants: Constants | undefined;
  for (const { node, reads, writes } of steps) {
    const predicate = getAccumulatePredicate(node);
    if (!predicate) continue;
    constants ??= analyzeConstants(dataFlow(controlFlowGraph(fragment.module, fragment.function!)));
    const value = constants.getConstant(node, predicate);
    if (value === 0n || (value !== undefined && operands.some(isUnknownConstant)))
      for (const index of writes.keys()) reads.delete(index);
  }
}

function linkSteps(steps: readonly Step[], { blocks }: ControlFlowGraph): void {
  for (const { first, instructions, successors } of blocks) {
    const last = first + instructions.length - 1;
    for (let index = first; index < last; index++) steps[index]!.successors = [steps[index + 1]!];
    if (last >= first)
      steps[last]!.successors = successors.flatMap((block) => steps[blocks[block]!.first] ?? []);
  }
}

/** Returns the steps that control reaches from `starts` without passing one that `isBoundary`. */
function findReachableSteps(starts: readonly Step[], isBoundary: (step: Step) => boolean): Step[] {
  const reached = new Set(starts);
  for (const step of reached)
    if (!isBoundary(step)) for (const next of step.successors) reached.add(next);
  return [...reached];
}

function checkInput(context: RuleContext, steps: readonly Step[], index: number): void {
  const id = steps.find(({ writes }) => writes.has(index))?.writes.get(index);
  if (!id) return;
  const operand = context.unit.variant.operands[index]!;
  context.report({
    code: 'asm-input-written',
    message: `${context.formatOperand(index)} is written, but it is an input, and the compiler assumes that it keeps its value`,
    ...context.mapSpan(id),
    data: { operandIndex: index },
    related: [{ start: operand.start, end: operand.end, message: 'Declared as an input here' }],
  });
}

function checkOutput(context: RuleContext, steps: readonly Step[], index: number): boolean {
  const reachable = findReachableSteps([steps[0]!], ({ writes }) => writes.has(index));
  const id = reachable.find(({ reads }) => reads.has(index))?.reads.get(index);
  if (!id) return false;
  const operand = context.unit.variant.operands[index]!;
  const { text } = operand.constraint;
  const replacement = context.language === 'rust' ? `in${text}` : text.replace('=', '+');
  const hint =
    context.language === 'python'
      ? `tie an input to it with the constraint \`${index}\``
      : `use \`${replacement}\``;
  context.report({
    code: 'asm-output-read',
    message: `${context.formatOperand(index)} is read before it is written, but \`${text}\` gives it no initial value; ${hint}`,
    ...context.mapSpan(id),
    data: { operandIndex: index },
    related: [{ start: operand.start, end: operand.end, message: 'Declared as write-only here' }],
    fixes: context.language === 'cuda' ? createConstraintFixes(context, operand, replacement) : [],
  });
  return true;
}

function checkEarlyClobber(
  context: RuleContext,
  steps: readonly Step[],
  index: number,
  isReadWrite: boolean,
): void {
  const { operands } = context.unit.variant;
  const output = operands[index]!;
  // A read-write operand has a value on entry, so it can share a register only with an equal input.
  const canShareRegister = ({ direction, dataType, expression }: AsmOperand) =>
    direction === 'input' &&
    dataType === output.dataType &&
    (!isReadWrite || (expression !== '' && expression === output.expression));

  for (const writer of steps.filter(({ writes }) => writes.has(index))) {
    const copySource = getAddressTakenOperand(writer.node);
    const copiedName = copySource?.type === 'Identifier' ? copySource.name : undefined;
    const reachable = findReachableSteps(
      writer.successors,
      ({ node, writes }) => !node.guard && writes.has(index),
    );
    for (const reader of reachable) {
      if (haveOppositeGuards(writer.node, reader.node)) continue;
      for (const [inputIndex, id] of reader.reads) {
        if (id.name === copiedName || !canShareRegister(operands[inputIndex]!)) continue;
        const { text } = output.constraint;
        const replacement =
          context.language === 'rust' ? text.replace('late', '') : text.replace(/[=+]/, '$&&');
        const input = context.formatOperand(inputIndex);
        context.report({
          code: 'asm-early-clobber',
          message: `${context.formatOperand(index)} is written before the input ${input} is read, and the compiler can assign one register to both; use \`${replacement}\``,
          ...context.mapSpan(writer.writes.get(index)!),
          data: { operandIndex: index, inputIndex },
          related: [{ ...context.mapSpan(id), message: `${input} is read here` }],
          fixes: createConstraintFixes(context, output, replacement),
        });
        return;
      }
    }
  }
}

function haveOppositeGuards(
  { guard: first }: Instruction,
  { guard: second }: Instruction,
): boolean {
  return (
    !!first && first.predicate.name === second?.predicate.name && first.negated !== second.negated
  );
}

function createConstraintFixes(
  { source }: RuleContext,
  { constraint }: AsmOperand,
  text: string,
): Fix[] {
  const span = mapSpan(constraint, { start: 0, end: constraint.text.length })!;
  // A constraint that is assembled from several literals cannot be replaced as a whole.
  const isLiteral = source.slice(span.start, span.end) === constraint.text;
  return isLiteral ? [{ title: `Replace with ${text}`, text, ...span }] : [];
}
