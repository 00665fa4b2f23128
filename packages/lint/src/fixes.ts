import type { Diagnostic } from '@ptx/ast';

/** The fixes of these codes guess a similar name, so only a person can confirm them. */
const GUESSED_CODES = new Set([
  'undeclared-name',
  'unknown-instruction',
  'unknown-modifier',
  'unknown-target',
]);

/**
 * Applies the fix of each diagnostic that has exactly one, except for spelling suggestions. A fix
 * that overlaps or touches an earlier one is skipped; lint the result again to apply it.
 */
export function applyFixes(source: string, diagnostics: readonly Diagnostic[]): string {
  const fixes = diagnostics
    .flatMap(({ code, fixes }) => (fixes?.length === 1 && !GUESSED_CODES.has(code) ? fixes : []))
    .sort((a, b) => a.start - b.start || a.end - b.end);
  let output = '';
  let offset = -1;
  for (const { start, end, text } of fixes) {
    if (start <= offset) continue;
    output += source.slice(Math.max(offset, 0), start) + text;
    offset = end;
  }
  return output + source.slice(Math.max(offset, 0));
}
