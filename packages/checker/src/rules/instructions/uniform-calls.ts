import type { Span } from '@ptx/ast';
import type { Context } from '../../rule.ts';
import { createRelatedSpan, formatCode } from '../../message-format.ts';

/** The modifier that a function uses in a slot that must have a single value. */
export interface UniformUse {
  readonly owner: string;
  readonly slot: string;
  readonly modifier: string;
  readonly span: Span;
}

/** Checks that a kernel and its transitive callees use the same value in each such slot. */
export function checkAcrossCalls(
  context: Context<'inconsistent-modifier'>,
  uses: readonly UniformUse[],
): void {
  const modifiers = new Set(uses.map((use) => use.modifier));
  if (modifiers.size < 2) return;
  const usesByKey = new Map<string, UniformUse>();
  for (const modifier of modifiers) {
    const direct = uses.filter((use) => use.modifier === modifier);
    for (const [kernel, use] of context.symbols.propagateToCallers(direct)) {
      if (kernel.kind !== 'entry') continue;
      const { name } = kernel.id;
      const key = `${use.slot} ${name}`;
      const conflictingUse = usesByKey.get(key);
      usesByKey.set(key, use);
      if (!conflictingUse) continue;
      const [first, second] = [
        formatCode(`.${conflictingUse.modifier}`),
        formatCode(`.${modifier}`),
      ];
      const message = `${formatCode(name)} uses both ${first} and ${second}, counting the functions that it calls`;
      const related = [
        createRelatedSpan(conflictingUse.span, `${first} is used here`),
        createRelatedSpan(use.span, `${second} is used here`),
      ];
      context.reportError('inconsistent-modifier', kernel.id, message, { related });
    }
  }
}
