import type { BranchTargets, FunctionDeclaration, Instruction, Label, Module } from '@ptx/ast';
import { decodeCall, getControlFlowKind } from '@ptx/isa-table';
import { findNoReturnFunctions, hasNoReturnDirective } from '../calls/no-return.ts';
import { assertFunction, selectFunctions, type Selection } from '../calls/selection.ts';
import { searchDepthFirst, transposeGraph, UNVISITED } from '../graph/search.ts';
import { BranchTableBudget } from '../limits.ts';
import type { Binding } from '../names/binding.ts';
import { walkNames, type NameCursor } from '../names/walk.ts';
import type { BasicBlock, ControlFlowGraph, Edge, ExitKind } from './types.ts';

/**
 * Builds the control-flow graph of one function. A function without a body has one empty block.
 *
 * @throws `AnalysisLimitError` if its branch tables have too many entries and edges.
 *
 * @example
 * ```ts
 * import { readFileSync } from 'node:fs';
 * import { controlFlowGraph } from '@ptx/analysis';
 * import { parse } from '@ptx/parser';
 *
 * const module = parse(readFileSync('examples/ptx/saxpy.ptx', 'utf8'));
 * const kernel = module.items.find((item) => item.type === 'FunctionDeclaration');
 * const graph = controlFlowGraph(module, kernel!);
 * for (const { from, to, kind } of graph.edges) console.log(from, to, kind);
 * ```
 * ```text
 * 0 2 branch
 * 0 1 fallthrough
 * 1 2 fallthrough
 * ```
 */
export function controlFlowGraph(module: Module, fn: FunctionDeclaration): ControlFlowGraph {
  assertFunction(module, fn);
  let noReturn: Set<string> | undefined;
  return buildGraph(fn, {
    has: (name) => (noReturn ??= findNoReturnFunctions(module.items)).has(name),
  });
}

/**
 * Yields the control-flow graph of each selected function definition, building it on demand.
 *
 * @throws `AnalysisLimitError` if the branch tables have too many entries and edges in total.
 */
export function* controlFlowGraphs(
  module: Module,
  selection: Selection = {},
): Generator<ControlFlowGraph> {
  const functions = selectFunctions(module, selection);
  const noReturn = findNoReturnFunctions(module.items);
  const budget = new BranchTableBudget();
  for (const fn of functions) yield buildGraph(fn, noReturn, budget);
}

type NameSet = Pick<ReadonlySet<string>, 'has'>;

/** An instruction that ends a block. */
interface Terminator {
  readonly index: number;
  readonly targets: readonly Binding[];
  readonly edgeKind: Edge['kind'];
  readonly exit: ExitKind | null;
}

/** A block whose successors are not resolved yet. */
interface PartialBlock {
  readonly labels: Label[];
  readonly first: number;
  terminator: Terminator | null;
  fallsThrough: boolean;
}

/** @param noReturn The names of the module's `.noreturn` functions. */
export function buildGraph(
  fn: FunctionDeclaration,
  noReturn: NameSet,
  budget = new BranchTableBudget(),
): ControlFlowGraph {
  const scanner = new BodyScanner(noReturn, (count) => budget.addEntries(count, fn.id.name));
  walkNames(fn, {
    declare: (binding, names) => scanner.declareName(binding, names),
    enter(node, names) {
      if (node.type === 'Instruction') scanner.addInstruction(node, names);
    },
  });
  const { instructions } = scanner;
  const { partialBlocks, blockByLabel } = splitIntoBlocks(scanner);
  const { edges, successors } = connectBlocks(partialBlocks, blockByLabel);
  const predecessors = transposeGraph(successors);
  const { parent } = searchDepthFirst(successors, [0]);
  const blocks = partialBlocks.map(
    ({ labels, first, terminator, fallsThrough }, index): BasicBlock => ({
      index,
      labels,
      first,
      instructions: instructions.slice(first, partialBlocks[index + 1]?.first),
      successors: successors[index]!,
      predecessors: predecessors[index]!,
      exit: terminator?.exit ?? null,
      fallsOffEnd: fallsThrough && index === partialBlocks.length - 1,
      reachable: parent[index] !== UNVISITED,
    }),
  );
  return { function: fn, instructions, blocks, edges };
}

