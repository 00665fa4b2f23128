// Propagates "no instruction has set this value" through the SSA form of a function.
import type { Operand } from '@ptx/ast';
import { getAccumulatePredicate, type Category } from '@ptx/isa-table';
import type { FunctionAnalyses } from './analyses.ts';
import { collectFacts } from './instruction-facts.ts';

import { getRootInvocation } from './values/invocations.ts';
import { getConstant } from './values/value.ts';

/** Where an undefined value originates. */
export interface UndefinedOrigin {
  /** The SSA value that nothing set. */
  readonly seed: number;
  /** The index of the first instruction that read it, once there is one. */
  readonly readIndex: number | undefined;
}

export type UndefinedValues = ReadonlyMap<number, UndefinedOrigin>;

/** The instructions of these categories compute an undefined result from one undefined input. */
const ARITHMETIC_CATEGORIES = new Set<Category>([
  'integer',
  'extended-precision',
  'float',
  'half',
  'mixed-precision',
  'matrix',
]);

/**
 * Returns the values that are undefined on every path, given that `seeds` are.
 *
 * @param followsMerges - If false, a phi or guarded write is never undefined.
 */
export function propagateUndefined(
  fn: FunctionAnalyses,
  seeds: readonly number[],
  followsMerges: boolean,
): UndefinedValues {
  const { ssa } = fn;
  const values = new Map<number, UndefinedOrigin>(
    seeds.map((seed) => [seed, { seed, readIndex: undefined }]),
  );
  const listDependents = (id: number) => {
    const { instructions, merges } = ssa.getUses(id);
    return [
      ...instructions.flatMap((index) => ssa.getOutputValues(index)),
      ...(followsMerges ? merges : []),
    ];
  };
  // First assume that a loop keeps an undefined initial value undefined, then verify it.
  for (const [id, origin] of values) {
    const { instructions, merges } = ssa.getUses(id);
    for (const index of instructions) {
      const outputs = ssa.getOutputValues(index);
      if (
        outputs.length === 0 ||
        values.has(outputs[0]!) ||
        !followsFromInputs(fn, outputs[0]!, values)
      )
        continue;

      for (const output of outputs) {
        values.set(output, { seed: origin.seed, readIndex: origin.readIndex ?? index });
      }
    }
    for (const merge of followsMerges ? merges : []) {
      const definition = ssa.getDefinition(merge);
      const mayBeCyclic =
        definition.kind === 'phi' &&
        fn.graph.blocks[definition.block]!.predecessors.some((block) => block >= definition.block);
      if (mayBeCyclic || followsFromInputs(fn, merge, values)) values.getOrInsert(merge, origin);
    }
  }
  const seedSet = new Set(seeds);
  const worklist = new Set(values.keys());
  for (const id of worklist) {
    worklist.delete(id);
    if (seedSet.has(id) || !values.has(id) || followsFromInputs(fn, id, values)) continue;
    values.delete(id);
    for (const dependent of listDependents(id)) if (values.has(dependent)) worklist.add(dependent);
  }
  return values;
}

/** Returns the origin of an undefined operand. Compilers leave some lanes of a vector unset, so all must be. */
export function findOrigin(
  fn: FunctionAnalyses,
  index: number,
  operand: Operand | null | undefined,
  values: UndefinedValues,
): UndefinedOrigin | undefined {
  if (!operand) return undefined;
  if (operand.type === 'Address') return findOrigin(fn, index, operand.base, values);
  if (operand.type === 'UnaryExpression') return findOrigin(fn, index, operand.argument, values);
  if (operand.type !== 'Vector') return values.get(fn.ssa.getInputValue(index, operand));
  const origins = operand.elements.map((element) => findOrigin(fn, index, element, values));
  return origins.every(Boolean) ? origins[0] : undefined;
}

function followsFromInputs(fn: FunctionAnalyses, id: number, values: UndefinedValues): boolean {
  const definition = fn.ssa.getDefinition(id);
  if (definition.kind === 'phi') return definition.inputs.every((input) => values.has(input));
  if (definition.kind !== 'write') return false;
  const { index, previousValue } = definition;
  return (previousValue < 0 || values.has(previousValue)) && isResultUndefined(fn, index, values);
}

function isResultUndefined(fn: FunctionAnalyses, index: number, values: UndefinedValues): boolean {
  const node = fn.graph.instructions[index]!;
  const { description, operation } = fn.getCached(collectFacts)[index]!;
  const isUndefined = (operand: Operand | undefined) =>
    findOrigin(fn, index, operand, values) !== undefined;
  const accumulatePredicate = description?.isAsync ? getAccumulatePredicate(node) : undefined;
  if (accumulatePredicate) {
    return (
      isUndefined(node.operands[0]) &&
      Boolean(getConstant(getRootInvocation(fn).readOperand(index, accumulatePredicate)))
    );
  }
  if (!description || description.mayLoad || description.mayStore || description.isCall)
    return false;
  const sources = node.operands.slice(1);
  const ids = sources.map((source) => fn.ssa.getInputValue(index, source));
  const areRegistersUndefined = () =>
    sources.some(isUndefined) &&
    sources.every(
      (source, position) => isUndefined(source) || (ids[position]! < 0 && source.type !== 'Vector'),
    );
  const hasZeroSource = sources.some(
    (source) => source.type === 'IntegerLiteral' && source.raw === '0',
  );
  switch (operation?.kind) {
    case 'select':
      return isUndefined(sources[2]) || (isUndefined(sources[0]) && isUndefined(sources[1]));
    case 'and':
      return !hasZeroSource && areRegistersUndefined();
    case 'mul':
      return !hasZeroSource && sources.some(isUndefined);
    case 'sub':
    case 'compare':
      return ids[0] !== ids[1] && sources.slice(0, 2).some(isUndefined);
    case 'or':
    case 'xor':
      if (operation.kind === 'xor' && ids[0] === ids[1]) return false;
      if (operation.sourceBits === 1) return areRegistersUndefined();
      return sources.some(
        (source, position) => isUndefined(source) && !isMasked(fn, ids[position]!),
      );
    case undefined: {
      // Other instructions can insert or pack defined bits.
      const isInsertion = description.category === 'integer' && sources.length > 3;
      return (ARITHMETIC_CATEGORIES.has(description.category) && !isInsertion) ||
        description.isCompare
        ? sources.some(isUndefined)
        : areRegistersUndefined();
    }
    default:
      return sources.some(isUndefined);
  }
}

/** Compilers assemble a word by masking an undefined one and inserting the defined bits. */
function isMasked(fn: FunctionAnalyses, id: number): boolean {
  if (id < 0) return false;
  const definition = fn.ssa.getDefinition(id);
  const kind =
    definition.kind === 'write'
      ? fn.getCached(collectFacts)[definition.index]!.operation?.kind
      : undefined;
  return kind === 'and' || kind === 'shl' || kind === 'convert' || kind === 'other';
}
