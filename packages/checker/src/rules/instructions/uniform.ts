import type { Instruction, Span } from '@ptx/ast';
import type { Signature } from '@ptx/isa-table';
import type { Context } from '../../rule.ts';
import { createRelatedSpan, formatCode } from '../../message-format.ts';
import { getOpcodePartSpan } from './requirements.ts';
import { checkAcrossCalls, type UniformUse } from './uniform-calls.ts';

/** Checks that a slot such as `cta_group` has a single value in each function. */
export class UniformSlots {
  private readonly first = new Map<string, { modifier: string; node: Instruction }>();
  private readonly reported = new Set<string>();
  private readonly uses: UniformUse[] = [];
  private readonly context: Context<'inconsistent-modifier'>;

  constructor(context: Context<'inconsistent-modifier'>) {
    this.context = context;
  }

  check(node: Instruction, { uniform }: Signature): void {
    for (const { slot, modifier } of uniform) {
      const first = this.first.get(slot);
      if (!first) this.first.set(slot, { modifier, node });
      else if (first.modifier !== modifier && !this.reported.has(slot)) {
        this.reported.add(slot);
        const earlier = formatCode(`.${first.modifier}`);
        const message = `${formatCode(`.${modifier}`)} cannot stand in a function that uses ${earlier}`;
        const related = [
          createRelatedSpan(
            this.getModifierSpan(first.node, first.modifier),
            `${earlier} is used here`,
          ),
        ];
        this.context.reportError(
          'inconsistent-modifier',
          this.getModifierSpan(node, modifier),
          message,
          {
            related,
          },
        );
      }
    }
  }

  exitModule(): void {
    checkAcrossCalls(this.context, this.uses);
  }

  exitFunction(owner: string): void {
    if (this.first.size === 0) return;
    for (const [slot, { modifier, node }] of this.first) {
      this.uses.push({ owner, slot, modifier, span: this.getModifierSpan(node, modifier) });
    }
    this.first.clear();
    this.reported.clear();
  }

  private getModifierSpan(node: Instruction, modifier: string): Span {
    return getOpcodePartSpan(this.context.module.source, node, node.modifiers.indexOf(modifier));
  }
}
