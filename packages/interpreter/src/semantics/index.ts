import type { DecodedInstruction, Mnemonic } from '@ptx/isa-table';
import type { Emitter } from '../compile/emitter.ts';
import { UnsupportedInstructionError } from '../compile/symbols.ts';
import { getDataType } from '../compile/wat.ts';
import { asyncCopySemantics } from './async-copy.ts';
import { atomicSemantics } from './atomic.ts';
import { barrierSemantics } from './barrier.ts';
import { bitFieldSemantics } from './bit-field.ts';
import { callSemantics } from './call.ts';
import { comparisonSemantics } from './comparison.ts';
import { controlFlowSemantics } from './control-flow.ts';
import { convertSemantics } from './convert.ts';
import { extendedPrecisionSemantics } from './extended-precision.ts';
import { floatSemantics } from './float.ts';
import { integerSemantics } from './integer.ts';
import { loadStoreSemantics } from './load-store.ts';
import { logicSemantics } from './logic.ts';
import { matrixMoveSemantics } from './matrix-move.ts';
import { mbarrierSemantics } from './mbarrier.ts';
import { mmaSemantics } from './mma.ts';
import { moveSemantics } from './move.ts';
import { tensorCopySemantics } from './tensor-copy.ts';
import type { SemanticsTable } from './types.ts';
import { videoSemantics } from './video.ts';
import { warpSemantics } from './warp.ts';
import { wgmmaSemantics } from './wgmma.ts';
import { wmmaSemantics } from './wmma.ts';

let semantics: SemanticsTable | undefined;

/** A mnemonic with both integer and floating-point forms maps to the integer ones. */
function getSemantics(): SemanticsTable {
  return (semantics ??= {
    ...floatSemantics,
    ...integerSemantics,
    ...asyncCopySemantics,
    ...atomicSemantics,
    ...barrierSemantics,
    ...bitFieldSemantics,
    ...callSemantics,
    ...comparisonSemantics,
    ...controlFlowSemantics,
    ...convertSemantics,
    ...extendedPrecisionSemantics,
    ...loadStoreSemantics,
    ...logicSemantics,
    ...matrixMoveSemantics,
    ...mbarrierSemantics,
    ...mmaSemantics,
    ...moveSemantics,
    ...tensorCopySemantics,
    ...videoSemantics,
    ...warpSemantics,
    ...wgmmaSemantics,
    ...wmmaSemantics,
  });
}

/** Lists the mnemonics that the interpreter executes, at least in the forms of sm_90a and earlier. */
export function listSupportedMnemonics(): Mnemonic[] {
  return (Object.keys(getSemantics()) as Mnemonic[]).sort();
}

/** @throws `UnsupportedInstructionError` */
export function emitInstruction(emitter: Emitter): void {
  const { view } = emitter.instruction;
  if (!view) throw new UnsupportedInstructionError();
  const isFloat =
    view.mnemonic in floatSemantics && 'type' in view && getDataType(view.type!).isFloat;
  const emit = (isFloat ? floatSemantics : getSemantics())[view.mnemonic];
  if (!emit) throw new UnsupportedInstructionError();
  (emit as (emitter: Emitter, view: DecodedInstruction) => void)(emitter, view);
}
