import { isNode } from '@ptx/ast';

/** Describes an invalid argument for an error message. */
export function describeArgument(value: unknown): string {
  if (isNode(value)) return `a node of type ${value.type}`;
  if (typeof value === 'string') return `'${value}'`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}
