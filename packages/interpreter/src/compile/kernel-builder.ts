import type { FunctionDeclaration, Instruction } from '@ptx/ast';
import type { ModuleImage } from '../load/module-image.ts';
import { SharedLayout } from './shared-layout.ts';
import type { Site } from './sites.ts';
import type { ValueType } from './wat.ts';

/** The options that change the generated code. */
export interface CompileOptions {
  readonly sanitize: boolean;
  readonly profile: boolean;
  readonly traceMemory: boolean;
}

/** A TypeScript function that WebAssembly calls: an i64 is a bigint, anything else a number. */
export type HostFunction = (...values: never[]) => number | bigint;

export interface HostImport {
  readonly index: number;
  readonly parameterTypes: readonly ValueType[];
  readonly resultType: ValueType;
  readonly implementation: HostFunction;
}

/** What the functions of one kernel share while they are compiled. */
export class KernelBuilder {
  readonly image: ModuleImage;
  readonly options: CompileOptions;
  readonly shared = new SharedLayout();
  /** Index 0 is unused, as a thread's state is 0 when it waits at no site. */
  readonly sites: Site[] = [undefined as never];
  readonly imports = new Map<string, HostImport>();
  /** The instructions that each execution counter stands for. */
  readonly countedBlocks: Instruction[][] = [];
  /** The functions that have a body and that the kernel can reach. */
  readonly functions = new Set<FunctionDeclaration>();
  /** The functions that indirect calls can reach, by the key of their parameter frame. */
  readonly indirectCallees = new Map<string, FunctionDeclaration[]>();
  slotCount = 4;
  /** The bytes that one race-detection cell covers: those of the narrowest shared access. */
  granuleBytes = 4;
  localAlignment = 16;
  usesDynamicStack = false;
  usesHeap = false;
  /** Shared accesses are checked for races. */
  tracksRaces = false;

  constructor(image: ModuleImage, options: CompileOptions) {
    this.image = image;
    this.options = options;
  }

  listIndirectCallees(key: string): readonly FunctionDeclaration[] {
    return this.indirectCallees.getOrInsert(key, []);
  }

  getDispatcherIndex(key: string): number {
    return [...this.indirectCallees.keys()].indexOf(key);
  }

  addSite(site: Site): number {
    // One shape for all sites keeps the scheduler's property loads monomorphic.
    const { instruction, functionName, access, wait, execute } = site;
    return this.sites.push({ instruction, functionName, access, wait, execute }) - 1;
  }
}
