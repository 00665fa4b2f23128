import type { ModuleItem } from '@ptx/ast';
import { readHeader } from '@ptx/isa-table';

/** The header directives of a module. */
export interface Header {
  readonly version: string | null;
  /** The architecture: `sm_90a`. */
  readonly target: string | null;
  /** The other words of `.target`, such as `debug`. */
  readonly targetOptions: readonly string[];
  /** `null` without `.address_size`, in which case the default is 32. */
  readonly addressSize: number | null;
}

export function summarizeHeader(items: Iterable<ModuleItem>): Header {
  const { version, target, options, addressSize } = readHeader(takeHeaderItems(items));
  return {
    version: version ?? null,
    target: target ?? null,
    targetOptions: options,
    addressSize: addressSize ?? null,
  };
}

/** Stops at the first declaration, so that the cost does not depend on the module's size. */
function* takeHeaderItems(items: Iterable<ModuleItem>): Generator<ModuleItem> {
  for (const item of items) {
    if (item.type === 'FunctionDeclaration' || item.type === 'VariableDeclaration') return;
    yield item;
  }
}
