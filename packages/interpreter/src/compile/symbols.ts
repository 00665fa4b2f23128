import type { CallPrototype, FunctionDeclaration, Instruction } from '@ptx/ast';
import type { DecodedInstruction } from '@ptx/isa-table';
import type { AddressSpace } from '../memory/address-map.ts';
import type { Cell, Segment } from './function-code.ts';
import type { DataType } from './wat.ts';

/** A scalar, one component of a vector, or one half of a 128-bit value. */
export interface RegisterPart {
  readonly value: Cell;
  /** Its uninitialized bits; absent if it can have none. */
  readonly shadow: Cell | undefined;
}

export interface RegisterSymbol {
  readonly kind: 'register';
  readonly name: string;
  readonly dataType: DataType;
  readonly vectorLength: number | null;
  readonly parts: Map<number, RegisterPart>;
  isRead: boolean;
  /** A bit-typed register that float arithmetic writes is kept in a float local. */
  containsFloat: boolean;
  /** Uninitialized memory can flow into it. */
  needsShadow: boolean;
  /** Arithmetic can flow into it, so it is not a plain copy of memory. */
  isComputed: boolean;
  /** The accumulator of a `wgmma`, or a copy of one. */
  isAccumulator: boolean;
  /** The size of the widest store whose address is based on it. */
  maxStoreBytes: number;
  /** The sequence number of the `wgmma` that writes it. */
  pendingMatrix?: Cell;
}

export interface VariableSymbol {
  readonly kind: 'variable';
  readonly name: string;
  /** The parameters of a `.func` and of a call are `local`. */
  readonly space: Exclude<AddressSpace, 'generic'>;
  /** In its state space. A local one is relative to the function's local frame. */
  address: number;
  /** `null` for dynamic shared memory. */
  readonly size: number | null;
  readonly elementSize: number;
  /** For a `.global` variable. */
  readonly physicalAddress?: number;
}

/** What a name means in an instruction. */
export type NameSymbol =
  | RegisterSymbol
  | VariableSymbol
  | { readonly kind: 'function'; readonly declaration: FunctionDeclaration }
  | { readonly kind: 'label'; readonly segment: Segment }
  | { readonly kind: 'branch-targets'; readonly segments: readonly Segment[] }
  | { readonly kind: 'prototype'; readonly node: CallPrototype }
  | { readonly kind: 'call-targets'; readonly names: readonly string[] };

/** An instruction with its names resolved. */
export interface ResolvedInstruction {
  readonly node: Instruction;
  readonly view: DecodedInstruction | undefined;
  readonly symbols: ReadonlyMap<string, NameSymbol>;
  /** The registers that it reads as data: neither its guard nor those of its addresses. */
  readonly sources: readonly RegisterSymbol[];
  readonly destinations: readonly RegisterSymbol[];
}

/** Ends the compilation of one instruction, which then throws if a thread reaches it. */
export class UnsupportedInstructionError extends Error {}
