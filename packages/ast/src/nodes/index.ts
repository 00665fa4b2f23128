import type { Invalid } from './base.ts';
import type { CodeBlock, LabelDifference, SectionData } from './debug.ts';
import type {
  Attribute,
  Declarator,
  FieldInitializer,
  HeaderDirective,
  Initializer,
  Parameter,
  PointerAttribute,
} from './declarations.ts';
import type { MetadataElement, MetadataValue } from './metadata.ts';
import type { Module, ModuleItem } from './module.ts';
import type { Operand, SectionReference } from './operands.ts';
import type { Guard, InlinedAt, NameRange, Statement } from './statements.ts';

export type * from './base.ts';
export type * from './debug.ts';
export type * from './declarations.ts';
export type * from './metadata.ts';
export type * from './module.ts';
export type * from './operands.ts';
export type * from './outline.ts';
export type * from './statements.ts';

/** Any node of a tree. Comments are attached to nodes and are not nodes themselves. */
export type Node =
  | Module
  | ModuleItem
  | Statement
  | Operand
  | Initializer
  | HeaderDirective
  | Attribute
  | Declarator
  | FieldInitializer
  | Parameter
  | PointerAttribute
  | Guard
  | InlinedAt
  | NameRange
  | SectionData
  | SectionReference
  | LabelDifference
  | CodeBlock
  | MetadataElement
  | MetadataValue
  | Invalid;

/** The `type` of any node. */
export type NodeType = Node['type'];

/** The node whose `type` is `T`. */
export type NodeOf<T extends NodeType> = Extract<Node, { readonly type: T }>;
