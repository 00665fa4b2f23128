import { CONTROL } from '../memory/address-map.ts';
import type { Emitter } from './emitter.ts';
import { renderCopy } from './memory-operations.ts';
import type { ScalarOperand } from './operands.ts';
import type { FrameParameter } from './parameter-frame.ts';
import { UnsupportedInstructionError } from './symbols.ts';
import {
  createInt32,
  getDataType,
  getLoadOpcode,
  getStoreOpcode,
  loadWord,
  type Expression,
} from './wat.ts';
import type { Operand } from '@ptx/ast';

function addOffset(address: Expression, offset: Expression): Expression {
  return `(i32.add ${address} ${offset})`;
}

/**
 * Copies an operand into or out of its slot of a parameter frame, with its shadow.
 *
 * @param frameStart The local offset of the parameter frame.
 */
export function transferParameter(
  emitter: Emitter,
  operand: Operand,
  { parameter, offset, size }: FrameParameter,
  frameStart: Expression,
  direction: 'store' | 'load',
): void {
  const { code, compiler, builder } = emitter;
  const localBase = compiler.useBase('localBase');
  const slot = emitter.bindValue(
    'i32',
    addOffset(addOffset(localBase, frameStart), createInt32(offset)),
  );
  const getShadow = (address: Expression) => addOffset(address, loadWord(CONTROL.shadowOffset));
  const symbol = emitter.findSymbol(operand);
  if (symbol?.kind === 'variable' && symbol.space === 'local') {
    const variable = emitter.bindValue(
      'i32',
      addOffset(localBase, emitter.getVariableAddress(symbol)[0]),
    );
    const [target, source] = direction === 'store' ? [slot, variable] : [variable, slot];
    if (parameter.dimensions.includes(null) && symbol.size! > size)
      throw new UnsupportedInstructionError(`an unsized parameter is limited to ${size} bytes`);
    const copiedSize = Math.min(size, symbol.size ?? 0);
    code.emit(renderCopy(target, source, copiedSize));
    if (builder.options.sanitize)
      code.emit(renderCopy(getShadow(target), getShadow(source), copiedSize));
    return;
  }
  const [elements, typeName] = emitter.listScalars(operand, parameter.dataType);
  const { valueType, integerType, bits: typeBits } = getDataType(typeName);
  const bits = Math.max(typeBits, 8);
  elements.forEach((element: ScalarOperand, index) => {
    const at = `offset=${(index * bits) / 8}`;
    if (direction === 'load') {
      const getLoadedShadow = () =>
        `(${getLoadOpcode(integerType, bits)} ${at} ${getShadow(slot)})`;
      return emitter.write(
        element,
        typeName,
        `(${getLoadOpcode(valueType, bits)} ${at} ${slot})`,
        getLoadedShadow,
      );
    }
    code.emit(
      `(${getStoreOpcode(valueType, bits)} ${at} ${slot} ${emitter.read(element, typeName)})`,
    );
    if (builder.options.sanitize)
      code.emit(
        `(${getStoreOpcode(integerType, bits)} ${at} ${getShadow(slot)} ${emitter.readShadow(element, typeName)})`,
      );
  });
}
