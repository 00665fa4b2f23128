/** Values nested this deep are small, such as one statement, and are written on one line. */
const MAX_MULTILINE_DEPTH = 5;

/**
 * Serializes `value` in chunks, because the document can exceed the maximum string length. Any
 * iterable becomes an array, and a `bigint` becomes a decimal string.
 */
export function* generateJsonChunks(value: unknown, indent = '', depth = 0): Generator<string> {
  if (depth >= MAX_MULTILINE_DEPTH || isFlat(value)) {
    yield stringifyValue(value);
    return;
  }
  const isList = Symbol.iterator in (value as object);
  const childIndent = `${indent}  `;
  let separator = '\n';
  yield isList ? '[' : '{';
  for (const member of isList ? (value as Iterable<unknown>) : Object.entries(value as object)) {
    const [key, child] = isList ? ['', member] : (member as [string, unknown]);
    if (!isList && child === undefined) continue;
    yield separator + childIndent + (isList ? '' : `${JSON.stringify(key)}: `);
    yield* generateJsonChunks(child, childIndent, depth + 1);
    separator = ',\n';
  }
  yield (separator === '\n' ? '' : `\n${indent}`) + (isList ? ']' : '}');
}

function isFlat(value: unknown): boolean {
  if (isPrimitive(value)) return true;
  if (Array.isArray(value)) return value.every(isPrimitive);
  return (
    !(Symbol.iterator in (value as object)) && Object.values(value as object).every(isPrimitive)
  );
}

function isPrimitive(value: unknown): boolean {
  return typeof value !== 'object' || value === null;
}

function stringifyValue(value: unknown): string {
  try {
    return JSON.stringify(value) ?? 'null';
  } catch {
    // A replacer is several times slower, so it is used only for values that contain a bigint.
    return JSON.stringify(value, (_, member: unknown) =>
      typeof member === 'bigint' ? String(member) : member,
    );
  }
}
