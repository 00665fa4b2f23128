import type { Commented, Span } from './base.ts';
import type {
  Constant,
  GenericAddress,
  Identifier,
  IntegerLiteral,
  OffsetExpression,
} from './operands.ts';
import type { Block, PragmaDirective } from './statements.ts';

/** The linking directives. */
export type Linkage = 'extern' | 'visible' | 'weak' | 'common';

/** The state spaces that a variable can be declared in. */
export type StateSpace = 'reg' | 'const' | 'global' | 'local' | 'param' | 'shared' | 'tex';

/** One entry of `.attribute(...)`: `.managed` or `.unified(0xAB, 0xCD)`. */
export interface Attribute extends Span {
  readonly type: 'Attribute';
  readonly name: 'managed' | 'unified';
  readonly values: readonly IntegerLiteral[];
}

/** The qualifiers that precede the name of a variable or parameter. */
export interface Storage {
  readonly space: StateSpace;
  /** The `n` of `.align n`; the largest, when it is written more than once. */
  readonly align: number | null;
  /** The `n` of `.v2` or `.v4`. */
  readonly vector: number | null;
  /** The type without its dot: `u32`, `pred`, `texref`. */
  readonly dataType: string;
}

/** `.visible .global .align 4 .u32 a[4] = {1, 2, 3, 4}, b;` or `.reg .b32 %r<8>;`. */
export interface VariableDeclaration extends Commented, Storage {
  readonly type: 'VariableDeclaration';
  readonly linkage: Linkage | null;
  /** The `n` of `.const[n]`, which old versions of PTX have. */
  readonly bank: number | null;
  readonly attributes: readonly Attribute[];
  readonly declarators: readonly Declarator[];
}

/** One name of a `VariableDeclaration`. */
export interface Declarator extends Span {
  readonly type: 'Declarator';
  readonly id: Identifier;
  /** The `8` of `%r<8>`, which declares `%r0` to `%r7`. */
  readonly count: number | null;
  /** The array's sizes, outermost first; `null` represents `[]`. */
  readonly dimensions: readonly (number | null)[];
  readonly initializer: Initializer | null;
}

/**
 * `{1, 2, 3}`. A decimal integer (`7`, `-7`) is stored as a `number` to keep large tables small;
 * any other element is a node.
 */
export interface InitializerList extends Span {
  readonly type: 'InitializerList';
  readonly elements: readonly (number | Initializer | FieldInitializer)[];
}

/** `filter_mode = nearest`, in the initializer of a texture, sampler or surface. */
export interface FieldInitializer extends Span {
  readonly type: 'FieldInitializer';
  readonly field: string;
  /** A keyword such as `nearest` is stored as a string, because it is not a symbol. */
  readonly value: string | Constant;
}

/** One byte of an address or a constant: `0xFF00(table+4)`. */
export interface ByteMask extends Span {
  readonly type: 'ByteMask';
  readonly mask: IntegerLiteral;
  readonly value: Constant | Identifier | GenericAddress | OffsetExpression;
}

/** The value after the `=` of a declarator. */
export type Initializer =
  Constant | Identifier | GenericAddress | OffsetExpression | ByteMask | InitializerList;

/** `.ptr .global .align 16`, after the type of a kernel parameter. */
export interface PointerAttribute extends Span {
  readonly type: 'PointerAttribute';
  /** False when `.align n` appears without `.ptr`. */
  readonly explicit: boolean;
  /** An OpenCL image or sampler has its opaque type here instead of a state space. */
  readonly space: StateSpace | 'texref' | 'samplerref' | 'surfref' | null;
  readonly align: number | null;
}

/** `.param .align 8 .b8 pair[16]` or `.reg .u32 n`. In a prototype the name may be `_`. */
export interface Parameter extends Span, Storage {
  readonly type: 'Parameter';
  readonly pointer: PointerAttribute | null;
  readonly id: Identifier;
  /** Empty, or the size of a one-dimensional array; `null` represents `[]`. */
  readonly dimensions: readonly (number | null)[];
}

/** The performance, cluster and ABI directives. */
export type FunctionDirectiveName =
  | 'maxnreg'
  | 'maxntid'
  | 'reqntid'
  | 'minnctapersm'
  | 'maxnctapersm'
  | 'minperctamemory'
  | 'reqnctapercluster'
  | 'explicitcluster'
  | 'maxclusterrank'
  | 'blocksareclusters'
  | 'noreturn'
  | 'abi_preserve'
  | 'abi_preserve_control';

/** `.maxntid 256, 1, 1` or `.noreturn`, after a parameter list. */
export interface FunctionDirective extends Span {
  readonly type: 'FunctionDirective';
  readonly name: FunctionDirectiveName;
  readonly values: readonly number[];
}

/** `.language "ptx", 7`, after a parameter list. */
export interface LanguageDirective extends Span {
  readonly type: 'LanguageDirective';
  readonly languages: readonly (string | number)[];
}

/** A directive between a parameter list and a function body. */
export type HeaderDirective = FunctionDirective | LanguageDirective | PragmaDirective;

/** A function's linkage, name, parameters and directives. */
export interface FunctionHeader {
  readonly linkage: Linkage | null;
  /** `entry` is a kernel. */
  readonly kind: 'entry' | 'func';
  readonly attributes: readonly Attribute[];
  readonly returns: readonly Parameter[];
  readonly id: Identifier;
  readonly parameters: readonly Parameter[];
  /** False when no parentheses follow the name. Ignored if `parameters` is not empty. */
  readonly hasParameterList: boolean;
  readonly directives: readonly HeaderDirective[];
}

/** An `.entry` or a `.func`. */
export interface FunctionDeclaration extends Commented, FunctionHeader {
  readonly type: 'FunctionDeclaration';
  /** `null` when the function is only declared. */
  readonly body: Block | null;
}
