import type { Instruction } from '@ptx/ast';
import { spelling } from '@ptx/ast';
import { dominators } from '../control-flow/dominators.ts';
import { loops } from '../control-flow/loops.ts';
import type { BasicBlock, ControlFlowGraph, Edge } from '../control-flow/types.ts';

/** Options for exporting a graph. */
export interface GraphOptions {
  /**
   * The text of an instruction: its opcode and modifiers by default, and all of it with `print`.
   * With `null`, instructions are left out.
   */
  readonly text?: ((instruction: Instruction) => string) | null | undefined;
  /** The caption of the diagram. */
  readonly title?: string | undefined;
}

/** A basic block, with text in place of nodes. */
export interface BlockData extends Omit<BasicBlock, 'labels' | 'instructions'> {
  readonly labels: readonly string[];
  readonly instructions: readonly string[];
  /** Its immediate dominator. */
  readonly dominator: number | null;
  /** The header of the innermost loop that contains it. */
  readonly loop: number | null;
}

/** A loop, named by its header. */
export interface LoopData {
  readonly header: number;
  readonly latches: readonly number[];
  /** The header of the enclosing loop. */
  readonly parent: number | null;
  readonly depth: number;
}

/** A control-flow graph with its dominators and loops, as JSON-serializable data. */
export interface GraphData {
  readonly name: string;
  readonly kind: 'entry' | 'func';
  readonly blocks: readonly BlockData[];
  readonly edges: readonly Edge[];
  readonly loops: readonly LoopData[];
}

/** A graph as plain data, for `JSON.stringify`. */
export function describeGraph(graph: ControlFlowGraph, options: GraphOptions = {}): GraphData {
  const { immediate } = dominators(graph);
  const forest = loops(graph);
  return {
    name: graph.function.id.name,
    kind: graph.function.kind,
    blocks: graph.blocks.map((block) => ({
      ...block,
      labels: block.labels.map(({ id }) => id.name),
      instructions: formatInstructions(block, options),
      dominator: immediate[block.index] ?? null,
      loop: forest.innermost[block.index]?.header ?? null,
    })),
    edges: graph.edges,
    loops: forest.loops.map(({ header, latches, parent, depth }) => ({
      header,
      latches,
      parent: parent?.header ?? null,
      depth,
    })),
  };
}

export function formatInstructions(block: BasicBlock, { text = spelling }: GraphOptions): string[] {
  return text === null ? [] : block.instructions.map((instruction) => text(instruction));
}
