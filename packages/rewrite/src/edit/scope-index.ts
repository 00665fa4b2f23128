import { isVariable, parseRangeMember, walkNames, type Binding, type Scope } from '@ptx/analysis';
import type { Instruction, Module } from '@ptx/ast';

interface Declaration {
  readonly binding: Binding;
  /** The number of declarations before it in the module. */
  readonly order: number;
}

interface Position {
  readonly scope: Scope;
  readonly declarationCount: number;
}

/** Resolves the name of a variable, function or prototype at any instruction of a module. */
export class ScopeIndex {
  private readonly declarations = new Map<Scope, Map<string, Declaration[]>>();
  private readonly positions = new Map<Instruction, Position>();

  constructor(module: Module) {
    let declarationCount = 0;
    let position: Position | undefined;
    walkNames(module, {
      declare: (binding) => {
        if (binding.kind === 'label' || binding.kind === 'section-label') return;
        this.declarations
          .getOrInsertComputed(binding.scope, () => new Map())
          .getOrInsertComputed(binding.name, () => [])
          .push({ binding, order: declarationCount++ });
      },
      enter: (node, { scope }) => {
        if (node.type !== 'Instruction') return;
        if (position?.scope !== scope || position.declarationCount !== declarationCount) {
          position = { scope, declarationCount };
        }
        this.positions.set(node, position);
      },
    });
  }

  findBinding(instruction: Instruction, name: string): Binding | undefined {
    const { scope: innermost, declarationCount } = this.positions.get(instruction)!;
    const member = parseRangeMember(name);
    for (let scope: Scope | null = innermost; scope; scope = scope.parent) {
      const findDeclaration = (key: string, isMatch: (count: number | null) => boolean) =>
        this.declarations
          .get(scope!)
          ?.get(key)
          ?.findLast(
            ({ binding, order }) =>
              order < declarationCount && isMatch(isVariable(binding) ? binding.count : null),
          );
      const declaration =
        findDeclaration(name, (count) => count === null) ??
        (member && findDeclaration(member.prefix, (count) => member.index < (count ?? 0)));
      if (declaration) return declaration.binding;
    }
    return undefined;
  }
}
