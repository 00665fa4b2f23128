import type { Operand } from '@ptx/ast';
import type { FunctionAnalyses } from '../analyses.ts';
import { selectValue } from '../values/arithmetic.ts';
import { Evaluator, getDestinations } from '../values/evaluator.ts';
import {
  createConstant,
  createOpaque,
  createUniform,
  getConstant,
  joinValues,
  type Value,
  type Variable,
} from '../values/value.ts';
import type { PathState, Site, StackSlots } from './path-state.ts';
import type { Trace } from './trace.ts';

/** The registers, parameters and stack accesses of one call. */
export class Frame extends Evaluator {
  state: PathState;
  readonly trace: Trace;
  readonly site: Site | null;
  /** The number of loops around the call, in all callers. */
  readonly outerLoopDepth: number;
  /** By register: the last step at which an instruction other than a copy computed its value. */
  readonly computeSteps: number[];
  /** The values of the registers that one instruction writes, which all paths can share. */
  private readonly registers: (Value | undefined)[];
  private readonly pathSlots: readonly number[];
  private readonly stackVariables = new Set<Variable>();
  private readonly aliases = new Map<Variable, Value>();

  constructor(
    fn: FunctionAnalyses,
    trace: Trace,
    state: PathState,
    site: Site | null,
    outerLoopDepth: number,
  ) {
    super(fn, trace.shape);
    this.trace = trace;
    this.state = state;
    this.site = site;
    this.outerLoopDepth = outerLoopDepth;
    this.pathSlots = fn.getCached(assignPathSlots);
    this.registers = this.pathSlots.map(() => undefined);
    this.computeSteps = this.pathSlots.map(() => -1);
  }

  /** Makes the parameters of this frame refer to the `.param` variables of its caller. */
  bindParameters(argumentValues: readonly Value[], resultValues: readonly Value[]): void {
    const { parameters, returns } = this.fn.node;
    for (const [declarations, values] of [
      [parameters, argumentValues],
      [returns, resultValues],
    ] as const) {
      declarations.forEach((parameter, position) => {
        const value = values[position] ?? createOpaque();
        if (parameter.space !== 'reg')
          return void this.aliases.set(this.variables.getParameter(parameter), value);
        const register = this.fn.flow.registers.find(
          ({ declaration }) => declaration === parameter,
        );
        if (register && declarations === parameters) this.setRegister(register.index, value);
      });
    }
    this.trace.clearParameters(resultValues);
  }

  /** Releases the stack variables of this call in the state with which it returns. */
  releaseStack(state: PathState): void {
    for (const variable of this.stackVariables) state.stack.delete(variable);
  }

  getRegisterIndex(id: number): number {
    return this.ssa.getRegister(id)?.index ?? -1;
  }

  getRegister(register: number): Value | undefined {
    const slot = this.pathSlots[register]!;
    return slot < 0 ? this.registers[register] : this.state.registers[slot];
  }

  /** Sets every register that the instruction writes; `undefined` represents an unknown value. */
  setOutputs(index: number, value: Value | undefined, isComputed: boolean): void {
    for (const id of this.ssa.getOutputValues(index)) {
      const register = this.getRegisterIndex(id);
      this.setRegister(register, value);
      this.computeSteps[register] = isComputed ? this.trace.step : -1;
    }
  }

  /** Executes the register and stack effects of an instruction. */
  executeInstruction(index: number, guard: Value | undefined): void {
    const { operands } = this.instructions[index]!;
    const { accesses, role, operation } = this.facts[index]!;
    const access = accesses.length === 1 ? accesses[0]! : undefined;
    const address =
      access && access.space !== 'global' && access.space !== 'shared'
        ? this.readOperand(index, operands[access.position])
        : undefined;
    const isPrivate = address?.pointer?.space === 'local' || address?.pointer?.space === 'param';
    if (isPrivate && access!.direction === 'store')
      return this.storePrivate(index, address, access!.size, guard);
    if (!isPrivate && !operation && !role) return this.setOutputs(index, undefined, true);
    const destinations = getDestinations(operands[0]);
    const elementSize = (access?.size ?? NaN) / destinations.length;
    const results = destinations.map((_, position) => {
      if (isPrivate) return this.loadPrivate(address, position * elementSize, elementSize);
      // A wait loop ends when the wait succeeds.
      return role === 'mbarrier-wait' && position === 0
        ? createConstant(1)
        : this.evaluateResult(index, position);
    });
    const isCopy = isPrivate || operation?.kind === 'copy';
    const source = isCopy && operands[1] ? this.findRegister(index, operands[1]) : -1;
    destinations.forEach((destination, position) => {
      const id = this.ssa.getOutputValue(index, destination);
      if (id < 0) return;
      const register = this.getRegisterIndex(id);
      const [result, previous] = [results[position], this.getRegister(register)];
      this.setRegister(
        register,
        guard && result && previous ? selectValue(result, previous, guard) : result,
      );
      this.computeSteps[register] = isCopy ? (this.computeSteps[source] ?? -1) : this.trace.step;
    });
  }

