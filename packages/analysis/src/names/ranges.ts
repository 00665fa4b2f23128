const ZERO = 48;
const NINE = 57;

/** A name split as a range member: `%r12` is index 12 of `%r<n>`. */
export interface RangeMember {
  readonly prefix: string;
  readonly index: number;
}

/**
 * Splits `name` before its trailing digits, or returns `undefined` if it has none. As in ptxas,
 * `%r012` is `%r12`, and no name is a member of `%r1<4>`.
 */
export function parseRangeMember(name: string): RangeMember | undefined {
  let start = name.length;
  while (start > 0 && isDigit(name.charCodeAt(start - 1))) start--;
  if (start === name.length) return undefined;
  let index = 0;
  for (let offset = start; offset < name.length; offset++)
    index = index * 10 + name.charCodeAt(offset) - ZERO;
  return { prefix: name.slice(0, start), index };
}

export function isDigit(code: number): boolean {
  return code >= ZERO && code <= NINE;
}
