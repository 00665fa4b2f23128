import type { BasicBlock, ControlFlowGraph } from '@ptx/analysis';
import { build, is, isOperand, isStatement, spelling } from '@ptx/ast';
import type { Identifier, Instruction, Operand, Parameter, Statement } from '@ptx/ast';
import { describe } from '@ptx/isa-table';
import { describeValue } from '../describe-value.ts';
import { RewriteError } from '../error.ts';
import { avoidCapture } from '../names/hygiene.ts';
import { protectParameterAccesses } from '../parameters/protect.ts';
import { getOperandType } from '../template/compile.ts';
import { toNode } from '../template/values.ts';
import { appendAll, collectInstructions, containsNode, forEachIdentifier } from '../tree.ts';
import type { Definition } from '../tree.ts';
import { AddressCalculator, selectAccess, type AccessLocation } from './address.ts';
import { applyInstructionEdits, findEntryIndex } from './apply-edits.ts';
import { computeCarryLiveness, type CarryLiveness } from './carry.ts';
import { declareVariable, LocalAllocator, toStorage, type NameAllocator } from './declarations.ts';
import { InstructionEdits, type Insertion } from './instruction-edits.ts';
import type { ScopeIndex } from './scope-index.ts';
import {
  buildSpecialRegisterValue,
  findSpecialRegisterReads,
  parseSpecialRegister,
} from './special-registers.ts';
import type * as api from './types.ts';

/** The state that the editors of all functions share. */
export interface ModuleContext {
  readonly names: NameAllocator;
  readonly scopes: ScopeIndex;
  readonly pointerBits: number;
  /** False before PTX 1.4, where a kernel declares its parameters in its body. */
  readonly hasParameterLists: boolean;
  /** The state space of each variable and parameter that an edit declared. */
  readonly addedVariables: Map<string, string>;
  getGraph(fn: Definition): ControlFlowGraph;
  /** Adds `parameter` to the declarations of `fn` and, for a `.func`, `argument` to its calls. */
  addParameter(fn: FunctionEdits, parameter: Parameter, argument?: api.Argument): void;
}

export class FunctionEdits implements api.FunctionEditor {
  readonly declaration: Definition;
  readonly instructions: readonly Instruction[];
  readonly locals: LocalAllocator;
  readonly variables: Statement[] = [];
  /** Runs before the code of `insertAtEntry`. */
  readonly prologue: Statement[] = [];
  hasInlinedCalls = false;
  private readonly atEntry: Statement[] = [];
  private readonly atLastBlock: Statement[] = [];
  private readonly atEnd: Statement[] = [];
  private cachedEdits: Map<Instruction, InstructionEdits | null> | undefined;
  private cachedIdentifiers: Set<Identifier> | undefined;
  private cachedAddresses: AddressCalculator | undefined;
  private readonly context: ModuleContext;

  constructor(declaration: Definition, context: ModuleContext) {
    this.declaration = declaration;
    this.context = context;
    this.instructions = collectInstructions(declaration.body.statements);
    this.locals = new LocalAllocator(context.names);
  }

  get name(): string {
    return this.declaration.id.name;
  }

  get graph(): ControlFlowGraph {
    return this.context.getGraph(this.declaration);
  }

  addRegister(dataType: string): Identifier {
    return this.locals.allocateRegister(dataType);
  }

  addLabel(): Identifier {
    return this.locals.allocateSharedLabel();
  }

  addVariable(preferredName: string, options: api.VariableOptions): Identifier {
    const name = this.context.names.allocateName(preferredName);
    const declaration = declareVariable(name, options, 'local');
    this.variables.push(declaration);
    this.context.addedVariables.set(name, declaration.space);
    return build.identifier(name);
  }

  addParameter(preferredName: string, options: api.ParameterOptions): Identifier {
    const name = this.context.names.allocateName(preferredName);
    this.declareParameter(build.parameter(name, toStorage(options)), options.argument);
    return build.identifier(name);
  }

  declareParameter(parameter: Parameter, argument?: api.Argument): void {
    const { context, declaration } = this;
    const { id, space, dataType, align, dimensions } = parameter;
    context.addedVariables.set(id.name, space);
    const hasList = context.hasParameterLists || declaration.parameters.length > 0;
    if (hasList || declaration.kind === 'func')
      return context.addParameter(this, parameter, argument);
    const declarators = [build.declarator(id, { dimensions })];
    this.variables.push(build.variableDeclaration({ space, dataType, align, declarators }));
  }

  insertAtEntry(code: api.Code): void {
    appendAll(this.atEntry, this.localizeCode(code));
  }

