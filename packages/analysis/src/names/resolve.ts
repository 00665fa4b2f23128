import type { Identifier, Module, ModuleItem, NameRange, Statement } from '@ptx/ast';
import { BranchTableBudget } from '../limits.ts';
import { getRangeSize, type Binding, type Scope } from './binding.ts';
import { parseRangeMember } from './ranges.ts';
import { forEachUse, type NameUse } from './uses.ts';
import { walkNames, type NameCursor } from './walk.ts';

/** One use of a name. */
export interface Reference {
  /** A `NameRange` produces one reference for each of its labels. */
  readonly node: NameUse;
  readonly name: string;
  /** `null` for a special register or an undeclared name. */
  readonly binding: Binding | null;
  /** The statement or module item that contains it. */
  readonly statement: ModuleItem | Statement;
  readonly scope: Scope;
}

/** Every declaration and use of a name in a module. */
export interface Names {
  /** In source order. */
  readonly bindings: readonly Binding[];
  /** In source order. */
  readonly references: readonly Reference[];
  /**
   * Returns the binding that `id` declares or references. For a node that occurs several times in
   * the tree, this is the first occurrence's; `references` lists all.
   */
  bindingOf(id: Identifier): Binding | undefined;
  /** Returns the references to any declaration of the name; for a range, to any of its members. */
  referencesTo(binding: Binding): readonly Reference[];
  /** All declarations of the name in its scope, such as a prototype and the definition. */
  declarationsOf(binding: Binding): readonly Binding[];
  /** The declaration that has the body or is not `.extern`, or else the first. */
  definitionOf(binding: Binding): Binding;
}

type OpenReference = Omit<Reference, 'binding'> & { binding: Binding | null };

/** Resolves each reference to its declaration. `walkNames` is faster if one pass is enough. */
export function resolveNames(module: Module): Names {
  const bindings: Binding[] = [];
  const references: OpenReference[] = [];
  const budget = new BranchTableBudget();
  walkNames(module, {
    declare: (binding) => bindings.push(binding),
    enter(statement, names) {
      const addReference = (node: NameUse, name: string, binding: Binding | undefined): void => {
        if (node.type === 'NameRange') budget.addEntries(1, names.scope.function?.id.name ?? name);
        references.push({ node, name, binding: binding ?? null, statement, scope: names.scope });
      };
      forEachUse(statement, (node) => {
        if (node.type === 'NameRange') expandLabelRange(node, names, addReference);
        else
          addReference(
            node,
            node.name,
            isDebugStatement(statement) ? undefined : names.lookup(node.name),
          );
      });
    },
  });
  resolveDebugNames(bindings, references);
  return indexNames(bindings, references);
}

/** Stops at the first undeclared label, so that the cost does not depend on `range.count`. */
function expandLabelRange(
  range: NameRange,
  names: NameCursor,
  addReference: (node: NameUse, name: string, binding: Binding | undefined) => void,
): void {
  for (let index = 0; index < range.count; index++) {
    const name = range.id.name + index;
    const binding = names.lookup(name);
    addReference(range, name, binding);
    if (binding?.kind !== 'label') return;
  }
}

function isDebugStatement({ type }: ModuleItem | Statement): boolean {
  return type === 'Section' || type === 'DwarfData' || type === 'LocDirective';
}

/**
 * Debug information can reference any scope, forward or backward; the outermost binding is chosen.
 */
function resolveDebugNames(bindings: readonly Binding[], references: OpenReference[]): void {
  const debugReferences = references.filter(({ statement }) => isDebugStatement(statement));
  if (debugReferences.length === 0) return;
  const getPriority = ({ kind, scope }: Binding): number =>
    kind === 'section-label' ? -1 : scope.depth;
  const singles = new Map<string, Binding>();
  const ranges = new Map<string, Binding>();
  for (const binding of bindings) {
    if (getRangeSize(binding) !== null && binding.scope.depth > 0) continue;
    const existing = getRangeSize(binding) === null ? singles : ranges;
    const conflicting = existing.get(binding.name);
    if (!conflicting || getPriority(binding) < getPriority(conflicting))
      existing.set(binding.name, binding);
  }
  const findRangeBinding = (name: string): Binding | undefined => {
    const member = parseRangeMember(name);
    const range = member && ranges.get(member.prefix);
    return range && member.index < (getRangeSize(range) ?? 0) ? range : undefined;
  };
  for (const reference of debugReferences) {
    reference.binding = singles.get(reference.name) ?? findRangeBinding(reference.name) ?? null;
  }
}

interface Group {
  readonly declarations: Binding[];
  readonly references: Reference[];
}

function indexNames(bindings: readonly Binding[], references: readonly Reference[]): Names {
  let groups: Map<Binding, Group> | undefined;
  let bindingsByNode: Map<NameUse, Binding | null> | undefined;
  const getGroup = (binding: Binding): Group | undefined =>
    (groups ??= groupByName(bindings, references)).get(binding);
  const declarationsOf = (binding: Binding): readonly Binding[] =>
    getGroup(binding)?.declarations ?? [binding];
  return {
    bindings,
    references,
    bindingOf: (id) =>
      (bindingsByNode ??= indexBindingsByNode(bindings, references)).get(id) ?? undefined,
    referencesTo: (binding) => getGroup(binding)?.references ?? [],
    declarationsOf,
    definitionOf(binding) {
      const declarations = declarationsOf(binding);
      return declarations.find(isDefinition) ?? declarations[0] ?? binding;
    },
  };
}

function groupByName(
  bindings: readonly Binding[],
  references: readonly Reference[],
): Map<Binding, Group> {
  const groups = new Map<Binding, Group>();
  for (const binding of bindings) {
    const { previous } = binding;
    const shared = previous?.name === binding.name ? groups.get(previous) : undefined;
    const group = shared ?? { declarations: [], references: [] };
    group.declarations.push(binding);
    groups.set(binding, group);
  }
  for (const reference of references) {
    if (reference.binding) groups.get(reference.binding)?.references.push(reference);
  }
  return groups;
}

function indexBindingsByNode(
  bindings: readonly Binding[],
  references: readonly Reference[],
): Map<NameUse, Binding | null> {
  const bindingsByNode = new Map<NameUse, Binding | null>();
  for (const binding of bindings)
    if (!bindingsByNode.has(binding.id)) bindingsByNode.set(binding.id, binding);
  for (const { node, binding } of references)
    if (!bindingsByNode.has(node)) bindingsByNode.set(node, binding);
  return bindingsByNode;
}

function isDefinition({ node }: Binding): boolean {
  if (node.type === 'FunctionDeclaration') return node.body !== null;
  return node.type !== 'VariableDeclaration' || node.linkage !== 'extern';
}
