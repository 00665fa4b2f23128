import type { Commented, Container, Invalid, Span } from './base.ts';
import type {
  FunctionDeclaration,
  FunctionDirective,
  Parameter,
  VariableDeclaration,
} from './declarations.ts';
import type { AliasDirective, LineMarker, TargetDirective } from './module.ts';
import type { Identifier, OffsetExpression, Operand, SectionReference } from './operands.ts';

/** `@%p1` or `@!%p1`. */
export interface Guard extends Span {
  readonly type: 'Guard';
  readonly negated: boolean;
  readonly predicate: Identifier;
}

/** `@%p1 ld.global.v2.f32 {%f1, %f2}, [%rd1+8];`. All instructions use this node type. */
export interface Instruction extends Commented {
  readonly type: 'Instruction';
  readonly guard: Guard | null;
  /** The text before the first dot: `ld`. */
  readonly opcode: string;
  /** In the order written, without dots: `['global', 'v2', 'f32']`. */
  readonly modifiers: readonly string[];
  readonly operands: readonly Operand[];
}

/** `$L__BB0_2:`. A label is a separate statement. */
export interface Label extends Commented {
  readonly type: 'Label';
  readonly id: Identifier;
}

/** `{ ... }`: the body of a function, or a scope inside it. */
export interface Block extends Commented, Container {
  readonly type: 'Block';
  readonly statements: readonly Statement[];
}

/** `.pragma "nounroll";`. The values have no quotes. */
export interface PragmaDirective extends Commented {
  readonly type: 'PragmaDirective';
  readonly values: readonly string[];
}

/** A position in a source file; `file` is the index of a `.file` directive. */
export interface FilePosition {
  readonly file: number;
  readonly line: number;
  readonly column: number;
}

/** The `function_name $L__info_string0, inlined_at 1 20 5` of a `.loc`: the call's position. */
export interface InlinedAt extends Span, FilePosition {
  readonly type: 'InlinedAt';
  /** The address in `.debug_str` of the name of the inlined function. */
  readonly functionName: Identifier | SectionReference | OffsetExpression;
}

/** `.loc 1 12 3`. */
export interface LocDirective extends Commented, FilePosition {
  readonly type: 'LocDirective';
  readonly inlinedAt: InlinedAt | null;
}

/** `.loc_intermediate 2 12 3`: a position in an `IntermediateSource`. */
export interface IntermediateLocDirective extends Commented, FilePosition {
  readonly type: 'IntermediateLocDirective';
}

/** `L<4>` in a branch table, which expands to `L0` through `L3`. */
export interface NameRange extends Span {
  readonly type: 'NameRange';
  readonly id: Identifier;
  readonly count: number;
}

/** `table: .branchtargets L0, L1;`. */
export interface BranchTargets extends Commented {
  readonly type: 'BranchTargets';
  readonly id: Identifier;
  readonly targets: readonly (Identifier | NameRange)[];
}

/** `table: .calltargets f, g;`. */
export interface CallTargets extends Commented {
  readonly type: 'CallTargets';
  readonly id: Identifier;
  readonly targets: readonly Identifier[];
}

/** `proto: .callprototype (.param .b32 _) _ (.param .b32 _);`. */
export interface CallPrototype extends Commented {
  readonly type: 'CallPrototype';
  readonly id: Identifier;
  readonly returns: readonly Parameter[];
  readonly parameters: readonly Parameter[];
  readonly directives: readonly FunctionDirective[];
}

/** A child of a `Block`. A `FunctionDeclaration` in a block has no body. */
export type Statement =
  | Instruction
  | Label
  | Block
  | VariableDeclaration
  | LocDirective
  | IntermediateLocDirective
  | PragmaDirective
  | BranchTargets
  | CallTargets
  | CallPrototype
  | FunctionDeclaration
  | TargetDirective
  | AliasDirective
  | LineMarker
  | Invalid;
