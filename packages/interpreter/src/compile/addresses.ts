import type { Operand } from '@ptx/ast';
import { CONSTANT_BASE, CONTROL, getAddressSpace, REGION_TABLE } from '../memory/address-map.ts';
import {
  FRAME,
  THREAD,
  VALIDITY_MAP,
  WINDOW_RANGES,
  type AddressSpace,
} from '../memory/address-map.ts';
import type { Emitter, SlotValue } from './emitter.ts';
import { loadFrameField } from './function-compiler.ts';
import type { Access } from './site-info.ts';
import type { VariableSymbol } from './symbols.ts';
import { castBits, createConstant, createInt32, loadThreadField, loadWord } from './wat.ts';
import type { Expression, IntegerType } from './wat.ts';

/** The value of an address operand, in its state space. */
interface VirtualAddress {
  readonly space: AddressSpace;
  readonly value: Expression;
  readonly type: IntegerType;
  /** Present if the address is a variable plus a constant. */
  readonly direct?: { readonly variable: VariableSymbol; readonly offset: number };
}

/** A checked access. */
export interface Location {
  readonly space: AddressSpace;
  readonly siteIndex: number;
  readonly physicalAddress: Expression;
  /** Absent for memory that is always initialized; `CLEAN_SHADOW` if a generic address points there. */
  readonly shadowAddress?: Expression;
  /** Absent outside shared memory; `NOT_SHARED` if a generic address points elsewhere. */
  readonly sharedOffset?: Expression;
  /** The low bits of the address, which locate a shared or local byte. */
  readonly windowOffset: Expression;
}

function evaluateAddress(
  emitter: Emitter,
  operand: Operand,
  declaredSpace: AddressSpace,
): VirtualAddress {
  const isBracketed = operand.type === 'Address';
  const base = isBracketed
    ? operand.base
    : operand.type === 'ArrayElement'
      ? operand.array
      : operand;
  const symbol = base ? emitter.findSymbol(base) : undefined;
  const variable = symbol?.kind === 'variable' ? symbol : undefined;
  const space = variable?.space ?? declaredSpace;
  const isWide = space === 'global' || space === 'generic';
  const isNarrowBase = symbol?.kind === 'register' && symbol.dataType.bits <= 32;
  const [typeName, type] =
    isWide && !isNarrowBase ? (['b64', 'i64'] as const) : (['b32', 'i32'] as const);
  if (symbol?.kind === 'register')
    emitter.requireInitialized(emitter.testRegisterShadows([symbol]), 'address');
  if (!isBracketed) return { space, type, value: emitter.read(operand, typeName) };
  const start = base ? emitter.read(base, typeName) : createConstant(type, 0);
  const value = operand.offset
    ? `(${type}.add ${start} ${emitter.read(operand.offset, typeName)})`
    : start;
  const offset = operand.offset ? emitter.findConstant(operand.offset)! : 0;
  return { space, type, value, direct: variable && { variable, offset } };
}

function convertToGeneric(emitter: Emitter, { space, type, value }: VirtualAddress): Expression {
  const wide = castBits(value, type, 'i64');
  if (space === 'global' || space === 'generic') return wide;
  return `(i64.add ${wide} (i64.const ${emitter.builder.image.memory.windowAddress}))`;
}

/** Returns the generic form of an address operand, for an instruction that TypeScript executes. */
export function readAddress(
  emitter: Emitter,
  operand: Operand,
  spaceModifier: string | undefined,
): SlotValue {
  const address = evaluateAddress(emitter, operand, getAddressSpace(spaceModifier));
  return { type: 'i64', value: convertToGeneric(emitter, address) };
}

function isProvablyValid({ direct }: VirtualAddress, size: number, { direction }: Access): boolean {
  if (!direct) return false;
  const { variable, offset } = direct;
  const isReadOnly = variable.space === 'const' || variable.space === 'param';
  if (isReadOnly && direction !== 'load') return false;
  return (
    offset >= 0 && offset + size <= (variable.size ?? 0) && (variable.address + offset) % size === 0
  );
}

/**
 * Tests whether a generic address lies between the caller's variables and the function's own, where
 * an overrun of the caller's last array lands. Returns `undefined` if valid addresses can lie there.
 */
function testCallerOverrun(
  { compiler, builder }: Emitter,
  address: Expression,
): Expression | undefined {
  const { takesParameterAddress, localVariableStart } = compiler.resolved;
  if (compiler.isKernel || takesParameterAddress || localVariableStart === 0) return undefined;
  const start = loadFrameField(FRAME.callerLocalTop);
  const size = `(i32.sub (i32.add (local.get $localStart) (i32.const ${localVariableStart})) ${start})`;
  const offset = `(i64.sub ${address} (i64.const ${builder.image.memory.windowAddress}))`;
  return `(i64.lt_u (i64.sub ${offset} (i64.extend_i32_u ${start})) (i64.extend_i32_u ${size}))`;
}

