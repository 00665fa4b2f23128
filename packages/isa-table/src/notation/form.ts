import type { Category, MemoryAccess, ValueRange } from '../types.ts';
import type { Expression } from './expression.ts';
import type { Check } from './family.ts';

/** A modifier position in a syntax line. */
export interface Slot {
  readonly name: string;
  /** A `word` is part of the mnemonic; a `flag` has one value, and decodes to `true`. */
  readonly kind: 'word' | 'flag' | 'choice';
  readonly values: readonly string[];
  readonly optional: boolean;
  /** ptxas lexes it as part of the opcode token, so its position is fixed. */
  readonly inName: boolean;
  /** ptxas accepts and ignores it; the manual does not list it. */
  readonly isUndocumented: boolean;
}

/** An operand declaration in a syntax line. */
export interface Parameter {
  readonly name: string;
  /** The index of the enclosing comma-separated operand. */
  readonly position: number;
  readonly enclosure: 'none' | 'pair' | 'brackets' | 'parentheses';
  /** A bit mask of the optional groups that contain it. */
  readonly groups: number;
  readonly negation: '!' | '-' | null;
  readonly selectors: readonly string[];
  readonly needsSelector: boolean;
  readonly unified: boolean;
}

export interface Conditional {
  readonly when: Expression | undefined;
}

/** `a b: u32 const 0..15`. */
export interface OperandClause extends Conditional {
  readonly names: readonly string[];
  /** The words that are not ranges: types, slots, state spaces and keywords. */
  readonly words: readonly string[];
  readonly lengths: readonly Expression[];
  readonly ranges: readonly ValueRange[];
}

/** `when` implies `then`. Without `then`, `when` must be false. */
export interface Rule extends Conditional {
  readonly then: Expression | undefined;
  readonly text: string | undefined;
}

export interface VersionConstraint extends Conditional {
  readonly kind: 'since' | 'deprecated' | 'removed';
  readonly version: string;
  readonly targets: readonly string[];
  readonly text: string | undefined;
}

export interface EffectClause extends Conditional {
  readonly effects: readonly string[];
}

export interface AccessClause extends Conditional {
  readonly direction: MemoryAccess['direction'];
  /** An operand's name, or `@` and a state space. */
  readonly operandName: string;
  readonly size: Expression | undefined;
}

export interface CheckClause extends Conditional {
  readonly check: Check;
  readonly text: string | undefined;
}

/** The clauses that apply to a syntax line. */
export interface Clauses {
  category: Category;
  /** ptxas accepts the form, but the manual does not list it. */
  isUndocumented: boolean;
  readonly values: Map<string, readonly string[]>;
  readonly definitions: Map<string, Expression>;
  readonly undocumentedSlots: Slot[];
  readonly orders: (readonly string[])[];
  readonly repeatable: string[];
  readonly uniform: string[];
  readonly operands: OperandClause[];
  readonly rules: Rule[];
  readonly versionConstraints: VersionConstraint[];
  readonly effects: EffectClause[];
  readonly accesses: AccessClause[];
  readonly checks: CheckClause[];
}

/** One syntax line with its clauses. */
export interface Form extends Readonly<Clauses> {
  readonly mnemonic: string;
  readonly opcode: string;
  readonly summary: string;
  readonly url: string;
  readonly slots: readonly Slot[];
  readonly parameters: readonly Parameter[];
  /** The source text of the operands in the syntax line. */
  readonly operandText: string;
}
