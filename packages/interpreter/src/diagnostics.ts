import type { Diagnostic } from '@ptx/ast';

/** The errors that end a launch. */
export type FaultCode =
  | 'out-of-bounds-access'
  | 'misaligned-access'
  | 'deadlock'
  | 'trap'
  | 'instruction-limit'
  | 'stack-overflow'
  | 'unsupported-instruction';

/** The errors that the sanitizer reports while the launch continues. */
export type SanitizerCode = 'data-race' | 'uninitialized-read' | 'invalid-member-mask';

/** A position in a grid or block. */
export type Index3 = readonly [x: number, y: number, z: number];

/** The buffer or variable that an access was in, or was nearest to. */
export interface MemoryLocation {
  readonly space: 'global' | 'shared' | 'local' | 'const' | 'param';
  /** The name of the variable or kernel parameter. */
  readonly name?: string;
  /** In bytes, from the start of the buffer or variable. */
  readonly offset: number;
  /** The size of the buffer or variable, in bytes. */
  readonly size?: number;
}

/** The structured fields of a `RuntimeDiagnostic`. */
export interface RuntimeDiagnosticData {
  readonly functionName: string;
  /** The line of the instruction in the PTX text, from 1; absent in a module without source text. */
  readonly line?: number;
  readonly block: Index3;
  readonly thread: Index3;
  readonly memory?: MemoryLocation;
}

/** A fault or a sanitizer report. Its span is the instruction's. */
export type RuntimeDiagnostic = Diagnostic<FaultCode | SanitizerCode, RuntimeDiagnosticData>;

/** Thrown when a fault ends a launch. Buffers contain what the kernel wrote until then. */
export class PtxRuntimeError extends Error {
  override readonly name = 'PtxRuntimeError';
  readonly code: FaultCode;
  /** The fault, followed by the sanitizer's earlier diagnostics. */
  readonly diagnostics: readonly RuntimeDiagnostic[];
  /** What `vprintf` wrote before the fault. */
  readonly output: string;

  constructor(
    fault: RuntimeDiagnostic,
    earlierDiagnostics: readonly RuntimeDiagnostic[],
    output: string,
  ) {
    const line = fault.data?.line;
    super(line === undefined ? fault.message : `Line ${line}: ${fault.message}`);
    this.code = fault.code as FaultCode;
    this.diagnostics = [fault, ...earlierDiagnostics];
    this.output = output;
  }
}

/** Thrown by `loadProgram` for a module that has no defined meaning. */
export class PtxLoadError extends Error {
  override readonly name = 'PtxLoadError';
  /** The checker's errors. */
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: readonly Diagnostic[]) {
    const otherCount = diagnostics.length - 1;
    super(
      `The module is invalid: ${diagnostics[0]!.message}${otherCount > 0 ? ` (and ${otherCount} more)` : ''}`,
    );
    this.diagnostics = diagnostics;
  }
}
