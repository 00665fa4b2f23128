import type * as ast from '../nodes/index.ts';
import type { NameInput, OrInteger } from './inputs.ts';
import { applyDataType, createUntypedConstant } from './numbers.ts';
import { toName, toNode } from './operands.ts';

/** The fields of `N` that a builder accepts. Those in `RequiredKey` have no default. */
export type Fields<N, RequiredKey extends keyof N = never, Omitted extends keyof N = never> = Pick<
  N,
  RequiredKey
> &
  Partial<Omit<N, 'type' | keyof ast.Commented | Omitted>>;

/** `variableDeclaration({ space: 'reg', dataType: 'b32', declarators: ['%x'] })`. */
export function variableDeclaration(
  fields: Fields<ast.VariableDeclaration, 'space' | 'dataType', 'declarators'> & {
    readonly declarators: readonly (ast.Declarator | string)[];
  },
): ast.VariableDeclaration {
  return {
    type: 'VariableDeclaration',
    start: -1,
    end: -1,
    linkage: fields.linkage ?? null,
    space: fields.space,
    bank: fields.bank ?? null,
    attributes: fields.attributes ?? [],
    align: fields.align ?? null,
    vector: fields.vector ?? null,
    dataType: fields.dataType,
    declarators: fields.declarators.map((input) =>
      typeof input === 'string' ? declarator(input) : applyDataType(input, fields.dataType),
    ),
  };
}

/** `%r<8>` or `table[4] = {1, 2, 3, 4}`. `variableDeclaration` converts numbers to its type. */
export function declarator(
  name: NameInput,
  fields: Fields<ast.Declarator, never, 'id' | 'initializer'> & {
    readonly initializer?: OrInteger<ast.Initializer> | null;
  } = {},
): ast.Declarator {
  const { count = null, dimensions = [], initializer = null } = fields;
  return {
    type: 'Declarator',
    start: -1,
    end: -1,
    id: toName(name),
    count,
    dimensions,
    initializer:
      typeof initializer === 'number' ? createUntypedConstant(initializer) : toNode(initializer),
  };
}

/** `.managed` or `.unified(a, b)`, in `.attribute(...)`. */
export function attribute(
  name: ast.Attribute['name'],
  values: readonly ast.IntegerLiteral[] = [],
): ast.Attribute {
  return { type: 'Attribute', start: -1, end: -1, name, values };
}

/** `{1, 2, 3}`. `variableDeclaration` converts numbers to its type. */
export function initializerList(elements: ast.InitializerList['elements']): ast.InitializerList {
  return { type: 'InitializerList', start: -1, end: -1, elements };
}

/** `filter_mode = nearest`. */
export function fieldInitializer(
  field: string,
  value: OrInteger<ast.Constant> | string,
): ast.FieldInitializer {
  const built = typeof value === 'string' ? value : toNode(value);
  return { type: 'FieldInitializer', start: -1, end: -1, field, value: built };
}

/** `0xFF00(table)`. */
export function byteMask(
  mask: ast.IntegerLiteral,
  value: OrInteger<ast.ByteMask['value']> | string,
): ast.ByteMask {
  return { type: 'ByteMask', start: -1, end: -1, mask, value: toNode(value) };
}

/** `generic(table)`. */
export function genericAddress(symbol: NameInput): ast.GenericAddress {
  return { type: 'GenericAddress', start: -1, end: -1, symbol: toName(symbol) };
}

/** `parameter('count', { dataType: 'u32' })`. The space defaults to `param`. */
export function parameter(
  name: NameInput,
  fields: Fields<ast.Parameter, 'dataType', 'id'>,
): ast.Parameter {
  return {
    type: 'Parameter',
    start: -1,
    end: -1,
    space: fields.space ?? 'param',
    align: fields.align ?? null,
    vector: fields.vector ?? null,
    dataType: fields.dataType,
    pointer: fields.pointer ?? null,
    id: toName(name),
    dimensions: fields.dimensions ?? [],
  };
}

/** `.ptr .global .align 16`. */
export function pointerAttribute(fields: Fields<ast.PointerAttribute> = {}): ast.PointerAttribute {
  const { explicit = true, space = null, align = null } = fields;
  return { type: 'PointerAttribute', start: -1, end: -1, explicit, space, align };
}

/** `.maxntid 256, 1, 1`. */
export function functionDirective(
  name: ast.FunctionDirectiveName,
  ...values: number[]
): ast.FunctionDirective {
  return { type: 'FunctionDirective', start: -1, end: -1, name, values };
}

/** `.language "ptx"`. */
export function languageDirective(...languages: (string | number)[]): ast.LanguageDirective {
  return { type: 'LanguageDirective', start: -1, end: -1, languages };
}

/** `functionDeclaration('scale', { kind: 'entry', linkage: 'visible', parameters, body })`. */
export function functionDeclaration(
  name: NameInput,
  fields: Fields<ast.FunctionDeclaration, 'kind', 'id'>,
): ast.FunctionDeclaration {
  return {
    type: 'FunctionDeclaration',
    start: -1,
    end: -1,
    linkage: fields.linkage ?? null,
    kind: fields.kind,
    attributes: fields.attributes ?? [],
    returns: fields.returns ?? [],
    id: toName(name),
    parameters: fields.parameters ?? [],
    hasParameterList: fields.hasParameterList ?? true,
    directives: fields.directives ?? [],
    body: fields.body ?? null,
  };
}
