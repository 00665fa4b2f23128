import type { Instruction } from '@ptx/ast';
import {
  describe,
  getAccessAlignment,
  getInstructionRole,
  getMemberMask,
  getParameterAccess,
  getSizeOperand,
  memoryAccesses,
  type Description,
  type InstructionRole,
  type MemoryAccess,
} from '@ptx/isa-table';
import type { FunctionAnalyses } from './analyses.ts';
import { compileIntegerOperation, type IntegerOperation } from './values/integer-operation.ts';

/** A `MemoryAccess` that identifies its address by operand position. */
export interface AccessShape extends Pick<
  MemoryAccess,
  'direction' | 'size' | 'proxy' | 'laneCount'
> {
  /** -1 if the address is implicit. */
  readonly position: number;
  /** Without a suffix such as `::cta`. */
  readonly space: string;
  readonly alignment: number;
  /** The position of a register operand that has the size, or -1. */
  readonly sizePosition: number;
}

/** What the ISA table specifies for all instructions with the same opcode, modifiers and form. */
export interface InstructionFacts {
  /** `undefined` for an instruction that is not in the table. */
  readonly description: Description | undefined;
  readonly role: InstructionRole | undefined;
  readonly operation: IntegerOperation | undefined;
  /** Excludes prefetches, which cannot fault. */
  readonly accesses: readonly AccessShape[];
  readonly parameterAccess: 'load' | 'store' | undefined;
  /** The operand position of the member mask, or -1. */
  readonly maskPosition: number;
}

const factsByDescription = new WeakMap<Description, InstructionFacts>();

/** Returns the facts of each instruction. Call it through `FunctionAnalyses.getCached`. */
export function collectFacts({ graph }: FunctionAnalyses): InstructionFacts[] {
  return graph.instructions.map(getFacts);
}

function getFacts(node: Instruction): InstructionFacts {
  const description = describe(node);
  const cached = description && factsByDescription.get(description);
  if (cached) return cached;
  const accesses = description ? memoryAccesses(node) : [];
  const facts: InstructionFacts = {
    description,
    role: getInstructionRole(node),
    operation: description && compileIntegerOperation(node),
    accesses: accesses
      .filter(({ direction }) => direction !== 'prefetch')
      .map((access) => ({
        position: access.address ? node.operands.indexOf(access.address) : -1,
        space: getBaseSpace(access.space),
        alignment: getAccessAlignment(node, access),
        sizePosition: access.size === null ? node.operands.indexOf(getSizeOperand(node)!) : -1,
        direction: access.direction,
        size: access.size,
        proxy: access.proxy,
        laneCount: access.laneCount,
      })),
    parameterAccess: getParameterAccess(node)?.direction,
    maskPosition: node.operands.indexOf(getMemberMask(node)!),
  };
  // These take the size of an access from an operand.
  const hasVariableSize =
    accesses.length > 1 ||
    accesses.some(({ size }) => size === null) ||
    getSizeOperand(node) !== undefined;
  if (description && !hasVariableSize) factsByDescription.set(description, facts);
  return facts;
}

export function getBaseSpace(space: string): string {
  return space.split('::', 1)[0]!;
}
