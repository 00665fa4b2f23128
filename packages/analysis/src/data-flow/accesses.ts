import type { Declarator, Identifier, Instruction, Node, Operand, Parameter } from '@ptx/ast';
import { forEachChild } from '@ptx/ast';
import {
  forEachName,
  getControlFlowKind,
  lookupSpecialRegister,
  lookupType,
  type OperandRole,
  type SpecialRegister,
} from '@ptx/isa-table';
import type { ControlFlowGraph } from '../control-flow/types.ts';
import { describeArgument } from '../describe-argument.ts';
import { isVariable, type Scope, type VariableBinding } from '../names/binding.ts';
import { parseRangeMember } from '../names/ranges.ts';
import { walkNames, type NameCursor } from '../names/walk.ts';

/** One register of a function. Each component of a vector register is a separate one: `v.x`. */
export interface Register {
  /** Its index in `DataFlow.registers`. */
  readonly index: number;
  /** Registers of different scopes may have the same name. */
  readonly name: string;
  readonly dataType: string;
  /** 1 for a predicate. */
  readonly bits: number;
  readonly declaration: Declarator | Parameter;
}

export const READ = 1;
export const WRITE = 2;
/** An unconditional write, which kills the previous value. */
export const KILL = 4;
/** An access is a register index shifted left by this count, combined with the flags above. */
export const FLAG_BITS = 3;

/** The register accesses of each instruction of a function, packed into integers. */
export interface AccessTable {
  readonly registers: readonly Register[];
  /** One for each register of each instruction. */
  readonly accesses: readonly number[];
  /** The index of each instruction's first access, followed by the total count. */
  readonly starts: readonly number[];
  /** The indices of the `.reg` return parameters. */
  readonly results: readonly number[];
}

/** An `AccessTable`, with the resolution of the names that are not registers. */
export interface OperandTable extends AccessTable {
  /** By instruction index: the function's own parameters and memory variables that it names. */
  readonly variables: ReadonlyMap<number, ReadonlyMap<string, VariableBinding>>;
  /** By instruction index: the special registers that it reads; `undefined` for an unknown one. */
  readonly specialRegisters: ReadonlyMap<number, readonly (SpecialRegister | undefined)[]>;
  /** The instructions that are not in the ISA table, or that write a module-scope register. */
  readonly opaqueInstructions: ReadonlySet<number>;
  /** By instruction index. Instructions with equal IDs have the same variables in scope. */
  readonly scopeIds: readonly number[];
}

/** Returns the index of `register`, after checking that it belongs to this function. */
export function getRegisterIndex({ registers }: AccessTable, register: Register): number {
  const { index, declaration, name } = register;
  const expected = registers[index];
  if (expected && expected.declaration === declaration && expected.name === name) return index;
  throw new RangeError(
    `register must be one of the \`registers\` of this data flow, received ${describeArgument(name ?? register)}`,
  );
}

const COMPONENTS = 'xyzw';
const COLOR_COMPONENTS = 'rgba';

/** Returns the access of an instruction to the scalar register `operand`, or -1 if it is not one. */
export function findAccess(table: AccessTable, index: number, operand: Operand): number {
  if (operand.type === 'Identifier') return findAccessByName(table, index, operand.name);
  if (operand.type !== 'MemberExpression') return -1;
  const component = COMPONENTS[getComponentIndex(operand.property)];
  return component ? findAccessByName(table, index, `${operand.object.name}.${component}`) : -1;
}

/** An instruction with more registers gets a map, so that looking up all of them takes linear time. */
const MAX_SCANNED_ACCESS_COUNT = 32;

const accessIndexes = new WeakMap<AccessTable, Map<number, Map<string, number>>>();

function indexAccesses(table: AccessTable, index: number): Map<string, number> {
  const { registers, accesses, starts } = table;
  const byInstruction = accessIndexes.getOrInsertComputed(table, () => new Map());
  return byInstruction.getOrInsertComputed(index, () => {
    const byName = new Map<string, number>();
    for (let access = starts[index]!; access < starts[index + 1]!; access++)
      byName.set(registers[accesses[access]! >> FLAG_BITS]!.name, access);
    return byName;
  });
}

function findAccessByName(table: AccessTable, index: number, name: string): number {
  const { registers, accesses, starts } = table;
  if (starts[index + 1]! - starts[index]! > MAX_SCANNED_ACCESS_COUNT) {
    const access = indexAccesses(table, index).get(name);
    if (access !== undefined) return access;
  } else {
    for (let access = starts[index]!; access < starts[index + 1]!; access++) {
      if (registers[accesses[access]! >> FLAG_BITS]!.name === name) return access;
    }
  }
  // `%r01` is another name for the range member `%r1`.
  const member = name.includes('0') ? parseRangeMember(name) : undefined;
  const canonicalName = member ? member.prefix + member.index : name;
  return canonicalName === name ? -1 : findAccessByName(table, index, canonicalName);
}

export function buildAccessTable(graph: ControlFlowGraph): OperandTable {
  const builder = new AccessTableBuilder(graph.instructions.length);
  walkNames(graph.function, {
    declare(binding) {
      if (binding.kind === 'return' && binding.space === 'reg') builder.addResult(binding);
      if (binding.kind === 'variable') builder.renewScopeId(binding.scope);
    },
    enter(node, names) {
      if (node.type === 'Instruction') builder.addInstruction(node, names);
    },
  });
  return builder;
}

