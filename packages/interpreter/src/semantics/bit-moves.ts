import type { Operand } from '@ptx/ast';
import type { Emitter } from '../compile/emitter.ts';
import { combineBits, isZeroConstant, spreadShadow } from '../compile/registers.ts';
import { getDataType, type Expression } from '../compile/wat.ts';

/**
 * Assigns the result of an operation that only moves the bits of `sources`, so that it moves their
 * shadows in the same way.
 *
 * @param controls The operands that select the movement.
 */
export function writeMovedBits(
  emitter: Emitter,
  typeName: string,
  destination: Operand,
  sources: readonly Operand[],
  controls: readonly Operand[],
  moveBits: (...values: Expression[]) => Expression,
): void {
  const { integerType } = getDataType(typeName);
  emitter.write(
    destination,
    typeName,
    moveBits(...sources.map((source) => emitter.read(source, typeName))),
    () => {
      const moved = moveBits(...sources.map((source) => emitter.readShadow(source, typeName)));
      const test = emitter.testRegisterShadows(
        controls.map((control) => emitter.findRegister(control)),
      );
      return isZeroConstant(test)
        ? moved
        : combineBits(integerType, moved, spreadShadow(test, integerType));
    },
  );
}
