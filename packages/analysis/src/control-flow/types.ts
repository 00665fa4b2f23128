import type { FunctionDeclaration, Instruction, Label } from '@ptx/ast';

/** How control leaves a function: `ret`, `exit`, `trap`, or a call of a `.noreturn` function. */
export type ExitKind = 'return' | 'exit' | 'trap' | 'noreturn';

/** A basic block. Other blocks are identified by index. */
export interface BasicBlock {
  readonly index: number;
  /** The labels at its start. */
  readonly labels: readonly Label[];
  /** The index of its first instruction in `ControlFlowGraph.instructions`. */
  readonly first: number;
  /** Empty only in a last block: an empty body, or labels with nothing after them. */
  readonly instructions: readonly Instruction[];
  readonly successors: readonly number[];
  readonly predecessors: readonly number[];
  /**
   * How its last instruction exits the function. If it is guarded, control may also fall through.
   */
  readonly exit: ExitKind | null;
  /** True if control can reach the closing brace of the body, which returns. */
  readonly fallsOffEnd: boolean;
  /** True if a path from the entry block reaches it. */
  readonly reachable: boolean;
}

/** A control-flow edge. */
export interface Edge {
  readonly from: number;
  readonly to: number;
  /** `branch` is a `bra` that is taken, and `table` an entry of a `.branchtargets` list. */
  readonly kind: 'fallthrough' | 'branch' | 'table';
}

/** The basic blocks of one function. */
export interface ControlFlowGraph {
  readonly function: FunctionDeclaration;
  /** In source order, including those of nested `{ }` scopes. */
  readonly instructions: readonly Instruction[];
  /** In source order. The first is the entry block. */
  readonly blocks: readonly BasicBlock[];
  readonly edges: readonly Edge[];
}
