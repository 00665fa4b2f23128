import type { Operand } from '@ptx/ast';
import { getBroadcastSelectors, getControlFlowKind, getMemberMask } from '@ptx/isa-table';
import { createKnownBitsSolver } from '../constants/constants.ts';
import { getBlockEnd } from '../control-flow/blocks.ts';
import type { Loop } from '../control-flow/loops.ts';
import { findAccess, KILL, READ, WRITE } from '../data-flow/accesses.ts';
import { getNamedOperand, type FlowTables } from '../data-flow/data-flow.ts';
import { appendToList } from '../graph/search.ts';
import { buildSsa, usesPreviousValue, type Ssa, type ValueId } from '../ssa/ssa.ts';
import { computeBlockIndices, computeLoopForest } from '../ssa/structure.ts';
import { resolveQuery } from '../ssa/value-solver.ts';
import { evaluateLowBitDivergence, type DivergenceSources } from './instruction-divergence.ts';
import {
  getScopeDivergence,
  GRID,
  THREAD,
  WARP,
  widenDivergence,
  type Divergence,
} from './scopes.ts';
import { SyncDependenceAnalysis, type SyncDependence } from './sync-dependence.ts';

/** How far back the instruction that sets the carry flag is searched for. */
const MAX_CARRY_DISTANCE = 64;

/**
 * Propagates divergence forward over SSA values. A node of the worklist is an instruction index, or
 * the complement of a phi index.
 */
export class DivergenceSolver {
  readonly values: Uint8Array;
  /** By block: the divergence of its last instruction's decision. */
  readonly branches: Uint8Array;
  private readonly tables: FlowTables;
  private readonly sources: DivergenceSources;
  private readonly ssa: Ssa;
  private readonly blockIndices: Int32Array;
  private readonly users: number[][];
  private readonly worklist: number[] = [];
  /** By block: the divergence of the choice among its predecessors. */
  private readonly joins: Uint8Array;
  private readonly blockPhis: number[][];
  private readonly loopExits = new Map<Loop, Divergence>();
  /** By instruction that writes the carry flag: the divergence of the flag. */
  private readonly carries = new Map<number, Divergence>();
  private readonly carryReaders = new Map<number, number[]>();
  private syncDependence: SyncDependenceAnalysis | undefined;
  /** Applies to every phi if the control flow is irreducible or too complex. */
  private fallback: Divergence = GRID;
  private maxBranch: Divergence = GRID;

  constructor(tables: FlowTables, sources: DivergenceSources) {
    const { blocks, instructions } = tables.graph;
    const { accesses, registers } = tables.table;
    const ssa = tables.getCached(buildSsa);
    this.tables = tables;
    this.sources = sources;
    this.ssa = ssa;
    this.blockIndices = tables.getCached(computeBlockIndices);
    this.values = new Uint8Array(ssa.valueCount);
    this.branches = new Uint8Array(blocks.length);
    this.joins = new Uint8Array(blocks.length);
    this.blockPhis = blocks.map((): number[] => []);
    this.users = new Array<number[]>(ssa.valueCount).fill([]);
    accesses.forEach((flags, access) => {
      if (usesPreviousValue(flags))
        appendToList(this.users, ssa.reachingValues[access]!, ssa.instructionIndices[access]!);
    });
    ssa.phis.forEach(({ block, inputs }, phi) => {
      appendToList(this.blockPhis, block, ~phi);
      for (const input of inputs) appendToList(this.users, input, ~phi);
    });
    this.values[ssa.unknownValue] = sources.unknown;
    for (const { index, declaration } of registers) {
      if (declaration.type === 'Parameter')
        this.values[ssa.firstEntryValue + index] = sources.unknown;
    }
    for (let phi = 0; phi < ssa.phis.length; phi++) this.worklist.push(~phi);
    for (let index = instructions.length - 1; index >= 0; index--) this.worklist.push(index);
    this.solveWorklist();
  }

  /** Like `evaluateSource`, but a register that is only written has its value after the instruction. */
  evaluateOperand(index: number, operand: Operand): Divergence {
    const parts =
      operand.type === 'OperandPair'
        ? [operand.first, operand.second]
        : 'elements' in operand
          ? operand.elements
          : undefined;
    if (parts)
      return parts.reduce((max, part) => Math.max(max, this.evaluateOperand(index, part)), GRID);
    const query = resolveQuery(this.tables, index, operand);
    return query?.isWrite ? this.values[query.value]! : this.evaluateSource(index, operand);
  }

