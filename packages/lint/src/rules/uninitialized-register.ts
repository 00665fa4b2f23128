import type { Instruction, Operand } from '@ptx/ast';
import type { FunctionAnalyses } from '../analyses.ts';
import { computeBlockIndices, isInLoop } from '../block-order.ts';
import { findReturnStores, getCallee } from '../call-facts.ts';
import { collectFacts } from '../instruction-facts.ts';
import type { Rule } from '../rule.ts';
import {
  findOrigin,
  propagateUndefined,
  type UndefinedOrigin,
  type UndefinedValues,
} from '../undefined-values.ts';
import { getActiveThreads } from '../values/active-threads.ts';
import { getRootInvocation } from '../values/invocations.ts';
import { getConstant, getVariation, resolveSpace } from '../values/value.ts';

const MAX_CALL_DEPTH = 8;

/** An instruction at which an undefined value has an effect. */
interface Sink {
  readonly index: number;
  readonly node: Instruction;
  readonly use: 'memory' | 'an address' | 'a branch';
  readonly origin: UndefinedOrigin;
  /** True for a store to shared memory, where compilers put the values of dead lanes. */
  readonly isScratch: boolean;
}

export const uninitializedRegister: Rule<'uninitialized-register'> = {
  code: 'uninitialized-register',
  description:
    'A register value that no instruction has set reaches memory, an address or a branch.',
  messages: {
    never: '`{{register}}` is read before any instruction sets it, and its value reaches {{use}}',
    sometimes:
      '`{{register}}` is not set on one path to this instruction, and its value reaches {{use}}',
  },
  create: (context) => ({
    analyzeFunction(fn) {
      const { ssa, graph } = fn;
      const seeds = findUnsetValues(fn);
      if (seeds.length === 0) return;
      const values = propagateUndefined(fn, seeds, true);
      const merges = findPartlyUndefinedMerges(fn, values);
      const mergedValues = propagateUndefined(fn, merges, false);
      const sinks = [
        ...findSinks(fn, values, 0).map((sink) => [sink, 'never'] as const),
        ...findSinks(fn, mergedValues, MAX_CALL_DEPTH)
          .filter((sink) => !sink.isScratch && isInevitable(fn, sink))
          .map((sink) => [sink, 'sometimes'] as const),
      ];
      const reportedKeys = new Set<unknown>();
      for (const [{ index, node, use, origin }, messageId] of sinks) {
        const register = ssa.getRegister(origin.seed)!;
        const reader = graph.instructions[origin.readIndex ?? index]!;
        if (reportedKeys.has(register) || reportedKeys.has(reader)) continue;
        if (getActiveThreads(getRootInvocation(fn), index).threads.length === 0) continue;
        reportedKeys.add(register).add(reader);
        context.report({
          node: reader,
          messageId,
          data: { register: register.name, use },
          related: reader === node ? [] : [{ node, message: `The value reaches ${use} here` }],
        });
      }
    },
  }),
};

/** Returns the entry values of the local registers, and the results of callees that return one. */
function findUnsetValues(fn: FunctionAnalyses): number[] {
  const { ssa } = fn;
  const entryValues = ssa
    .findUsedEntryValues()
    .filter((id) => !fn.node.parameters.includes(ssa.getRegister(id)!.declaration as never));
  const resultLoads = fn.calls
    .filter((call) => getCallee(fn, call)?.getCached(returnsUndefined))
    .flatMap(({ results }) => results[0]?.accesses ?? []);
  return [...entryValues, ...resultLoads.flatMap(({ index }) => ssa.getOutputValues(index))];
}

/** Whether every store to the scalar return parameter has an undefined value. */
function returnsUndefined(fn: FunctionAnalyses): boolean {
  const { returns, parameters } = fn.node;
  if (returns[0]?.dimensions.length !== 0 || parameters.some(({ space }) => space === 'reg'))
    return false;
  const seeds = fn.ssa.findUsedEntryValues();
  if (seeds.length === 0) return false;
  const values = propagateUndefined(fn, seeds, true);
  const isUndefined = (index: number) =>
    findOrigin(fn, index, fn.graph.instructions[index]!.operands[1], values);
  const stores = fn.getCached(findReturnStores);
  return stores.length > 0 && stores.every(isUndefined);
}

/** Returns the merges of one undefined value and one that is set by straight-line code. */
function findPartlyUndefinedMerges(fn: FunctionAnalyses, values: UndefinedValues): number[] {
  const { ssa } = fn;
  const merges = new Set(values.keys().flatMap((id) => ssa.getUses(id).merges));
  return [...merges].filter((id) => {
    const definition = ssa.getDefinition(id);
    if (values.has(id) || ssa.getUses(id).instructions.length === 0) return false;
    if (definition.kind !== 'phi')
      return definition.kind === 'write' && isPartialWrite(fn, definition.index);
    const { inputs, block } = definition;
    if (inputs.length !== 2) return false;
    const isComputed = inputs.some(
      (input) =>
        values.get(input)?.readIndex !== undefined &&
        ssa.getDefinition(input).kind === 'write' &&
        fn.getCached(collectFacts)[getIndex(fn, input)]!.operation?.kind !== 'copy',
    );
    // A loop that sets the register may be known to run at least once.
    const definedInput = inputs.find((input) => !values.has(input))!;
    const source = ssa.getDefinition(definedInput);
    return (
      isComputed ||
      (source.kind === 'write' &&
        fn.loops.innermost[getBlock(fn, definedInput)] === fn.loops.innermost[block])
    );
  });
}

