import type { Operand } from '@ptx/ast';
import type { OperandRole } from './effects.ts';
import type { DataType } from './facts.ts';
import type { Platform, Requirement, Retirement } from './platform.ts';
import type { ModifierChoice } from './reference.ts';

/** The platform and symbol information that `matchInstruction` uses. */
export interface MatchContext extends Platform {
  /** Whether `name` is a register. If omitted, the rules that depend on it are skipped. */
  readonly isRegister?: (name: string) => boolean;
}

/** The integers from `min` to `max`, `step` apart. */
export interface ValueRange {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

/** The kinds of symbol, other than registers, that an operand can reference. */
export type SymbolKind =
  | 'special-register'
  | 'variable'
  | 'function'
  | 'label'
  | 'branch-targets'
  | 'metadata-label'
  | 'callee'
  | 'prototype'
  | 'texref'
  | 'samplerref'
  | 'surfref';

/** The constraints on one operand of a matched instruction. */
export interface OperandSpec {
  /** The field name in the decoded instruction. */
  readonly name: string;
  readonly role: OperandRole;
  /** The index of the enclosing comma-separated operand. */
  readonly position: number;
  /** The index within a pair or compound address; -1 for the entire operand. */
  readonly part: number;
  readonly shape: 'value' | 'address' | 'list';
  /** The accepted types; empty means any. For an address, those of its base register. */
  readonly types: readonly DataType[];
  /** The type comes from a modifier, in which case ptxas checks it less strictly. */
  readonly followsModifier: boolean;
  /** The accepted vector lengths; empty for a scalar. */
  readonly lengths: readonly number[];
  /** A vector of one must be written in braces. */
  readonly braces: boolean;
  readonly register: boolean;
  /** Accepts a constant or, for an address, an absolute address. */
  readonly constant: boolean;
  /** The accepted constant values; empty means any. */
  readonly ranges: readonly ValueRange[];
  readonly symbols: readonly SymbolKind[];
  /** The state space of an address; `null` for other operands. */
  readonly space: string | null;
  /** The required state space of a referenced variable; `null` accepts any. */
  readonly variableSpace: string | null;
  /** Accepts a register wider than the type. */
  readonly wider: boolean;
  /** A register must have one of `types`, and not just a compatible one. */
  readonly exact: boolean;
  /** Rejects integer registers as elements of a floating-point vector. */
  readonly strict: boolean;
  /** The first element of the vector is an integer index, and the others have any type of the size. */
  readonly indexed: boolean;
  /** ptxas also accepts a scalar for a vector, a short vector for a scalar, or an unbracketed address. */
  readonly loose: boolean;
  /** Only the size is checked: a predicate counts as 32 bits, and an integer constant as 64. */
  readonly sized: boolean;
  readonly sink: boolean;
  readonly negation: '!' | '-' | null;
  /** Matches the accepted selectors, such as `b0`; `null` if none is accepted. */
  readonly selectors: RegExp | null;
  readonly needsSelector: boolean;
  /** An address can have an offset. */
  readonly offset: boolean;
  /** An address can be written `array[index]`. */
  readonly element: boolean;
  /** An address can be followed by `.unified`. */
  readonly unified: boolean;
}

/** The reason that an instruction matches no form. */
export interface InstructionFault {
  readonly code:
    | 'unknown-instruction'
    | 'unknown-modifier'
    | 'illegal-modifier'
    | 'missing-modifier'
    | 'conflicting-modifiers'
    | 'modifier-order'
    | 'operand-count'
    | 'operand-kind'
    | 'vector-length'
    | 'operand-constraint';
  readonly message: string;
  /** The invalid operand or the index of the invalid modifier; `null` for the entire instruction. */
  readonly at: Operand | number | null;
  /** Possible replacements for the invalid opcode or modifier. */
  readonly candidates: readonly string[];
}

/** A form that matches an instruction, with its modifiers and optional operands resolved. */
export interface Signature {
  readonly mnemonic: string;
  readonly operands: readonly OperandSpec[];
  readonly requirements: readonly Requirement[];
  readonly retirements: readonly Retirement[];
  /** The slots whose modifier must be the same throughout a function. */
  readonly uniform: readonly ModifierChoice[];
  /** The number of modifiers that ptxas lexes as part of the opcode token: 1 for `mad.lo.s32`. */
  readonly nameLength: number;
  /** Whether validity depends on the values of constant operands. */
  readonly readsConstants: boolean;
}
