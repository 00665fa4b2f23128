import { callGraph, findCallSequences } from '@ptx/analysis';
import type { CallGraph } from '@ptx/analysis';
import { assertModule } from '@ptx/ast';
import type { FunctionDeclaration, Instruction, LocDirective, Module } from '@ptx/ast';
import { decodeCall } from '@ptx/isa-table';
import { describeValue } from '../describe-value.ts';
import type { FunctionEdits } from '../edit/function-editor.ts';
import { ModuleEdits } from '../edit/module-editor.ts';
import { RewriteError } from '../error.ts';
import { validateAndUpgrade } from '../header/upgrade-header.ts';
import { removeSymbols } from '../link/symbols.ts';
import { isExported, zeroDanglingReferences } from '../prune.ts';
import { collectInstructions, flatMapStatements, getDeclaredSymbols } from '../tree.ts';
import { isDefinition, type Definition } from '../tree.ts';
import { CallExpander } from './expand.ts';
import { prepareScopes } from './scopes.ts';
import { createInlineTemplate, requiresOwnFrame, type InlineTemplate } from './template.ts';

/** The options of {@link inlineCalls}. */
export interface InlineOptions {
  /** Selects the functions to inline. Defaults to all that can be inlined. */
  readonly filter?: ((callee: FunctionDeclaration) => boolean) | undefined;
  /** The most instructions that inlining may generate. Defaults to 2,000,000. */
  readonly maxInstructions?: number | undefined;
}

/**
 * Replaces direct calls with the body of the callee, transitively, and removes the private functions
 * that are no longer referenced. Calls remain if they are indirect, or if the callee is external,
 * recursive or uses `alloca`.
 *
 * @throws {@link RewriteError} if the result would exceed `options.maxInstructions`.
 *
 * @example
 * ```ts
 * import { parse } from '@ptx/parser';
 * import { getModuleSymbols, inlineCalls } from '@ptx/rewrite';
 *
 * const module = parse('.version 8.0 .target sm_80 .func f() { membar.gl; } .entry k() { call f; }');
 * console.log([...getModuleSymbols(inlineCalls(module))].join(' '));
 * ```
 * ```text
 * k
 * ```
 */
export function inlineCalls(module: Module, options: InlineOptions = {}): Module {
  assertModule(module);
  const { filter = () => true, maxInstructions = 2_000_000 } = options;
  if (!(maxInstructions >= 0)) {
    throw new RangeError(
      `options.maxInstructions must be a non-negative number, received ${describeValue(maxInstructions)}`,
    );
  }
  const plan = new InlinePlan(module, filter);
  if (plan.callees.size === 0) return module;
  plan.assertWithinLimit(maxInstructions);

  const edits = new ModuleEdits(prepareScopes(module, plan.callees));
  const templates = new Map<string, InlineTemplate>();
  for (const { name, declaration } of edits.functions) {
    if (plan.callees.has(name)) templates.set(name, createInlineTemplate(declaration));
  }
  const findTemplate = (call: Instruction) => templates.get(plan.getDirectCallee(call) ?? '');
  for (const fn of edits.functions) {
    if (!plan.isRemoved(fn.name))
      expandCalls(fn, new CallExpander(fn, edits.names, findTemplate), findTemplate);
  }
  const edited = edits.applyEdits();
  const items = removeSymbols(edited.items, (name) => plan.isRemoved(name));
  return validateAndUpgrade(module, zeroDanglingReferences({ ...edited, items }), 'none');
}

/** Decides which functions are inlined, and which of them are then removed. */
class InlinePlan {
  readonly callees = new Set<string>();
  private readonly aliasees = new Map<string, string>();
  private readonly retained: Set<string>;
  private readonly graph: CallGraph;

  constructor(module: Module, filter: (callee: FunctionDeclaration) => boolean) {
    const { functions } = (this.graph = callGraph(module));
    for (const item of module.items) {
      if (item.type === 'AliasDirective') this.aliasees.set(item.alias.name, item.aliasee.name);
    }
    const called = new Set(functions.keys().flatMap((name) => this.listDirectCallees(name)));
    for (const name of called) {
      const { declaration, recursive } = functions.get(name)!;
      if (!isDefinition(declaration) || declaration.kind !== 'func' || recursive) continue;
      if (!requiresOwnFrame(declaration) && filter(declaration)) this.callees.add(name);
    }
    const exported = module.items.filter(isExported).flatMap(getDeclaredSymbols);
    this.retained = new Set([...exported, ...this.aliasees.values()]);
  }

  getDirectCallee(call: Instruction): string | undefined {
    const operands = decodeCall(call);
    if (!operands || operands.prototype) return undefined;
    return this.aliasees.get(operands.callee.name) ?? operands.callee.name;
  }

  isRemoved(name: string): boolean {
    if (!this.callees.has(name) || this.retained.has(name)) return false;
    return !this.graph.functions.get(name)!.addressTaken;
  }

  /** Inlining can grow code exponentially, so the size is computed before any code is generated. */
  assertWithinLimit(maxInstructions: number): void {
    const { functions } = this.graph;
    const sizes = new Map<string, number>();
    const sumInlinedSizes = (callees: readonly string[]): number =>
      callees.reduce((sum, callee) => sum + sizes.get(callee)!, 0);
    const listInlined = (name: string) =>
      this.listDirectCallees(name).filter((callee) => this.callees.has(callee));
    const stack = [...this.callees];
    for (let name = stack.at(-1); name !== undefined; name = stack.at(-1)) {
      if (sizes.has(name)) {
        stack.pop();
        continue;
      }
      const callees = listInlined(name);
      const depth = stack.length;
      for (const callee of callees) if (!sizes.has(callee)) stack.push(callee);
      if (stack.length > depth) continue;
      const { statements } = (functions.get(name)!.declaration as Definition).body;
      sizes.set(name, 1 + collectInstructions(statements).length + sumInlinedSizes(callees));
    }
    const callers = [...functions.keys().filter((name) => !this.isRemoved(name))];
    const total = sumInlinedSizes(callers.flatMap(listInlined));
    if (total <= maxInstructions) return;
    throw new RewriteError(
      `Inlining would generate about ${total} instructions, which exceeds options.maxInstructions (${maxInstructions})`,
    );
  }

  private listDirectCallees(name: string): string[] {
    return this.graph.functions
      .get(name)!
      .calls.flatMap(({ indirect, targets }) => (indirect ? [] : targets))
      .map((target) => this.aliasees.get(target) ?? target);
  }
}

function expandCalls(
  fn: FunctionEdits,
  expander: CallExpander,
  findTemplate: (call: Instruction) => InlineTemplate | undefined,
): void {
  if (!fn.instructions.some(findTemplate)) return;
  fn.hasInlinedCalls = true;
  const sequences = findCallSequences(fn.declaration);
  const parameterOperands = new Set(
    sequences
      .flatMap((sequence) => [...sequence.arguments, ...sequence.results])
      .flatMap(({ operand, binding }) => (binding?.space === 'param' ? operand : [])),
  );
  let location: LocDirective | undefined;
  flatMapStatements(fn.declaration.body.statements, (node) => {
    if (node.type === 'LocDirective') location = node;
    if (node.type !== 'Instruction' || !findTemplate(node)) return undefined;
    const code = expander.expandCall(node, parameterOperands, location);
    fn.getEdits(node).addReplacement({ code, guarded: false });
    return undefined;
  });
}