  insertAtExits(code: api.Code): void {
    for (const { exit, instructions, fallsOffEnd, reachable } of this.graph.blocks) {
      if (exit !== null && exit !== 'trap') {
        this.getEdits(instructions.at(-1)!).atExit.push(this.createInsertion(code));
      }
      if (fallsOffEnd && reachable) appendAll(this.atEnd, this.localizeCode(code));
    }
  }

  insertAtBlock(block: BasicBlock, code: api.Code): void {
    const [first] = block.instructions;
    if (first) this.getEdits(first).atBlock.push(this.createInsertion(code, { guarded: false }));
    else appendAll(this.atLastBlock, this.localizeCode(code));
  }

  insertBefore(instruction: Instruction, code: api.Code, options?: api.GuardOptions): void {
    this.getEdits(instruction).before.push(this.createInsertion(code, options));
  }

  insertAfter(instruction: Instruction, code: api.Code, options?: api.GuardOptions): void {
    const edits = this.getEdits(instruction);
    if (options?.guarded !== false && describe(instruction)?.isTerminator) {
      throw new RewriteError(
        `Code after \`${spelling(instruction)}\` would never run; insert it before, ` +
          'or pass { guarded: false } for the path on which the instruction is skipped',
      );
    }
    edits.after.push(this.createInsertion(code, options));
  }

  replace(instruction: Instruction, code: api.Code, options?: api.GuardOptions): void {
    this.getEdits(instruction).addReplacement(this.createInsertion(code, options));
  }

  remove(instruction: Instruction): void {
    this.replace(instruction, []);
  }

  replaceOperand(instruction: Instruction, operand: Operand | number, value: api.Value): void {
    const { operandEdits } = this.getEdits(instruction);
    const { operands } = instruction;
    const target = typeof operand === 'number' ? operands[operand] : operand;
    const position = operands.findIndex((node) => target && containsNode(node, target));
    if (position < 0) {
      throw new RewriteError(
        `operand must be an operand of this \`${spelling(instruction)}\` or an index below ${operands.length}, received ${describeValue(operand)}`,
      );
    }
    // An offset or index inside an address does not have the type of the data.
    const isData = !is(operands[position], 'Address', 'ArrayElement');
    const dataType = isData ? getOperandType(instruction, position)?.name : undefined;
    operandEdits.replaceOperand(target!, toOperand(value, dataType));
  }

  replaceSpecialRegister(name: string, value: api.Value | (() => api.Value)): void {
    const register = parseSpecialRegister(name);
    const { context, instructions, locals } = this;
    const mayBeShadowed = context.names.usedNames.has(register.name);
    const reads = findSpecialRegisterReads(instructions, register).filter(
      ({ instruction }) =>
        !mayBeShadowed || !context.scopes.findBinding(instruction, register.name),
    );
    if (reads.length === 0) return;
    const operand = toOperand(typeof value === 'function' ? value() : value, register.dataType);
    for (const read of reads) {
      const { operandEdits, operandSetup } = this.getEdits(read.instruction);
      const current = operandEdits.replaceOperands<Operand>(read.operand);
      const { result, code } = buildSpecialRegisterValue(read, current, register, operand, locals);
      if (result.type === 'Vector') operandEdits.setOperand(read.operand, result);
      else operandEdits.replaceOperand(read.operand, result);
      operandSetup.push({ code, guarded: false });
    }
  }

  addressOf(instruction: Instruction, options: api.AddressOptions = {}): Identifier {
    const edits = this.getEdits(instruction);
    const access = selectAccess(instruction, options.access);
    const location = edits.operandEdits.replaceOperands(access.location);
    const { result, code } = this.addresses.computeAddress(
      { ...access, location },
      options.generic === true,
    );
    // The current address may depend on the setup code of an earlier edit.
    for (const setup of edits.operandSetup) edits.before.push(setup);
    edits.before.push({ code, guarded: false });
    return result;
  }

  setAddress(
    instruction: Instruction,
    address: Identifier | string | AccessLocation['location'],
    options: api.AddressOptions = {},
  ): void {
    const { operandEdits, operandSetup } = this.getEdits(instruction);
    const access = selectAccess(instruction, options.access);
    const operand = toNode(address, undefined);
    if (is(operand, 'Address', 'ArrayElement') && !options.generic) {
      return operandEdits.setOperand(access.location, operand);
    }
    if (!is(operand, 'Identifier')) {
      throw new TypeError(
        `address must be a 64-bit register or, without options.generic, an Address node, received ${describeValue(address)}`,
      );
    }
    const { result, code } = this.addresses.buildLocation(access, operand, !!options.generic);
    operandEdits.setOperand(access.location, result);
    operandSetup.push({ code, guarded: false });
  }

