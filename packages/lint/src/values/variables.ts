import { variableLayout, type VariableBinding } from '@ptx/analysis';
import type { Declarator, Parameter, VariableDeclaration } from '@ptx/ast';
import type { ModuleAnalyses } from '../analyses.ts';
import { countZeroBits } from './lanes.ts';
import { createUnknown, createValue, type Value, type Variable } from './value.ts';

/** The addresses of a module's variables, each created on first use. */
export class VariableAddresses {
  private readonly declarations = new Map<string, readonly [VariableDeclaration, Declarator]>();
  private readonly addresses = new Map<Declarator | Parameter, Value>();

  constructor({ module }: ModuleAnalyses) {
    for (const item of module.items) {
      if (item.type !== 'VariableDeclaration' || item.space === 'reg') continue;
      for (const declarator of item.declarators) {
        const { name } = declarator.id;
        if (item.linkage === 'extern' && this.declarations.has(name)) continue;
        this.declarations.set(name, [item, declarator]);
      }
    }
  }

  /** @param binding - The function's own declaration of `name`, if it has one. */
  getAddress(name: string, binding: VariableBinding | undefined): Value | undefined {
    const [declaration, declarator] = binding
      ? [binding.node, binding.declarator ?? (binding.node as Parameter)]
      : (this.declarations.get(name) ?? []);
    if (
      !declaration ||
      !declarator ||
      (declarator.type === 'Declarator' && declarator.count !== null)
    )
      return undefined;
    return this.addresses.getOrInsertComputed(declarator, () =>
      createAddress(declaration, declarator),
    );
  }

  getParameter(parameter: Parameter): Variable {
    return this.addresses.getOrInsertComputed(parameter, () => createAddress(parameter, parameter))
      .pointer!.variable!;
  }
}

/** Call it through `ModuleAnalyses.getCached`. */
export const createVariableAddresses = (module: ModuleAnalyses) => new VariableAddresses(module);

function createAddress(
  declaration: VariableDeclaration | Parameter,
  declarator: Declarator | Parameter,
): Value {
  const { space } = declaration;
  const { size, align } = variableLayout(
    declaration as VariableDeclaration,
    declarator as Declarator,
  );
  const isExternal = declaration.type === 'VariableDeclaration' && declaration.linkage === 'extern';
  const elementSize = variableLayout(
    declaration as VariableDeclaration,
    { ...declarator, dimensions: [] } as Declarator,
  ).size;
  const variable = { id: declarator.id, size: isExternal ? null : size || null, elementSize };
  // Each thread has its own local memory, so a load from one address is not uniform.
  const variation = space === 'local' ? 'opaque' : 'uniform';
  const base = { ...createUnknown(variation, countZeroBits(align)), variable };
  return createValue(base, 0, null, { space, isGeneric: false, variable });
}
