import type { Span } from './base.ts';

/** The name of a register, variable, parameter, function or label: `%r1`, `$L__BB0_2`, `table`. */
export interface Identifier extends Span {
  readonly type: 'Identifier';
  readonly name: string;
}

/** A vector component or a byte or half selector: `%tid.x`, `%r1.b0`. `property` has no dot. */
export interface MemberExpression extends Span {
  readonly type: 'MemberExpression';
  readonly object: Identifier;
  readonly property: string;
}

/** `42`, `0xFF`, `017`, `0b11`, `4U` or `WARP_SZ`. It has no sign: `-1` is a `UnaryExpression`. */
export interface IntegerLiteral extends Span {
  readonly type: 'IntegerLiteral';
  readonly raw: string;
}

/** `1.5`, `1e3`, `0f3F800000` or `0d3FF0000000000000`. */
export interface FloatLiteral extends Span {
  readonly type: 'FloatLiteral';
  readonly raw: string;
}

/** The operators of a `UnaryExpression`. */
export type UnaryOperator = '+' | '-' | '!' | '~';

/** An operator on a constant, or a negated register: `-8`, `!%p1`, `-%r1.h0`. */
export interface UnaryExpression extends Span {
  readonly type: 'UnaryExpression';
  readonly operator: UnaryOperator;
  readonly argument: Constant | Identifier | MemberExpression;
}

/** The operators of a `BinaryExpression`. */
// prettier-ignore
export type BinaryOperator =
  | '*' | '/' | '%' | '+' | '-' | '<<' | '>>' | '<' | '>' | '<=' | '>=' | '==' | '!='
  | '&' | '^' | '|' | '&&' | '||';

/** An operator between two constants: `4*8`. */
export interface BinaryExpression extends Span {
  readonly type: 'BinaryExpression';
  readonly operator: BinaryOperator;
  readonly left: Constant;
  readonly right: Constant;
}

/** `test ? consequent : alternate`, of constants. */
export interface ConditionalExpression extends Span {
  readonly type: 'ConditionalExpression';
  readonly test: Constant;
  readonly consequent: Constant;
  readonly alternate: Constant;
}

/** `(.u64)1`. `dataType` has no dot. */
export interface CastExpression extends Span {
  readonly type: 'CastExpression';
  readonly dataType: string;
  readonly argument: Constant;
}

/** A constant in parentheses. */
export interface ParenthesizedExpression extends Span {
  readonly type: 'ParenthesizedExpression';
  readonly expression: Constant;
}

/**
 * An inline assembly operand in a position that requires a constant: the `%1` of `[%0+%1]`. Only
 * `parseFragment` creates these. Where a name is allowed, `%0` is an `Identifier`.
 */
export interface Placeholder extends Span {
  readonly type: 'Placeholder';
  readonly name: string;
}

/** A constant expression. `evaluate` computes its value. */
export type Constant =
  | IntegerLiteral
  | FloatLiteral
  | UnaryExpression
  | BinaryExpression
  | ConditionalExpression
  | CastExpression
  | ParenthesizedExpression
  | Placeholder;

/** A section's name used as an address in debug information: `.debug_str`. `name` has no dot. */
export interface SectionReference extends Span {
  readonly type: 'SectionReference';
  readonly name: string;
}

/** `generic(table)`, in an initializer. */
export interface GenericAddress extends Span {
  readonly type: 'GenericAddress';
  readonly symbol: Identifier;
}

/**
 * A name plus a constant: `table+8`. The offset is the entire expression after the `+`, as in
 * `a+1<<2`.
 */
export interface OffsetExpression extends Span {
  readonly type: 'OffsetExpression';
  readonly base: Identifier | GenericAddress | SectionReference;
  readonly offset: Constant;
}

/**
 * `[%rd1]`, `[%rd1+8]`, `[%rd1+-8]` or `[256]`. At least one of `base` and `offset` is not `null`.
 */
export interface Address extends Span {
  readonly type: 'Address';
  readonly base: Identifier | null;
  readonly offset: Constant | null;
  /** Present when `.unified` follows the bracket. */
  readonly unified?: true;
}

/** An address of several parts: `[texture, sampler, {%f1, %f2}]`, `[tensorMap, {%r1, %r2}]`. */
export interface CompoundAddress extends Span {
  readonly type: 'CompoundAddress';
  readonly elements: readonly Operand[];
}

/** `table[2]`, `table[%r1]` or `table[%r1+1]`. */
export interface ArrayElement extends Span {
  readonly type: 'ArrayElement';
  readonly array: Identifier;
  readonly index: Identifier | OffsetExpression | Constant;
}

/** `{%f1, %f2}`. */
export interface Vector extends Span {
  readonly type: 'Vector';
  readonly elements: readonly Operand[];
}

/** `_`, a discarded result. */
export interface Sink extends Span {
  readonly type: 'Sink';
}

/** Two results in the first operand: `%p1|%p2`, `{%f1, %f2, %f3, %f4}|%p1`. */
export interface OperandPair extends Span {
  readonly type: 'OperandPair';
  readonly first: Operand;
  readonly second: Identifier | Sink;
}

/** The results or the arguments of a `call`: `(param0, param1)`. */
export interface CallList extends Span {
  readonly type: 'CallList';
  readonly elements: readonly Operand[];
}

/** An operand of an instruction. */
export type Operand =
  | Identifier
  | MemberExpression
  | Constant
  | OffsetExpression
  | Address
  | CompoundAddress
  | ArrayElement
  | Vector
  | Sink
  | OperandPair
  | CallList;
