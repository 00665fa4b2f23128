import type { BasicBlock, ControlFlowGraph } from '@ptx/analysis';
import type * as ast from '@ptx/ast';
import type { MemoryAccess } from '@ptx/isa-table';
import type { Raise } from '../header/upgrade-header.ts';

/** Code to insert: the statements that `ptx` or `parseFragment` returns, or a single statement. */
export type Code = ast.Statement | readonly ast.Statement[];

/** An operand, a name, or a number that is converted to the operand's type. */
export type Value = ast.Operand | string | number | bigint;

/** What calls pass for a new parameter: one value, or a function that is called for each `call`. */
export type Argument = Value | ((caller: FunctionEditor, call: ast.Instruction) => Value);

/** The options of `rewrite`. */
export interface RewriteOptions {
  /**
   * What may be raised when inserted code requires a later version or target: `both` (the
   * default), only the `version`, or `none`. An edit that requires more is rejected.
   */
  readonly raise?: Raise | undefined;
  /** If `false`, the result is not checked and its header is not raised. */
  readonly check?: boolean | undefined;
}

/** How inserted code depends on the guard of its instruction. */
export interface GuardOptions {
  /** By default the code runs only if the instruction does. With `false` it ignores the guard. */
  readonly guarded?: boolean | undefined;
}

/** The options of {@link FunctionEditor.addressOf} and {@link FunctionEditor.setAddress}. */
export interface AddressOptions {
  /** An element of `memoryAccesses(instruction)`. Required if it has several addresses. */
  readonly access?: MemoryAccess | undefined;
  /** If true, the register contains a generic address, and is converted with `cvta`. */
  readonly generic?: boolean | undefined;
}

/** The type of a new variable or parameter. */
export interface StorageOptions {
  /** The type without its dot: `u64`. */
  readonly dataType: string;
  readonly align?: number | undefined;
  /** The sizes of an array, outermost first. */
  readonly dimensions?: readonly number[] | undefined;
}

/** The options of a new variable. */
export interface VariableOptions extends StorageOptions {
  /** Defaults to `global` in a module, and to `local` in a function. */
  readonly space?: 'global' | 'const' | 'shared' | 'local' | 'param' | undefined;
  readonly linkage?: ast.Linkage | undefined;
  readonly initializer?: ast.Initializer | number | bigint | undefined;
}

/** The options of {@link FunctionEditor.addParameter}. */
export interface ParameterOptions extends StorageOptions {
  /** For a `.func`, what its calls pass. Defaults to 0. An array requires a `.param` variable. */
  readonly argument?: Argument | undefined;
}

/** The options of {@link ModuleEditor.passValue}. */
export interface PassValueOptions {
  /** The type without its dot: `u64`. */
  readonly dataType: string;
  /**
   * Returns the code that sets `register` at the start of `kernel`. Without it, each kernel gets a
   * new last parameter with the value.
   */
  readonly initialize?: ((kernel: FunctionEditor, register: ast.Identifier) => Code) | undefined;
}

/** Records edits to a module. */
export interface ModuleEditor {
  /** The module before any edit. Run analyses on it, because edits accept only its nodes. */
  readonly module: ast.Module;
  /** The kernels and functions that have a body, in source order. */
  readonly functions: readonly FunctionEditor[];
  /** The kernels among {@link functions}. */
  readonly kernels: readonly FunctionEditor[];
  /** Declares a module variable and returns its name: `name`, with a suffix if that is in use. */
  addVariable(name: string, options: VariableOptions): ast.Identifier;
  /**
   * Adds the functions, variables and line information of another module, such as hooks compiled
   * from CUDA C++. They keep their names and semantics, and are not among {@link functions}.
   */
  include(other: ast.Module): void;
  /**
   * Carries a value from each kernel to the functions that need it.
   *
   * @returns A function that returns the register with the value in `fn`. It adds a parameter to
   * `fn` and to each function between a kernel and `fn`, as {@link FunctionEditor.addParameter} does.
   */
  passValue(name: string, options: PassValueOptions): (fn: FunctionEditor) => ast.Identifier;
  /**
   * Replaces each read of a special register, such as `%ctaid.x`, in all functions.
   *
   * @param getValue Called once for each function that reads the register.
   */
  replaceSpecialRegister(name: string, getValue: (fn: FunctionEditor) => Value): void;
}

/** Records edits to one kernel or function. Every edit refers to the original code. */
export interface FunctionEditor {
  readonly name: string;
  readonly declaration: ast.FunctionDeclaration;
  /** In source order, including those of nested blocks. */
  readonly instructions: readonly ast.Instruction[];
  readonly graph: ControlFlowGraph;

  /** Declares a register of a type such as `u64` or `pred`, under an unused name. */
  addRegister(dataType: string): ast.Identifier;
  /** Returns an unused label. Define it with `` ptx`${label}:` ``. */
  addLabel(): ast.Identifier;
  /** Declares a variable in the function. If `name` is in use it gets a suffix. */
  addVariable(name: string, options: VariableOptions): ast.Identifier;
  /**
   * Appends a `.param` parameter. If `name` is in use it gets a suffix. For a `.func`, this also
   * updates its declarations, aliases and calls, and the prototypes and other targets of the
   * indirect calls that can reach it. The updated functions are no longer exported.
   *
   * @throws {@link RewriteError} if one of them is `.extern`, or can only be called by another module.
   */
  addParameter(name: string, options: ParameterOptions): ast.Identifier;

  /** Runs `code` once, when the function starts. */
  insertAtEntry(code: Code): void;
  /**
   * Runs `code` wherever the function ends: at each executed `ret` and `exit`, before a call that
   * never returns, and at the closing brace. `trap` aborts the launch and is not an exit.
   */
  insertAtExits(code: Code): void;
  /** Runs `code` each time that control enters a block of {@link graph}. */
  insertAtBlock(block: BasicBlock, code: Code): void;
  /** Runs `code` immediately before an instruction. */
  insertBefore(instruction: ast.Instruction, code: Code, options?: GuardOptions): void;
  /** Runs `code` immediately after an instruction, even one that overwrites its own guard. */
  insertAfter(instruction: ast.Instruction, code: Code, options?: GuardOptions): void;
  /**
   * Runs `code` instead of an instruction. Replacements of one instruction are nested, so all but
   * one of them must contain it.
   */
  replace(instruction: ast.Instruction, code: Code, options?: GuardOptions): void;
  /** Removes an instruction, but not the code that is inserted around it. */
  remove(instruction: ast.Instruction): void;
  /**
   * Replaces one operand, in the instruction and in any replacement that reuses the operand.
   *
   * @param operand An index into `instruction.operands`, or a node at any depth in them.
   */
  replaceOperand(instruction: ast.Instruction, operand: ast.Operand | number, value: Value): void;
  /**
   * Replaces each read of a special register, such as `%ctaid.x`, in this function.
   *
   * @param value A function is called only if there is a read.
   */
  replaceSpecialRegister(name: string, value: Value | (() => Value)): void;

  /**
   * Returns a new `.u64` register with the address that an instruction accesses, after the operand
   * edits so far. Code that is inserted later, before or after the instruction, can read it.
   */
  addressOf(instruction: ast.Instruction, options?: AddressOptions): ast.Identifier;
  /**
   * Makes an instruction access another address.
   *
   * @param address A 64-bit register, such as the result of {@link addressOf}, or an address node.
   */
  setAddress(
    instruction: ast.Instruction,
    address: ast.Identifier | string | ast.Address | ast.ArrayElement,
    options?: AddressOptions,
  ): void;
}
