import { childKeys } from '@ptx/ast';

/** Rejects misnamed handlers, which untyped code would otherwise silently never call. */
export function assertVisitor(visitor: unknown): void {
  if (typeof visitor !== 'object' || visitor === null) {
    throw new TypeError(
      `visitor must be an object of handlers, such as { Instruction(node, path) {} }, received ${visitor === null ? 'null' : typeof visitor}`,
    );
  }
  for (const [key, handler] of Object.entries(visitor)) {
    if (Object.hasOwn(childKeys, key)) assertHandler(key, handler);
    else if (/^[A-Z]/.test(key) || (typeof handler === 'function' && isMisnamed(key))) {
      throw new TypeError(`visitor has a handler \`${key}\`, which is not a node type`);
    }
  }
}

function isMisnamed(key: string): boolean {
  return key === 'leave' || Object.hasOwn(childKeys, key.charAt(0).toUpperCase() + key.slice(1));
}

function assertHandler(type: string, handler: unknown): void {
  if (typeof handler !== 'object' || handler === null) return;
  const unexpectedKey = Object.keys(handler).find((key) => key !== 'enter' && key !== 'exit');
  if (unexpectedKey === undefined) return;
  throw new TypeError(
    `The handlers of ${type} are \`enter\` and \`exit\`, not \`${unexpectedKey}\``,
  );
}
