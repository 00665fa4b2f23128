import type { Node, NodeOf, NodeType } from './nodes/index.ts';

type ContainsNode<Value> = Value extends readonly (infer Element)[]
  ? ContainsNode<Element>
  : Value extends Node
    ? true
    : never;

/** The fields of `N` that can contain a node or a list of nodes. */
export type ChildKey<N extends Node> = {
  [Key in keyof N]-?: [ContainsNode<N[Key]>] extends [never] ? never : Key;
}[keyof N];

/** For each node type, the fields that contain its children, in source order. */
export const childKeys: { readonly [T in NodeType]: readonly ChildKey<NodeOf<T>>[] } = {
  Module: ['items'],
  VersionDirective: [],
  TargetDirective: [],
  AddressSizeDirective: [],
  AliasDirective: ['alias', 'aliasee'],
  LineMarker: [],
  Invalid: [],

  VariableDeclaration: ['attributes', 'declarators'],
  Attribute: ['values'],
  Declarator: ['id', 'initializer'],
  InitializerList: ['elements'],
  FieldInitializer: ['value'],
  ByteMask: ['mask', 'value'],
  GenericAddress: ['symbol'],

  FunctionDeclaration: ['attributes', 'returns', 'id', 'parameters', 'directives', 'body'],
  Parameter: ['pointer', 'id'],
  PointerAttribute: [],
  FunctionDirective: [],
  LanguageDirective: [],

  Block: ['statements'],
  Instruction: ['guard', 'operands'],
  Guard: ['predicate'],
  Label: ['id'],
  PragmaDirective: [],
  BranchTargets: ['id', 'targets'],
  NameRange: ['id'],
  CallTargets: ['id', 'targets'],
  CallPrototype: ['id', 'returns', 'parameters', 'directives'],

  Identifier: [],
  MemberExpression: ['object'],
  IntegerLiteral: [],
  FloatLiteral: [],
  UnaryExpression: ['argument'],
  BinaryExpression: ['left', 'right'],
  ConditionalExpression: ['test', 'consequent', 'alternate'],
  CastExpression: ['argument'],
  ParenthesizedExpression: ['expression'],
  Placeholder: [],
  OffsetExpression: ['base', 'offset'],
  Address: ['base', 'offset'],
  CompoundAddress: ['elements'],
  ArrayElement: ['array', 'index'],
  Vector: ['elements'],
  Sink: [],
  OperandPair: ['first', 'second'],
  CallList: ['elements'],

  FileDirective: ['timestamp', 'size'],
  LocDirective: ['inlinedAt'],
  InlinedAt: ['functionName'],
  IntermediateLocDirective: [],
  Section: ['entries'],
  SectionData: ['values'],
  SectionReference: [],
  LabelDifference: ['left', 'right'],
  DwarfSection: [],
  DwarfData: ['values'],
  IntermediateSource: ['blocks'],
  CodeBlock: [],

  MetadataSection: ['elements'],
  MetadataElement: ['values'],
  MetadataValue: [],
};

/** The value of a child field. Data lists contain JavaScript numbers as well as nodes. */
export type ChildValue = Node | readonly (Node | number)[] | string | null;

/** Returns the field `key` of `node`, for code that iterates over `childKeys`. */
export function getChildField(node: Node, key: string): ChildValue {
  return (node as unknown as Record<string, ChildValue>)[key] ?? null;
}

/** Calls `visit` with each child of `node`, in source order. */
export function forEachChild(node: Node, visit: (child: Node) => void): void {
  for (const key of childKeys[node.type]) {
    const value = getChildField(node, key);
    if (value === null || typeof value === 'string') continue;
    if ('type' in value) visit(value);
    else for (const element of value) if (typeof element !== 'number') visit(element);
  }
}
