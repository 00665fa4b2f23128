import { build, spelling, type Instruction, type Node, type Operand } from '@ptx/ast';
import { decodeCall } from '@ptx/isa-table';
import { RewriteError } from '../error.ts';
import { replaceNodes } from '../tree.ts';

/**
 * The operand changes of one instruction. They are keyed by node, so they also apply to a
 * replacement that reuses the instruction's operands.
 */
export class OperandEdits {
  private readonly replacements = new Map<Node, Operand>();
  private readonly addedArguments: { readonly index: number; readonly operand: Operand }[] = [];
  private readonly instruction: Instruction;

  constructor(instruction: Instruction) {
    this.instruction = instruction;
  }

  /** @throws {@link RewriteError} if `operand` is already replaced. */
  replaceOperand(operand: Operand, replacement: Operand): void {
    if (this.replacements.has(operand)) {
      throw new RewriteError(
        `This operand of \`${spelling(this.instruction)}\` is already replaced`,
      );
    }
    this.setOperand(operand, replacement);
  }

  setOperand(operand: Operand, replacement: Operand): void {
    this.replacements.set(operand, replacement);
  }

  insertArgument(index: number, operand: Operand): void {
    this.addedArguments.push({ index, operand });
  }

  /** Applies the replacements to `node`, and to the original operands inside each replacement. */
  replaceOperands<N extends Node>(node: N, excluded: readonly Node[] = []): N {
    return replaceNodes(node, (child) => {
      const replacement = excluded.includes(child) ? undefined : this.replacements.get(child);
      return replacement && this.replaceOperands(replacement, [...excluded, child]);
    });
  }

  applyTo(node: Instruction): Instruction {
    const result = this.replaceOperands(node);
    const call = this.addedArguments.length > 0 ? decodeCall(result) : undefined;
    if (!call || decodeCall(node)?.callee.name !== decodeCall(this.instruction)?.callee.name) {
      return result;
    }
    const elements = [...(call.arguments?.elements ?? [])];
    for (const { index, operand } of this.addedArguments) elements.splice(index, 0, operand);
    const operands = [call.results, call.callee, build.callList(elements), call.prototype];
    return { ...result, operands: operands.filter((operand) => operand !== undefined) };
  }
}
