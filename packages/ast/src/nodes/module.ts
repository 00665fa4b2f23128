import type { Commented, Container, Invalid, Span } from './base.ts';
import type {
  DwarfData,
  DwarfSection,
  FileDirective,
  IntermediateSource,
  Section,
} from './debug.ts';
import type { FunctionDeclaration, VariableDeclaration } from './declarations.ts';
import type { MetadataSection } from './metadata.ts';
import type { Identifier } from './operands.ts';
import type { PragmaDirective } from './statements.ts';

/** `.version 8.7`. */
export interface VersionDirective extends Commented {
  readonly type: 'VersionDirective';
  readonly major: number;
  readonly minor: number;
}

/** `.target sm_90a, debug`: the architecture and its options, in the order written. */
export interface TargetDirective extends Commented {
  readonly type: 'TargetDirective';
  readonly names: readonly string[];
}

/** `.address_size 64`. */
export interface AddressSizeDirective extends Commented {
  readonly type: 'AddressSizeDirective';
  readonly size: number;
}

/** `.alias alias, aliasee;`. */
export interface AliasDirective extends Commented {
  readonly type: 'AliasDirective';
  readonly alias: Identifier;
  readonly aliasee: Identifier;
}

/** `#line 3 "kernel.ptx"` or `# 3 "kernel.ptx" 1`, as the C preprocessor leaves them. */
export interface LineMarker extends Commented {
  readonly type: 'LineMarker';
  readonly line: number;
  readonly path: string;
  readonly flags: readonly number[];
}

/** A top-level item of a module. */
export type ModuleItem =
  | VersionDirective
  | TargetDirective
  | AddressSizeDirective
  | FileDirective
  | AliasDirective
  | PragmaDirective
  | LineMarker
  | VariableDeclaration
  | FunctionDeclaration
  | Section
  | DwarfSection
  | DwarfData
  | IntermediateSource
  | MetadataSection
  | Invalid;

/** A PTX file. */
export interface Module extends Span, Container {
  readonly type: 'Module';
  /** The text that the spans index; empty in a built module. */
  readonly source: string;
  readonly items: readonly ModuleItem[];
}
