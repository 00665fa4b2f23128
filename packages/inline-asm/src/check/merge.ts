import type { Diagnostic } from '@ptx/ast';
import type { ScannedVariant } from '../hosts/host.ts';

export interface VariantResult {
  readonly variant: ScannedVariant;
  readonly diagnostics: readonly Diagnostic[];
}

/**
 * Merges the diagnostics of the variants of one statement. Some combinations of `#if` branches never
 * occur, so a diagnostic is retained only if every variant with one particular branch has it.
 */
export function mergeVariants(results: readonly VariantResult[]): Diagnostic[] {
  const entries = results.flatMap((result) =>
    result.diagnostics.map((diagnostic) => ({ result, diagnostic })),
  );
  if (entries.length === 0) return [];
  const byInvocation = Map.groupBy(results, ({ variant }) => variant.invocation?.start);
  const groups = Map.groupBy(entries, ({ diagnostic: { code, start } }) => `${code} ${start}`);
  return [...groups.values()].flatMap((group) => {
    const affected = new Set(group.map(({ result }) => result));
    const isEverywhere = affected.size === results.length;
    const entry = group.find(({ result: { variant }, diagnostic: { code, start } }) => {
      if (isEverywhere) return true;
      // An operand list is often shared by templates that each use a part of it.
      if (code === 'asm-unused-operand')
        return results.every(
          (other) =>
            affected.has(other) ||
            !other.variant.operands.some((operand) => operand.start === start),
        );
      const siblings = byInvocation.get(variant.invocation?.start)!;
      return [undefined, ...variant.branches].some((branch) =>
        siblings.every(
          (other) =>
            affected.has(other) ||
            (branch !== undefined && !other.variant.branches.includes(branch)),
        ),
      );
    });
    if (!entry) return [];
    const { related = [], fixes = [], ...diagnostic } = entry.diagnostic;
    const { statement, invocation } = entry.result.variant;
    const isInInvocation =
      invocation && diagnostic.start >= invocation.start && diagnostic.start < invocation.end;
    const notes =
      invocation && !isEverywhere && !isInInvocation
        ? [...related, { ...invocation, message: 'In this expansion' }]
        : related;
    // Text outside the statement, or in a macro whose other expansions are valid, has other uses.
    const safeFixes = fixes.filter(
      ({ start, end }) =>
        start >= statement.start && end <= statement.end && (isEverywhere || !invocation),
    );
    return {
      ...diagnostic,
      ...(notes.length > 0 && { related: notes }),
      ...(safeFixes.length > 0 && { fixes: safeFixes }),
    };
  });
}
