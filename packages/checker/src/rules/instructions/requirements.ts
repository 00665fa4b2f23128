import { type Identifier, type Instruction, modifierSpan, opcodeSpan, type Span } from '@ptx/ast';
import {
  compareVersions,
  isDeprecationInEffect,
  isAvailable,
  lookupSpecialRegister,
  type Platform,
  type Requirement,
  type Signature,
} from '@ptx/isa-table';
import type { Context } from '../../rule.ts';
import { formatCode } from '../../message-format.ts';

/** Returns the span of the modifier at `index`, or of the opcode if `index` is negative. */
export function getOpcodePartSpan(source: string, node: Instruction, index: number): Span {
  return index < 0 ? opcodeSpan(source, node) : modifierSpan(source, node, index);
}

/** Checks instructions and special registers against the version and the target. */
export class RequirementChecker {
  /** The signatures and special registers already known to be available on `platform`. */
  private readonly satisfied = new Set<unknown>();
  private platform: Platform | undefined;
  private readonly context: Context<'special-register'>;

  constructor(context: Context<'special-register'>) {
    this.context = context;
  }

  checkInstruction(node: Instruction, signature: Signature): void {
    const { requirements, retirements } = signature;
    if ((requirements.length === 0 && retirements.length === 0) || this.isSatisfied(signature))
      return;
    const { context } = this;
    const getSpan = ({ modifier }: Requirement): Span =>
      getOpcodePartSpan(context.module.source, node, node.modifiers.indexOf(modifier ?? ''));
    const unmet = requirements.filter((requirement) => !isAvailable(requirement, context.platform));
    const deprecations = retirements.filter((deprecation) =>
      isDeprecationInEffect(deprecation, context.platform),
    );
    // Report only the unmet requirement with the highest version.
    const reported = context.collectsRequirements
      ? requirements
      : unmet.sort(compareByVersion).slice(-1);
    for (const requirement of reported) context.checkRequirement(getSpan(requirement), requirement);
    const removed = deprecations.filter(({ kind }) => kind === 'removed');
    const reportedDeprecations = context.collectsRequirements
      ? retirements
      : removed.length > 0
        ? removed
        : deprecations;
    for (const deprecation of reportedDeprecations)
      context.checkDeprecation(getSpan(deprecation), deprecation);
    if (unmet.length + deprecations.length === 0) this.satisfied.add(signature);
  }

  /** Checks a name without a binding: it is a special register or an undeclared name. */
  checkUnboundName(id: Identifier): void {
    const { context } = this;
    const register = lookupSpecialRegister(id.name);
    if (!register) {
      context.reportUndeclared(id);
      return;
    }
    if (register.directive !== null) this.checkDirective(id, register.directive);
    if (this.isSatisfied(register)) return;
    const { version, targets } = register;
    if (context.checkRequirement(id, { feature: formatCode(id.name), version, targets }))
      this.satisfied.add(register);
  }

  private checkDirective(id: Identifier, name: string): void {
    const directives = this.context.names.scope.function?.directives ?? [];
    if (directives.some((item) => item.type === 'FunctionDirective' && item.name === name)) return;
    const message = `${formatCode(id.name)} can be read only in a kernel that has \`.${name}\``;
    this.context.reportError('special-register', id, message);
  }

  private isSatisfied(feature: unknown): boolean {
    if (this.platform !== this.context.platform) {
      this.platform = this.context.platform;
      this.satisfied.clear();
    }
    return this.satisfied.has(feature);
  }
}

function compareByVersion(a: Requirement, b: Requirement): number {
  return compareVersions(a.version, b.version);
}
