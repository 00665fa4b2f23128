import type { Operand } from '@ptx/ast';
import type { Category, Platform } from '../types.ts';

/** The argument of a `Check`: an instruction that matches the form. */
export interface CheckInput extends Platform {
  /** The modifier in each slot that is filled. */
  readonly slots: ReadonlyMap<string, string>;
  readonly operands: ReadonlyMap<string, Operand>;
}

/** The error that a `Check` returns. `at` names the invalid operand or slot. */
export interface CheckError {
  readonly message: string;
  readonly at?: string;
}

/** A rule that the notation cannot express. */
export type Check = (input: CheckInput) => CheckError | undefined;

/** Related instructions, in the notation that docs/instructions.md explains. */
export interface Family {
  readonly category: Category;
  /** The prefix of its entries' anchors in the PTX manual. */
  readonly manual: string;
  /** Clauses that apply to every entry. */
  readonly common?: string;
  /** The text of each entry, by mnemonic. */
  readonly entries: Readonly<Record<string, string>>;
  /** The functions that `check` clauses reference. */
  readonly checks?: Readonly<Record<string, Check>>;
}
