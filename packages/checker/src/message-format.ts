import type { Binding } from '@ptx/analysis';
import type { Fix, RelatedSpan, Span } from '@ptx/ast';
import { distance } from 'fastest-levenshtein';

const MAX_QUOTE_LENGTH = 120;

/** Wraps code in backticks. Long text, such as a mangled name, is truncated in the middle. */
export function formatCode(text: string): string {
  if (text.length <= MAX_QUOTE_LENGTH) return `\`${text}\``;
  return `\`${text.slice(0, MAX_QUOTE_LENGTH / 2)}…${text.slice(-MAX_QUOTE_LENGTH / 2)}\``;
}

/** Joins words as in `a`, `a or b` and `a, b or c`. */
export function formatList(words: readonly string[], conjunction: 'and' | 'or'): string {
  if (words.length < 2) return words.join('');
  return `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
}

/** Formats a count with its noun, as in `1 byte` and `2 bytes`. */
export function formatCount(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

/** Returns the candidate with the smallest edit distance to `word`, if one is close enough. */
export function findClosestWord(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > MAX_QUOTE_LENGTH) return undefined;
  const lower = word.toLowerCase();
  let best: string | undefined;
  let distanceLimit = Math.min(Math.floor((word.length + 1) / 3), 3) + 1;
  for (const candidate of candidates) {
    if (candidate === word || Math.abs(candidate.length - word.length) >= distanceLimit) continue;
    const editDistance = distance(lower, candidate.toLowerCase());
    if (editDistance < distanceLimit) [best, distanceLimit] = [candidate, editDistance];
  }
  return best;
}

/** Returns the "did you mean" suffix of a message, or an empty string without a suggestion. */
export function formatSuggestion(suggestion: string | undefined): string {
  return suggestion === undefined ? '' : `; did you mean ${formatCode(suggestion)}?`;
}

/** Creates a related span for a diagnostic. */
export function createRelatedSpan({ start, end }: Span, message: string): RelatedSpan {
  return { start, end, message };
}

/** Creates the related span that points at the declaration of `binding`. */
export function createDeclarationSpan(binding: Binding): RelatedSpan {
  return createRelatedSpan(binding.id, `${formatCode(binding.name)} is declared here`);
}

/** Creates a fix that replaces a span with `text`. */
export function createReplacementFix({ start, end }: Span, text: string): Fix {
  return { start, end, title: `Change to ${formatCode(text)}`, text };
}
