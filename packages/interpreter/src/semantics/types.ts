import type { Decoded, Mnemonic } from '@ptx/isa-table';
import type { Emitter } from '../compile/emitter.ts';

/** Emits the code of one instruction. */
export type Semantics<M extends Mnemonic> = (emitter: Emitter, view: Decoded<M>) => void;

/** The semantics of one family of instructions. */
export type SemanticsTable = { readonly [M in Mnemonic]?: Semantics<M> };

/** For hints, which have no effect that a kernel can observe. */
export function emitNothing(): void {}
