import type { Category, OperandRole } from './effects.ts';
import type { Availability, Requirement, Retirement } from './platform.ts';

/** A modifier position in a form. */
export interface SlotInfo {
  /** The field name in the decoded instruction. */
  readonly name: string;
  readonly values: readonly string[];
  readonly optional: boolean;
}

/** An operand of a form. */
export interface OperandInfo {
  /** The field name in the decoded instruction. */
  readonly name: string;
  readonly role: OperandRole;
  /** The index in `Instruction.operands` when all optional operands are present. */
  readonly position: number;
  readonly optional: boolean;
  /** A description of the accepted operands: `.u32 constant, 0 to 15`. */
  readonly takes: string;
}

/** One syntax line of an instruction. `version` and `targets` are its minimum requirement. */
export interface FormInfo extends Availability {
  readonly mnemonic: string;
  readonly category: Category;
  readonly summary: string;
  /** The URL of its section in the PTX manual. */
  readonly url: string;
  /** `add{.rnd}{.ftz}{.sat}.f32 d, a, b;` */
  readonly syntax: string;
  /** The slots that `syntax` names; flags and fixed words are not among them. */
  readonly slots: readonly SlotInfo[];
  readonly operands: readonly OperandInfo[];
  readonly minOperands: number;
  readonly maxOperands: number;
  /** Descriptions of the constraints between its modifiers and operands. */
  readonly constraints: readonly string[];
  /** Additional requirements of individual modifiers and operands. */
  readonly requirements: readonly Requirement[];
  readonly retirements: readonly Retirement[];
  /** Descriptions of its effects: `loads`, `atomic`, `side effects with .volatile`. */
  readonly effects: readonly string[];
}

/** The reference data of one mnemonic. */
export interface InstructionInfo {
  readonly mnemonic: string;
  /** The category, summary and link of its first form. */
  readonly category: Category;
  readonly summary: string;
  readonly url: string;
  /** The first PTX version that has any form of the instruction. */
  readonly version: string;
  /** The alternative minimum platforms for any form, sorted by version. */
  readonly availability: readonly Availability[];
  /** The removal that applies to every form, as for `shfl`; otherwise `null`. */
  readonly removal: Retirement | null;
  /** The syntax lines of all forms, with the values of their slots. */
  readonly syntax: string;
  readonly minOperands: number;
  readonly maxOperands: number;
  readonly forms: readonly FormInfo[];
}

/** A modifier, and the slot that it fills. */
export interface ModifierChoice {
  readonly modifier: string;
  readonly slot: string;
}
