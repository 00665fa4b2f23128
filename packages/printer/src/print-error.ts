/** Thrown for a tree that cannot be represented as PTX, such as a name that contains `;`. */
export class PtxPrintError extends Error {
  override readonly name = 'PtxPrintError';
}

export function throwInvalidValue(description: string, value: unknown): never {
  const formatted = typeof value === 'string' ? JSON.stringify(value.slice(0, 80)) : String(value);
  throw new PtxPrintError(`Cannot print ${formatted} as ${description}`);
}

/** Throws for a value that is not the expected kind of node, which untyped callers can pass. */
export function throwInvalidNode(description: string, value: unknown): never {
  const type = (value as { type?: unknown } | null | undefined)?.type;
  if (typeof type === 'string')
    throw new PtxPrintError(`Cannot print a node of type ${type} as ${description}`);
  if (Array.isArray(value))
    throw new PtxPrintError(`Cannot print an array as ${description}; spread it`);
  return throwInvalidValue(`${description}: it is not a node`, value);
}
