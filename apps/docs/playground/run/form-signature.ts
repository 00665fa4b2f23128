import { analyzePointers, memoryUse, type PointerParameter } from '@ptx/analysis';
import type { FunctionDeclaration, Module } from '@ptx/ast';
import {
  describeKernel,
  type ElementType,
  type KernelParameter,
  type KernelSignature,
} from '@ptx/interpreter';
import { readHeader } from '@ptx/isa-table';
import { isElementType } from './elements.ts';

/** A pointer that a parameter is, or that it contains as a struct. */
export interface FormPointer {
  readonly fieldOffset: number;
  readonly elementType: ElementType;
  readonly isRead: boolean;
}

export interface FormParameter extends KernelParameter {
  /** `name` without a prefix that repeats the kernel's name. */
  readonly label: string;
  /** `undefined` for an array. */
  readonly scalarType: ElementType | undefined;
  readonly hasPointerSize: boolean;
  /** Sorted by offset. */
  readonly pointers: readonly FormPointer[];
}

/** A kernel's signature, with the facts that select the launch form's fields and defaults. */
export interface FormSignature extends KernelSignature {
  readonly parameters: readonly FormParameter[];
  readonly usesDynamicShared: boolean;
}

/** The element types that untyped and packed accesses suggest. */
const IMPLIED_TYPES: Record<string, ElementType> = {
  b8: 'u8',
  b16: 'f16',
  b32: 'f32',
  b64: 'u64',
  f16x2: 'f16',
  bf16x2: 'bf16',
};

export function createFormSignature(module: Module, kernel: FunctionDeclaration): FormSignature {
  const signature = describeKernel(module, kernel);
  const { addressSize = 32 } = readHeader(module);
  const pointers = analyzePointers(module).getPointerParameters(kernel);
  const prefix = `${signature.name}_`;
  return {
    ...signature,
    parameters: signature.parameters.map((parameter, index) => {
      const { name, type, size } = parameter;
      return {
        ...parameter,
        label: name.startsWith(prefix) ? name.slice(prefix.length) : name,
        scalarType: [type, type.replace(/^b/, 'u')].find(isElementType),
        hasPointerSize: 8 * size === addressSize,
        pointers: pointers
          .filter((pointer) => pointer.index === index)
          .map(createFormPointer)
          .sort((a, b) => a.fieldOffset - b.fieldOffset),
      };
    }),
    usesDynamicShared: memoryUse(module).get(kernel)?.dynamicShared ?? false,
  };
}

function createFormPointer({
  fieldOffset,
  dataTypes,
  isRead,
  isWritten,
}: PointerParameter): FormPointer {
  const elementType =
    [...dataTypes, ...dataTypes.map((type) => IMPLIED_TYPES[type])].find(isElementType) ?? 'f32';
  return { fieldOffset: fieldOffset ?? 0, elementType, isRead: isRead || !isWritten };
}