  /** Returns the function with all edits applied, except for its added parameters. */
  applyEdits(): Definition {
    const { declaration, locals, cachedEdits: edits } = this;
    const original = declaration.body.statements;
    let liveness: CarryLiveness | undefined;
    const getCarryLiveness = (): CarryLiveness => (liveness ??= computeCarryLiveness(this.graph));
    const edited = edits
      ? applyInstructionEdits(original, (node) => edits.get(node)?.expand(locals, getCarryLiveness))
      : original;

    const entry = findEntryIndex(original);
    const top = original
      .slice(0, entry)
      .findLastIndex(({ type }) => type === 'VariableDeclaration');
    const registers = locals.buildDeclarations();
    const statements = edited
      .slice(0, top + 1)
      .concat(registers, this.variables, edited.slice(top + 1, entry), this.prologue, this.atEntry)
      .concat(edited.slice(entry), this.atLastBlock, this.atEnd);
    if (edited === original && statements.length === original.length) return declaration;
    return this.protectParameters(
      { ...declaration, body: { ...declaration.body, statements } },
      registers,
    );
  }

  /** @throws {@link RewriteError} if `instruction` is not in this function. */
  getEdits(instruction: Instruction): InstructionEdits {
    let edits = this.editsByInstruction.get(instruction);
    if (edits === undefined) {
      throw new RewriteError(
        `The instruction is not in \`${this.name}\`; use a node of the editor's \`instructions\` or \`graph\``,
      );
    }
    if (edits === null) {
      this.editsByInstruction.set(instruction, (edits = new InstructionEdits(instruction)));
    }
    return edits;
  }

  private protectParameters(fn: Definition, registers: readonly Statement[]): Definition {
    const { locals, hasInlinedCalls } = this;
    const isInserted = (node: Instruction): boolean => !this.editsByInstruction.has(node);
    const result = protectParameterAccesses(fn, { isInserted, locals, hasInlinedCalls });
    if (result === fn) return fn;
    // Protection allocates more registers, so their declarations are rebuilt.
    const index = Math.max(0, result.body.statements.indexOf(registers[0]!));
    const statements = result.body.statements.toSpliced(
      index,
      registers.length,
      ...locals.buildDeclarations(),
    );
    return { ...result, body: { ...result.body, statements } };
  }

  /** Has a key for every instruction of the function. */
  private get editsByInstruction(): Map<Instruction, InstructionEdits | null> {
    if (this.cachedEdits) return this.cachedEdits;
    this.cachedEdits = new Map();
    for (const instruction of this.instructions) this.cachedEdits.set(instruction, null);
    return this.cachedEdits;
  }

  private get addresses(): AddressCalculator {
    const { context, locals } = this;
    return (this.cachedAddresses ??= new AddressCalculator(
      context.scopes,
      locals,
      context.pointerBits,
      context.addedVariables,
    ));
  }

  private createInsertion(code: api.Code, options?: api.GuardOptions): Insertion {
    return { code: this.localizeCode(code), guarded: options?.guarded !== false };
  }

  localizeCode(code: api.Code): readonly Statement[] {
    const statements = [code].flat();
    if (statements.every((node) => is(node, 'Instruction'))) return statements;
    const invalidIndex = statements.findIndex((node: unknown) => !isStatement(node));
    if (invalidIndex >= 0) {
      const received = describeValue(statements[invalidIndex]);
      throw new TypeError(`code must be a Statement or Statement[], received ${received}`);
    }
    return this.locals.localizeCode(avoidCapture(statements, this.isOriginalIdentifier));
  }

  /** Templates recognize parsed names by their spans. This test also covers built functions. */
  private readonly isOriginalIdentifier = (id: Identifier): boolean => {
    if (!this.context.names.usedNames.has(id.name)) return false;
    if (!this.cachedIdentifiers) {
      const identifiers = (this.cachedIdentifiers = new Set());
      forEachIdentifier(this.declaration, (each) => identifiers.add(each));
    }
    return this.cachedIdentifiers.has(id);
  };
}

export function toOperand(value: api.Value, dataType: string | undefined): Operand {
  const operand = toNode(value, dataType);
  if (isOperand(operand)) return operand;
  throw new TypeError(
    `value must be an operand, a name or a number, received ${describeValue(value)}`,
  );
}
