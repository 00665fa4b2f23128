import type {
  Block,
  Diagnostic,
  FunctionDeclaration,
  Instruction,
  Module,
  Span,
  Statement,
} from '@ptx/ast';
import { parseTolerant } from '@ptx/parser';
import { blankComments } from '../classify.ts';
import { MappedTextBuilder, type MappedText } from '../mapped-text.ts';
import type { AsmOperand, AsmVariant } from '../types.ts';
import type { Substitution } from './template.ts';

/** What a statement needs from its surroundings to form a module. */
export interface Environment {
  readonly isFileScope: boolean;
  /** The value of each constant operand that is not a literal, by the offset of its reference. */
  readonly constants?: ReadonlyMap<number, number>;
  /** Declarations and labels of other statements. */
  readonly imports?: readonly string[];
  /** Whether `"f"` and `"d"` operands are `.b32` and `.b64`, as nvcc declares them from sm_100. */
  readonly hasUntypedFloats?: boolean;
  /** Whether operands are function parameters and outputs are stored, as flow analysis needs. */
  readonly hasParameters?: boolean;
}

/** A statement as a PTX module, in which operand N is the register `%N`. */
export interface Fragment {
  /** The module's text, mapped to the template. */
  readonly code: MappedText;
  /** The part of `code` that comes from the template. */
  readonly body: Span;
  readonly module: Module;
  readonly syntaxDiagnostics: readonly Diagnostic[];
  /** `undefined` at file scope. */
  readonly function: FunctionDeclaration | undefined;
  readonly instructions: readonly Instruction[];
  /** The number of scopes of earlier statements that the template closes. */
  readonly closedScopeCount: number;
  /** The number of scopes that it leaves open. */
  readonly openedScopeCount: number;
}

/** The digits that replace `%=` and `${:uid}`. */
export const UNIQUE_ID = '7140';
export const SYMBOL_PREFIX = '__asm_symbol_';
const DEFAULT_CONSTANT = 1;

/** Returns the value of a constant operand whose expression is an integer literal. */
function getLiteralValue({ expression }: AsmOperand): string | undefined {
  return /^(-?(?:0x[\da-f]+|\d+))(?:u?l{0,2}|_?[iu]\d+)$/i.exec(expression)?.[1];
}

export function isUnknownConstant(operand: AsmOperand): boolean {
  return operand.kind === 'constant' && getLiteralValue(operand) === undefined;
}

export function createFragment(
  variant: AsmVariant,
  substitutions: readonly Substitution[],
  environment: Environment,
): Fragment {
  const { isFileScope, imports = [] } = environment;
  const template = substituteOperands(variant, substitutions, environment);
  const { closedScopeCount, openedScopeCount } = isFileScope
    ? { closedScopeCount: 0, openedScopeCount: 0 }
    : countUnmatchedBraces(template.text);
  const declarations = imports.filter((text) => !text.endsWith(':')).join('\n');
  // Imported labels follow the template, so that a branch to one leaves it.
  const labels = imports.filter((text) => text.endsWith(':')).join('\n');
  const stores = environment.hasParameters ? formatOutputStores(variant.operands) : '';
  const builder = new MappedTextBuilder().append('.address_size 64\n');
  if (!isFileScope) {
    const head = formatFunctionHead(variant.operands, environment);
    builder.append(`${head}${declarations}\n{${'{'.repeat(closedScopeCount)}\n`);
  }
  const body = { start: builder.text.length, end: builder.text.length + template.text.length };
  builder
    .appendMapped(template)
    .append(isFileScope ? '\n' : `\n${'}'.repeat(openedScopeCount)}}\n${labels}\n${stores}}\n`);
  const { module, diagnostics } = parseTolerant(builder.text);
  const wrapper = isFileScope
    ? undefined
    : module.items.find((item) => item.type === 'FunctionDeclaration');
  return {
    code: builder.build(),
    body,
    module,
    syntaxDiagnostics: diagnostics.filter(({ start }) => start >= body.start),
    function: wrapper,
    instructions: wrapper?.body
      ? listStatements(wrapper.body).filter((node) => node.type === 'Instruction')
      : [],
    closedScopeCount,
    openedScopeCount,
  };
}

function listStatements({ statements }: Block): Statement[] {
  return statements.flatMap((node) => (node.type === 'Block' ? listStatements(node) : node));
}

function substituteOperands(
  { template: { text }, operands }: AsmVariant,
  substitutions: readonly Substitution[],
  { constants }: Environment,
): MappedText {
  const getReplacement = (substitution: Substitution): string => {
    if (substitution.kind !== 'operand')
      return substitution.kind === 'escape' ? substitution.text : UNIQUE_ID;
    const { index, start } = substitution;
    const operand = operands[index]!;
    if (operand.kind === 'symbol') return SYMBOL_PREFIX + index;
    if (operand.kind !== 'constant') return `%${operand.tiedIndex ?? index}`;
    return getLiteralValue(operand) ?? String(constants?.get(start) ?? DEFAULT_CONSTANT);
  };
  const builder = new MappedTextBuilder();
  let offset = 0;
  for (const substitution of substitutions) {
    builder.append(text.slice(offset, substitution.start), offset);
    offset = substitution.end;
    builder.append(getReplacement(substitution), substitution.start, offset);
  }
  return builder.append(text.slice(offset), offset).build();
}

function formatFunctionHead(
  operands: readonly AsmOperand[],
  { hasUntypedFloats, hasParameters }: Environment,
): string {
  const namesByType = new Map<string, string[]>();

  const parameters: string[] = [];
  for (const [index, { dataType }] of operands.entries()) {
    if (!dataType) continue;
    const type = hasUntypedFloats ? dataType.replace('f', 'b') : dataType;
    if (hasParameters) parameters.push(`.reg .${type} %${index}`);
    else namesByType.getOrInsert(type, []).push(`%${index}`);
  }
  if (hasParameters)
    return `.global .align 16 .b8 asm_outputs[16];\n.func asm_statement(${parameters.join()}) {\n`;
  const registers = [...namesByType].map(([type, names]) => `.reg .${type} ${names.join()};\n`);
  return `.entry asm_statement() {\n${registers.join('')}`;
}

function formatOutputStores(operands: readonly AsmOperand[]): string {
  return operands
    .map(({ dataType, direction }, index) =>
      direction === 'input' || !dataType || dataType === 'pred'
        ? ''
        : `st.global.${dataType} [asm_outputs], %${index};\n`,
    )
    .join('');
}

function countUnmatchedBraces(text: string) {
  let closedScopeCount = 0;
  let openedScopeCount = 0;
  for (const brace of blankComments(text).match(/[{}]/g) ?? []) {
    if (brace === '{') openedScopeCount++;
    else if (openedScopeCount > 0) openedScopeCount--;
    else closedScopeCount++;
  }
  return { closedScopeCount, openedScopeCount };
}

/** Returns the index of the operand that the register `name` of a fragment represents. */
export function getOperandIndex(name: string): number | undefined {
  return /^%\d+$/.test(name) ? Number(name.slice(1)) : undefined;
}