  /** Returns the divergence of a source operand. */
  evaluateSource(index: number, operand: Operand): Divergence {
    if (
      operand.type === 'Vector' ||
      operand.type === 'CompoundAddress' ||
      operand.type === 'CallList'
    )
      return operand.elements.reduce(
        (max, element) => Math.max(max, widenDivergence(this.evaluateSource(index, element))),
        GRID,
      );
    const name =
      operand.type === 'ArrayElement' ? getNamedOperand(operand.index) : getNamedOperand(operand);
    const access = name ? findAccess(this.tables.table, index, name) : -1;
    if (access < 0) return this.sources.evaluateOperand(index, operand);
    return name === operand ? this.readAccess(access) : widenDivergence(this.readAccess(access));
  }

  /** Returns the divergence of the guard, and of the index or target of an indirect transfer. */
  evaluateDecision(index: number): Divergence {
    const instruction = this.tables.graph.instructions[index]!;
    const guard = this.evaluateGuard(index);
    const selector =
      getControlFlowKind(instruction) === 'indirect-branch' && instruction.operands[0];
    return selector
      ? Math.max(guard, widenDivergence(this.evaluateSource(index, selector)))
      : guard;
  }

  evaluateGuard(index: number): Divergence {
    const { guard } = this.tables.graph.instructions[index]!;
    return guard ? widenDivergence(this.evaluateSource(index, guard.predicate)) : GRID;
  }

  readAccess(access: number): Divergence {
    const { reachingValues, instructionIndices } = this.ssa;
    return this.readValue(reachingValues[access]!, this.blockIndices[instructionIndices[access]!]!);
  }

  /** A value also diverges where it is used outside a loop that threads leave in different iterations. */
  private readValue(value: ValueId, block: number): Divergence {
    let divergence = this.values[value]!;
    if (this.loopExits.size === 0 || divergence === THREAD) return divergence;
    const { firstEntryValue, firstPhi, phis, instructionIndices } = this.ssa;
    if (value >= firstEntryValue && value < firstPhi) return divergence;
    const source =
      value < firstEntryValue
        ? this.blockIndices[instructionIndices[value]!]!
        : phis[value - firstPhi]!.block;
    const analysis = this.syncDependence!;
    let loop = this.tables.getCached(computeLoopForest).innermost[source] ?? null;
    for (; loop !== null && analysis.isLoopExited(loop, block); loop = loop.parent)
      divergence = Math.max(divergence, this.loopExits.get(loop) ?? GRID);
    return divergence;
  }

  private solveWorklist(): void {
    const { worklist, ssa } = this;
    while (worklist.length > 0) {
      for (let node = worklist.pop(); node !== undefined; node = worklist.pop()) {
        if (node < 0) this.updatePhi(~node);
        else this.updateInstruction(node);
      }
      if (!this.syncDependence?.isExhausted || this.fallback >= this.maxBranch) continue;
      this.fallback = this.maxBranch;
      for (let phi = 0; phi < ssa.phis.length; phi++) worklist.push(~phi);
    }
  }

  private updatePhi(phi: number): void {
    const { block, inputs } = this.ssa.phis[phi]!;
    const value = this.ssa.firstPhi + phi;
    if (this.values[value] === THREAD) return;
    // Threads agree on a register that only one definition reaches, whichever path they took.
    const isMerge = inputs.some((input) => input !== inputs[0]);
    let divergence = Math.max(isMerge ? this.joins[block]! : GRID, this.fallback);
    for (const input of inputs) divergence = Math.max(divergence, this.readValue(input, block));
    this.raiseValue(value, divergence);
  }

  private updateInstruction(index: number): void {
    const { accesses, starts } = this.tables.table;
    const block = this.tables.graph.blocks[this.blockIndices[index]!]!;
    if (!block.reachable) return;
    const isLast = index === getBlockEnd(block) - 1;
    if (isLast && block.successors.length + Number(block.exit !== null) > 1)
      this.raiseBranch(block.index, this.evaluateDecision(index));
    let result: Divergence | undefined;
    for (let access = starts[index]!; access < starts[index + 1]!; access++) {
      if (!(accesses[access]! & WRITE) || this.values[access] === THREAD) continue;
      result ??= Math.max(this.evaluateResult(index), this.evaluateGuard(index));
      this.raiseValue(
        access,
        accesses[access]! & KILL ? result : Math.max(result, this.readAccess(access)),
      );
    }
    if (this.tables.descriptions[index]?.writesCarry) {
      const carry = widenDivergence(this.evaluateInputs(index));
      if (carry <= (this.carries.get(index) ?? GRID)) return;
      this.carries.set(index, carry);
      for (const reader of this.carryReaders.get(index) ?? []) this.worklist.push(reader);
    }
  }

