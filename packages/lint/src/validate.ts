/** @throws `TypeError` that names the parameter and the value received, unless `isValid`. */
export function assertOption(
  isValid: boolean,
  name: string,
  expectation: string,
  value: unknown,
): asserts isValid {
  if (!isValid)
    throw new TypeError(`${name} must be ${expectation}, received ${formatValue(value)}`);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isStringArray(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((element) => typeof element === 'string');
}

function formatValue(value: unknown): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return `[${value.map(formatValue).join(', ')}]`;
  return isObject(value) ? 'an object' : String(value);
}
