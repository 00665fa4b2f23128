import type { FunctionDeclaration, Module } from '@ptx/ast';
import { compileKernel } from './compile/compile-kernel.ts';
import { toElementType, type ElementType } from './host/arrays.ts';
import { ModuleImage, type StaticVariable } from './load/module-image.ts';
import { describeKernel, layOutKernelParameters } from './load/signature.ts';
import { validateModule } from './load/validate.ts';
import { DEFAULT_HEAP_BYTES, Heap } from './memory/heap.ts';
import { viewBytes } from './runtime/buffers.ts';
import { KernelInstance } from './runtime/instance.ts';
import { formatValue, readIntegerOption, readLaunchShape } from './runtime/shape.ts';
import type { KernelSignature, LaunchOptions, LaunchResult } from './types.ts';

const MAX_LISTED_NAMES = 10;

/** The options of `loadProgram`. */
export interface LoadOptions {
  /** The size of the heap of `malloc`. Defaults to 8 MiB, as in CUDA. */
  readonly heapBytes?: number | undefined;
}

/** A loaded module. Its variables and its heap keep their contents from one launch to the next. */
export interface Program {
  readonly module: Module;
  /** The kernels that have a body. */
  readonly kernelNames: readonly string[];
  /** The `.global` and `.const` variables of the module scope. */
  readonly variableNames: readonly string[];
  /** Returns the parameters and the launch constraints of a kernel. */
  getSignature(kernelName: string): KernelSignature;
  /**
   * Runs a kernel to its end. Each kernel is compiled when it is first launched.
   *
   * @throws `RangeError` or `TypeError` if the name, the shape or an argument does not match the kernel.
   * @throws {@link PtxRuntimeError} if a fault ends the launch.
   */
  launchKernel(kernelName: string, options: LaunchOptions): LaunchResult;
  /** Returns a copy of the bytes of a `.global` or `.const` variable. */
  readVariable(name: string): Uint8Array<ArrayBuffer>;
  /** Returns the type of a variable's elements. Compilers declare arrays and structs as bytes. */
  getVariableType(name: string): ElementType;
  /** Overwrites the start of a `.global` or `.const` variable. */
  writeVariable(name: string, bytes: ArrayBufferView): void;
}

function createNameError(kind: string, name: unknown, names: readonly string[]): RangeError {
  const list =
    names.slice(0, MAX_LISTED_NAMES).join(', ') + (names.length > MAX_LISTED_NAMES ? ', …' : '');
  return new RangeError(
    `The module has no ${kind} named ${formatValue(name)}${names.length > 0 ? `; it has ${list}` : ''}`,
  );
}

class LoadedProgram implements Program {
  readonly module: Module;
  readonly kernelNames: readonly string[];
  readonly variableNames: readonly string[];
  private readonly image: ModuleImage;
  private readonly heapBytes: number;
  private readonly instances = new Map<string, KernelInstance>();
  private heap: Heap | undefined;
  private launchCount = 0;
  private isRunning = false;

  constructor(module: Module, options: LoadOptions) {
    const image = (this.image = new ModuleImage(module));
    this.module = module;
    this.heapBytes = readIntegerOption('heapBytes', options.heapBytes, DEFAULT_HEAP_BYTES);
    const functions = [...image.callGraph.functions.values()];
    this.kernelNames = functions
      .filter(({ declaration }) => declaration.kind === 'entry' && declaration.body)
      .map(({ name }) => name);
    this.variableNames = [...image.variables.values()]
      .filter((variable) => image.findStorage(variable))
      .map(({ name }) => name);
  }

  getSignature(kernelName: string): KernelSignature {
    return describeKernel(this.module, this.getKernel(kernelName));
  }

  launchKernel(kernelName: string, options: LaunchOptions): LaunchResult {
    const kernel = this.getKernel(kernelName);
    if (Object(options) !== options)
      throw new TypeError(
        `options must be an object with grid and block, received ${formatValue(options)}`,
      );
    if (this.isRunning)
      throw new Error('launchKernel() was called from a callback of a running launch');
    const shape = readLaunchShape(kernel, options);
    const compileOptions = {
      sanitize: options.sanitize ?? true,
      profile: options.profile ?? false,
      traceMemory: options.onMemoryAccess !== undefined,
    };
    const instance = this.instances.getOrInsertComputed(
      `${kernelName} ${Object.values(compileOptions).join()}`,
      () =>
        new KernelInstance(
          compileKernel(this.image, kernel, compileOptions),
          layOutKernelParameters(this.module, kernel),
        ),
    );
    if (instance.kernel.builder.usesHeap) this.heap ??= new Heap(this.image.memory, this.heapBytes);
    this.isRunning = true;
    try {
      return instance.run({
        shape,
        options,
        heap: this.heap,
        launchIndex: this.launchCount++,
      });
    } finally {
      this.isRunning = false;
    }
  }

  readVariable(name: string): Uint8Array<ArrayBuffer> {
    const { physicalAddress, size } = this.getVariable(name);
    return this.image.memory.bytes.slice(physicalAddress, physicalAddress + size);
  }

  getVariableType(name: string): ElementType {
    this.getVariable(name);
    return toElementType(this.image.variables.get(name)!.declaration.dataType) ?? 'u8';
  }

  writeVariable(name: string, bytes: ArrayBufferView): void {
    const { physicalAddress, size } = this.getVariable(name);
    if (!ArrayBuffer.isView(bytes))
      throw new TypeError(`bytes must be a typed array, received ${formatValue(bytes)}`);
    if (bytes.byteLength > size)
      throw new RangeError(
        `bytes must not exceed the ${size} bytes of \`${name}\`, received ${bytes.byteLength}`,
      );
    this.image.memory.bytes.set(viewBytes(bytes), physicalAddress);
  }

  private getKernel(name: string): FunctionDeclaration {
    if (!this.kernelNames.includes(name)) throw createNameError('kernel', name, this.kernelNames);
    return this.image.findFunction(name)!;
  }

  private getVariable(name: string): StaticVariable {
    const variable = this.image.variables.get(name);
    const storage = variable && this.image.findStorage(variable);
    if (!storage) throw createNameError('.global or .const variable', name, this.variableNames);
    return storage;
  }
}

/**
 * Checks a module and initializes its variables.
 *
 * @throws {@link PtxLoadError} if the checker reports an error that leaves the code without a meaning.
 *
 * @example
 * ```ts
 * import { loadProgram } from '@ptx/interpreter';
 * import { parse } from '@ptx/parser';
 *
 * const module = parse(`.version 8.0
 * .target sm_80
 * .address_size 64
 * .entry count(.param .u64 total) {
 *   .reg .u64 %address;
 *   ld.param.u64 %address, [total];
 *   red.add.u32 [%address], 1;
 * }`);
 * const total = new Uint32Array(1);
 * loadProgram(module).launchKernel('count', { grid: [4], block: [256], arguments: [total] });
 * console.log(total[0]);
 * ```
 * ```text
 * 1024
 * ```
 */
export function loadProgram(module: Module, options: LoadOptions = {}): Program {
  validateModule(module);
  return new LoadedProgram(module, options);
}
