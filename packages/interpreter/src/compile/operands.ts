import { build, evaluateInteger, isConstant, type Constant, type Operand } from '@ptx/ast';
import { encodeConstant } from '../load/initializers.ts';
import { BLOCK, SHARED_RANK_SHIFT, THREAD } from '../memory/address-map.ts';
import type { FunctionCode } from './function-code.ts';
import type { KernelBuilder } from './kernel-builder.ts';
import { combineBits, convertFromRegister, convertToRegister, getPartIndex } from './registers.ts';
import { getRegisterPart, spreadShadow, testShadow } from './registers.ts';
import { readSpecialRegister } from './special-registers.ts';
import { UnsupportedInstructionError } from './symbols.ts';
import type { NameSymbol, RegisterSymbol, ResolvedInstruction, VariableSymbol } from './symbols.ts';
import { castBits, createConstant, createInt32, getDataType, loadThreadField } from './wat.ts';
import type { Expression, IntegerType } from './wat.ts';

/** An operand, or one 64-bit half of a 128-bit one. */
export type ScalarOperand =
  Operand | { readonly type: 'Half'; readonly operand: Operand; readonly half: number };

function getComponentIndex(property: string): number {
  return 'xyzwrgba'.indexOf(property) % 4;
}

/** Reads and writes the operands of one instruction, with their shadows. */
export class OperandAccess {
  readonly code: FunctionCode;
  readonly builder: KernelBuilder;
  readonly instruction: ResolvedInstruction;
  private sourceShadowTest: Expression | undefined;

  constructor(builder: KernelBuilder, code: FunctionCode, instruction: ResolvedInstruction) {
    this.builder = builder;
    this.code = code;
    this.instruction = instruction;
  }

  findSymbol(operand: ScalarOperand): NameSymbol | undefined {
    if (operand.type === 'Half') return this.findSymbol(operand.operand);
    if (operand.type === 'MemberExpression') return this.findSymbol(operand.object);
    return operand.type === 'Identifier' ? this.instruction.symbols.get(operand.name) : undefined;
  }

  findRegister(operand: ScalarOperand): RegisterSymbol | undefined {
    const symbol = this.findSymbol(operand);
    return symbol?.kind === 'register' ? symbol : undefined;
  }

  /** Returns the value of an integer constant, or `undefined` for any other operand. */
  findConstant(operand: Operand): number | undefined {
    const value = isConstant(operand) ? evaluateInteger(operand) : undefined;
    return value === undefined ? undefined : Number(BigInt.asIntN(64, value));
  }

  /** Lists the elements of `{a, b}` or of a vector register; a scalar is its own only element. */
  listElements(operand: Operand, specialRegisterLength = 1): readonly Operand[] {
    if (operand.type === 'Vector') return operand.elements;
    if (operand.type !== 'Identifier') return [operand];
    const length = this.findSymbol(operand)
      ? this.findRegister(operand)?.vectorLength
      : specialRegisterLength;
    if (!length || length === 1) return [operand];
    return [...'xyzw'.slice(0, length)].map((property) =>
      build.memberExpression(operand, property),
    );
  }

  /** Lists the elements as values of at most 64 bits, and returns the type of those. */
  listScalars(operand: Operand, typeName: string): [readonly ScalarOperand[], string] {
    if (typeName !== 'b128') return [this.listElements(operand), typeName];
    return [[0, 1].map((half) => ({ type: 'Half', operand, half })), 'b64'];
  }

  /** Returns the value; one of under 32 bits is extended as its type requires. */
  read(operand: ScalarOperand, typeName: string): Expression {
    const type = getDataType(typeName);
    const register = this.findRegister(operand);
    if (register) {
      const { value } = this.getPart(register, operand);
      const contents = this.code.readCell(value);
      return convertFromRegister(contents, value.type, register.dataType, type, type.valueType);
    }
    const [value, valueType] = this.readImmediate(operand, typeName);
    if (valueType === type.valueType && type.bits >= 32) return value;
    return convertFromRegister(value, valueType, getDataType('b64'), type, type.valueType);
  }

  /** Returns the bits of the value as an integer. */
  readBits(operand: ScalarOperand, typeName: string): Expression {
    const { valueType, integerType } = getDataType(typeName);
    const register = this.findRegister(operand);
    if (register && valueType !== integerType) return this.read(operand, `b${valueType.slice(1)}`);
    return castBits(this.read(operand, typeName), valueType, integerType);
  }

  /** Returns the uninitialized bits of the value. */
  readShadow(operand: ScalarOperand, typeName: string): Expression {
    if (operand.type === 'UnaryExpression') return this.readShadow(operand.argument, typeName);
    const type = getDataType(typeName);
    const register = this.findRegister(operand);
    const shadow = register && this.getPart(register, operand).shadow;
    if (!shadow) return createConstant(type.integerType, 0);
    const contents = this.code.readCell(shadow);
    return convertFromRegister(contents, shadow.type, register.dataType, type, type.integerType);
  }

