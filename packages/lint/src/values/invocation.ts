import type { CallSequence, CallValue, Loop, SsaDefinition } from '@ptx/analysis';
import type { Operand, Parameter } from '@ptx/ast';
import type { FunctionAnalyses } from '../analyses.ts';
import { computeBlockIndices, isInLoop } from '../block-order.ts';
import { findReturnStores, getCallee, indexResultLoads } from '../call-facts.ts';
import { applyUnknownFunction, selectValue } from './arithmetic.ts';
import type { BlockShape } from './block-shape.ts';
import { Evaluator, getDestinations } from './evaluator.ts';
import { countZeroBits } from './lanes.ts';
import {
  addValues,
  createOpaque,
  createUniform,
  createUnknown,
  createValue,
  getConstant,
  getVariation,
  getZeroBits,
  joinValues,
  scaleValue,
  createConstant,
  subtractValues,
  replacePointer,
  type Value,
} from './value.ts';

/** Longer dependence chains evaluate to an unknown value, which bounds the recursion. */
const MAX_DEPTH = 200;
const MAX_CALL_DEPTH = 12;

type Phi = Extract<SsaDefinition, { kind: 'phi' }>;

/** The state that a function's invocation shares with those of its callees. */
export interface Budget {
  /** The total instruction count of the callees that may still be evaluated. */
  remainingInstructions: number;
  depth: number;
}

/** One iteration of a loop, counted from 0. */
export interface Iteration {
  readonly loop: Loop;
  readonly count: number;
  /** The invocation that evaluates the code before the loop. */
  readonly outer: Invocation;
}

/** The values of a function's registers for one chain of callers, evaluated on demand in SSA form. */
export class Invocation extends Evaluator {
  /** `null` for a kernel, or for a function that is evaluated with unknown arguments. */
  readonly caller: { readonly invocation: Invocation; readonly call: CallSequence } | null;
  private readonly budget: Budget;
  readonly iteration: Iteration | null;
  private readonly callDepth: number;
  /** By SSA value; a single iteration evaluates few, so it has no array. */
  private readonly values: Record<number, Value | undefined>;
  private readonly cache = new Map<unknown, unknown>();

  constructor(
    fn: FunctionAnalyses,
    shape: BlockShape,
    budget: Budget,
    caller: Invocation['caller'] = null,
    iteration: Iteration | null = null,
  ) {
    super(fn, shape);
    this.budget = budget;
    this.caller = caller;
    this.iteration = iteration;
    this.values = iteration ? {} : new Array(this.ssa.valueCount);
    this.callDepth = caller ? caller.invocation.callDepth + 1 : 0;
  }

  getCached<T>(compute: (invocation: Invocation) => T): T {
    return this.cache.getOrInsertComputed(compute, () => compute(this)) as T;
  }

  /** Returns the invocation that `call` starts, if its callee is defined and within the budget. */
  getCalleeInvocation(call: CallSequence): Invocation | undefined {
    return this.cache.getOrInsertComputed(call, () => {
      const callee = getCallee(this.fn, call);
      const size = callee?.graph.instructions.length ?? Infinity;
      if (this.callDepth >= MAX_CALL_DEPTH || size > this.budget.remainingInstructions)
        return undefined;
      this.budget.remainingInstructions -= size;
      return new Invocation(callee!, this.shape, this.budget, { invocation: this, call });
    }) as Invocation | undefined;
  }

  /** Returns this invocation with the induction variables of a loop fixed. */
  selectIteration(loop: Loop, count: number): Invocation {
    const create = () =>
      new Invocation(this.fn, this.shape, this.budget, this.caller, { loop, count, outer: this });
    return this.cache.getOrInsertComputed(`${loop.header}:${count}`, create) as Invocation;
  }

  /** Returns the part of an argument at `offset`, or the entire argument if it is a register. */
  readArgument(
    call: CallSequence,
    { operand, binding, accesses }: CallValue,
    offset = 0,
    size?: number | null,
  ): Value {
    if (binding?.space !== 'param') return this.readOperand(call.index, operand);
    const [store, ...otherStores] = accesses.filter((access) => access.offset === offset);
    if (
      !store ||
      store.instruction.guard ||
      otherStores.length > 0 ||
      (size ?? store.size) !== store.size
    )
      return createOpaque();
    return this.readOperand(store.index, store.instruction.operands[1]);
  }

