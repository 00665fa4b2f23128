import { childKeys } from './children.ts';
import type {
  Constant,
  ModuleItem,
  Node,
  NodeOf,
  NodeType,
  Operand,
  SectionEntry,
  Statement,
} from './nodes/index.ts';

/** Whether `value` is a node of any type. */
export function isNode(value: unknown): value is Node {
  const type = getTypeField(value);
  return typeof type === 'string' && Object.hasOwn(childKeys, type);
}

/** Whether `value` is a node of one of `types`: `is(operand, 'Address')`. */
export function is<T extends NodeType>(value: unknown, ...types: T[]): value is NodeOf<T> {
  return types.includes(getTypeField(value) as T);
}

/** Whether `value` is a constant expression. `-1` is one; `-%r1` and `!%p1` are not. */
export function isConstant(value: unknown): value is Constant {
  if (is(value, 'UnaryExpression')) return isConstant(value.argument);
  return is(
    value,
    'IntegerLiteral',
    'FloatLiteral',
    'BinaryExpression',
    'ConditionalExpression',
    'CastExpression',
    'ParenthesizedExpression',
    'Placeholder',
  );
}

/** Whether `value` is an instruction operand. */
export function isOperand(value: unknown): value is Operand {
  return (
    is(
      value,
      'Identifier',
      'Address',
      'MemberExpression',
      'UnaryExpression',
      'OffsetExpression',
      'CompoundAddress',
      'ArrayElement',
      'Vector',
      'Sink',
      'OperandPair',
      'CallList',
    ) || isConstant(value)
  );
}

/** Whether `value` is allowed in a block. */
export function isStatement(value: unknown): value is Statement {
  if (is(value, 'FunctionDeclaration')) return value.body === null;
  return (
    is(
      value,
      'Instruction',
      'Label',
      'Block',
      'LocDirective',
      'IntermediateLocDirective',
      'BranchTargets',
      'CallTargets',
      'CallPrototype',
    ) || isAllowedInAnyScope(value)
  );
}

/** Whether `value` is allowed at the top level of a module. */
export function isModuleItem(value: unknown): value is ModuleItem {
  return (
    is(
      value,
      'FunctionDeclaration',
      'VersionDirective',
      'AddressSizeDirective',
      'FileDirective',
      'Section',
      'DwarfSection',
      'DwarfData',
      'IntermediateSource',
      'MetadataSection',
    ) || isAllowedInAnyScope(value)
  );
}

/** Whether `value` is allowed in a section. */
export function isSectionEntry(value: unknown): value is SectionEntry {
  return is(value, 'SectionData', 'Label', 'LineMarker', 'Invalid');
}

function isAllowedInAnyScope(value: unknown): boolean {
  return is(
    value,
    'VariableDeclaration',
    'PragmaDirective',
    'TargetDirective',
    'AliasDirective',
    'LineMarker',
    'Invalid',
  );
}

function getTypeField(value: unknown): unknown {
  return (value as { type?: unknown } | null | undefined)?.type;
}