  /** Returns an i32 that is nonzero if any bit of any of the registers is uninitialized. */
  testRegisterShadows(registers: readonly (RegisterSymbol | undefined)[]): Expression {
    const tests = registers.flatMap((register) => {
      if (!register?.needsShadow) return [];
      const isScalar = register.vectorLength === null;
      const parts = isScalar ? [getRegisterPart(this.code, register, 0)] : [];
      return parts.map(({ shadow }) => testShadow(this.code.readCell(shadow!), shadow!.type));
    });
    return combineBits('i32', ...tests);
  }

  /**
   * Assigns to a destination. An instruction with several must `bind` its values first.
   *
   * @param getShadow Returns the uninitialized bits. By default all are, if any source has one.
   */
  write(
    operand: ScalarOperand | undefined,
    typeName: string,
    value: Expression,
    getShadow?: () => Expression,
  ): void {
    const register = operand && this.findRegister(operand);
    if (!register) {
      const target = operand?.type === 'Half' ? operand.operand : operand;
      if (target === undefined || target.type === 'Sink') return;
      throw new UnsupportedInstructionError('its destination is not a register of the function');
    }
    const type = getDataType(typeName);
    const { value: valueCell, shadow: shadowCell } = this.getPart(register, operand);
    const { code } = this;
    if (shadowCell) {
      const shadow = getShadow ? getShadow() : this.getDefaultShadow(type.bits, type.integerType);
      code.writeCell(
        shadowCell,
        convertToRegister(shadow, type.integerType, type, register.dataType, shadowCell.type),
      );
    }
    code.writeCell(
      valueCell,
      convertToRegister(value, type.valueType, type, register.dataType, valueCell.type),
    );
  }

  /** Returns the address of a variable in its own state space. */
  getVariableAddress({ space, address }: VariableSymbol): [Expression, IntegerType] {
    if (space === 'global') return [createConstant('i64', address), 'i64'];
    if (space === 'local')
      return [`(i32.add (local.get $localStart) (i32.const ${address}))`, 'i32'];
    if (space !== 'shared') return [createInt32(address), 'i32'];
    const rank = `(i32.load offset=${BLOCK.rank} ${loadThreadField(THREAD.blockRecord)})`;
    return [
      `(i32.add (i32.shl ${rank} (i32.const ${SHARED_RANK_SHIFT})) (i32.const ${address}))`,
      'i32',
    ];
  }

  private getDefaultShadow(bits: number, type: IntegerType): Expression {
    const test = (this.sourceShadowTest ??= this.code.bindValue(
      'i32',
      this.testRegisterShadows(this.instruction.sources),
    ));
    return bits === 1 ? `(i32.ne ${test} (i32.const 0))` : spreadShadow(test, type);
  }

  private getPart(register: RegisterSymbol, operand: ScalarOperand) {
    const component = operand.type === 'MemberExpression' ? getComponentIndex(operand.property) : 0;
    const partIndex = getPartIndex(component, operand.type === 'Half' ? operand.half : 0);
    return getRegisterPart(this.code, register, partIndex);
  }

  /** Reads anything but a register: a constant, an address, a special register or a negation. */
  private readImmediate(operand: ScalarOperand, typeName: string): [Expression, IntegerType] {
    const type = getDataType(typeName);
    switch (operand.type) {
      case 'Identifier':
        return this.readName(operand.name, 0);
      case 'MemberExpression':
        return this.readName(operand.object.name, getComponentIndex(operand.property));
      case 'Sink':
        return [createInt32(0), 'i32'];
      case 'OffsetExpression':
        if (operand.base.type !== 'Identifier') break;
        return [
          `(i64.add ${this.read(operand.base, 'b64')} ${this.read(operand.offset, 'b64')})`,
          'i64',
        ];
      case 'ArrayElement': {
        const variable = this.findSymbol(operand.array);
        if (variable?.kind !== 'variable') break;
        const index = castBits(this.read(operand.index, 's32'), 'i32', 'i64', true);
        const offset = `(i64.mul ${index} (i64.const ${variable.elementSize}))`;
        return [`(i64.add ${this.read(operand.array, 'b64')} ${offset})`, 'i64'];
      }
      case 'UnaryExpression':
        if (operand.operator === '!' && operand.argument.type === 'Identifier')
          return [`(i32.eqz ${this.read(operand.argument, 'pred')})`, 'i32'];
    }
    if (operand.type === 'Half' || !isConstant(operand))
      throw new UnsupportedInstructionError(
        'an operand has a form that the interpreter cannot read',
      );
    return [
      createConstant(type.integerType, encodeConstant(operand as Constant, type)),
      type.integerType,
    ];
  }

  private readName(name: string, component: number): [Expression, IntegerType] {
    const symbol = this.instruction.symbols.get(name);
    if (symbol?.kind === 'variable') return this.getVariableAddress(symbol);
    if (symbol?.kind === 'function')
      return [createInt32(this.builder.image.getFunctionAddress(symbol.declaration)), 'i32'];
    const value = symbol ? undefined : readSpecialRegister(this.code, name, component);
    if (!value) throw new UnsupportedInstructionError(`the interpreter cannot read \`${name}\``);
    return value;
  }
}