/** Starts a block at each branch target and after each terminator. */
function splitIntoBlocks({ instructions, labels, terminators }: BodyScanner) {
  const blockByLabel = new Map<Binding, number>();
  const isBlockStart = new Uint8Array(instructions.length + 1);
  isBlockStart[0] = 1;
  for (const { index, targets } of terminators) {
    if (index + 1 < instructions.length) isBlockStart[index + 1] = 1;
    for (const target of targets) blockByLabel.set(target, -1);
  }
  for (const { binding, index } of labels) if (blockByLabel.has(binding)) isBlockStart[index] = 1;

  const partialBlocks: PartialBlock[] = [];
  let nextLabel = 0;
  let nextTerminator = 0;
  for (let index = 0; index < isBlockStart.length; index++) {
    if (isBlockStart[index]) {
      partialBlocks.push({ labels: [], first: index, terminator: null, fallsThrough: true });
    }
    const block = partialBlocks[partialBlocks.length - 1]!;
    for (; labels[nextLabel]?.index === index; nextLabel++) {
      if (!isBlockStart[index]) continue;
      const { binding, node } = labels[nextLabel]!;
      block.labels.push(node);
      blockByLabel.set(binding, partialBlocks.length - 1);
    }
    if (terminators[nextTerminator]?.index === index) {
      block.terminator = terminators[nextTerminator++]!;
      block.fallsThrough = instructions[index]!.guard !== null;
    }
  }
  return { partialBlocks, blockByLabel };
}

function connectBlocks(
  blocks: readonly PartialBlock[],
  blockByLabel: ReadonlyMap<Binding, number>,
) {
  const edges: Edge[] = [];
  const lastSource = new Int32Array(blocks.length).fill(-1);
  const successors = blocks.map(({ terminator, fallsThrough }, from) => {
    const targets: number[] = [];
    for (const label of terminator?.targets ?? []) {
      const to = blockByLabel.get(label)!;
      if (lastSource[to] === from) continue;
      lastSource[to] = from;
      edges.push({ from, to, kind: terminator!.edgeKind });
      targets.push(to);
    }
    if (fallsThrough && from + 1 < blocks.length) {
      edges.push({ from, to: from + 1, kind: 'fallthrough' });
      if (lastSource[from + 1] !== from) targets.push(from + 1);
    }
    // The copy releases the capacity that `push` has reserved.
    return targets.slice();
  });
  return { edges, successors };
}

/** Collects the instructions, labels and terminators of a function in source order. */
class BodyScanner {
  readonly instructions: Instruction[] = [];
  /** `index` is that of the next instruction. */
  readonly labels: { binding: Binding; node: Label; index: number }[] = [];
  readonly terminators: Terminator[] = [];
  private readonly tables = new Map<Binding, Binding[]>();
  private readonly noReturn: NameSet;
  private readonly countTableEntries: (count: number) => void;

  constructor(noReturn: NameSet, countTableEntries: (count: number) => void) {
    this.noReturn = noReturn;
    this.countTableEntries = countTableEntries;
  }

  declareName(binding: Binding, names: NameCursor): void {
    if (binding.kind === 'label') {
      this.labels.push({ binding, node: binding.node, index: this.instructions.length });
    } else if (binding.kind === 'branch-targets') {
      const labels = resolveBranchTargets(binding.node, names);
      this.countTableEntries(labels.length);
      this.tables.set(binding, [...new Set(labels)]);
    }
  }

  addInstruction(instruction: Instruction, names: NameCursor): void {
    const index = this.instructions.push(instruction) - 1;
    const kind = getControlFlowKind(instruction);
    if (kind === null) return;
    if (kind === 'branch' || kind === 'indirect-branch') {
      const operand = instruction.operands.at(-1);
      const target = operand?.type === 'Identifier' ? names.lookup(operand.name) : undefined;
      const table = target && this.tables.get(target);
      if (table) this.countTableEntries(table.length);
      const targets = table ?? (target?.kind === 'label' ? [target] : []);
      this.terminators.push({ index, targets, edgeKind: table ? 'table' : 'branch', exit: null });
    } else if (kind !== 'call' || this.isNoReturnCall(instruction, names)) {
      const exit = kind === 'call' ? 'noreturn' : kind;
      this.terminators.push({ index, targets: [], edgeKind: 'branch', exit });
    }
  }

  /** Whether the callee, the prototype or every listed target is declared `.noreturn`. */
  private isNoReturnCall(instruction: Instruction, names: NameCursor): boolean {
    const call = decodeCall(instruction);
    if (call === undefined) return false;
    const { name } = call.prototype ?? call.callee;
    const binding = names.lookup(name);
    switch (binding?.kind) {
      case undefined:
        return this.noReturn.has(name);
      case 'function':
        return hasNoReturnDirective(binding.node) || this.noReturn.has(name);
      case 'prototype':
        return hasNoReturnDirective(binding.node);
      case 'call-targets':
        return binding.node.targets.every((target) => this.noReturn.has(target.name));
      default:
        return false;
    }
  }
}

function resolveBranchTargets({ targets }: BranchTargets, names: NameCursor): Binding[] {
  const labels: Binding[] = [];
  for (const target of targets) {
    const count = target.type === 'NameRange' ? target.count : 1;
    for (let index = 0; index < count; index++) {
      const label = names.lookup(
        target.type === 'NameRange' ? target.id.name + index : target.name,
      );
      if (label?.kind !== 'label') break;
      labels.push(label);
    }
  }
  return labels;
}
