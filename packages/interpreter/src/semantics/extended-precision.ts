import type { Decoded } from '@ptx/isa-table';
import type { Emitter } from '../compile/emitter.ts';
import { UnsupportedInstructionError } from '../compile/symbols.ts';
import { castBits, createConstant, getDataType } from '../compile/wat.ts';
import { multiplyIntegers } from './integer.ts';
import type { SemanticsTable } from './types.ts';

type CarryMnemonic = 'add.cc' | 'addc' | 'sub.cc' | 'subc' | 'mad.cc' | 'madc';

/** As in the hardware, a subtraction adds the complement, so the flag is the inverse of a borrow. */
function emitCarryOperation(emitter: Emitter, view: Decoded<CarryMnemonic>): void {
  const { code, compiler } = emitter;
  const { integerType: type, bits } = getDataType(view.type);
  if (bits < 32 || ('sat' in view && view.sat)) throw new UnsupportedInstructionError();
  const isSubtraction = view.mnemonic.startsWith('sub');
  const readsCarry = !view.mnemonic.endsWith('.cc');
  const isProduct = 'hilo' in view;
  const left = emitter.bindValue(
    type,
    isProduct
      ? multiplyIntegers(emitter, view.type, view.hilo, view.a, view.b)
      : emitter.read(view.a, view.type),
  );
  const operand = emitter.read(isProduct ? view.c : view.b, view.type);
  const right = isSubtraction ? `(${type}.xor ${operand} (${type}.const -1))` : operand;
  const carry = readsCarry
    ? castBits(code.readCell(compiler.carry), 'i32', type)
    : createConstant(type, Number(isSubtraction));
  const partialSum = emitter.bindValue(type, `(${type}.add ${left} ${right})`);
  const sum = emitter.bindValue(type, `(${type}.add ${partialSum} ${carry})`);
  if (!readsCarry || ('cc' in view && view.cc))
    code.writeCell(
      compiler.carry,
      `(i32.or (${type}.lt_u ${partialSum} ${left}) (${type}.lt_u ${sum} ${partialSum}))`,
    );
  emitter.write(view.d, view.type, sum);
}

export const extendedPrecisionSemantics: SemanticsTable = {
  'add.cc': emitCarryOperation,
  addc: emitCarryOperation,
  'sub.cc': emitCarryOperation,
  subc: emitCarryOperation,
  'mad.cc': emitCarryOperation,
  madc: emitCarryOperation,
};
