// @ts-expect-error The package has no declarations for its bindings.
import * as untypedBindings from 'gecko-profiler-demangle/index_bg.js';

/** The part of WebAssembly that is used here; the ECMAScript library types do not declare it. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: WasmExports };
};

interface WasmExports {
  readonly memory: { grow(pageCount: number): void };
  __wbindgen_start(): void;
}

const bindings = untypedBindings as {
  __wbg_set_wasm(exports: WasmExports): void;
  demangle_any(name: string): string;
};

/** Back-references let a short name expand to gigabytes, so longer results are discarded. */
const MAX_NAME_LENGTH = 50_000;

/** The instance that `bindings` calls; it supports one at a time. */
let activeInstance: WasmExports | undefined;
/** True while a call is running, and after one that trapped or was terminated. */
let isInstanceDirty = false;

/** Maps each C++ or Rust name among `names` to its demangled form. Other names are omitted. */
export type Demangler = (names: Iterable<string>) => Map<string, string>;

/**
 * Creates a demangler. In Node, `demangleNames` of `@ptx/demangle/node` needs no setup. A crafted
 * name can take exponential time, so run untrusted input in a worker that can be terminated.
 *
 * @param wasmBytes The content of `gecko-profiler-demangle/index_bg.wasm`.
 */
export function createDemangler(wasmBytes: Uint8Array | ArrayBuffer): Demangler {
  const module = new WebAssembly.Module(new Uint8Array(wasmBytes));
  return (names) => {
    if (typeof names === 'string') {
      throw new TypeError(`names must be an array of strings, received '${names}'`);
    }
    const demangledNames = new Map<string, string>();
    for (const name of names) {
      const text = isMangledName(name) ? demangleName(module, name) : name;
      // An invalid name is returned unchanged, or without its underscore.
      const isDemangled = text !== name && `_${text}` !== name;
      if (isDemangled && text.length < MAX_NAME_LENGTH) demangledNames.set(name, text);
    }
    return demangledNames;
  };
}

/** Whether `name` has the prefix of the Itanium C++ ABI or of Rust's v0 scheme. */
export function isMangledName(name: string): boolean {
  return name.startsWith('_Z') || name.startsWith('_R');
}

function demangleName(module: object, name: string): string {
  if (activeInstance === undefined || isInstanceDirty) {
    // Growing detaches the buffer, which makes the bindings drop their view of the old memory.
    activeInstance?.memory.grow(0);
    activeInstance = new WebAssembly.Instance(module, { './index_bg.js': bindings }).exports;
    bindings.__wbg_set_wasm(activeInstance);
    activeInstance.__wbindgen_start();
  }
  isInstanceDirty = true;
  try {
    const text = bindings.demangle_any(name);
    isInstanceDirty = false;
    return text;
  } catch {
    // The name exhausted the instance's stack or memory.
    return name;
  }
}
