export { PtxLoadError, PtxRuntimeError } from './diagnostics.ts';
export type * from './diagnostics.ts';
export {
  createTensorMap,
  type TensorElementType,
  type TensorMapOptions,
} from './memory/tensor-map.ts';
export { describeKernel } from './load/signature.ts';
export { loadProgram, type LoadOptions, type Program } from './program.ts';
export { listSupportedMnemonics } from './semantics/index.ts';
export type * from './types.ts';
export { createBuffer, listElementTypes, readElements } from './host/arrays.ts';
export type { BufferOptions, ElementArray, ElementType } from './host/arrays.ts';
export { compareElements, compareLaunches } from './host/compare.ts';
export type { CompareOptions, ElementDifference, LaunchDifference } from './host/compare.ts';
