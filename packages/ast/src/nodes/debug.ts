import type { Commented, Container, Invalid, Span } from './base.ts';
import type { LineMarker } from './module.ts';
import type {
  Identifier,
  IntegerLiteral,
  OffsetExpression,
  SectionReference,
  UnaryExpression,
} from './operands.ts';
import type { Label } from './statements.ts';

/** `.file 1 "kernel.cu", 1700000000, 512`. `path` has no quotes. */
export interface FileDirective extends Commented {
  readonly type: 'FileDirective';
  readonly index: number;
  readonly path: string;
  readonly timestamp: IntegerLiteral | null;
  readonly size: IntegerLiteral | null;
}

/** `$L__end-$L__begin`, in a section. */
export interface LabelDifference extends Span {
  readonly type: 'LabelDifference';
  readonly left: Identifier;
  readonly right: Identifier;
}

/**
 * A value in a section. A decimal integer is stored as a `number`, and any other form as a node.
 */
export type DataValue =
  | number
  | IntegerLiteral
  | UnaryExpression
  | Identifier
  | SectionReference
  | OffsetExpression
  | LabelDifference;

/**
 * `.b8 1, 2, 3` or `.b64 $L__func_begin0`. Consecutive lines of decimal integers of one type are
 * merged into one node unless a comment separates them.
 */
export interface SectionData extends Commented {
  readonly type: 'SectionData';
  readonly dataType: string;
  readonly values: readonly DataValue[];
}

/** A child of a `Section`. */
export type SectionEntry = Label | SectionData | LineMarker | Invalid;

/** `.section .debug_info { ... }`. `name` has no dot. */
export interface Section extends Commented, Container {
  readonly type: 'Section';
  readonly name: string;
  readonly entries: readonly SectionEntry[];
}

/** `@@DWARF .section .debug_info, "",@progbits`. `name` has no dot. */
export interface DwarfSection extends Commented {
  readonly type: 'DwarfSection';
  readonly name: string;
  readonly flags: string;
}

/** `@@DWARF .byte 0x2b, 0x00`. */
export interface DwarfData extends Commented {
  readonly type: 'DwarfData';
  readonly width: 'byte' | '4byte' | 'quad';
  readonly values: readonly DataValue[];
}

/** One `.code_block`: the intermediate-language source that the PTX was generated from. */
export interface CodeBlock extends Span {
  readonly type: 'CodeBlock';
  /** Its `.ir_name`. */
  readonly irName: string;
  /** Its `.sourceFileName`, the index of a `.file` directive. */
  readonly file: number;
  /** The text between `.source_begin` and `.source_end`. */
  readonly text: string;
}

/** `.nv_intermediate_source_section { ... }`. */
export interface IntermediateSource extends Commented {
  readonly type: 'IntermediateSource';
  readonly blocks: readonly CodeBlock[];
}
