import { is } from '../guards.ts';
import type * as ast from '../nodes/index.ts';
import type { NameInput } from './inputs.ts';
import { applyDataType, typedConstant } from './numbers.ts';
import { inferOperandType } from './operand-types.ts';
import { toName, toNode, type OperandInput } from './operands.ts';

/**
 * `instruction('add.s32', ['%r1', '%r2', 1])`. A string operand is one name, never PTX text. A
 * number is converted to the operand's type: 1 becomes `0f3F800000` in `add.f32`.
 */
export function instruction(
  spelling: string,
  operands: readonly OperandInput[] = [],
  { guard = null }: { readonly guard?: ast.Guard | null } = {},
): ast.Instruction {
  const [opcode = '', ...modifiers] = spelling.split('.');
  return {
    type: 'Instruction',
    start: -1,
    end: -1,
    guard,
    opcode,
    modifiers,
    operands: operands.map((input, index) => {
      const needsType = typeof input === 'number' || is(input, 'Vector');
      if (!needsType) return toNode(input);
      const dataType = inferOperandType(opcode, modifiers, operands, index);
      return typeof input === 'number'
        ? typedConstant(input, dataType)
        : applyDataType(input, dataType);
    }),
  };
}

/** `@%p1`, or `@!%p1` when negated. */
export function guard(predicate: NameInput, negated = false): ast.Guard {
  return { type: 'Guard', start: -1, end: -1, negated, predicate: toName(predicate) };
}

/** `name:`. */
export function label(name: NameInput): ast.Label {
  return { type: 'Label', start: -1, end: -1, id: toName(name) };
}

/** `{ ... }`. */
export function block(statements: readonly ast.Statement[]): ast.Block {
  return { type: 'Block', start: -1, end: -1, statements };
}

/** `.pragma "nounroll";`. */
export function pragmaDirective(...values: string[]): ast.PragmaDirective {
  return { type: 'PragmaDirective', start: -1, end: -1, values };
}

/** `L<4>`, in a branch table. */
export function nameRange(name: NameInput, count: number): ast.NameRange {
  return { type: 'NameRange', start: -1, end: -1, id: toName(name), count };
}

/** `name: .branchtargets L0, L1;`. */
export function branchTargets(
  name: NameInput,
  targets: readonly (NameInput | ast.NameRange)[],
): ast.BranchTargets {
  return {
    type: 'BranchTargets',
    start: -1,
    end: -1,
    id: toName(name),
    targets: targets.map(toName),
  };
}

/** `name: .calltargets f, g;`. */
export function callTargets(name: NameInput, targets: readonly NameInput[]): ast.CallTargets {
  return {
    type: 'CallTargets',
    start: -1,
    end: -1,
    id: toName(name),
    targets: targets.map(toName),
  };
}

/** `name: .callprototype (returns) _ (parameters);`. */
export function callPrototype(
  name: NameInput,
  fields: Partial<Pick<ast.CallPrototype, 'returns' | 'parameters' | 'directives'>> = {},
): ast.CallPrototype {
  const { returns = [], parameters = [], directives = [] } = fields;
  return {
    type: 'CallPrototype',
    start: -1,
    end: -1,
    id: toName(name),
    returns,
    parameters,
    directives,
  };
}

/** A comment, for `leadingComments`, `trailingComment` or `endComments`. */
export function comment(text: string, kind: ast.Comment['kind'] = 'line'): ast.Comment {
  return { type: 'Comment', start: -1, end: -1, kind, text };
}

/** Text that is not valid PTX. It is printed verbatim. */
export function invalid(text: string): ast.Invalid {
  return { type: 'Invalid', start: -1, end: -1, text };
}
