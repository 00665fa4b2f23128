import compile from 'watr/compile';

export interface WasmMemory {
  readonly buffer: ArrayBuffer;
  grow(pageCount: number): number;
}

// Every runtime has this API, but the ECMAScript typings omit it.
declare const WebAssembly: {
  Memory: new (limits: { initial: number }) => WasmMemory;
  Module: new (binary: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { readonly exports: object };
  CompileError: ErrorConstructor;
};

export function createMemory(pageCount: number): WasmMemory {
  return new WebAssembly.Memory({ initial: pageCount });
}

/** Compiles a module from WebAssembly text, and returns the exports of an instance. */
export function instantiateText(text: string, imports: object = {}): object {
  return new WebAssembly.Instance(new WebAssembly.Module(compile(text)), imports).exports;
}

export function isCompileError(error: unknown): boolean {
  return error instanceof WebAssembly.CompileError;
}
