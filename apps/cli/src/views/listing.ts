import { analyzePointers, controlFlowGraphs, loops, sourceLocations } from '@ptx/analysis';
import type { ControlFlowGraph, LoopForest, Selection } from '@ptx/analysis';
import { createLineIndex, type Module } from '@ptx/ast';
import { describeAddress, type AddressOrigin } from './address-origins.ts';
import { formatInstruction } from './instruction-text.ts';
import type { SourceFiles } from './source-files.ts';
import { getInliningChain, type SourcePosition } from './source-location.ts';

/** One instruction of an annotated listing. */
export interface ListingRow {
  readonly line: number;
  /** The labels that precede it. */
  readonly labels: readonly string[];
  readonly text: string;
  /** The index in `loops` of the innermost loop that contains it. */
  readonly loop: number | null;
  /** Its source position, then each call site that it was inlined into. */
  readonly source: readonly (SourcePosition & { readonly text: string | null })[];
  readonly addresses: readonly AddressOrigin[];
}

export interface ListingLoop {
  readonly depth: number;
  /** The index in `instructions` of the first instruction of its header block. */
  readonly header: number;
  /** The indices of the last instructions of the blocks that jump back to the header. */
  readonly latches: readonly number[];
}

export interface FunctionListing {
  readonly name: string;
  readonly kind: 'entry' | 'func';
  readonly loops: readonly ListingLoop[];
  readonly instructions: readonly ListingRow[];
  /** The labels after the last instruction. */
  readonly endLabels: readonly string[];
}

/** Yields the listing of each selected function. */
export function* generateListings(
  module: Module,
  selection: Selection,
  sourceFiles: SourceFiles | undefined,
): Generator<FunctionListing> {
  const lines = createLineIndex(module.source);
  const locations = sourceLocations(module);
  const pointers = analyzePointers(module);
  const addSourceText = (position: SourcePosition) => ({
    ...position,
    text: (position.path !== null && sourceFiles?.getLine(position.path, position.line)) || null,
  });

  for (const graph of controlFlowGraphs(module, selection)) {
    const forest = loops(graph);
    const loopIndices = new Map(forest.loops.map((loop, index) => [loop, index]));
    const accesses = Map.groupBy(
      pointers.getAccesses(graph.function),
      ({ instruction }) => instruction,
    );
    const instructions = graph.blocks.flatMap((block) =>
      block.instructions.map((instruction, indexInBlock) => ({
        line: lines.positionAt(instruction.start).line,
        labels: indexInBlock === 0 ? listLabelNames(block.labels) : [],
        text: formatInstruction(instruction),
        loop: loopIndices.get(forest.innermost[block.index]!) ?? null,
        source: getInliningChain(locations.get(instruction) ?? null).map(addSourceText),
        addresses: accesses.get(instruction)?.map(describeAddress) ?? [],
      })),
    );
    const lastBlock = graph.blocks.at(-1);
    yield {
      name: graph.function.id.name,
      kind: graph.function.kind,
      loops: describeLoops(graph, forest),
      instructions,
      endLabels: lastBlock?.instructions.length === 0 ? listLabelNames(lastBlock.labels) : [],
    };
  }
}

function listLabelNames(labels: ControlFlowGraph['blocks'][number]['labels']): string[] {
  return labels.map(({ id }) => id.name);
}

function describeLoops({ blocks }: ControlFlowGraph, forest: LoopForest): ListingLoop[] {
  return forest.loops.map(({ depth, header, latches }) => ({
    depth,
    header: blocks[header]!.first,
    latches: latches.map((index) => blocks[index]!.first + blocks[index]!.instructions.length - 1),
  }));
}
