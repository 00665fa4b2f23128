import { Graph, layout } from '@dagrejs/dagre';
import { controlFlowGraph, loops, toDot } from '@ptx/analysis';
import type { BasicBlock, ControlFlowGraph, Edge } from '@ptx/analysis';
import type { FunctionDeclaration, Instruction, Module, Span } from '@ptx/ast';
import { print } from '@ptx/printer';
import { CHARACTER_WIDTH, LINE_HEIGHT, PADDING } from './graph-metrics.ts';

interface Point {
  readonly x: number;
  readonly y: number;
}

/** A basic block. `x` and `y` are its top left corner. */
export interface GraphNode extends Span, Point {
  readonly title: string;
  readonly lines: readonly string[];
  /** An `external` node represents a block of another page. */
  readonly kind: 'normal' | 'loop' | 'unreachable' | 'external';
  readonly width: number;
  readonly height: number;
}

/** A range of consecutive blocks. A large function is laid out one page at a time. */
export interface GraphPage {
  readonly title: string;
  readonly start: number;
}

export interface GraphLayout {
  readonly functionName: string;
  readonly pages: readonly GraphPage[];
  readonly pageIndex: number;
  readonly width: number;
  readonly height: number;
  readonly nodes: readonly GraphNode[];
  readonly edges: readonly (Edge & { readonly path: string })[];
}

const BLOCKS_PER_PAGE = 60;
const MAX_EXTERNAL_EDGES = 120;
const MAX_NODE_LINES = 10;
const MAX_LINE_LENGTH = 46;
const SELF_LOOP_WIDTH = 28;

/** Lays out the page of the control-flow graph of `fn` that contains `offset`. */
export function layOutGraph(module: Module, fn: FunctionDeclaration, offset: number): GraphLayout {
  const graph = controlFlowGraph(module, fn);
  const pages = listPages(graph);
  const pageIndex = Math.max(
    pages.findLastIndex(({ start }) => start <= offset),
    0,
  );
  const isOnPage = (blockIndex: number) => Math.floor(blockIndex / BLOCKS_PER_PAGE) === pageIndex;
  const edges = [
    ...graph.edges.filter(({ from, to }) => isOnPage(from) && isOnPage(to)),
    ...graph.edges
      .filter(({ from, to }) => isOnPage(from) !== isOnPage(to))
      .slice(0, MAX_EXTERNAL_EDGES),
  ];
  const blockIndices = new Set([
    ...graph.blocks.keys().filter(isOnPage),
    ...edges.flatMap(({ from, to }) => [from, to]),
  ]);

  const { innermost } = loops(graph);
  const unpositionedNodes = new Map(
    blockIndices.values().map((index) => {
      const block = graph.blocks[index]!;
      const kind = !block.reachable ? 'unreachable' : innermost[index] ? 'loop' : 'normal';
      return [index, createNode(graph, block, isOnPage(index) ? kind : 'external')];
    }),
  );
  return { functionName: fn.id.name, pages, pageIndex, ...positionNodes(unpositionedNodes, edges) };
}

/** Returns the entire control-flow graph of `fn` in Graphviz's DOT language. */
export function exportGraph(module: Module, fn: FunctionDeclaration): string {
  return toDot(controlFlowGraph(module, fn));
}

function listPages(graph: ControlFlowGraph): GraphPage[] {
  const { blocks } = graph;
  return Array.from({ length: Math.ceil(blocks.length / BLOCKS_PER_PAGE) }, (_, pageIndex) => {
    const firstIndex = pageIndex * BLOCKS_PER_PAGE;
    const lastIndex = Math.min(firstIndex + BLOCKS_PER_PAGE, blocks.length) - 1;
    const { start } = getBlockSpan(graph, blocks[firstIndex]!);
    return { title: `B${firstIndex} to B${lastIndex}`, start };
  });
}

