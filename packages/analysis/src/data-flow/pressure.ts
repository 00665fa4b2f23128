import type { Instruction } from '@ptx/ast';
import { getFlowTables, type DataFlow } from './data-flow.ts';
import { computeLiveSets } from './live-sets.ts';

/** The maximum number of simultaneously live registers. Each field is maximized separately. */
export interface RegisterPressure {
  /** Registers of any width, excluding predicates. */
  readonly registers: number;
  /** The same in 32-bit words: a 64-bit register is two, and a narrower one is one. */
  readonly words: number;
  readonly predicates: number;
  /** The first instruction before which `words` are live; `null` when there is none. */
  readonly instruction: Instruction | null;
}

/** The contribution of a register of `bits` bits to `registers`, `words` and `predicates`. */
const MEASURES: readonly ((bits: number) => number)[] = [
  (bits) => (bits === 1 ? 0 : 1),
  (bits) => (bits === 1 ? 0 : Math.ceil(bits / 32)),
  (bits) => (bits === 1 ? 1 : 0),
];

/** Computes the register pressure of reachable code, before ptxas's optimization and allocation. */
export function registerPressure(flow: DataFlow): RegisterPressure {
  const tables = getFlowTables(flow);
  const { blocks, instructions } = flow.graph;
  const live = computeLiveSets(tables);
  const weights = MEASURES.map((sumWeights) => flow.registers.map(({ bits }) => sumWeights(bits)));
  const ends = new Int32Array(blocks.length).map((_, index) => live.getLiveOut(blocks[index]!));
  const counters = live.sets
    .sumWeights(ends, weights)
    .map((levels, offset) => new PeakCounter(weights[offset]!, levels));
  const [registers, words, predicates] = counters as [PeakCounter, PeakCounter, PeakCounter];

  const onChange = (register: number, delta: number): void => {
    for (const counter of counters) counter.level += delta * counter.weights[register]!;
  };
  const onInstruction = (position: number): void => {
    for (const counter of counters) counter.recordPeak(position);
  };
  for (let index = blocks.length - 1; index >= 0; index--) {
    const block = blocks[index]!;
    if (!block.reachable) continue;
    for (const counter of counters) counter.level = counter.blockEndLevels[index]!;
    if (block.fallsOffEnd) onInstruction(instructions.length);
    live.scanBackward(block, onChange, onInstruction);
  }
  return {
    registers: registers.peak,
    words: words.peak,
    predicates: predicates.peak,
    instruction: words.peak === 0 ? null : (instructions[words.position] ?? null),
  };
}

/** Tracks one pressure measure from the last instruction to the first. */
class PeakCounter {
  level = 0;
  peak = 0;
  position = -1;
  readonly weights: readonly number[];
  /** The level at the end of each block. */
  readonly blockEndLevels: Int32Array;

  constructor(weights: readonly number[], blockEndLevels: Int32Array) {
    this.weights = weights;
    this.blockEndLevels = blockEndLevels;
  }

  recordPeak(position: number): void {
    if (this.level < this.peak) return;
    this.peak = this.level;
    this.position = position;
  }
}
