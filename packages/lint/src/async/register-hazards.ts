// The registers that `wgmma` and `tcgen05.ld` use while they are pending.
import type { Operand } from '@ptx/ast';
import { getInFlightOperands } from '@ptx/isa-table';
import { getDestinations } from '../values/evaluator.ts';
import { getSite, isPendingAt, reportPendingOperation, type Execution } from './execution.ts';

/** Checks that the instruction neither reads nor overwrites a pending result. */
export function checkRegisterAccesses(execution: Execution): void {
  const { frame, index } = execution;
  const { ssa, state, trace } = frame;
  if (isTransfer(execution)) return;
  for (const id of [...ssa.getInputValues(index), ...ssa.getOutputValues(index)]) {
    const register = frame.getRegisterIndex(id);
    const operation = register < 0 ? undefined : trace.producers.get(frame.getRegister(register)!);
    const pending = operation && state.operations.get(operation);
    if (!pending || !isPendingAt(execution, pending)) continue;
    if (operation.group === 'wgmma')
      return reportPendingOperation(execution, 'register', operation);
    // A register dependence orders a use after `tcgen05.ld`, so a later wait is sufficient.
    trace.unawaitedHazards.getOrInsert(operation, {
      kind: 'unawaited',
      site: getSite(execution),
      operation,
    });
  }
}

/** Checks that a fence follows the last computation of each register that a `wgmma` uses. */
export function checkRegisterFence(execution: Execution): void {
  const { frame, index } = execution;
  const { state, trace } = frame;
  const isUnfenced = (operand: Operand) =>
    frame.computeSteps[frame.findRegister(index, operand)]! > state.registerFenceStep;
  const operands = getInFlightOperands(frame.instructions[index]!).flatMap(({ operand }) =>
    getDestinations(operand),
  );
  if (state.registerFenceStep >= 0 && !operands.some(isUnfenced)) return;
  trace.hazards.push({ kind: 'register-fence', site: getSite(execution) });
  state.registerFenceStep = trace.step;
}

/** Compilers copy and spill accumulators that are pending, and ptxas removes the copies. */
function isTransfer({ frame, index }: Execution): boolean {
  const { description, operation, accesses } = frame.facts[index]!;
  if (operation?.kind === 'copy' || description!.asyncGroup === 'wgmma') return true;
  const address =
    accesses.length === 1 ? frame.instructions[index]!.operands[accesses[0]!.position] : undefined;
  const space = address && frame.readOperand(index, address).pointer?.space;
  return space === 'local' || space === 'param';
}
