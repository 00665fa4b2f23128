import { isNode } from '@ptx/ast';

/** Formats an invalid argument for an error message. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'a function';
  if (isNode(value)) return `a node of type ${value.type}`;
  if (Array.isArray(value)) return 'an array';
  return typeof value === 'object' && value !== null
    ? 'an object that is not a node'
    : String(value);
}
