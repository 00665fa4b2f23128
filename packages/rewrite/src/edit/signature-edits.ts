import { callGraph, type CallGraph, type CallSite } from '@ptx/analysis';
import { build } from '@ptx/ast';
import type { CallPrototype, FunctionDeclaration, Module, ModuleItem, Parameter } from '@ptx/ast';
import { decodeCall } from '@ptx/isa-table';
import { RewriteError } from '../error.ts';
import { findRequiredSymbols, isExported } from '../prune.ts';
import { flatMapStatements, getDeclaredSymbols, isDefinition } from '../tree.ts';
import type { ScopeIndex } from './scope-index.ts';

/** Functions that must keep equal signatures, because of an alias or a common indirect call. */
export interface SignatureGroup {
  readonly names: string[];
  readonly calls: { readonly caller: string; readonly site: CallSite }[];
  readonly addedParameters: Parameter[];
}

type Signature = FunctionDeclaration | CallPrototype;

/** The parameters that edits add, and the declarations and prototypes that must have them. */
export class SignatureEdits {
  private readonly addedByName = new Map<string, readonly Parameter[]>();
  private readonly addedByPrototype = new Map<CallPrototype, readonly Parameter[]>();
  private readonly groups = new Map<string, SignatureGroup>();
  private cachedIndex: CallIndex | undefined;
  private readonly module: Module;
  private readonly getScopes: () => ScopeIndex;

  constructor(module: Module, getScopes: () => ScopeIndex) {
    this.module = module;
    this.getScopes = getScopes;
  }

  addKernelParameter(name: string, parameter: Parameter): void {
    this.addedByName.set(name, [...(this.addedByName.get(name) ?? []), parameter]);
  }

  /**
   * Returns the group of a `.func`. Parameters pushed to `addedParameters` apply to all its members.
   *
   * @throws {@link RewriteError} if a member is defined in, or only called from, another module.
   */
  getGroup(name: string): SignatureGroup {
    const existing = this.groups.get(name);
    if (existing) return existing;
    const index = (this.cachedIndex ??= new CallIndex(this.module));
    const group = index.findGroup(name);
    for (const member of group.names) index.assertInternal(member, name);
    for (const member of group.names) {
      this.groups.set(member, group);
      this.addedByName.set(member, group.addedParameters);
    }
    for (const { site } of group.calls) {
      const prototype = decodeCall(site.instruction)?.prototype;
      const binding = prototype && this.getScopes().findBinding(site.instruction, prototype.name);
      if (binding?.kind !== 'prototype') continue;
      this.addedByPrototype.set(binding.node, group.addedParameters);
    }
    return group;
  }

  applyTo(item: ModuleItem): ModuleItem {
    if (item.type !== 'FunctionDeclaration' || this.addedByName.size === 0) return item;
    const result = this.updateDeclaration(item);
    if (!isDefinition(result) || this.groups.size === 0) return result;
    const statements = flatMapStatements(result.body.statements, (node) => {
      if (node.type === 'FunctionDeclaration') return [this.updateDeclaration(node)];
      const added = node.type === 'CallPrototype' && this.addedByPrototype.get(node);
      if (!added) return undefined;
      const unnamed = added.map((parameter) => ({ ...parameter, id: build.identifier('_') }));
      return [insertParameters(node, unnamed)];
    });
    if (statements === result.body.statements) return result;
    return { ...result, body: { ...result.body, statements } };
  }

  private updateDeclaration(fn: FunctionDeclaration): FunctionDeclaration {
    const added = this.addedByName.get(fn.id.name);
    if (!added?.length) return fn;
    // Other modules would call a `.func` without the new arguments, so it is no longer exported.
    const linkage = fn.kind === 'func' ? null : fn.linkage;
    return { ...insertParameters(fn, added), hasParameterList: true, linkage };
  }
}

/** Returns the index for a new parameter: last, except that an unsized array must stay last. */
export function getInsertionIndex({ parameters }: Signature): number {
  return parameters.length - Number(parameters.at(-1)?.dimensions.includes(null) ?? false);
}

function insertParameters<N extends Signature>(node: N, added: readonly Parameter[]): N {
  return { ...node, parameters: node.parameters.toSpliced(getInsertionIndex(node), 0, ...added) };
}

/** The call graph, indexed by callee. */
class CallIndex {
  private readonly graph: CallGraph;
  /** The sets of functions that one call or one alias ties together, by member. */
  private readonly listsByMember = new Map<string, (readonly string[])[]>();
  private readonly callsByList = new Map<readonly string[], SignatureGroup['calls']>();
  private readonly aliases = new Set<string>();
  private readonly externallyCalled: ReadonlySet<string>;

  constructor(module: Module) {
    const graph = (this.graph = callGraph(module));
    for (const { name: caller, calls } of graph.functions.values()) {
      for (const site of calls) this.getCalls(site.targets).push({ caller, site });
    }
    for (const item of module.items) {
      if (item.type !== 'AliasDirective') continue;
      this.aliases.add(item.alias.name);
      this.getCalls([item.alias.name, item.aliasee.name]);
    }
    const exported = module.items.filter(isExported);
    const findReachable = (items: readonly ModuleItem[]) =>
      findRequiredSymbols(items.flatMap(getDeclaredSymbols), graph, module);
    const kernels = exported.filter((item) => isDefinition(item) && item.kind === 'entry');
    const exportedVariables = exported.filter(({ type }) => type === 'VariableDeclaration');
    this.externallyCalled = graph
      .reachableFrom(exportedVariables.flatMap(getDeclaredSymbols))
      .union(new Set(exported.flatMap(getDeclaredSymbols)))
      .difference(findReachable(kernels));
  }

  findGroup(name: string): SignatureGroup {
    const names = new Set([name]);
    const lists = new Set<readonly string[]>();
    for (const member of names) {
      for (const list of this.listsByMember.get(member) ?? []) {
        if (lists.has(list)) continue;
        lists.add(list);
        for (const other of list) names.add(other);
      }
    }
    const calls = [...lists].flatMap((list) => this.callsByList.get(list)!);
    return { names: [...names], calls, addedParameters: [] };
  }

  assertInternal(member: string, name: string): void {
    const summary = `Cannot add a parameter to \`${name}\``;
    if (!this.graph.functions.get(member)!.declaration.body && !this.aliases.has(member)) {
      throw new RewriteError(
        `${summary}: an indirect call can also reach the external function \`${member}\`; use linkModules first`,
      );
    }
    if (!this.externallyCalled.has(member)) return;
    throw new RewriteError(
      `${summary}: \`${member}\` is exported and no kernel of this module uses it, so its callers ` +
        'are in other modules; use linkModules or extractKernel first',
    );
  }

  private getCalls(list: readonly string[]): SignatureGroup['calls'] {
    return this.callsByList.getOrInsertComputed(list, () => {
      for (const member of list) this.listsByMember.getOrInsert(member, []).push(list);
      return [];
    });
  }
}
