import { build, is, isConstant, isModuleItem, isOperand, isStatement } from '@ptx/ast';
import type { Node, Operand } from '@ptx/ast';
import type { DataType } from '@ptx/isa-table';
import { describeValue } from '../describe-value.ts';
import { validateName, type Splice } from './holes.ts';

/** The location of a marker in the tree. */
export interface HoleContext {
  readonly parent: Node['type'];
  readonly key: string;
  /** The type of the enclosing operand or variable, which numbers are converted to. */
  readonly dataType: DataType | undefined;
}

/** Converts a substitution to the value of a tree field. */
export type Convert = (value: Splice) => unknown;

/** Creates the converter for the field that contains `marker`. It throws for an invalid value. */
export function createConverter(marker: Node | number | string, context: HoleContext): Convert {
  if (typeof marker === 'string') return toOpcode;
  if (typeof marker === 'number' && context.key !== 'elements') return toCount;
  const [description, isAccepted] = getExpectation(marker, context);
  return (value) => {
    const node = toNode(value, context.dataType?.name);
    return isAccepted(node) ? node : throwMismatch(description, value);
  };
}

function throwMismatch(description: string, value: unknown): never {
  throw new TypeError(`The template requires ${description}, received ${describeValue(value)}`);
}

type Expectation = readonly [string, (node: unknown) => boolean];

function getExpectation(marker: Node | number, { parent, key }: HoleContext): Expectation {
  if (key === 'statements') return ['a statement', isStatement];
  if (key === 'items') return ['a module item', isModuleItem];
  if (key === 'guard') return ['a guard', (node) => node === null || is(node, 'Guard')];
  if (is(marker, 'Parameter')) return ['a parameter', (node) => is(node, 'Parameter')];
  if (key === 'operands' || key === 'elements' || key === 'first') return ['an operand', isOperand];
  if (is(marker, 'IntegerLiteral')) return ['a constant', isConstant];
  if (key === 'second') return ['a name', (node) => is(node, 'Identifier', 'Sink')];
  if (parent === 'UnaryExpression') {
    return ['a register', (node) => is(node, 'Identifier', 'MemberExpression')];
  }
  return ['a name', (node) => is(node, 'Identifier')];
}

/** Converts a string, number or bigint to an operand of `dataType`. Returns other values unchanged. */
export function toNode<Other>(
  value: Other | string | number | bigint,
  dataType: string | undefined,
): Other | Operand {
  if (typeof value === 'bigint') return build.integer(value);
  if (typeof value === 'number') return build.typedConstant(value, dataType);
  if (typeof value !== 'string') return value;
  if (value === '_') return build.sink();
  const [, object, property] = /^([\w$%]+)\.(\w+)$/.exec(value) ?? [];
  if (object && property) return build.memberExpression(validateName(object), property);
  return build.identifier(validateName(value));
}

function toOpcode(value: Splice): string {
  return typeof value === 'string' ? validateName(value) : throwMismatch('an opcode', value);
}

function toCount(value: Splice): number {
  const count = typeof value === 'bigint' ? Number(value) : value;
  const isCount = typeof count === 'number' && Number.isSafeInteger(count) && count >= 0;
  return isCount ? count : throwMismatch('a non-negative integer', value);
}