/** dagre misroutes self-loops, so it only reserves space for them and they are routed here. */
function positionNodes(
  unpositionedNodes: ReadonlyMap<number, Omit<GraphNode, keyof Point>>,
  edges: readonly Edge[],
) {
  const dagreGraph = new Graph({ multigraph: true });
  dagreGraph.setGraph({ nodesep: 24, ranksep: 36, marginx: 16, marginy: 16 });
  for (const [index, { width, height }] of unpositionedNodes) {
    const hasSelfLoop = edges.some(({ from, to }) => from === index && to === index);
    dagreGraph.setNode(`${index}`, {
      width: width + (hasSelfLoop ? 2 * SELF_LOOP_WIDTH : 0),
      height,
    });
  }
  for (const { from, to, kind } of edges) {
    if (from !== to) dagreGraph.setEdge(`${from}`, `${to}`, {}, kind);
  }
  layout(dagreGraph);

  const nodes = new Map<number, GraphNode>();
  for (const [index, node] of unpositionedNodes) {
    const center: Point = dagreGraph.node(`${index}`);
    nodes.set(index, { ...node, x: center.x - node.width / 2, y: center.y - node.height / 2 });
  }
  function routeEdge({ from, to, kind }: Edge): string {
    if (from === to) return createSelfLoopPath(nodes.get(from)!);
    const points: Point[] = dagreGraph.edge(`${from}`, `${to}`, kind).points;
    return createCurvedPath([
      clampToNode(points[0]!, nodes.get(from)!),
      ...points.slice(1, -1),
      clampToNode(points.at(-1)!, nodes.get(to)!),
    ]);
  }
  const { width, height }: { width: number; height: number } = dagreGraph.graph();
  const routedEdges = edges.map((edge) => ({ ...edge, path: routeEdge(edge) }));
  return { width, height, nodes: [...nodes.values()], edges: routedEdges };
}

function createNode(graph: ControlFlowGraph, block: BasicBlock, kind: GraphNode['kind']) {
  const labelNames = block.labels.map(({ id }) => id.name);
  const title = truncateLine([`B${block.index}`, ...labelNames].join(' '));
  const lines = kind === 'external' ? [] : formatInstructions(block.instructions);
  const columnCount = Math.max(title.length, ...lines.map((line) => line.length));
  const width = columnCount * CHARACTER_WIDTH + 2 * PADDING;
  const height = (lines.length + 1) * LINE_HEIGHT + 2 * PADDING;
  return { ...getBlockSpan(graph, block), title, lines, kind, width, height };
}

/** A long block keeps its last instruction, which determines its outgoing edges. */
function formatInstructions(instructions: readonly Instruction[]): string[] {
  const formatRange = (start: number, end?: number) =>
    instructions.slice(start, end).map((node) => truncateLine(print(node).replace(/\s+/g, ' ')));
  if (instructions.length <= MAX_NODE_LINES) return formatRange(0);
  const omittedCount = instructions.length - MAX_NODE_LINES + 1;
  return [...formatRange(0, MAX_NODE_LINES - 2), `… ${omittedCount} more`, ...formatRange(-1)];
}

function getBlockSpan(graph: ControlFlowGraph, { labels, instructions }: BasicBlock): Span {
  const firstNode = labels[0] ?? instructions[0] ?? graph.function.id;
  const lastNode = instructions.at(-1) ?? labels.at(-1) ?? firstNode;
  return { start: firstNode.start, end: lastNode.end };
}

function truncateLine(text: string): string {
  return text.length > MAX_LINE_LENGTH ? `${text.slice(0, MAX_LINE_LENGTH - 1)}…` : text;
}

/** Moves an end point from the space reserved for a self-loop to the border of the node. */
function clampToNode({ x, y }: Point, node: GraphNode): Point {
  return { x: Math.min(Math.max(x, node.x), node.x + node.width), y };
}

/** Returns an SVG path that leaves the right side of `node` near the bottom and enters near the top. */
function createSelfLoopPath({ x, y, width, height }: GraphNode): string {
  const [right, top, bottom] = [x + width, y + 2 * PADDING, y + height - 2 * PADDING];
  const outerX = right + SELF_LOOP_WIDTH;
  return createCurvedPath([
    { x: right, y: bottom },
    { x: outerX, y: bottom },
    { x: outerX, y: top },
    { x: right, y: top },
  ]);
}

/** Returns an SVG path along `points` whose corners are quadratic curves. */
function createCurvedPath(points: readonly Point[]): string {
  const commands = points.map(({ x, y }, index) => {
    const nextPoint = points[index + 1];
    if (index === 0 || !nextPoint) return `${index === 0 ? 'M' : 'L'}${x} ${y}`;
    return `Q${x} ${y} ${(x + nextPoint.x) / 2} ${(y + nextPoint.y) / 2}`;
  });
  return commands.join('');
}
