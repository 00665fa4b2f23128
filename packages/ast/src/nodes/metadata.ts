import type { Commented, Span } from './base.ts';

/** `.metadata_section { .metadata_domain 1 ... }`, which describes the events of `trace.mark`. */
export interface MetadataSection extends Commented {
  readonly type: 'MetadataSection';
  /** The number after `.metadata_domain`, or `null` if that directive is absent. */
  readonly domain: number | null;
  readonly elements: readonly MetadataElement[];
}

/** `.metadata 1 { "name", .b32 0 }`. `name` has no quotes. */
export interface MetadataElement extends Span {
  readonly type: 'MetadataElement';
  readonly index: number;
  readonly name: string;
  readonly values: readonly MetadataValue[];
}

/** `"text"`, `.b32 7`, `.metadata_index 1` or `.metadata_label "name"`. */
export interface MetadataValue extends Span {
  readonly type: 'MetadataValue';
  /** The directive before the value, without its dot; `null` for a string alone. */
  readonly directive: 'b32' | 'metadata_index' | 'metadata_label' | null;
  /** A number after `.b32` and `.metadata_index`; otherwise a string, without quotes. */
  readonly value: number | string;
}
