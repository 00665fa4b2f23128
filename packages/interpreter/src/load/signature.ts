import { alignUp, parameterLayout, type PlacedParameter } from '@ptx/analysis';
import type { FunctionDeclaration, Module } from '@ptx/ast';
import { findDirective } from '../runtime/shape.ts';
import type { KernelSignature } from '../types.ts';

/** Lays out the parameters from an aligned base; the cubin's offsets count from one that is not. */
export function layOutKernelParameters(
  module: Module,
  kernel: FunctionDeclaration,
): PlacedParameter[] {
  let end = 0;
  return parameterLayout(module, kernel).parameters.map((parameter) => {
    const offset = alignUp(end, parameter.align);
    end = offset + (parameter.size ?? 0);
    return { ...parameter, offset };
  });
}

/** Returns what `Program.getSignature` does, without loading the module, which may have errors. */
export function describeKernel(module: Module, kernel: FunctionDeclaration): KernelSignature {
  const parameters = parameterLayout(module, kernel).parameters.map(
    ({ name, size, parameter }) => ({
      name,
      type: parameter.dataType + parameter.dimensions.map((length) => `[${length}]`).join(''),
      size: size ?? 0,
    }),
  );
  return {
    name: kernel.id.name,
    parameters,
    requiredBlock: findDirective(kernel, 'reqntid'),
    maxBlock: findDirective(kernel, 'maxntid'),
    requiredCluster: findDirective(kernel, 'reqnctapercluster'),
  };
}
