const namePattern = /^(?:[A-Za-z][\w$]*|[_$%][\w$]+)$/;

/** Whether `word` is a keyword that has the form of a name. Opcodes are not reserved. */
export function isReservedName(word: string): boolean {
  if (word.length < 7) return false;
  return word === 'WARP_SZ' || word === 'function_name' || word === 'inlined_at';
}

/** Whether `text` can name a register, variable, function or label. */
export function isValidName(text: string): boolean {
  return namePattern.test(text) && !isReservedName(text);
}
