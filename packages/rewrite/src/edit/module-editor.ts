import { controlFlowGraphs, type ControlFlowGraph } from '@ptx/analysis';
import { assertModule, build, childKeys, forEachChild } from '@ptx/ast';
import type * as ast from '@ptx/ast';
import { getLegacyTraits, readHeader } from '@ptx/isa-table';
import { isHeaderDirective } from '../header/platform.ts';
import { prepareInclusion } from '../link/include.ts';
import { removeExterns } from '../link/symbols.ts';
import { declareBeforeUse } from '../names/declaration-order.ts';
import { flatMapStatements, getDeclaredSymbols, isDefinition, mapIfChanged } from '../tree.ts';
import { replaceNodes, type Definition } from '../tree.ts';
import { declareVariable, NameAllocator } from './declarations.ts';
import { FunctionEdits, toOperand, type ModuleContext } from './function-editor.ts';
import { createValuePasser } from './pass-value.ts';
import { ScopeIndex } from './scope-index.ts';
import { getInsertionIndex, SignatureEdits } from './signature-edits.ts';
import type * as api from './types.ts';

export class ModuleEdits implements api.ModuleEditor, ModuleContext {
  readonly module: ast.Module;
  readonly functions: readonly FunctionEdits[];
  readonly kernels: readonly FunctionEdits[];
  readonly names: NameAllocator;
  readonly pointerBits: number;
  readonly hasParameterLists: boolean;
  readonly addedVariables = new Map<string, string>();
  readonly signatures: SignatureEdits;
  private readonly editorsByName: ReadonlyMap<string, FunctionEdits>;
  private addedItems: ast.ModuleItem[] = [];
  private readonly resolvedExterns = new Set<string>();
  private hasIncludedModules = false;
  private graphs: Map<ast.FunctionDeclaration, ControlFlowGraph> | undefined;
  private cachedScopes: ScopeIndex | undefined;

  constructor(module: ast.Module) {
    const header = readHeader(module);
    this.module = cloneSharedNodes(module);
    this.names = new NameAllocator(this.module);
    this.pointerBits = header.addressSize ?? 64;
    this.hasParameterLists = !getLegacyTraits(header).declaresParametersInBody;
    this.signatures = new SignatureEdits(this.module, () => this.scopes);
    this.functions = this.module.items
      .filter(isDefinition)
      .map((fn) => new FunctionEdits(fn, this));
    this.kernels = this.functions.filter(({ declaration }) => declaration.kind === 'entry');
    this.editorsByName = new Map(this.functions.map((fn) => [fn.name, fn]));
  }

  get scopes(): ScopeIndex {
    return (this.cachedScopes ??= new ScopeIndex(this.module));
  }

  getGraph(fn: Definition): ControlFlowGraph {
    this.graphs ??= new Map(
      [...controlFlowGraphs(this.module)].map((graph) => [graph.function, graph]),
    );
    return this.graphs.get(fn)!;
  }

  addVariable(preferredName: string, options: api.VariableOptions): ast.Identifier {
    const name = this.names.allocateName(preferredName);
    const declaration = declareVariable(name, options, 'global');
    this.addedItems.push(declaration);
    this.addedVariables.set(name, declaration.space);
    return build.identifier(name);
  }

  addParameter(fn: FunctionEdits, parameter: ast.Parameter, argument?: api.Argument): void {
    if (fn.declaration.kind === 'entry')
      return this.signatures.addKernelParameter(fn.name, parameter);
    if (argument === undefined && parameter.dimensions.length > 0) {
      throw new TypeError(`options.argument is required for an array parameter of \`${fn.name}\``);
    }
    const { calls, addedParameters } = this.signatures.getGroup(fn.name);
    const index = getInsertionIndex(fn.declaration) + addedParameters.push(parameter) - 1;
    for (const { caller: callerName, site } of calls) {
      const caller = this.editorsByName.get(callerName)!;
      const value = typeof argument === 'function' ? argument(caller, site.instruction) : argument;
      const { operandEdits } = caller.getEdits(site.instruction);
      operandEdits.insertArgument(index, toOperand(value ?? 0, parameter.dataType));
    }
  }

