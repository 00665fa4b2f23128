import { build, spelling, type Instruction, type Statement } from '@ptx/ast';
import { describe } from '@ptx/isa-table';
import { RewriteError } from '../error.ts';
import { collectInstructions, flatMapStatements } from '../tree.ts';
import { preserveCarry, mayChangeCarry, type CarryLiveness } from './carry.ts';
import type { LocalAllocator } from './declarations.ts';
import { applyGuard, mayWriteRegister } from './guards.ts';
import { OperandEdits } from './operand-edits.ts';

/** The code of one edit. */
export interface Insertion {
  readonly code: readonly Statement[];
  readonly guarded: boolean;
}

/** The code that replaces one statement. */
export interface Expansion {
  before: readonly Statement[];
  body: readonly Statement[];
  after: readonly Statement[];
}

/** The edits at one instruction. The insertion lists are in execution order. */
export class InstructionEdits {
  readonly atBlock: Insertion[] = [];
  readonly before: Insertion[] = [];
  readonly atExit: Insertion[] = [];
  /** Computes replaced operands from values that the earlier insertions can still change. */
  readonly operandSetup: Insertion[] = [];
  readonly after: Insertion[] = [];
  /** Innermost first. All but the first contain the instruction. */
  private readonly replacements: Insertion[] = [];
  private cachedOperandEdits: OperandEdits | undefined;
  private readonly instruction: Instruction;

  constructor(instruction: Instruction) {
    this.instruction = instruction;
  }

  get operandEdits(): OperandEdits {
    return (this.cachedOperandEdits ??= new OperandEdits(this.instruction));
  }

  /** @throws {@link RewriteError} if both this and an earlier replacement omit the instruction. */
  addReplacement(replacement: Insertion): void {
    const [innermost] = this.replacements;
    const containsInstruction = ({ code }: Insertion): boolean =>
      collectInstructions(code).includes(this.instruction);
    if (!innermost || containsInstruction(replacement)) this.replacements.push(replacement);
    else if (containsInstruction(innermost)) this.replacements.unshift(replacement);
    else
      throw new RewriteError(
        `This \`${spelling(this.instruction)}\` is already replaced or removed`,
      );
  }

  expand(locals: LocalAllocator, getCarryLiveness: () => CarryLiveness): Expansion {
    const { instruction } = this;
    const joinInsertions = (insertions: readonly Insertion[], guard = instruction.guard) =>
      insertions.flatMap(({ code, guarded }) => applyGuard(code, guarded ? guard : null, locals));
    const protectCarry = (code: readonly Statement[], side: keyof CarryLiveness) =>
      mayChangeCarry(code) && getCarryLiveness()[side].has(instruction)
        ? preserveCarry(code, locals)
        : code;

    const insertions = [...this.atBlock, ...this.before, ...this.atExit, ...this.operandSetup];
    const before = protectCarry(joinInsertions(insertions), 'before');
    let body = this.buildBody(locals);
    // A replacement of `add.cc` is expected to set the flag.
    if (this.replacements.length > 0 && !describe(instruction)?.writesCarry) {
      body = protectCarry(body, 'after');
    }
    const { save, guard } = this.saveGuard(body, locals);
    const after = protectCarry(joinInsertions(this.after, guard), 'after');
    return { before: [...before, ...save], body, after };
  }

  private buildBody(locals: LocalAllocator): readonly Statement[] {
    const { instruction, cachedOperandEdits: operandEdits } = this;
    let body: readonly Statement[] = [operandEdits?.applyTo(instruction) ?? instruction];
    this.replacements.forEach(({ code, guarded }, depth) => {
      const composed = flatMapStatements(code, (node) => {
        // Each copy of an inner replacement needs its own labels.
        if (node === instruction) return depth === 0 ? body : locals.localizeCode(body);
        return node.type === 'Instruction' && operandEdits
          ? [operandEdits.applyTo(node)]
          : undefined;
      });
      body = applyGuard(composed, guarded ? instruction.guard : null, locals);
    });
    return copyComments(instruction, body);
  }

  /** `@%p setp.lt.s32 %p, ...` overwrites its own guard, so the guard is copied first. */
  private saveGuard(body: readonly Statement[], locals: LocalAllocator) {
    const { guard } = this.instruction;
    if (guard === null || !this.after.some(({ guarded }) => guarded)) return { save: [], guard };
    const { name } = guard.predicate;
    const earlier = [body, ...this.after.slice(0, -1).map(({ code }) => code)];
    if (!earlier.some((code) => mayWriteRegister(code, name))) return { save: [], guard };
    const copy = locals.allocateRegister('pred');
    const save = [build.instruction('mov.pred', [copy, name])];
    return { save, guard: build.guard(copy, guard.negated) };
  }
}

function copyComments(original: Instruction, code: readonly Statement[]): readonly Statement[] {
  const { leadingComments, trailingComment } = original;
  const hasComments = code.some(
    (node) => node.leadingComments === leadingComments && node.trailingComment === trailingComment,
  );
  const [first] = code;
  if (!first || hasComments || (!leadingComments && !trailingComment)) return code;
  const comments = {
    ...(leadingComments && { leadingComments }),
    ...(trailingComment && { trailingComment }),
  };
  return code.with(0, { ...comments, ...first });
}
