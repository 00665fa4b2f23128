import { isNode } from '@ptx/ast';
import type { Path } from '@ptx/visitor';
import { inspect } from 'loupe';
import { createLogLimiter } from '../log-limiter.ts';

const INSPECT_OPTIONS = { depth: 5, truncate: 2000 };

/** Returns a `console` whose output methods pass each line to `writeText`. */
export function createConsole(writeText: (text: string) => void): Console {
  const writeLimited = createLogLimiter(writeText);
  const writeLine = (...values: unknown[]) =>
    writeLimited(`${values.map(formatValue).join(' ')}\n`);
  const methodNames = ['log', 'info', 'warn', 'error', 'debug', 'dir', 'table', 'trace'];
  return { ...console, ...Object.fromEntries(methodNames.map((name) => [name, writeLine])) };
}

function formatValue(value: unknown): string {
  if (typeof value === 'string') return value;
  if (!isPath(value)) return inspect(value, INSPECT_OPTIONS);
  // The other fields of a path reference the whole tree and the traversal's internal state.
  const { node, parent, key, index } = value;
  return `Path ${inspect({ key, index, parent: parent?.type, node }, INSPECT_OPTIONS)}`;
}

function isPath(value: unknown): value is Path {
  const isObject = typeof value === 'object' && value !== null;
  return isObject && 'findAncestor' in value && 'node' in value && isNode(value.node);
}