  passValue(
    name: string,
    options: api.PassValueOptions,
  ): (fn: api.FunctionEditor) => ast.Identifier {
    return createValuePasser(this, name, options);
  }

  replaceSpecialRegister(name: string, getValue: (fn: api.FunctionEditor) => api.Value): void {
    for (const fn of this.functions) {
      fn.replaceSpecialRegister(
        name,
        typeof getValue === 'function' ? () => getValue(fn) : getValue,
      );
    }
  }

  include(other: ast.Module): void {
    assertModule(other);
    const { module, addedItems, names } = this;
    const host = { ...module, items: module.items.concat(addedItems) };
    const { items, resolvedExterns } = prepareInclusion(host, other, names.usedNames);
    this.addedItems = addedItems.concat(items);
    this.hasIncludedModules = true;
    for (const name of resolvedExterns) this.resolvedExterns.add(name);
  }

  applyEdits(): ast.Module {
    const { module, functions } = this;
    const editors = new Map<ast.ModuleItem, FunctionEdits>(
      functions.map((fn) => [fn.declaration, fn]),
    );
    const edited = module.items.map((item) =>
      this.signatures.applyTo(editors.get(item)?.applyEdits() ?? item),
    );
    const top = findHeaderEnd(edited);
    // Sections refer to the declarations of the whole module, so they go last.
    const sections = this.addedItems.filter(({ type }) => type === 'Section');
    const declarations = this.addedItems.filter(({ type }) => type !== 'Section');
    const items = edited.slice(0, top).concat(declarations, edited.slice(top), sections);
    if (!this.hasIncludedModules) return { ...module, items };
    return declareBeforeUse({ ...module, items: removeExterns(items, this.resolvedExterns) });
  }
}

/** Edits identify instructions and operands by node, and a built tree may contain a node twice. */
function cloneSharedNodes(module: ast.Module): ast.Module {
  const seen = new Set<ast.Instruction>();
  const cloneShared = (node: ast.Statement): ast.Statement[] | undefined => {
    if (node.type !== 'Instruction') return undefined;
    const isShared = seen.has(node) || hasSharedOperand(node);
    seen.add(node);
    return isShared ? [cloneLeaves(node)] : undefined;
  };
  const items = mapIfChanged(module.items, (item) => {
    if (!isDefinition(item)) return item;
    const statements = flatMapStatements(item.body.statements, cloneShared);
    return statements === item.body.statements
      ? item
      : { ...item, body: { ...item.body, statements } };
  });
  return items === module.items ? module : { ...module, items };
}

function hasSharedOperand({ operands }: ast.Instruction): boolean {
  // Parsed operands have increasing offsets, which proves that they are distinct.
  if (operands.every(({ start }, index) => start > (operands[index - 1]?.start ?? -1)))
    return false;
  const nodes = new Set<ast.Node>();
  let count = 0;
  const visitNode = (node: ast.Node): void => {
    nodes.add(node);
    count++;
    forEachChild(node, visitNode);
  };
  operands.forEach(visitNode);
  return nodes.size < count;
}

function cloneLeaves(node: ast.Instruction): ast.Instruction {
  const isLeaf = ({ type }: ast.Node): boolean => childKeys[type].length === 0;
  return { ...replaceNodes(node, (child) => (isLeaf(child) ? { ...child } : undefined)) };
}

/** Returns the index after `.version`, `.target` and `.address_size`. */
function findHeaderEnd(items: readonly ast.ModuleItem[]): number {
  const first = items.findIndex((item) => getDeclaredSymbols(item).length > 0);
  return items.slice(0, first < 0 ? undefined : first).findLastIndex(isHeaderDirective) + 1;
}