  protected readRegister(index: number, operand: Operand): Value | undefined {
    const id = this.ssa.getInputValue(index, operand);
    return id < 0 ? undefined : this.getValue(id);
  }

  private getValue(id: number): Value {
    let value = this.values[id];
    if (value) return value;
    if (this.iteration && !this.isDefinedInLoop(id, this.iteration.loop))
      return this.iteration.outer.getValue(id);
    if (this.budget.depth >= MAX_DEPTH) return createOpaque();
    this.budget.depth++;
    const definition = this.ssa.getDefinition(id);
    if (definition.kind === 'write')
      value = this.evaluateWrite(id, definition.index, definition.previousValue);
    else if (definition.kind === 'phi') value = this.evaluatePhi(id, definition);
    else value = this.readParameter(this.ssa.getRegister(id)?.declaration);
    this.budget.depth--;
    this.values[id] = value;
    return value;
  }

  private evaluateWrite(id: number, index: number, previousId: number): Value {
    const { operands } = this.instructions[index]!;
    const position =
      operands[0]?.type === 'Identifier'
        ? 0
        : getDestinations(operands[0]).findIndex(
            (operand) => this.ssa.getOutputValue(index, operand) === id,
          );
    const result =
      (position < 0 ? undefined : this.evaluateResult(index, position)) ??
      this.evaluateOther(index);
    return previousId < 0
      ? result
      : selectValue(result, this.getValue(previousId), this.readGuard(index) ?? createOpaque());
  }

  /** Evaluates a load, or an operation that is not modelled. */
  private evaluateOther(index: number): Value {
    const { operands } = this.instructions[index]!;
    const { description, accesses, parameterAccess } = this.facts[index]!;
    const variableOperand = operands[1]?.type === 'Address' ? operands[1].base : null;
    const binding =
      parameterAccess && variableOperand && this.ssa.getVariable(index, variableOperand.name);
    if (binding) {
      if (operands[0]?.type === 'Vector')
        return this.fn.node.kind === 'entry' ? createUniform() : createOpaque();
      if (binding.kind !== 'parameter') return this.readCallResult(index);
      return this.readParameter(
        binding.node,
        this.readOperand(index, operands[1]).offset,
        accesses[0]?.size,
      );
    }
    if (!description || description.isConvergent || description.readsCarry) return createOpaque();
    if (description.category === 'atomic')
      return applyUnknownFunction([this.shape.readSpecialRegister('%laneid', '')]);
    // A generic load can be divergent because it can read the stack, whose addresses are opaque.
    const isPlainLoad = description.category === 'memory' && !description.mayStore;
    if (description.resultUniformity !== 'operands' && !isPlainLoad) return createOpaque();
    if (accesses.some(({ space }) => space === 'local' || space === 'param')) return createOpaque();
    const sources =
      accesses.length === 1
        ? [operands[accesses[0]!.position]]
        : operands.slice(1).flatMap(getDestinations);
    return applyUnknownFunction(sources.map((source) => this.readOperand(index, source)));
  }

  private readParameter(node: unknown, offset = 0, size?: number | null): Value {
    const { parameters, kind } = this.fn.node;
    const position = parameters.indexOf(node as Parameter);
    if (position < 0) return createOpaque();
    const key = `${position} ${offset} ${size}`;
    if (this.cache.has(key)) return this.cache.get(key) as Value;
    const argument = this.caller?.call.arguments[position];
    const value = argument
      ? this.caller!.invocation.readArgument(this.caller!.call, argument, offset, size)
      : kind === 'entry'
        ? createUniform(countZeroBits(parameters[position]!.pointer?.align ?? 1))
        : createOpaque();
    this.cache.set(key, value);
    return value;
  }

  private readCallResult(index: number): Value {
    const result = this.fn.getCached(indexResultLoads).get(index);
    const callee = result && this.getCalleeInvocation(result.call);
    const stores = callee?.fn.getCached(findReturnStores) ?? [];
    if (stores.length !== 1 || result!.offset !== 0) return createOpaque();
    const store = stores[0]!;
    const [address, source] = callee!.instructions[store]!.operands;
    const isSamePart =
      callee!.readOperand(store, address).offset === 0 &&
      callee!.facts[store]!.accesses[0]?.size === result!.size;
    return isSamePart ? callee!.readOperand(store, source) : createOpaque();
  }

