import { isVariable, variableLayout, walkNames } from '@ptx/analysis';
import type { NameCursor, VariableBinding } from '@ptx/analysis';
import { build, evaluateInteger } from '@ptx/ast';
import type { FunctionDeclaration, Identifier, Instruction, Operand } from '@ptx/ast';
import { decodeCall, getParameterAccess, lookupType } from '@ptx/isa-table';
import type { DataType, ParameterAccess } from '@ptx/isa-table';
import { forEachIdentifier } from '../tree.ts';

/** One scalar of an `ld.param` or `st.param`. */
export interface ParameterElement {
  readonly operand: Operand;
  /** The width of the register in `operand`; `undefined` for a constant. */
  readonly registerBits: number | undefined;
  readonly offset: number;
  readonly size: number;
}

export interface VariableAccess {
  readonly instruction: Instruction;
  /** The index of the instruction in its function. */
  readonly index: number;
  readonly direction: ParameterAccess['direction'];
  readonly dataType: DataType;
  readonly elements: readonly ParameterElement[];
}

/** A variable, parameter or result in the `.param` state space, with its uses in source order. */
export interface ParameterVariable {
  readonly name: string;
  readonly binding: VariableBinding;
  readonly accesses: VariableAccess[];
  /** The indices of the calls that pass it. */
  readonly argumentIndices: number[];
  /** The indices of the calls that return into it. */
  readonly resultIndices: number[];
  /** True if it has a use other than in a call or an aligned access at a constant offset. */
  requiresMemory: boolean;
}

/** Returns the `.param` variables, parameters and results that `fn` declares and uses. */
export function collectParameterVariables(fn: FunctionDeclaration): ParameterVariable[] {
  const variables = new Map<VariableBinding, Map<string, ParameterVariable>>();
  let index = -1;

  function findVariable(operand: Operand | null | undefined, names: NameCursor) {
    if (operand?.type !== 'Identifier') return undefined;
    const binding = names.lookup(operand.name);
    if (!isVariable(binding) || binding.space !== 'param') return undefined;
    return variables
      .getOrInsertComputed(binding, () => new Map())
      .getOrInsertComputed(operand.name, (name) => ({
        name,
        binding,
        accesses: [],
        argumentIndices: [],
        resultIndices: [],
        requiresMemory: false,
      }));
  }

  function addInstruction(instruction: Instruction, names: NameCursor): void {
    const call = decodeCall(instruction);
    if (call) {
      for (const operand of call.arguments?.elements ?? []) {
        findVariable(operand, names)?.argumentIndices.push(index);
      }
      for (const operand of call.results?.elements ?? []) {
        findVariable(operand, names)?.resultIndices.push(index);
      }
      return;
    }
    const access = getParameterAccess(instruction);
    const variable = findVariable(getAddressBase(access?.address), names);
    const decoded = variable && decodeAccess(instruction, access!, variable.binding, names);
    if (decoded) return void variable.accesses.push({ instruction, index, ...decoded });
    forEachIdentifier(instruction, (id) => {
      const used = findVariable(id, names);
      if (used) used.requiresMemory = true;
    });
  }

  walkNames(fn, {
    enter(node, names) {
      if (node.type !== 'Instruction') return;
      index++;
      addInstruction(node, names);
    },
  });
  return [...variables.values().flatMap((members) => members.values())];
}

/** Returns the `p` of `[p+4]` or `p[1]`. */
export function getAddressBase(address: Operand | null | undefined): Identifier | null {
  if (address?.type === 'ArrayElement') return address.array;
  return address?.type === 'Address' ? address.base : null;
}

function decodeAccess(
  { operands, modifiers }: Instruction,
  { address, direction }: ParameterAccess,
  binding: VariableBinding,
  names: NameCursor,
) {
  const dataType = modifiers.map((modifier) => lookupType(modifier)).find(Boolean);
  const data = operands[direction === 'load' ? 0 : 1];
  const start = evaluateOffset(address!, binding);
  if (!dataType || !data || start === undefined) return undefined;
  const size = dataType.bits / 8;
  if (start < 0 || start % size !== 0) return undefined;
  const elements = splitVector(data, names).flatMap((operand, position) => {
    if (operand.type === 'Sink') return [];
    const id = operand.type === 'MemberExpression' ? operand.object : operand;
    const registerBits =
      id.type === 'Identifier' ? (getRegisterBits(id, names) ?? dataType.bits) : undefined;
    return { operand, registerBits, offset: start + position * size, size };
  });
  return { direction, dataType, elements };
}

function evaluateOffset(address: Operand, binding: VariableBinding): number | undefined {
  if (address.type === 'Address') {
    const offset = evaluateInteger(address.offset ?? 0);
    return offset === undefined ? undefined : Number(offset);
  }
  const index = address.type === 'ArrayElement' ? evaluateInteger(address.index) : undefined;
  const elementSize = getStorageLayout({ ...binding, dimensions: [] }).size;
  return index === undefined || elementSize === null ? undefined : Number(index) * elementSize;
}

/** Returns the size and alignment of a variable or parameter. */
export function getStorageLayout({
  node,
  dimensions,
}: Pick<VariableBinding, 'node' | 'dimensions'>) {
  const { space, align, vector, dataType } = node;
  const declarator = build.declarator('_', { dimensions });
  const declarators = [declarator];
  return variableLayout(
    build.variableDeclaration({ space, align, vector, dataType, declarators }),
    declarator,
  );
}

function getRegisterBits({ name }: Identifier, names: NameCursor): number | undefined {
  const binding = names.lookup(name);
  return isVariable(binding) ? lookupType(binding.dataType)?.bits : undefined;
}

function splitVector(operand: Operand, names: NameCursor): readonly Operand[] {
  if (operand.type === 'Vector') return operand.elements;
  const binding = operand.type === 'Identifier' ? names.lookup(operand.name) : undefined;
  if (operand.type !== 'Identifier' || !isVariable(binding) || binding.vector === null) {
    return [operand];
  }
  return [...'xyzw'.slice(0, binding.vector)].map((component) =>
    build.memberExpression(operand.name, component),
  );
}
