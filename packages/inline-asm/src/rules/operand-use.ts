import { describe, memoryAccesses } from '@ptx/isa-table';
import type { RuleContext } from './rule.ts';

/** Reports `asm-unused-operand`. */
export function checkUnusedOperands(context: RuleContext): void {
  const { variant, substitutions } = context.unit;
  const usedIndices = new Set<number>();
  for (const part of substitutions)
    if (part.kind === 'operand')
      usedIndices.add(variant.operands[part.index]!.tiedIndex ?? part.index);
  if (usedIndices.size === variant.operands.length) return;
  // An operand that is not referenced is also the idiom that orders a wait or fence against a value.
  const isOrdering = context.fragment.instructions.some((node) => {
    const description = describe(node);
    return description?.isBarrier || (description?.asyncRole ?? 'start') !== 'start';
  });
  const tiedIndices = new Set(variant.operands.map(({ tiedIndex }) => tiedIndex));
  for (const [index, { start, end, direction, kind, tiedIndex }] of variant.operands.entries()) {
    if (
      usedIndices.has(index) ||
      tiedIndex !== null ||
      tiedIndices.has(index) ||
      kind === 'unknown'
    )
      continue;
    const isDependency =
      kind === 'register' && (direction === 'inout' || (isOrdering && usedIndices.size === 0));
    if (isDependency || variant.implicitOperands?.includes(variant.operands[index]!)) continue;
    const consequence = direction === 'output' ? ', so the output is undefined' : '';
    context.report({
      code: 'asm-unused-operand',
      message: `The template does not reference ${context.formatOperand(index)}${consequence}`,
      start,
      end,
      data: { operandIndex: index },
    });
  }
}

/** Reports `asm-missing-memory-clobber`. */
export function checkMemoryClobber(context: RuleContext): void {
  if (context.unit.variant.clobbersMemory) return;
  const node = context.fragment.instructions.find(
    (node) =>
      describe(node)?.isBarrier ||
      memoryAccesses(node).some(
        ({ direction, proxy, space }) =>
          direction !== 'prefetch' &&
          !/^(?:const|param|tmem|unknown)/.test(space) &&
          /^(?:generic|async)$/.test(proxy),
      ),
  );
  if (!node) return;
  const effect = describe(node)?.isBarrier ? 'orders memory accesses' : 'accesses memory';
  const cause = context.language === 'rust' ? 'with `nomem`' : 'without a `"memory"` clobber';
  context.report({
    code: 'asm-missing-memory-clobber',
    message: `\`${node.opcode}\` ${effect}, but ${cause} the compiler can move loads and stores across it`,
    ...context.mapSpan(node),
  });
}
