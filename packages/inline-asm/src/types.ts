import type { Span } from '@ptx/ast';
import type { MappedText } from './mapped-text.ts';

/** A language that embeds PTX. `cuda` also covers C and C++. */
export type HostLanguage = 'cuda' | 'rust' | 'python';

/** An operand of an asm statement. Its span covers the constraint and, in C++ and Rust, the value. */
export interface AsmOperand extends Span {
  /** The name in `[name] "r"(x)` or `name = in(reg32) x`. */
  readonly name: string | null;
  /** The constraint, such as `=r`, or the Rust operand specification, such as `out(reg32)`. */
  readonly constraint: MappedText;
  readonly direction: 'input' | 'output' | 'inout';
  /** Whether an output is guaranteed not to share a register with an input. */
  readonly isEarlyClobber: boolean;
  /** `text` is the `"C"` constraint of nvcc, which inserts a string. */
  readonly kind: 'register' | 'constant' | 'symbol' | 'text' | 'unknown';
  /** The PTX type of a register operand, without the dot. */
  readonly dataType: string | null;
  /** For a matching constraint such as `"0"`, the index of the output that shares its register. */
  readonly tiedIndex: number | null;
  /** The host expression without whitespace; empty in Python. */
  readonly expression: string;
}

/** One expansion of an asm statement: a choice of `#if` branches and of a macro invocation. */
export interface AsmVariant {
  /** The concatenated string literals, with host escapes decoded and operand references intact. */
  readonly template: MappedText;
  /** In the order of their indices. */
  readonly operands: readonly AsmOperand[];
  /** Whether the compiler emits the template verbatim, without substituting operands or escapes. */
  readonly isVerbatim: boolean;
  readonly clobbersMemory: boolean;
  /** The outermost macro invocation that produced the variant. */
  readonly invocation: Span | null;
}

/** How to read the headers beside a C++ file, for the macros that its statements use. */
export interface HeaderOptions {
  /** The path of the file. */
  readonly path?: string | undefined;
  /** Returns the text of a file, or `undefined` if it cannot be read. Paths are derived from `path`. */
  readonly readFile?: ((path: string) => string | undefined) | undefined;
}

/** Why a statement is not checked. */
export type UncheckedReason = 'unresolved-template' | 'unresolved-operands';

/** An inline PTX statement in a host file. */
export interface AsmStatement extends Span {
  /** The expansions that could be resolved. */
  readonly variants: readonly AsmVariant[];
  /** `null` if every expansion was resolved. */
  readonly uncheckedReason: UncheckedReason | null;
}
