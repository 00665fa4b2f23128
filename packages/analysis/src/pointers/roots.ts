import type { FunctionDeclaration, Parameter } from '@ptx/ast';
import type { VariableSymbol } from '../calls/symbols.ts';
import { computeStorageLayout } from '../layout/variables.ts';
import type { VariableBinding } from '../names/binding.ts';
import { parseRangeMember } from '../names/ranges.ts';
import { Base, type Root } from './bases.ts';
import { createValue, UNKNOWN_VALUE, type PointerValue } from './values.ts';

/** Interns the address of each root of a module. */
export class RootTable {
  readonly addressBits: number;
  private readonly declaresParametersInBody: boolean;
  private readonly variables: ReadonlyMap<string, VariableSymbol>;
  /** By function (`null` for the module), then by declaration, then by name. */
  private readonly addresses = new Map<
    FunctionDeclaration | null,
    Map<unknown, Map<string, PointerValue>>
  >();

  constructor(
    variables: readonly VariableSymbol[],
    addressBits: number,
    declaresParametersInBody: boolean,
  ) {
    this.declaresParametersInBody = declaresParametersInBody;
    this.addressBits = addressBits;
    this.variables = new Map(
      variables.filter(({ owner }) => owner === null).map((symbol) => [symbol.name, symbol]),
    );
  }

  /** Returns an unknown value for a name that is not a variable in memory, such as a special register. */
  getModuleAddress(name: string): PointerValue {
    const symbol =
      this.variables.get(name) ?? this.variables.get(parseRangeMember(name)?.prefix ?? '');
    if (symbol === undefined || symbol.declaration.space === 'reg') return UNKNOWN_VALUE;
    const { declarator, declaration, align } = symbol;
    return this.internRoot({
      kind: 'variable',
      name,
      function: null,
      declaration: declarator,
      space: declaration.space,
      align,
    });
  }

  getLocalAddress(
    { kind, node, declarator, scope, space }: VariableBinding,
    name: string,
  ): PointerValue {
    const fn = scope.function!;
    // A kernel before PTX 1.4 declares its parameters in its body.
    const isBodyParameter =
      space === 'param' && fn.kind === 'entry' && this.declaresParametersInBody;
    return this.internRoot({
      kind: isBodyParameter ? 'parameter' : kind,
      name,
      function: fn,
      declaration: declarator ?? (node as Parameter),
      space,
      align: computeStorageLayout(node, []).align,
    });
  }

  /** Returns the notional address of a `.reg` parameter or result. */
  getParameterAddress(fn: FunctionDeclaration, declaration: Parameter): PointerValue {
    const kind = fn.returns.includes(declaration) ? 'return' : 'parameter';
    return this.internRoot({
      kind,
      name: declaration.id.name,
      function: fn,
      declaration,
      space: 'param',
      align: 1,
    });
  }

  /** Returns the notional address of an argument or result that a call passes in a register. */
  getTemporary(fn: FunctionDeclaration, name: string): PointerValue {
    return this.internRoot({
      kind: 'variable',
      name,
      function: fn,
      declaration: null,
      space: 'param',
      align: 1,
    });
  }

  getAllocation(name: string): PointerValue {
    return this.internRoot({
      kind: 'result',
      name,
      function: null,
      declaration: null,
      space: null,
      align: 1,
    });
  }

  private internRoot(root: Root): PointerValue {
    return this.addresses
      .getOrInsertComputed(root.function, () => new Map())
      .getOrInsertComputed(root.declaration, () => new Map())
      .getOrInsertComputed(root.name, () => createValue(new Base(root), root.space ?? undefined));
  }
}
