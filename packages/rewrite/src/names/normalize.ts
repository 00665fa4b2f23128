import { isVariable, parseRangeMember, walkNames } from '@ptx/analysis';
import type { Binding, VariableBinding } from '@ptx/analysis';
import { assertModule, build } from '@ptx/ast';
import type { Comment, Commented, Module, Node, Statement, VariableDeclaration } from '@ptx/ast';
import { isDefinition, type Definition } from '../tree.ts';
import { collectDebugSymbols, collectDebugRegisters } from './debug-names.ts';
import { NameSet, getRangeSize } from './name-set.ts';
import { replaceNames } from './replace-names.ts';

/**
 * Numbers the registers and labels of each function in order of first appearance, and declares the
 * registers at the top, one range per type. Functions that differ only in those names become
 * identical. Names that debug sections reference are preserved.
 */
export function normalize(module: Module): Module {
  assertModule(module);
  const pinned = new PinnedNames([
    ...collectDebugSymbols(module),
    ...collectDebugRegisters(module),
  ]);
  const prefixes = new PrefixAllocator(collectPreservedNames(module, pinned));
  const items = module.items.map((item) =>
    isDefinition(item) ? normalizeFunction(item, pinned, prefixes) : item,
  );
  return { ...module, items };
}

/** Names that must not change. Pinning one member of a range pins the entire range. */
class PinnedNames {
  private readonly names: ReadonlySet<string>;
  private readonly prefixes: ReadonlySet<string | undefined>;

  constructor(names: readonly string[]) {
    this.names = new Set(names);
    this.prefixes = new Set(names.map((name) => parseRangeMember(name)?.prefix));
  }

  allowsRenaming(binding: Binding): boolean {
    if (binding.scope.depth === 0) return false;
    if (isVariable(binding) && binding.space !== 'reg') return false;
    return !(getRangeSize(binding) === null ? this.names : this.prefixes).has(binding.name);
  }
}

function collectPreservedNames(module: Module, pinned: PinnedNames): NameSet {
  const names = new NameSet();
  walkNames(module, {
    declare(binding) {
      const { node } = binding.scope;
      const isPrototype = node.type === 'FunctionDeclaration' && node.body === null;
      if (isPrototype || pinned.allowsRenaming(binding)) return;
      names.add(binding.name, getRangeSize(binding));
    },
  });
  return names;
}

/** Allocates one unused prefix per kind of name, shared by all functions. */
class PrefixAllocator {
  private readonly allocated = new Map<string, string>();
  private readonly usedNames: NameSet;

  constructor(usedNames: NameSet) {
    this.usedNames = usedNames;
  }

  getPrefix(binding: Binding): string {
    const preferredPrefix = getDefaultPrefix(binding);
    if (!this.allocated.has(preferredPrefix))
      this.allocated.set(preferredPrefix, this.usedNames.reservePrefix(preferredPrefix));
    return this.allocated.get(preferredPrefix)!;
  }
}

function getDefaultPrefix(binding: Binding): string {
  if (!isVariable(binding)) return binding.kind === 'label' ? '$L' : '$T';
  if (binding.kind !== 'variable') return '%arg';
  const { vector, dataType } = binding;
  if (vector !== null) return `%v${vector}${dataType}_`;
  return NVCC_PREFIXES.get(dataType) ?? `%${dataType}_`;
}

const NVCC_PREFIXES = /* @__PURE__ */ new Map([
  ['pred', '%p'],
  ['b16', '%rs'],
  ['b32', '%r'],
  ['b64', '%rd'],
  ['f32', '%f'],
  ['f64', '%fd'],
]);

function isRegister(binding: Binding): binding is VariableBinding {
  return binding.kind === 'variable' && binding.space === 'reg';
}

function normalizeFunction(
  fn: Definition,
  pinned: PinnedNames,
  prefixes: PrefixAllocator,
): Definition {
  const counters = new Map<string, { first: Binding; count: number }>();
  const newNames = new Map<Binding, string[]>();
  const dropped = new Set<Node>();
  const allocateName = (binding: Binding): string => {
    const prefix = prefixes.getPrefix(binding);
    if (!counters.has(prefix)) counters.set(prefix, { first: binding, count: 0 });
    return prefix + counters.get(prefix)!.count++;
  };
  const renamed = replaceNames(fn, {
    shouldRemove(binding) {
      if (!isRegister(binding) || !pinned.allowsRenaming(binding)) return false;
      dropped.add(binding.node);
      return true;
    },
    mapName(name, binding) {
      let members = newNames.get(binding);
      if (!members) {
        if (!pinned.allowsRenaming(binding)) return name;
        newNames.set(binding, (members = []));
      }
      return (members[name === binding.name ? 0 : parseRangeMember(name)!.index] ??=
        allocateName(binding));
    },
  });
  const declarations = [...counters].flatMap(([prefix, { first, count }]) =>
    isRegister(first) ? declareRange(first, prefix, count) : [],
  );
  const [first] = declarations;
  const leadingComments = [...dropped].flatMap(getComments);
  if (first && leadingComments.length > 0) declarations[0] = { ...first, leadingComments };
  const index = findRegisterDeclarationIndex(fn.body.statements, dropped);
  const retained = renamed.body.statements;
  const statements = retained.slice(0, index).concat(declarations, retained.slice(index));
  return { ...renamed, body: { ...renamed.body, statements } };
}

/**
 * Returns the index of the first register declaration: ptxas numbers cubin symbols by declaration
 * order.
 */
function findRegisterDeclarationIndex(
  statements: readonly Statement[],
  dropped: ReadonlySet<Node>,
): number {
  const index = statements.findIndex(
    (node) => node.type !== 'VariableDeclaration' || dropped.has(node),
  );
  return index < 0 ? statements.length : index;
}

function declareRange(
  { vector, dataType }: VariableBinding,
  prefix: string,
  count: number,
): VariableDeclaration {
  const declarators = [build.declarator(prefix, { count })];
  return build.variableDeclaration({ space: 'reg', vector, dataType, declarators });
}

function getComments({ leadingComments = [], trailingComment }: Commented): readonly Comment[] {
  return trailingComment ? [...leadingComments, trailingComment] : leadingComments;
}
