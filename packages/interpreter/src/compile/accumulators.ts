// Detects the use of a `wgmma` accumulator before its wait. Copies are no use: ptxas removes them.
import { getAddressSpace, THREAD } from '../memory/address-map.ts';
import type { Emitter } from './emitter.ts';
import type { Cell, FunctionCode } from './function-code.ts';
import { combineBits } from './registers.ts';
import type { RegisterSymbol } from './symbols.ts';
import { createInt32, loadThreadField, type Expression } from './wat.ts';

function getPendingCell(code: FunctionCode, register: RegisterSymbol): Cell {
  return (register.pendingMatrix ??= code.createCell('i32'));
}

/** Marks the destinations as written by the `wgmma` with this sequence number; 0 for none. */
export function markPendingAccumulators(
  { code, instruction }: Emitter,
  sequenceNumber: Expression,
): void {
  for (const register of instruction.destinations)
    if (register.isAccumulator) code.writeCell(getPendingCell(code, register), sequenceNumber);
}

/** Emits the check of an instruction's sources. Call it before the instruction's own code. */
export function checkAccumulators(emitter: Emitter): void {
  const { code, builder, instruction } = emitter;
  const { view, sources } = instruction;
  if (!view || view.mnemonic === 'wgmma.mma_async') return;
  const pending = sources
    .filter((register) => register.isAccumulator)
    .map((register) => code.readCell(getPendingCell(code, register)));
  if (view.mnemonic === 'mov')
    return markPendingAccumulators(emitter, pending[0] ?? createInt32(0));
  const isSpill =
    view.mnemonic === 'st' && ['local', 'param'].includes(getAddressSpace(view.space));
  // A debug build stores each result at once, and ptxas then waits after each `wgmma`.
  if (pending.length > 0 && !isSpill && !builder.image.header.options.includes('debug')) {
    const completedCount = loadThreadField(THREAD.completedMatrixCount);
    code.emitIf(
      combineBits('i32', ...pending.map((number) => `(i32.gt_u ${number} ${completedCount})`)),
      () =>
        emitter.callRuntime([], (thread) => thread.launch.races.reportPendingAccumulator(thread)),
    );
  }
  markPendingAccumulators(emitter, createInt32(0));
}
