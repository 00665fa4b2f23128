import type { ElementType } from '@ptx/interpreter';
import { getElementSize, isElementType, isFloatType } from './elements.ts';
import type { FormParameter, FormPointer, FormSignature } from './form-signature.ts';

/** The size of a pointer in a struct. */
export const POINTER_SIZE = 8;
export const ARGUMENT_KINDS = ['scalar', 'buffer', 'struct'] as const;
export const BUFFER_FILLS = ['zeros', 'range', 'random', 'values'] as const;

/** One argument as typed. The fields that its `kind` does not use keep their values. */
export interface ArgumentForm {
  readonly kind: (typeof ARGUMENT_KINDS)[number];
  /** The type of a scalar, or of a buffer's elements. */
  readonly type: ElementType;
  /** A scalar's value, a struct's fields, or the values that repeat throughout a buffer. */
  readonly value: string;
  readonly length: string;
  readonly fill: (typeof BUFFER_FILLS)[number];
}

/** The launch of one kernel as typed, so that incomplete input is saved too. */
export interface LaunchForm {
  readonly kernel: string;
  readonly grid: string;
  readonly block: string;
  /** Empty for the kernel's default. */
  readonly cluster: string;
  readonly sharedBytes: string;
  readonly sanitize: boolean;
  readonly arguments: readonly ArgumentForm[];
}

/** The default thread count and integer argument. Buffers have its square, for matrix kernels. */
const DEFAULT_SIZE = 64;
const DEFAULT_DYNAMIC_SHARED_BYTES = 128 * 1024;

export function createArgumentForm(fields: Partial<ArgumentForm>): ArgumentForm {
  return {
    kind: 'buffer',
    type: 'f32',
    value: '1',
    length: `${DEFAULT_SIZE ** 2}`,
    fill: 'zeros',
    ...fields,
  };
}

/** Returns `savedForm`, with defaults for all that is missing or no longer matches `signature`. */
export function completeLaunchForm(
  signature: FormSignature,
  savedForm?: Partial<LaunchForm>,
): LaunchForm {
  const { name, parameters, requiredBlock, maxBlock, requiredCluster } = signature;
  return {
    kernel: name,
    grid: requiredCluster?.join(', ') ?? '1',
    block: (requiredBlock ?? maxBlock)?.join(', ') ?? `${DEFAULT_SIZE}`,
    cluster: '',
    sharedBytes: `${signature.usesDynamicShared ? DEFAULT_DYNAMIC_SHARED_BYTES : 0}`,
    sanitize: true,
    ...savedForm,
    arguments: parameters.map((parameter, index) => {
      const savedArgument = savedForm?.arguments?.[index];
      return savedArgument && isCompatible(savedArgument, parameter)
        ? savedArgument
        : createDefaultArgument(parameter);
    }),
  };
}

function getDefaultKind({
  scalarType,
  hasPointerSize,
  pointers,
}: FormParameter): ArgumentForm['kind'] {
  if (hasPointerSize && pointers.length > 0) return 'buffer';
  return scalarType ? 'scalar' : 'struct';
}

function createDefaultBuffer(pointer: FormPointer | undefined): ArgumentForm {
  return createArgumentForm({
    type: pointer?.elementType ?? 'f32',
    fill: pointer?.isRead ? 'range' : 'zeros',
  });
}

/** Returns struct fields with a buffer for each pointer, and zeros between them. */
function createDefaultFields(pointers: readonly FormPointer[]): string {
  const fields: string[] = [];
  for (const pointer of pointers) {
    while (fields.length * POINTER_SIZE < pointer.fieldOffset) fields.push('u64 0');
    const { type, length, fill } = createDefaultBuffer(pointer);
    fields.push(`${type}[${length}] ${fill}`);
  }
  return fields.join(', ');
}

export function createDefaultArgument(
  parameter: FormParameter,
  kind = getDefaultKind(parameter),
): ArgumentForm {
  const { size, scalarType, pointers } = parameter;
  if (kind === 'buffer') return createDefaultBuffer(pointers[0]);
  if (kind === 'struct' || !scalarType)
    return createArgumentForm({ kind: 'struct', value: createDefaultFields(pointers) });
  const value = isFloatType(scalarType) ? 2 : size === 1 ? 1 : DEFAULT_SIZE;
  return createArgumentForm({ kind, type: scalarType, value: `${value}` });
}

export function listArgumentKinds({ scalarType, hasPointerSize }: FormParameter) {
  return ARGUMENT_KINDS.filter(
    (kind) => ({ scalar: scalarType, buffer: hasPointerSize, struct: true })[kind],
  );
}

function isCompatible({ kind, type }: ArgumentForm, parameter: FormParameter): boolean {
  const hasMatchingSize = kind !== 'scalar' || getElementSize(type) === parameter.size;
  return listArgumentKinds(parameter).includes(kind) && hasMatchingSize;
}

/** Validates a launch from a link. */
export function isLaunchForm(value: unknown): value is LaunchForm {
  const form: Partial<LaunchForm> = Object(value);
  return (
    [form.kernel, form.grid, form.block, form.cluster, form.sharedBytes].every(isString) &&
    typeof form.sanitize === 'boolean' &&
    Array.isArray(form.arguments) &&
    form.arguments.every(isArgumentForm)
  );
}

function isArgumentForm(value: unknown): boolean {
  const form: ArgumentForm = Object(value);
  return (
    ARGUMENT_KINDS.includes(form.kind) &&
    BUFFER_FILLS.includes(form.fill) &&
    isElementType(form.type) &&
    [form.value, form.length].every(isString)
  );
}

const isString = (value: unknown) => typeof value === 'string';
