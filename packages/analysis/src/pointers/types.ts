import type {
  Declarator,
  FunctionDeclaration,
  Instruction,
  Operand,
  Parameter,
  StateSpace,
} from '@ptx/ast';
import type { MemoryAccess } from '@ptx/isa-table';
import type { InstructionOrIndex } from '../data-flow/instruction-index.ts';

/** A base from which an address may be computed. */
export interface PointerOrigin {
  /**
   * `parameter`: the value of a parameter. `variable`: the address of a variable, or of a parameter
   * itself. `result`: the result of an external function such as `malloc`, or of `alloca`.
   */
  readonly kind: 'parameter' | 'variable' | 'result';
  /** The parameter, variable, external function or opcode. */
  readonly name: string;
  /** The function that declares it; `null` at module scope and for a `result`. */
  readonly function: FunctionDeclaration | null;
  readonly declaration: Parameter | Declarator | null;
  /** The byte offset of the pointer in a structure parameter; `null` if not constant or not a parameter. */
  readonly fieldOffset: number | null;
  /** True if the address was loaded from memory that is reachable from this base. */
  readonly isIndirect: boolean;
  /** The state space of the addressed memory; `null` if unknown. */
  readonly space: StateSpace | null;
  /** The byte offset from the base; `null` if it is not constant. */
  readonly offset: number | null;
}

/** Where an address comes from. */
export interface Provenance {
  readonly origins: readonly PointerOrigin[];
  /** True if the address is null or derives from one of `origins` in every execution. */
  readonly isComplete: boolean;
  /** The state space of the addressed memory; `null` unless it is known and the same for all origins. */
  readonly space: StateSpace | null;
  /** Whether the value is a generic address; `null` if unknown, or if it depends on the path. */
  readonly isGeneric: boolean | null;
}

/** A memory access that has an address operand. */
export interface PointerAccess {
  readonly instruction: Instruction;
  /** Its index in `ControlFlowGraph.instructions`. */
  readonly index: number;
  readonly access: MemoryAccess;
  readonly provenance: Provenance;
}

/** A parameter, or a field of a structure parameter, that is used or declared as a pointer. */
export interface PointerParameter {
  readonly parameter: Parameter;
  /** Its index in the parameter list. */
  readonly index: number;
  /** The byte offset of the pointer in the parameter; `null` if it is not constant. */
  readonly fieldOffset: number | null;
  /** True if the function or a callee may load through it. */
  readonly isRead: boolean;
  readonly isWritten: boolean;
  /** False if there may be other accesses: it escapes, or the origin of some address is unknown. */
  readonly isComplete: boolean;
  /** The type modifiers of the instructions that access it, such as `f32`. */
  readonly dataTypes: readonly string[];
}

/** The pointer provenance of a module. Each `fn` must be one of its function definitions. */
export interface Pointers {
  /**
   * Returns the origins of an operand: an address, a register or a variable name. A destination
   * refers to the value after the instruction. In a `.func`, parameters resolve to the arguments of
   * its callers in this module, if it has any.
   */
  getProvenance(
    fn: FunctionDeclaration,
    instruction: InstructionOrIndex,
    operand: Operand,
  ): Provenance;
  /** Returns the accesses of `fn` to addressed memory, in source order. */
  getAccesses(fn: FunctionDeclaration): PointerAccess[];
  /** Returns the pointers among the parameters of `fn`, ordered by `index` and `fieldOffset`. */
  getPointerParameters(fn: FunctionDeclaration): PointerParameter[];
}