  /** Returns the index of the scalar register `operand`, or -1. */
  findRegister(index: number, operand: Operand): number {
    return operand.type === 'Address'
      ? -1
      : (this.fn.flow.getRegister(index, operand)?.index ?? -1);
  }

  protected readRegister(index: number, operand: Operand): Value | undefined {
    const register = this.findRegister(index, operand);
    if (register < 0) return undefined;
    let value = this.getRegister(register);
    if (!value) this.setRegister(register, (value = createOpaque()));
    return value;
  }

  protected override readVariableAddress(index: number, name: string): Value | undefined {
    const address = super.readVariableAddress(index, name);
    if (address?.pointer?.space === 'shared') return this.trace.getSharedAddress(address);
    if (address?.pointer?.space === 'local') this.stackVariables.add(address.pointer.variable!);
    return address && (this.aliases.get(address.pointer!.variable!) ?? address);
  }

  private setRegister(register: number, value: Value | undefined): void {
    const slot = this.pathSlots[register]!;
    // On a path, `undefined` means that the register has not been written.
    if (slot >= 0) this.state.registers[slot] = value ?? createOpaque();
    else this.registers[register] = value;
  }

  private loadPrivate(
    { base, lanes, offset, pointer }: Value,
    delta: number,
    size: number,
  ): Value | undefined {
    const variable = lanes ? null : base?.variable;
    if (!variable) return undefined;
    if (pointer!.space === 'local') {
      const slot = this.state.stack.get(variable)?.get(offset + delta);
      return slot?.size === size ? slot.value : undefined;
    }
    const values = this.trace.parameters.getOrInsertComputed(variable, () => new Map());
    return values.getOrInsertComputed(offset + delta, () =>
      this.site === null ? createUniform() : createOpaque(),
    );
  }

  private storePrivate(
    index: number,
    { base, lanes, offset, pointer }: Value,
    size: number | null,
    guard: Value | undefined,
  ): void {
    const { variable, space } = pointer!;
    if (!variable) return this.state.stack.clear();
    if (lanes || !base?.variable || size === null || (guard && getConstant(guard) === undefined)) {
      this.trace.parameters.delete(variable);
      return void this.state.stack.delete(variable);
    }
    const values = getDestinations(this.instructions[index]!.operands[1]).map((source) =>
      this.readOperand(index, source),
    );
    const elementSize = size / values.length;
    if (space === 'param') {
      const slots = this.trace.parameters.getOrInsertComputed(variable, () => new Map());
      const isResult = this.aliases.values().some((alias) => alias.base === base);
      values.forEach((value, position) => {
        const key = offset + position * elementSize;
        slots.set(key, isResult && slots.has(key) ? joinValues(slots.get(key)!, value) : value);
      });
      return;
    }
    const previous: StackSlots = this.state.stack.get(variable) ?? new Map();
    const slots = new Map(
      previous
        .entries()
        .filter(([start, slot]) => start >= offset + size || start + slot.size <= offset),
    );
    values.forEach((value, position) =>
      slots.set(offset + position * elementSize, { size: elementSize, value }),
    );
    this.state.stack.set(variable, slots);
  }
}

/** Returns each register's index in `PathState.registers`, or -1 if at most one instruction writes it. */
function assignPathSlots({ flow, graph, ssa }: FunctionAnalyses): number[] {
  const writeCounts = flow.registers.map(({ declaration }): number =>
    declaration.type === 'Parameter' ? 1 : 0,
  );
  graph.instructions.forEach((_, index) => {
    for (const id of ssa.getOutputValues(index)) writeCounts[ssa.getRegister(id)!.index]!++;
  });
  let slotCount = 0;
  return writeCounts.map((count) => (count > 1 ? slotCount++ : -1));
}