class AccessTableBuilder implements OperandTable {
  readonly registers: Register[] = [];
  readonly accesses: number[] = [];
  readonly starts = [0];
  readonly results: number[] = [];
  readonly variables = new Map<number, Map<string, VariableBinding>>();
  readonly specialRegisters = new Map<number, (SpecialRegister | undefined)[]>();
  readonly opaqueInstructions = new Set<number>();
  readonly scopeIds: number[] = [];
  /** By binding, then by index in its range: the register index of the first component. */
  private readonly registerIndices = new Map<
    VariableBinding,
    { members: number[]; bits: number }
  >();
  /** Bounds the preallocation, since a range can be far larger than the function. */
  private remainingSlots: number;
  /** By register: the index of its last access. */
  private readonly lastAccess: number[] = [];
  /** By scope depth: the open scope, and an ID that changes with each declaration in it. */
  private readonly openScopes: { scope: Scope; id: number }[] = [];
  private scopeIdCount = 0;
  private instruction!: Instruction;
  private names!: NameCursor;
  /** The selected components in `instruction`, computed when it first names one. */
  private components: Map<Identifier, number> | undefined;

  constructor(instructionCount: number) {
    this.remainingSlots = 16 * instructionCount;
  }

  addResult(binding: VariableBinding): void {
    const first = this.internRegister(binding, binding.name);
    for (let lane = 0; lane < (binding.vector ?? 1); lane++) this.results.push(first + lane);
  }

  renewScopeId(scope: Scope): number {
    return (this.openScopes[scope.depth] = { scope, id: this.scopeIdCount++ }).id;
  }

  addInstruction(instruction: Instruction, names: NameCursor): void {
    const { accesses, starts } = this;
    this.instruction = instruction;
    this.names = names;
    this.components = undefined;
    if (!forEachName(instruction, this.addName)) {
      // An unknown instruction may write any operand, but is not guaranteed to.
      for (let access = starts.at(-1)!; access < accesses.length; access++)
        accesses[access]! &= ~KILL;
      this.opaqueInstructions.add(starts.length - 1);
    }
    if (this.results.length > 0 && getControlFlowKind(instruction) === 'return') {
      for (const result of this.results) this.addAccess(result, READ);
    }
    const open = this.openScopes[names.scope.depth];
    this.scopeIds.push(open?.scope === names.scope ? open.id : this.renewScopeId(names.scope));
    starts.push(accesses.length);
  }

  private readonly addName = (id: Identifier, role: OperandRole, isPartial: boolean): void => {
    const binding = this.names.lookup(id.name);
    const flags = getAccessFlags(role, this.instruction);
    if (!isVariable(binding)) {
      if (flags & WRITE) this.opaqueInstructions.add(this.starts.length - 1);
      else if (binding === undefined && id.name.startsWith('%')) {
        this.specialRegisters
          .getOrInsert(this.starts.length - 1, [])
          .push(lookupSpecialRegister(id.name));
      }
      return;
    }
    if (binding.space !== 'reg') {
      this.variables
        .getOrInsertComputed(this.starts.length - 1, () => new Map())
        .set(id.name, binding);
      return;
    }
    const first = this.internRegister(binding, id.name);
    if (binding.vector === null) return this.addAccess(first, flags);
    const component = isPartial
      ? (this.components ??= collectComponents(this.instruction, new Map())).get(id)!
      : -1;
    for (let lane = 0; lane < binding.vector; lane++) {
      if (component < 0 || lane === component) this.addAccess(first + lane, flags);
    }
  };

  private addAccess(register: number, flags: number): void {
    const last = this.lastAccess[register]!;
    if (last >= this.starts[this.starts.length - 1]!) this.accesses[last]! |= flags;
    else this.lastAccess[register] = this.accesses.push((register << FLAG_BITS) | flags) - 1;
  }

  private internRegister(binding: VariableBinding, name: string): number {
    let entry = this.registerIndices.get(binding);
    if (entry === undefined) {
      // Members are named out of order, which would turn an array that grows into a dictionary.
      const members = new Array<number>(Math.min(binding.count ?? 1, this.remainingSlots));
      this.remainingSlots -= members.length;
      entry = { members, bits: lookupType(binding.dataType)?.bits ?? 0 };
      this.registerIndices.set(binding, entry);
    }
    let member = 0;
    for (
      let offset = binding.count === null ? name.length : binding.name.length;
      offset < name.length;
      offset++
    ) {
      member = member * 10 + (name.charCodeAt(offset) & 15);
    }
    return (entry.members[member] ??= this.createRegister(binding, name, member, entry.bits));
  }

  private createRegister(
    binding: VariableBinding,
    sourceName: string,
    member: number,
    bits: number,
  ): number {
    const { dataType, vector } = binding;
    const isPadded = binding.count !== null && sourceName[binding.name.length] === '0';
    const name = isPadded ? binding.name + member : sourceName;

    const declaration = binding.declarator ?? (binding.node as Parameter);
    const first = this.registers.length;
    for (let lane = 0; lane < (vector ?? 1); lane++) {
      const laneName = vector === null ? name : `${name}.${COMPONENTS[lane]}`;
      this.registers.push({ index: first + lane, name: laneName, dataType, bits, declaration });
      this.lastAccess.push(-1);
    }
    return first;
  }
}

function getAccessFlags(role: OperandRole, { guard }: Instruction): number {
  if (role === 'write') return guard === null ? WRITE | KILL : WRITE;
  if (role === 'readwrite') return guard === null ? READ | WRITE | KILL : READ | WRITE;
  return READ;
}

/** Returns 0 to 3 for a vector component such as `x` or `r`, and -1 for another selector. */
export function getComponentIndex(property: string): number {
  if (property.length !== 1) return -1;
  return Math.max(COMPONENTS.indexOf(property), COLOR_COMPONENTS.indexOf(property));
}

function collectComponents(node: Node, components: Map<Identifier, number>) {
  if (node.type === 'MemberExpression')
    components.set(node.object, getComponentIndex(node.property));
  else forEachChild(node, (child) => void collectComponents(child, components));
  return components;
}
