import { spelling, type Operand } from '@ptx/ast';
import { SLOT_BYTES, THREAD } from '../memory/address-map.ts';
import type { Thread } from '../runtime/thread.ts';
import type { FunctionCompiler } from './function-compiler.ts';
import type { HostFunction } from './kernel-builder.ts';
import { OperandAccess, type ScalarOperand } from './operands.ts';
import { isZeroConstant } from './registers.ts';
import type { UninitializedUse } from './site-info.ts';
import type { Site, Wait } from './sites.ts';
import type { ResolvedInstruction } from './symbols.ts';
import { createConstant, getDataType, getIntegerType, storeThreadField } from './wat.ts';
import type { Expression, ValueType } from './wat.ts';

/** A value that is passed to TypeScript in one of a thread's slots. */
export interface SlotValue {
  readonly type: ValueType;
  readonly value: Expression;
  readonly shadow?: Expression;
}

/** What the semantics of one instruction emit their code through. */
export class Emitter extends OperandAccess {
  readonly compiler: FunctionCompiler;

  constructor(compiler: FunctionCompiler, instruction: ResolvedInstruction) {
    super(compiler.builder, compiler.code, instruction);
    this.compiler = compiler;
  }

  bindValue(type: ValueType, value: Expression): Expression {
    return this.code.bindValue(type, value);
  }

  addSite(details: Pick<Site, 'access' | 'wait' | 'execute'> = {}): number {
    const functionName = this.compiler.resolved.declaration.id.name;
    return this.builder.addSite({ instruction: this.instruction.node, functionName, ...details });
  }

  /**
   * Returns a call of a pure TypeScript function.
   *
   * @param key Tells apart functions that instructions of one spelling may call.
   */
  callFunction(
    key: string,
    resultType: ValueType,
    implementation: HostFunction,
    values: readonly SlotValue[],
  ): Expression {
    const { imports } = this.builder;
    const parameterTypes = values.map(({ type }) => type);
    const { index } = imports.getOrInsertComputed(
      `${spelling(this.instruction.node)} ${key} ${parameterTypes.join()}`,
      () => ({ index: imports.size, parameterTypes, resultType, implementation }),
    );
    return `(call $import${index} ${values.map(({ value }) => value).join(' ')})`;
  }

  /** Reads an operand for `callFunction`, `callRuntime` or `suspend`. */
  readValue(operand: ScalarOperand, typeName: string): SlotValue {
    const { valueType: type } = getDataType(typeName);
    return {
      type,
      value: this.read(operand, typeName),
      shadow: this.readShadow(operand, typeName),
    };
  }

  readValues(operand: Operand, typeName: string): SlotValue[] {
    return this.listElements(operand).map((element) => this.readValue(element, typeName));
  }

  /** Reads an optional 32-bit operand that steers the instruction, and so must be initialized. */
  readControl(operand: Operand | undefined, defaultValue = 0, typeName = 'u32'): SlotValue {
    if (!operand) return { type: 'i32', value: createConstant('i32', defaultValue) };
    this.requireInitialized(this.testRegisterShadows([this.findRegister(operand)]), 'branch');
    return { type: getDataType(typeName).valueType, value: this.read(operand, typeName) };
  }

  /** Runs `execute` for this thread, with `values` in its slots. */
  callRuntime(values: readonly SlotValue[], execute: (thread: Thread) => void): void {
    this.writeSlots(values);
    this.code.emit(`(call $execute (local.get $thread) (i32.const ${this.addSite({ execute })}))`);
  }

  /** Lets other threads run, until `wait` is satisfied. */
  suspendThread(wait: Wait, values: readonly SlotValue[] = []): void {
    this.writeSlots(values);
    this.code.emit(storeThreadField(THREAD.state, `(i32.const ${this.addSite({ wait })})`));
    this.compiler.emitSuspension();
  }

  /** Assigns the result in a slot to a destination. */
  writeFromSlot(operand: ScalarOperand | undefined, typeName: string, slot: number): void {
    const { valueType, integerType } = getDataType(typeName);
    const offset = this.reserveSlot(slot);
    const loadField = (type: ValueType, at: number) =>
      `(${type}.load offset=${at} (local.get $thread))`;
    this.write(operand, typeName, loadField(valueType, offset), () =>
      loadField(integerType, offset + 8),
    );
  }

  /** Assigns the results in consecutive slots to the elements of a destination. */
  writeFromSlots(operand: Operand, typeName: string, firstSlot: number): void {
    this.listElements(operand).forEach((element, index) =>
      this.writeFromSlot(element, typeName, firstSlot + index),
    );
  }

  /** Reports a use of an uninitialized value if `test` is nonzero. */
  requireInitialized(test: Expression, use: UninitializedUse): void {
    if (isZeroConstant(test)) return;
    this.code.emitIf(test, () =>
      this.callRuntime([], (thread) => thread.launch.initialization.reportUse(thread, use)),
    );
  }

  /** Ends the launch with an error. */
  emitFailure(code: 'trap' | 'unsupported-instruction' | 'stack-overflow', message: string): void {
    this.callRuntime([], (thread) => thread.throwFault(code, message));
    this.code.emit('unreachable');
  }

  private reserveSlot(slot: number): number {
    this.builder.slotCount = Math.max(this.builder.slotCount, slot + 1);
    return THREAD.slots + slot * SLOT_BYTES;
  }

  private writeSlots(values: readonly SlotValue[]): void {
    values.forEach(({ type, value, shadow }, slot) => {
      const offset = this.reserveSlot(slot);
      this.code.emit(`(${type}.store offset=${offset} (local.get $thread) ${value})`);
      if (shadow === undefined || !this.builder.options.sanitize) return;
      this.code.emit(
        `(${getIntegerType(type)}.store offset=${offset + 8} (local.get $thread) ${shadow})`,
      );
    });
  }
}
