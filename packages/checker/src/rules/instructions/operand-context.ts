import { type Binding, isVariable } from '@ptx/analysis';
import { type Identifier, type Instruction, type Span, spelling } from '@ptx/ast';
import {
  type DataType,
  lookupSpecialRegister,
  lookupType,
  type OperandSpec,
  type SpecialRegister,
  formatOperandSpec,
} from '@ptx/isa-table';
import { describeBinding, describeShape, isOpaque } from '../../describe.ts';
import type { Context, FeatureRequirement } from '../../rule.ts';
import { formatCode } from '../../message-format.ts';

/** The codes of errors that depend on the bindings of the names in an operand. */
export const OPERAND_CODES = [
  'operand-type',
  'operand-value',
  'operand-selector',
  'state-space',
  'special-register',
] as const;

/** An error in one operand. */
export interface OperandError {
  readonly code: (typeof OPERAND_CODES)[number] | 'operand-kind' | 'vector-length';
  readonly span: Span;
  readonly message: string;
  /** The declaration that causes the error. */
  readonly binding?: Binding | undefined;
}

/** The state for validating the operands of one instruction. One instance is reused per module. */
export class OperandContext {
  node!: Instruction;
  /** The names without a binding: special registers and undeclared names. */
  readonly unboundNames: Identifier[] = [];
  /** Requirements that depend on the binding of an operand, which the table cannot resolve. */
  readonly pendingRequirements: {
    readonly span: Span;
    readonly requirement: FeatureRequirement;
  }[] = [];
  private readonly context: Context<never>;

  constructor(context: Context<never>) {
    this.context = context;
  }

  getBinding(id: Identifier): Binding | undefined {
    return this.context.names.lookup(id.name);
  }

  /** Resolves a name, and records it in `unboundNames` if it has no binding. */
  resolveName(id: Identifier): Binding | SpecialRegister | undefined {
    const binding = this.getBinding(id);
    if (binding) return binding;
    this.unboundNames.push(id);
    return lookupSpecialRegister(id.name);
  }

  /** Describes an operand, as in ``operand b of `add.s32` ``. */
  describeOperand(spec: OperandSpec): string {
    return `operand ${spec.name} of ${formatCode(spelling(this.node))}`;
  }

  /** Creates an error such as `` `L` is a label, but operand a of `add.s32` takes … ``. */
  createNameError(
    code: OperandError['code'],
    id: Identifier,
    symbol: Binding | SpecialRegister,
    spec: OperandSpec,
    expected = formatOperandSpec(spec),
  ): OperandError {
    return this.createMismatchError(
      code,
      id,
      spec,
      { actual: describeName(id, symbol), expected },
      symbol,
    );
  }

  /** Creates an error such as `` `%rd1` is .b64, but operand b of `add.s32` takes 32 bits ``. */
  createMismatchError(
    code: OperandError['code'],
    span: Span,
    spec: OperandSpec,
    descriptions: { readonly actual: string; readonly expected: string },
    symbol?: Binding | SpecialRegister,
  ): OperandError {
    const message = `${descriptions.actual}, but ${this.describeOperand(spec)} takes ${descriptions.expected}`;
    return { code, span: span, message, binding: symbol && isBinding(symbol) ? symbol : undefined };
  }
}

export function isBinding(symbol: Binding | SpecialRegister): symbol is Binding {
  return 'kind' in symbol;
}

/** The type rule reports unknown types; here they are treated as 32 bits. */
export function resolveType(name: string): DataType {
  return lookupType(name) ?? { name, kind: 'bits', bits: 32, lanes: 1, declarable: false };
}

/** Describes a name, as in `` `g` is a .global variable ``. */
export function describeName(id: Identifier, symbol: Binding | SpecialRegister): string {
  return `${formatCode(id.name)} is ${describeSymbol(symbol)}`;
}

function describeSymbol(symbol: Binding | SpecialRegister): string {
  if (!isBinding(symbol)) return 'a special register';
  if (isVariable(symbol) && isOpaque(symbol)) return `a .${symbol.dataType}`;
  if (isVariable(symbol) && symbol.space === 'reg') return `a ${describeShape(symbol)} register`;
  return describeBinding(symbol);
}
