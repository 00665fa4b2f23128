import { walkNames, type Binding, type NameCursor } from '@ptx/analysis';
import type * as ast from '@ptx/ast';
import { mapIdentifiers, mapIfChanged } from '../tree.ts';
import { expandBranchTargets } from './label-ranges.ts';

type Item = ast.ModuleItem | ast.Statement;

/** The callbacks of `replaceNames`. Each returns the new name, or its argument to keep it. */
export interface NameMapping {
  /** For a range, `name` is the prefix at the declaration and the member name at each use. */
  mapName(name: string, binding: Binding, id: ast.Identifier): string;
  /** Maps the names in debug information, which are not scoped. */
  mapDebugName?(name: string): string;
  /** Whether to remove a declarator, because the caller redeclares its names. */
  shouldRemove?(binding: Binding): boolean;
}

/** Replaces names according to their bindings. Unchanged subtrees are shared with `root`. */
export function replaceNames<Root extends ast.Module | ast.FunctionDeclaration>(
  root: Root,
  mapping: NameMapping,
): Root {
  const replacer = new NameReplacer(mapping);
  const openScopes: { node: Item | null; items: Item[] }[] = [{ node: null, items: [] }];
  walkNames(root, {
    declare: (binding) => replacer.declared.set(binding.id, binding),
    enter(node, names) {
      const replaced = replacer.replaceInItem(node, names);
      const isScope = node.type === 'Block' || node.type === 'FunctionDeclaration';
      if (isScope) openScopes.push({ node: replaced, items: [] });
      else if (replaced) openScopes.at(-1)!.items.push(replaced);
    },
    exit() {
      const { node, items } = openScopes.pop()!;
      openScopes.at(-1)!.items.push(replaceStatements(node!, items as ast.Statement[]));
    },
  });
  const { items } = openScopes[0]!;
  if (root.type !== 'Module') return items[0] as Root;
  return areElementsIdentical(items, root.items) ? root : { ...root, items };
}

function replaceStatements<N extends Item>(node: N, statements: readonly ast.Statement[]): N {
  if (node.type === 'Block') {
    return areElementsIdentical(statements, node.statements) ? node : { ...node, statements };
  }
  if (node.type !== 'FunctionDeclaration' || node.body === null) return node;
  const body = replaceStatements(node.body, statements);
  return body === node.body ? node : { ...node, body };
}

function areElementsIdentical(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((element, index) => element === b[index]);
}

function renameIdentifier(id: ast.Identifier, name: string): ast.Identifier {
  return name === id.name ? id : { type: 'Identifier', start: id.start, end: id.end, name };
}

function updateFields<N extends object>(node: N, fields: Partial<N>): N {
  const keys = Object.keys(fields) as (keyof N)[];
  return keys.every((key) => fields[key] === node[key]) ? node : { ...node, ...fields };
}

class NameReplacer {
  /** The most recent binding of each identifier; one node may occur more than once in a tree. */
  readonly declared = new Map<ast.Identifier, Binding>();
  private names!: NameCursor;
  private readonly mapping: NameMapping;

  constructor(mapping: NameMapping) {
    this.mapping = mapping;
  }

  /** Does not descend into functions or blocks. Returns `null` to remove the item. */
  replaceInItem(node: Item, names: NameCursor): Item | null {
    this.names = names;
    switch (node.type) {
      case 'Block':
        return node;
      case 'FunctionDeclaration':
        return updateFields(node, {
          id: this.renameDeclaration(node.id),
          returns: mapIfChanged(node.returns, this.replaceDeclaredId),
          parameters: mapIfChanged(node.parameters, this.replaceDeclaredId),
        });
      case 'VariableDeclaration':
        return this.replaceInDeclaration(node);
      case 'Label':
      case 'CallPrototype':
        return this.replaceDeclaredId(node);
      case 'BranchTargets':
        return this.replaceInBranchTargets(node);
      case 'Section':
      case 'DwarfData':
      case 'LocDirective':
        return this.mapping.mapDebugName ? mapIdentifiers(node, this.renameDebugUse) : node;
      default:
        return mapIdentifiers(node, this.renameUse);
    }
  }

  private replaceInDeclaration(node: ast.VariableDeclaration): Item | null {
    const retained = node.declarators.filter(
      ({ id }) => !this.mapping.shouldRemove?.(this.declared.get(id)!),
    );
    const declarators = retained.map((declarator) =>
      updateFields(declarator, {
        id: this.renameDeclaration(declarator.id),
        initializer:
          declarator.initializer && mapIdentifiers(declarator.initializer, this.renameUse),
      }),
    );
    if (areElementsIdentical(declarators, node.declarators)) return node;
    return declarators.length === 0 ? null : { ...node, declarators };
  }

  /** Expands `L<4>` if any of its labels is renamed. */
  private replaceInBranchTargets(node: ast.BranchTargets): Item {
    const original = expandBranchTargets(node, this.names);
    const targets = mapIfChanged(original, (one) =>
      one.type === 'Identifier' ? this.renameUse(one) : one,
    );
    return this.replaceDeclaredId(targets === original ? node : { ...node, targets });
  }

  private readonly replaceDeclaredId = <N extends { readonly id: ast.Identifier }>(node: N): N => {
    const id = this.renameDeclaration(node.id);
    return id === node.id ? node : { ...node, id };
  };

  private renameDeclaration(id: ast.Identifier): ast.Identifier {
    return renameIdentifier(id, this.mapping.mapName(id.name, this.declared.get(id)!, id));
  }

  private readonly renameUse = (id: ast.Identifier): ast.Identifier => {
    const binding = this.names.lookup(id.name);
    return binding ? renameIdentifier(id, this.mapping.mapName(id.name, binding, id)) : id;
  };

  private readonly renameDebugUse = (id: ast.Identifier): ast.Identifier =>
    renameIdentifier(id, this.mapping.mapDebugName!(id.name));
}
