import { isVariable } from '@ptx/analysis';
import type { Instruction } from '@ptx/ast';
import { type MatchContext, matchInstruction, type Signature, signaturesOf } from '@ptx/isa-table';
import { type Context, defineRule, type Rule } from '../../rule.ts';
import { createDeclarationSpan } from '../../message-format.ts';
import { RequirementChecker } from './requirements.ts';
import { checkGuard, checkOperands, lookUpNames } from './operands.ts';
import { ValidationCache } from './validation-cache.ts';
import { OPERAND_CODES, type OperandError, OperandContext } from './operand-context.ts';
import { checkSplitName } from './opcode-whitespace.ts';
import { reportMatchError, TABLE_CODES } from './match-errors.ts';
import { UniformSlots } from './uniform.ts';

const CODES = [...TABLE_CODES, ...OPERAND_CODES, 'inconsistent-modifier', 'split-name'] as const;

/** Validates instructions against the ISA table, matching each instruction once. */
class InstructionChecker {
  private readonly operandContext: OperandContext;
  private readonly requirementChecker: RequirementChecker;
  readonly uniform: UniformSlots;
  private cache = new ValidationCache();
  private cachedMatchContext:
    { readonly platform: unknown; readonly context: MatchContext } | undefined;
  private readonly context: Context<(typeof CODES)[number]>;

  constructor(context: Context<(typeof CODES)[number]>) {
    this.context = context;
    this.operandContext = new OperandContext(context);
    this.requirementChecker = new RequirementChecker(context);
    this.uniform = new UniformSlots(context);
  }

  check(node: Instruction): void {
    const { context } = this;
    const matchContext = this.getMatchContext();
    const pattern = this.cache.getPattern(node, context.names);
    if (!pattern || this.cache.referencesSymbol) context.symbols.enter(node, context.names);
    let nameLength = pattern?.nameLength;
    if (!pattern || !this.cache.isCachedAsValid(pattern)) {
      const previousCount = context.diagnosticCount;
      const signature = this.checkUncached(node, matchContext);
      if (pattern && signature?.uniform.length === 0 && context.diagnosticCount === previousCount) {
        this.cache.markValid(pattern, signature);
      }
      nameLength = signature?.nameLength;
    }
    if (nameLength) checkSplitName(context, node, nameLength);
  }

  private checkUncached(node: Instruction, matchContext: MatchContext): Signature | undefined {
    const { operandContext } = this;
    operandContext.node = node;
    let signature: Signature | undefined;
    const match = matchInstruction(node, matchContext);
    if ('code' in match) {
      reportMatchError(this.context, node, match);
      this.lookUpOperands(node);
    } else {
      const error = checkOperands(operandContext, match);
      signature = error ? this.retryOtherSignatures(node, error) : match;
      // A wrong type modifier causes both operand and requirement errors; report only one.
      if (signature ?? this.context.collectsRequirements)
        this.requirementChecker.checkInstruction(node, signature ?? match);
      if (signature) this.uniform.check(node, signature);
    }
    const guardError = node.guard && checkGuard(operandContext, node.guard);
    if (guardError) this.reportOperandError(guardError);
    for (const id of operandContext.unboundNames.splice(0))
      this.requirementChecker.checkUnboundName(id);
    for (const { span, requirement } of operandContext.pendingRequirements.splice(0))
      this.context.checkRequirement(span, requirement);
    return signature;
  }

  /** Tries the other signatures of the instruction, and reports `error` if none matches. */
  private retryOtherSignatures(node: Instruction, error: OperandError): Signature | undefined {
    const other = signaturesOf(node, this.getMatchContext()).find(
      (signature) => !checkOperands(this.operandContext, signature),
    );
    if (!other) this.reportOperandError(error);
    this.lookUpOperands(node);
    return other;
  }

  /** Resolves each operand name exactly once, after validation stopped early or ran twice. */
  private lookUpOperands(node: Instruction): void {
    this.operandContext.unboundNames.length = 0;
    this.operandContext.pendingRequirements.length = 0;
    for (const operand of node.operands) lookUpNames(this.operandContext, operand);
  }

  private reportOperandError({ code, span, message, binding }: OperandError): void {
    this.context.reportError(
      code,
      span,
      message,
      binding && { related: [createDeclarationSpan(binding)] },
    );
  }

  private getMatchContext(): MatchContext {
    const { platform, header } = this.context;
    if (this.cachedMatchContext?.platform !== platform) {
      const isRegister = (name: string): boolean => {
        const binding = this.context.names.lookup(name);
        return isVariable(binding) && binding.space === 'reg';
      };
      const { version, target } = platform;
      const context = { version, target, options: header.options, isRegister };
      this.cachedMatchContext = { platform, context };
      this.cache = new ValidationCache();
    }
    return this.cachedMatchContext.context;
  }
}

export const instructionRules: readonly Rule[] = [
  defineRule({
    codes: CODES,
    create(context) {
      const checker = new InstructionChecker(context);
      return {
        Instruction(node) {
          checker.check(node);
        },
        exitFunction({ id }) {
          checker.uniform.exitFunction(id.name);
        },
        exitModule() {
          checker.uniform.exitModule();
        },
      };
    },
  }),
];