  private evaluatePhi(id: number, phi: Phi): Value {
    // A cycle through this phi reads the placeholder.
    this.values[id] = createOpaque();
    const loop = this.fn.loops.innermost[phi.block];
    if (loop?.header !== phi.block) return this.joinInputs(phi.inputs);
    const isInitial = (input: number) => !this.isDefinedInLoop(input, loop);
    const initial = this.joinInputs(phi.inputs.filter(isInitial));
    const updates = [...new Set(phi.inputs.filter((input) => !isInitial(input)))];
    if (updates.length === 0) return initial;
    const step = updates.length === 1 ? this.findStep(id, updates[0]!) : undefined;
    if (!step) {
      const isUniform =
        getVariation(initial) === 'uniform' && this.areUpdatesUniform(id, updates, loop);
      return isUniform ? createUniform() : createOpaque();
    }
    if (loop === this.iteration?.loop && getConstant(step) !== undefined) {
      return addValues(initial, scaleValue(step, this.iteration!.count));
    }
    const variation = getVariation(step) === 'uniform' ? 'uniform' : 'opaque';
    const progress = createUnknown(
      variation,
      getZeroBits(step),
      null,
      getConstant(step) !== undefined,
    );
    return addValues(initial, createValue(progress, 0, null, null));
  }

  private joinInputs(inputs: readonly number[]): Value {
    let result: Value | undefined;
    for (const input of inputs) {
      result = result ? joinValues(result, this.getValue(input)) : this.getValue(input);
      // The remaining inputs cannot make it known again, so their dependences are not evaluated.
      if (result.base?.variation === 'opaque' && result.base.zeroBits === 0 && !result.pointer)
        return createOpaque();
    }
    return result ?? createOpaque();
  }

  /** Returns `update - phi`, if a chain of copies and additions computes `update` from `phi`. */
  private findStep(phi: number, update: number): Value | undefined {
    const terms: { index: number; operand: Operand | undefined; isSubtracted: boolean }[] = [];
    const findPath = (id: number, remainingDepth: number): boolean => {
      if (id === phi) return true;
      const definition = id < 0 ? undefined : this.ssa.getDefinition(id);
      if (definition?.kind !== 'write' || definition.previousValue >= 0 || remainingDepth === 0)
        return false;
      const { index } = definition;
      const kind = this.facts[index]!.operation?.kind;
      const [, first, second] = this.instructions[index]!.operands;
      const leadsToPhi = (operand: Operand | undefined) =>
        operand !== undefined &&
        findPath(this.ssa.getInputValue(index, operand), remainingDepth - 1);
      if (kind === 'copy') return leadsToPhi(first);
      if (kind !== 'add' && kind !== 'sub') return false;
      const operand = leadsToPhi(first)
        ? second
        : kind === 'add' && leadsToPhi(second)
          ? first
          : undefined;
      return (
        operand !== undefined && terms.push({ index, operand, isSubtracted: kind === 'sub' }) > 0
      );
    };
    if (!findPath(update, 8)) return undefined;
    const step = terms.reduce(
      (sum, { index, operand, isSubtracted }) =>
        (isSubtracted ? subtractValues : addValues)(sum, this.readOperand(index, operand)),
      createConstant(0),
    );
    return replacePointer(step, null);
  }

  /** Whether the loop computes `updates` by integer operations from `phi` and uniform values. */
  private areUpdatesUniform(phi: number, updates: readonly number[], loop: Loop): boolean {
    const ids = new Set([phi, ...updates]);
    for (const id of ids) {
      if (id === phi) continue;
      if (!this.isDefinedInLoop(id, loop)) {
        if (getVariation(this.getValue(id)) !== 'uniform') return false;
        continue;
      }
      const definition = this.ssa.getDefinition(id);
      if (definition.kind !== 'write' || definition.previousValue >= 0 || ids.size > MAX_DEPTH)
        return false;
      const { index } = definition;
      if (!this.facts[index]!.operation) return false;
      for (const operand of this.instructions[index]!.operands.slice(1)) {
        const input = this.ssa.getInputValue(index, operand);
        if (input >= 0) ids.add(input);
        else if (getVariation(this.readOperand(index, operand)) !== 'uniform') return false;
      }
    }
    return true;
  }

  private isDefinedInLoop(id: number, loop: Loop): boolean {
    const definition = this.ssa.getDefinition(id);
    if (definition.kind === 'phi') return isInLoop(this.fn, loop, definition.block);
    return (
      definition.kind === 'write' &&
      isInLoop(this.fn, loop, this.fn.getCached(computeBlockIndices)[definition.index]!)
    );
  }
}
