import { getInFlightOperands, getPendingGroupLimit, type AsyncGroup } from '@ptx/isa-table';
import { getBlockEnd } from '../control-flow/blocks.ts';
import { EMPTY, SetStore, type SetId } from '../graph/set-store.ts';
import { forEachUse } from '../names/uses.ts';
import { FLAG_BITS, findAccess, READ, type AccessTable } from './accesses.ts';
import type { FlowTables } from './data-flow.ts';

/** Older groups are merged into this age, so a wait with a limit this large completes nothing. */
const MAX_AGE = 8;

/** The in-flight registers by age: the number of commits since their operation started. */
type PendingSets = SetId[];

/** By instruction index: the registers that an asynchronous instruction uses until its wait. */
export function findInFlightRegisters(tables: FlowTables): Map<number, number[]> {
  const { graph, table, descriptions } = tables;
  const registers = new Map<number, number[]>();
  descriptions.forEach((description, index) => {
    if (description?.asyncRole !== 'start') return;
    const instruction = graph.instructions[index]!;
    const operands = getInFlightOperands(instruction).map(({ operand }) => operand);
    if (operands.length === 0) return;
    const accesses = new Set<number>();
    let hasVectorRegister = false;
    forEachUse({ ...instruction, guard: null, operands }, (id) => {
      const access = id.type === 'Identifier' ? findAccess(table, index, id) : -1;
      if (access >= 0) accesses.add(table.accesses[access]!);
      else hasVectorRegister = true;
    });
    const selected = hasVectorRegister
      ? table.accesses.slice(table.starts[index], table.starts[index + 1])
      : [...accesses];
    registers.set(
      index,
      selected.map((access) => access >> FLAG_BITS),
    );
  });
  return registers;
}

/** Returns the access table in which each wait reads the registers of the operations it completes. */
export function addInFlightReads(tables: FlowTables): AccessTable {
  const { table, descriptions } = tables;
  const started = findInFlightRegisters(tables);
  if (started.size === 0) return table;
  const completed = new Map<number, number[]>();
  for (const group of new Set(started.keys().map((index) => descriptions[index]!.asyncGroup!))) {
    findCompletedRegisters(tables, group, started, completed);
  }
  const accesses: number[] = [];
  const starts = [0];
  for (let index = 0; index < descriptions.length; index++) {
    for (let access = table.starts[index]!; access < table.starts[index + 1]!; access++) {
      accesses.push(table.accesses[access]!);
    }
    for (const register of completed.get(index) ?? [])
      accesses.push((register << FLAG_BITS) | READ);
    starts.push(accesses.length);
  }
  return { registers: table.registers, results: table.results, accesses, starts };
}

/** A forward may-analysis that stores the registers released by each wait in `completed`. */
function findCompletedRegisters(
  { graph, table, descriptions }: FlowTables,
  group: AsyncGroup,
  started: ReadonlyMap<number, readonly number[]>,
  completed: Map<number, number[]>,
): void {
  const sets = new SetStore(table.registers.length);
  const released = new Map<number, SetId>();

  function applyInstruction(index: number, pending: PendingSets): void {
    const role = descriptions[index]!.asyncRole;
    if (role === 'start') {
      for (const register of started.get(index) ?? []) pending[0] = sets.add(pending[0]!, register);
    } else if (role === 'commit') {
      pending.unshift(EMPTY);
      const oldest = pending.pop()!;
      pending[MAX_AGE] = sets.union(pending[MAX_AGE]!, oldest);
    } else if (role !== null) {
      const limit = getPendingGroupLimit(graph.instructions[index]!) ?? MAX_AGE;
      const firstAge = role === 'wait-all' ? 0 : limit + 1;
      released.set(
        index,
        pending.slice(firstAge).reduce((a, b) => sets.union(a, b), EMPTY),
      );
      pending.fill(EMPTY, firstAge);
    }
  }

  const inputs = graph.blocks.map((): PendingSets => new Array<SetId>(MAX_AGE + 1).fill(EMPTY));
  const worklist = new Set(graph.blocks);
  for (const block of worklist) {
    worklist.delete(block);
    let pending = [...inputs[block.index]!];
    for (let index = block.first; index < getBlockEnd(block); index++) {
      if (descriptions[index]?.asyncGroup !== group) continue;
      const skipped = graph.instructions[index]!.guard === null ? null : [...pending];
      applyInstruction(index, pending);
      if (skipped) pending = pending.map((set, age) => sets.union(set, skipped[age]!));
    }
    for (const successor of block.successors) {
      const input = inputs[successor]!;
      const merged = input.map((set, age) => sets.union(set, pending[age]!));
      if (merged.some((set, age) => set !== input[age])) worklist.add(graph.blocks[successor]!);
      inputs[successor] = merged;
    }
  }
  for (const [index, set] of released) completed.set(index, sets.getMembers(set));
}