function isPartialWrite(fn: FunctionAnalyses, index: number): boolean {
  const guard =
    fn.getCached(collectFacts)[index]!.description && getRootInvocation(fn).readGuard(index);
  return (
    guard !== undefined && getVariation(guard) !== 'opaque' && getConstant(guard) === undefined
  );
}

/** Whether every execution of the merge that `sink` depends on continues to `sink`. */
function isInevitable(fn: FunctionAnalyses, { index, node, origin }: Sink): boolean {
  if (node.guard && !fn.getCached(collectFacts)[index]!.description!.isTerminator) return false;
  const block = fn.getCached(computeBlockIndices)[index]!;
  const mergeBlock = getBlock(fn, origin.seed);
  const loop = fn.loops.innermost[mergeBlock];
  if (loop && !isInLoop(fn, loop, block)) return false;
  return (
    fn.postDominators.dominates(block, mergeBlock) &&
    (!loop || loop.latches.every((latch) => fn.dominators.dominates(block, latch)))
  );
}

function findSinks(fn: FunctionAnalyses, values: UndefinedValues, callDepth: number): Sink[] {
  const indices = new Set(values.keys().flatMap((id) => fn.ssa.getUses(id).instructions));
  return [...indices]
    .sort((a, b) => a - b)
    .flatMap((index) => findSink(fn, index, values, callDepth) ?? []);
}

function findSink(
  fn: FunctionAnalyses,
  index: number,
  values: UndefinedValues,
  callDepth: number,
): Sink | undefined {
  const node = fn.graph.instructions[index]!;
  const { description, accesses, parameterAccess } = fn.getCached(collectFacts)[index]!;
  const createSink = (
    use: Sink['use'],
    operand: Operand | undefined,
    isScratch = false,
  ): Sink | undefined => {
    const origin = findOrigin(fn, index, operand, values);
    return origin && { index, node, use, origin, isScratch };
  };
  if (!description) return undefined;
  if (parameterAccess === 'store') {
    const origin = findOrigin(fn, index, node.operands[1], values);
    const sink =
      origin && callDepth < MAX_CALL_DEPTH ? findCalleeSink(fn, index, callDepth) : undefined;
    return sink && { ...sink, index, origin: origin! };
  }
  const guardSink = description.hasSideEffects
    ? createSink('a branch', node.guard?.predicate)
    : undefined;
  if (guardSink || description.isBranch)
    return guardSink ?? createSink('a branch', node.operands[0]);
  for (const { position, space, direction, size } of accesses) {
    const address = node.operands[position];
    const addressSink = createSink('an address', address);
    if (addressSink) return addressSink;
    if (direction === 'load' || !address) continue;
    const sink = node.operands
      .slice(position + 1)
      .map((operand) => (operand.type === 'Address' ? undefined : createSink('memory', operand)))
      .find(Boolean);
    // Compilers copy padding bytes and empty structures.
    if (!sink || (size === 1 && sink.origin.readIndex === undefined)) continue;
    const actualSpace = resolveSpace(
      space,
      getRootInvocation(fn).readAddress(index, address, space),
    );
    if (actualSpace !== 'local') return { ...sink, isScratch: actualSpace !== 'global' };
  }
  return undefined;
}

/** Returns the effect that the argument stored at `index` has in the callee. */
function findCalleeSink(fn: FunctionAnalyses, index: number, callDepth: number): Sink | undefined {
  const { call, position } = fn.getCached(indexArgumentStores).get(index) ?? {};
  const callee = call && getCallee(fn, call);
  const parameter = callee?.node.parameters[position!];
  if (!callee || parameter?.dimensions.length !== 0) return undefined;
  const sinks = callee.getCached(createSinkCache);
  if (!sinks.has(parameter)) {
    const seeds = callee.graph.instructions.flatMap(({ operands: [, address] }, load) =>
      address?.type === 'Address' &&
      address.base &&
      callee.ssa.getVariable(load, address.base.name)?.node === parameter
        ? callee.ssa.getOutputValues(load)
        : [],
    );
    // A conditional use can be what makes an unset argument acceptable.
    const isUnconditional = ({ index }: Sink) =>
      callee.postDominators.dominates(callee.getCached(computeBlockIndices)[index]!, 0);
    sinks.set(
      parameter,
      findSinks(callee, propagateUndefined(callee, seeds, true), callDepth + 1).find(
        isUnconditional,
      ),
    );
  }
  return sinks.get(parameter);
}

const createSinkCache = () => new Map<unknown, Sink | undefined>();

function indexArgumentStores({ calls }: FunctionAnalyses) {
  return new Map(
    calls.flatMap((call) =>
      call.arguments.flatMap(({ accesses }, position) =>
        accesses.map(({ index }) => [index, { call, position }] as const),
      ),
    ),
  );
}

function getIndex({ ssa }: FunctionAnalyses, id: number): number {
  const definition = ssa.getDefinition(id);
  return definition.kind === 'write' ? definition.index : -1;
}

function getBlock(fn: FunctionAnalyses, id: number): number {
  const definition = fn.ssa.getDefinition(id);
  return definition.kind === 'phi'
    ? definition.block
    : (fn.getCached(computeBlockIndices)[getIndex(fn, id)] ?? 0);
}
