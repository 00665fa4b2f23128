import type { Instruction } from '@ptx/ast';
import { isOperand } from '@ptx/ast';
import { getBlockEnd } from '../control-flow/blocks.ts';
import { getFlowTables, type DataFlow } from '../data-flow/data-flow.ts';
import type { InstructionOrIndex } from '../data-flow/instruction-index.ts';
import { computeBlockIndices } from '../ssa/structure.ts';
import { resolveQuery, type OperandOrRegister } from '../ssa/value-solver.ts';
import { assignControllingBranches, computeReconvergence } from './control-dependence.ts';
import { DivergenceSolver } from './divergence-solver.ts';
import { DivergenceSources, getRequiredBlockSize } from './instruction-divergence.ts';
import { GRID, toScope, type UniformityScope } from './scopes.ts';

/** Which threads agree on the values and decisions of a function. */
export interface Uniformity {
  /** Returns the widest group in which all threads that execute `instruction` together have the same value. */
  getValueScope(instruction: InstructionOrIndex, operand: OperandOrRegister): UniformityScope;
  /** Returns the scope of an instruction's guard and, for `brx.idx`, of its index. */
  getBranchScope(instruction: InstructionOrIndex): UniformityScope;
  /**
   * Returns the widest group in which either all threads or none execute `instruction`, if all of
   * them enter the function.
   */
  getExecutionScope(instruction: InstructionOrIndex): UniformityScope;
  /**
   * Returns the branch that determines `getExecutionScope`, or `instruction` itself if its guard does.
   * Returns `undefined` if the scope is `grid`.
   */
  getControllingInstruction(instruction: InstructionOrIndex): Instruction | undefined;
}

/** The options of `analyzeUniformity`. */
export interface UniformityOptions {
  /** The block's dimensions, which determine how `%tid` maps to warps. The default is `.reqntid`. */
  readonly blockSize?: readonly number[] | undefined;
  /**
   * If true, call results, `.func` parameters and local memory count as uniform, and an unknown block
   * width as a multiple of 32. Divergence then has a visible cause, but uniformity is not guaranteed.
   */
  readonly assumeUniformInputs?: boolean | undefined;
  /** If true, threads that have exited do not count for `getExecutionScope`, as at a barrier. */
  readonly ignoreExitedThreads?: boolean | undefined;
}

/**
 * Finds the values and branches that can differ within a warp, block or cluster. It assumes that
 * weak loads do not race with stores, and that threads reconverge at post-dominators.
 *
 * @throws `RangeError` if `options.blockSize` is not one to three positive integers.
 */
export function analyzeUniformity(
  flow: DataFlow,
  { blockSize, assumeUniformInputs = false, ignoreExitedThreads = false }: UniformityOptions = {},
): Uniformity {
  const tables = getFlowTables(flow);
  const { graph, instructionIndex } = tables;
  if (blockSize !== undefined && !isBlockSize(blockSize))
    throw new RangeError(
      `options.blockSize must be 1 to 3 positive integers, received ${JSON.stringify(blockSize)}`,
    );
  const sources = new DivergenceSources(
    tables,
    blockSize ?? getRequiredBlockSize(graph.function),
    assumeUniformInputs,
  );
  const solver = new DivergenceSolver(tables, sources);
  const { branches } = solver;
  let controllers: Int32Array | undefined;

  function findController(instruction: InstructionOrIndex) {
    const index = instructionIndex.getIndex(instruction);
    controllers ??= assignControllingBranches(
      computeReconvergence(tables, ignoreExitedThreads),
      [...branches.keys().filter((block) => branches[block]! > GRID)].sort(
        (a, b) => branches[b]! - branches[a]!,
      ),
    );
    const block = graph.blocks[controllers[tables.getCached(computeBlockIndices)[index]!]!];
    const guard = solver.evaluateGuard(index);
    if (block === undefined || guard > branches[block.index]!) return { index, divergence: guard };
    return { index: getBlockEnd(block) - 1, divergence: branches[block.index]! };
  }

  return {
    getValueScope(instruction, operand) {
      const index = instructionIndex.getIndex(instruction);
      const query = resolveQuery(tables, index, operand);
      if (query)
        return toScope(
          query.isWrite ? solver.values[query.value]! : solver.readAccess(query.access),
        );
      return toScope(isOperand(operand) ? solver.evaluateOperand(index, operand) : GRID);
    },
    getBranchScope: (instruction) =>
      toScope(solver.evaluateDecision(instructionIndex.getIndex(instruction))),
    getExecutionScope: (instruction) => toScope(findController(instruction).divergence),
    getControllingInstruction(instruction) {
      const { index, divergence } = findController(instruction);
      return divergence === GRID ? undefined : graph.instructions[index];
    },
  };
}

function isBlockSize(value: unknown): boolean {
  return (
    Array.isArray(value) &&
    value.length >= 1 &&
    value.length <= 3 &&
    value.every((size) => Number.isInteger(size) && size > 0)
  );
}
