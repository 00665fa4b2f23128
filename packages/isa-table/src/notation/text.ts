/** Expands `x{1..3}` to `x1`, `x2` and `x3`. `{8..32/8}` has a step of 8. */
export function expandRange(text: string): string[] {
  const range = text.includes('{') && /\{(\d+)\.\.(\d+)(?:\/(\d+))?\}/.exec(text);
  if (!range) return [text];
  const values: string[] = [];
  for (let n = Number(range[1]); n <= Number(range[2]); n += Number(range[3] ?? 1)) {
    values.push(...expandRange(text.replace(range[0], String(n))));
  }
  return values;
}

export function splitWords(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** Converts `L2::cache_hint` to `l2CacheHint`, and `NaN` to `nan`. */
export function toCamelCase(word: string): string {
  return word.toLowerCase().replace(/[_:]+(.)/g, (_, letter: string) => letter.toUpperCase());
}

export function capitalizeText(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function removeDuplicates<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

const MAX_LIST_LENGTH = 20;

/** Formats `a, b or c`. A list longer than `MAX_LIST_LENGTH` is elided in the middle. */
export function formatList(items: readonly string[], conjunction: 'or' | 'and' = 'or'): string {
  if (items.length < 2) return items.join('');
  const head = items.length > MAX_LIST_LENGTH ? [...items.slice(0, 8), '…'] : items.slice(0, -1);
  return `${head.join(', ')} ${conjunction} ${items.at(-1) ?? ''}`;
}

/** Formats a modifier for an error message. */
export function quoteModifier(modifier: string): string {
  return `\`.${modifier}\``;
}

export function formatModifierList(modifiers: Iterable<string>): string {
  return formatList(removeDuplicates(modifiers).map(quoteModifier));
}