/** Emits the bounds and alignment checks of an access of `size` bytes, a power of two. */
export function locateAccess(
  emitter: Emitter,
  operand: Operand,
  size: number,
  access: Access,
): Location {
  const { code, builder, compiler } = emitter;
  const { memory } = builder.image;
  const evaluated = evaluateAddress(emitter, operand, access.space);
  const { space, type, direct } = evaluated;
  const value = emitter.bindValue(type, evaluated.value);
  const generic = convertToGeneric(emitter, { ...evaluated, value });
  const siteIndex = emitter.addSite({ access: { ...access, space } });
  const siteArguments = `(local.get $thread) (i32.const ${siteIndex}) ${generic} (i32.const ${size}) (i32.const ${size})`;
  const isValid = isProvablyValid(evaluated, size, access);
  const windowOffset = castBits(value, type, 'i32');
  const common = { space, siteIndex, windowOffset };
  const failIf = (...tests: Expression[]) => {
    if (isValid) return;
    const branches = tests.map((test) => `(br_if 0 ${test})`).join(' ');
    code.emit(
      `(block (block ${branches} (br 1)) (call $reportFault ${siteArguments}) unreachable)`,
    );
  };
  const addBase = (base: Expression) => emitter.bindValue('i32', `(i32.add ${base} ${value})`);
  const getShadowAddress = (address: Expression) =>
    `(i32.add ${address} ${loadWord(CONTROL.shadowOffset)})`;
  const isUnmapped = `(i32.eqz (i32.load8_u offset=${VALIDITY_MAP + size - 1} ${value}))`;
  if (space === 'shared' || space === 'generic')
    builder.granuleBytes = Math.min(builder.granuleBytes, size);

  const isStackPointer = !direct && (space === 'local' || space === 'generic');
  const isCallerOverrun = isStackPointer && testCallerOverrun(emitter, generic);
  if (isCallerOverrun) failIf(isCallerOverrun);

  let location: Location;
  if (space === 'global' && isValid) {
    location = {
      ...common,
      physicalAddress: createInt32(direct!.variable.physicalAddress! + direct!.offset),
    };
  } else if (space === 'global') {
    const { regionCount, regionStride, offsetBits } = memory;
    const entry = emitter.bindValue(
      'i32',
      `(i32.shl (i32.wrap_i64 (i64.shr_u ${generic} (i64.const ${offsetBits}))) (i32.const 3))`,
    );
    const offset =
      offsetBits === 32
        ? windowOffset
        : `(i32.and ${windowOffset} (i32.const ${regionStride - 1}))`;
    const invalidBits = createConstant('i64', -regionCount * regionStride + (size - 1));
    failIf(
      `(i64.ne (i64.and ${generic} ${invalidBits}) (i64.const 0))`,
      `(i32.ge_u (i32.or ${offset} (i32.const ${size - 1})) (i32.load offset=${REGION_TABLE + 4} ${entry}))`,
    );
    const physicalAddress = emitter.bindValue(
      'i32',
      `(i32.add (i32.load offset=${REGION_TABLE} ${entry}) ${offset})`,
    );
    location = { ...common, physicalAddress };
  } else if (space === 'shared') {
    failIf(`(i32.and ${value} (i32.const ${-WINDOW_RANGES.shared.end + size - 1}))`, isUnmapped);
    const physicalAddress = addBase(compiler.useBase('sharedBase'));
    location = {
      ...common,
      physicalAddress,
      shadowAddress: getShadowAddress(physicalAddress),
      sharedOffset: value,
    };
  } else if (space === 'local') {
    failIf(
      `(i32.and ${value} (i32.const ${size - 1}))`,
      `(i32.lt_u ${value} (i32.const ${WINDOW_RANGES.local.start}))`,
      `(i32.ge_u (i32.or ${value} (i32.const ${size - 1})) ${loadThreadField(THREAD.localTop)})`,
    );
    const physicalAddress = addBase(compiler.useBase('localBase'));
    location = { ...common, physicalAddress, shadowAddress: getShadowAddress(physicalAddress) };
  } else if (space === 'const' || (space === 'param' && isValid)) {
    const { start, end } = WINDOW_RANGES.const;
    failIf(
      `(i32.and (i32.sub ${value} (i32.const ${start})) (i32.const ${start - end + size - 1}))`,
      isUnmapped,
    );
    location = { ...common, physicalAddress: addBase(createInt32(CONSTANT_BASE)) };
  } else {
    // The address of a parameter in a register is that of a kernel's parameter or of a local copy.
    const isWrite = createInt32(Number(access.direction !== 'load'));
    const physicalAddress = emitter.bindValue('i32', `(call $resolve ${siteArguments} ${isWrite})`);
    const shadowAddress = '(global.get $shadowAddress)';
    location = {
      ...common,
      space: 'generic',
      physicalAddress,
      shadowAddress,
      sharedOffset: '(global.get $sharedOffset)',
    };
  }
  if (builder.options.traceMemory && access.space !== 'param') {
    emitter.callRuntime([{ type: 'i64', value: generic }], (thread) =>
      thread.traceAccess(siteIndex, thread.getAddress(0), size),
    );
  }
  return location;
}
