import { alignUp, variableLayout } from '@ptx/analysis';
import type { Declarator } from '@ptx/ast';
import type { DeclaredVariable } from '../load/module-image.ts';
import { VARIABLE_GAP } from '../memory/address-map.ts';
import type { Allocation } from '../memory/device-memory.ts';
import type { VariableSymbol } from './symbols.ts';

/** The GPU reserves the first kilobyte, which also keeps a null offset invalid. */
export const RESERVED_BYTES = 1024;
const RESERVED_START = 64;
const RESERVED_END = RESERVED_BYTES - VARIABLE_GAP;

/** The values of the `%reserved_smem_offset_*` registers. */
const RESERVED_OFFSETS: Readonly<Record<string, number>> = {
  begin: RESERVED_START,
  0: RESERVED_START,
  1: 256,
  end: RESERVED_END,
  cap: RESERVED_BYTES,
};

export const RESERVED_PREFIX = '%reserved_smem_offset_';

/** Swizzled tiles rely on the alignment that the GPU gives to dynamic shared memory in practice. */
const DYNAMIC_ALIGNMENT = 1024;

/** The total of the extra gaps, which fits in the window beside the largest shared memory of a block. */
const MAX_EXTRA_GAP_BYTES = 16_384;

/** The shared variables that one kernel can reach, with gaps between them that expose overruns. */
export class SharedLayout {
  readonly variables: Allocation[] = [];
  readonly dynamicNames: string[] = [];
  /** Without the gaps. */
  staticBytes = 0;
  dynamicStart = 0;
  private remainingGapBytes = MAX_EXTRA_GAP_BYTES;
  private top = RESERVED_BYTES;
  private readonly symbols = new Map<Declarator, Map<string, VariableSymbol>>();

  getSymbol(variable: DeclaredVariable, elementSize: number): VariableSymbol {
    return this.symbols
      .getOrInsertComputed(variable.declarator, () => new Map())
      .getOrInsertComputed(variable.name, () => this.addVariable(variable, elementSize));
  }

  /** Treats a `%reserved_smem_offset_*` register as a variable, in which cooperative groups keep scratch data. */
  getReservedSymbol(name: string): VariableSymbol {
    const size = RESERVED_END - RESERVED_START;
    if (!this.variables.some(({ address }) => address === RESERVED_START))
      this.variables.push({
        name,
        description: 'reserved shared memory',
        address: RESERVED_START,
        size,
      });
    const address = RESERVED_OFFSETS[name.slice(RESERVED_PREFIX.length)] ?? RESERVED_START;
    return { kind: 'variable', name, space: 'shared', address, size: 0, elementSize: 1 };
  }

  /** Places dynamic shared memory after the last static variable. */
  finish(): void {
    this.dynamicStart = alignUp(this.top, DYNAMIC_ALIGNMENT);
    for (const symbols of this.symbols.values())
      for (const symbol of symbols.values())
        if (symbol.size === null) symbol.address = this.dynamicStart;
  }

  private addVariable(
    { name, declaration, declarator }: DeclaredVariable,
    elementSize: number,
  ): VariableSymbol {
    const { size, align } = variableLayout(declaration, declarator);
    const address = alignUp(this.top, Math.max(align, 128));
    if (size === null) this.dynamicNames.push(name);
    else {
      this.variables.push({
        name,
        description: `shared variable \`${name}\``,
        address,
        size,
        alignment: align,
      });
      this.staticBytes += size;
      const extraGap = this.remainingGapBytes >> 2;
      this.remainingGapBytes -= extraGap;
      this.top = address + size + VARIABLE_GAP + extraGap;
    }
    return { kind: 'variable', name, space: 'shared', address, size, elementSize };
  }
}
