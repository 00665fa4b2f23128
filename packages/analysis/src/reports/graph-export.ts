import { getControlFlowKind } from '@ptx/isa-table';
import type { BasicBlock, ControlFlowGraph, Edge } from '../control-flow/types.ts';
import { formatInstructions, type GraphOptions } from './graph-data.ts';

/** Graphs in Graphviz's DOT language, one cluster for each. Unreachable blocks are dashed. */
export function toDot(
  graphs: ControlFlowGraph | Iterable<ControlFlowGraph>,
  options: GraphOptions = {},
): string {
  const lines = ['digraph cfg {', '  node [shape=box, fontname="monospace"];'];
  if (options.title !== undefined) lines.push(`  label="${escapeDot(options.title)}";`);
  toGraphArray(graphs).forEach((graph, number) => {
    lines.push(
      `  subgraph cluster_${number} {`,
      `    label="${escapeDot(graph.function.id.name)}";`,
    );
    for (const block of graph.blocks) {
      // Graphviz limits the length of one string, so each line is a string of its own.
      const label = formatBlockLines(block, options).map((line) => `"${escapeDot(line)}\\l"`);
      const style = block.reachable ? '' : ', style=dashed';
      lines.push(
        `    ${formatNodeId(number, block.index)} [label=${label.join('\n      + ')}${style}];`,
      );
    }
    for (const edge of graph.edges) {
      const condition = formatEdgeCondition(graph, edge);
      const label = condition === null ? '' : ` [label="${escapeDot(condition)}"]`;
      lines.push(
        `    ${formatNodeId(number, edge.from)} -> ${formatNodeId(number, edge.to)}${label};`,
      );
    }
    lines.push('  }');
  });
  return `${lines.join('\n')}\n}\n`;
}

/** Graphs as a Mermaid flowchart, one subgraph for each. Unreachable blocks are dashed. */
export function toMermaid(
  graphs: ControlFlowGraph | Iterable<ControlFlowGraph>,
  options: GraphOptions = {},
): string {
  const lines = ['flowchart TD'];
  if (options.title !== undefined) lines.push(`  caption["${escapeMermaid(options.title)}"]`);
  toGraphArray(graphs).forEach((graph, number) => {
    lines.push(`  subgraph f${number}["${escapeMermaid(graph.function.id.name)}"]`);
    for (const block of graph.blocks) {
      const id = formatNodeId(number, block.index);
      lines.push(
        `    ${id}["${formatBlockLines(block, options).map(escapeMermaid).join('<br/>')}"]`,
      );
      if (!block.reachable) lines.push(`    style ${id} stroke-dasharray: 5 5`);
    }
    for (const edge of graph.edges) {
      const condition = formatEdgeCondition(graph, edge);
      const label = condition === null ? '' : `|"${escapeMermaid(condition)}"|`;
      lines.push(
        `    ${formatNodeId(number, edge.from)} -->${label} ${formatNodeId(number, edge.to)}`,
      );
    }
    lines.push('  end');
  });
  return `${lines.join('\n')}\n`;
}

function toGraphArray(graphs: ControlFlowGraph | Iterable<ControlFlowGraph>): ControlFlowGraph[] {
  return Symbol.iterator in graphs ? [...graphs] : [graphs];
}

/** Node IDs are numeric, so that no name from the module is parsed as graph syntax. */
function formatNodeId(graph: number, block: number): string {
  return `f${graph}_b${block}`;
}

function formatBlockLines(block: BasicBlock, options: GraphOptions): string[] {
  const labels = block.labels.map(({ id }) => `${id.name}:`);
  return [`block ${block.index}`, ...labels, ...formatInstructions(block, options)];
}

/** Returns the guard condition under which control takes the edge. */
function formatEdgeCondition({ blocks }: ControlFlowGraph, { from, kind }: Edge): string | null {
  const { instructions, exit } = blocks[from]!;
  const last = instructions.at(-1);
  if (!last?.guard) return null;
  if (exit === null && (getControlFlowKind(last) ?? 'call') === 'call') return null;
  const { negated, predicate } = last.guard;
  return (negated === (kind === 'fallthrough') ? '' : '!') + predicate.name;
}

function escapeDot(text: string): string {
  return replaceControlCharacters(text).replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;');
}

/**
 * Mermaid interprets HTML, Markdown, icons, `$$` and `%%` even inside quotes, so every character
 * outside an allowlist becomes an entity. `_` is safe inside a word.
 */
function escapeMermaid(text: string): string {
  return replaceControlCharacters(text).replace(
    /[a-z\d]_+(?=[a-z\d])|([^a-z\d .,;+@!|/[\]{}%$]|%(?=%)|\$(?=\$))/giu,
    (match, unsafe?: string) => (unsafe === undefined ? match : `#${unsafe.codePointAt(0)};`),
  );
}

function replaceControlCharacters(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/\p{Cc}/gu, '\ufffd');
}