  private evaluateResult(index: number): Divergence {
    const { tables, sources } = this;
    const instruction = tables.graph.instructions[index]!;
    const description = tables.descriptions[index];
    if (!description || description.isCall || tables.table.opaqueInstructions.has(index))
      return sources.unknown;
    const { resultUniformity, mayLoad, isConvergent } = description;
    if (mayLoad)
      return Math.max(
        sources.evaluateLoad(index, instruction, description),
        widenDivergence(this.evaluateInputs(index)),
      );
    if (resultUniformity === 'divergent' && !isConvergent) return THREAD;
    if (isConvergent) return this.evaluateCollective(index);
    const inputs = this.evaluateInputs(index);
    if (inputs <= WARP || inputs === THREAD) return inputs;
    return evaluateLowBitDivergence(tables, index, (operand) =>
      this.evaluateSource(index, operand),
    );
  }

  /** The lanes of a warp agree on the result only if they also agree on the other operands. */
  private evaluateCollective(index: number): Divergence {
    const instruction = this.tables.graph.instructions[index]!;
    const { resultUniformity } = this.tables.descriptions[index]!;
    const selectors = getBroadcastSelectors(instruction, (operand) =>
      this.tables.getCached(createKnownBitsSolver).getConstant(index, operand),
    );
    if (selectors)
      return selectors.reduce(
        (max, operand) => Math.max(max, widenDivergence(this.evaluateSource(index, operand))),
        WARP,
      );
    if (resultUniformity === 'divergent') return THREAD;
    if (resultUniformity === 'operands')
      return Math.max(WARP, widenDivergence(this.evaluateInputs(index)));
    const mask = getMemberMask(instruction);
    return Math.max(
      getScopeDivergence(resultUniformity),
      mask ? widenDivergence(this.evaluateSource(index, mask)) : GRID,
    );
  }

  private evaluateInputs(index: number): Divergence {
    const { accesses, starts, variables, specialRegisters } = this.tables.table;
    let divergence = this.tables.descriptions[index]?.readsCarry ? this.readCarry(index) : GRID;
    for (let access = starts[index]!; access < starts[index + 1]!; access++) {
      if (accesses[access]! & READ) divergence = Math.max(divergence, this.readAccess(access));
    }
    if (!variables.has(index) && !specialRegisters.has(index)) return divergence;
    for (const operand of this.tables.graph.instructions[index]!.operands.slice(1))
      divergence = Math.max(divergence, this.evaluateSource(index, operand));
    return divergence;
  }

  private readCarry(index: number): Divergence {
    const { descriptions, graph } = this.tables;
    const first = Math.max(
      graph.blocks[this.blockIndices[index]!]!.first,
      index - MAX_CARRY_DISTANCE,
    );
    for (let writer = index - 1; writer >= first; writer--) {
      if (!descriptions[writer]?.writesCarry) continue;
      if (graph.instructions[writer]!.guard) break;
      const readers = this.carryReaders.getOrInsert(writer, []);
      if (!readers.includes(index)) readers.push(index);
      return this.carries.get(writer) ?? GRID;
    }
    return this.sources.unknown;
  }

  private raiseValue(value: ValueId, divergence: Divergence): void {
    if (divergence <= this.values[value]!) return;
    this.values[value] = divergence;
    for (const user of this.users[value]!) this.worklist.push(user);
  }

  private raiseBranch(block: number, divergence: Divergence): void {
    if (divergence <= this.branches[block]!) return;
    this.branches[block] = divergence;
    this.maxBranch = Math.max(this.maxBranch, divergence);
    if (this.ssa.phis.length === 0 || this.tables.graph.blocks[block]!.successors.length < 2)
      return;
    const analysis = (this.syncDependence ??= new SyncDependenceAnalysis(this.tables));
    const pending: SyncDependence[] = [analysis.analyzeBranch(block)];
    for (const { joins, loops } of pending) {
      for (const join of joins) {
        if (divergence <= this.joins[join]!) continue;
        this.joins[join] = divergence;
        for (const phi of this.blockPhis[join]!) this.worklist.push(phi);
      }
      for (const loop of loops) {
        if (analysis.isExhausted || divergence <= (this.loopExits.get(loop) ?? GRID)) continue;
        this.loopExits.set(loop, divergence);
        pending.push(analysis.analyzeLoopExits(loop));
        this.revisitLoopUsers(loop);
      }
    }
  }

  private revisitLoopUsers(loop: Loop): void {
    const { starts } = this.tables.table;
    const revisitUsers = (value: ValueId): void => {
      if (this.values[value] !== THREAD)
        for (const user of this.users[value]!) this.worklist.push(user);
    };
    for (const index of loop.blocks) {
      const block = this.tables.graph.blocks[index]!;
      const [start, end] = [starts[block.first]!, starts[getBlockEnd(block)]!];
      this.syncDependence!.addWork(end - start);
      for (let access = start; access < end; access++) revisitUsers(access);
      for (const phi of this.blockPhis[index]!) revisitUsers(this.ssa.firstPhi + ~phi);
    }
  }
}
