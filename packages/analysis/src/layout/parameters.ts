import type { FunctionDeclaration, Module, Parameter, Statement } from '@ptx/ast';
import { build } from '@ptx/ast';
import { getLegacyTraits, lookupTarget } from '@ptx/isa-table';
import { assertFunction } from '../calls/selection.ts';
import { summarizeHeader, type Header } from './header.ts';
import { alignUp, computeStorageLayout, type Layout } from './variables.ts';

/** The layout of one parameter. */
export interface PlacedParameter extends Layout {
  /** A synthesized node for a kernel before PTX 1.4, which declares its parameters in its body. */
  readonly parameter: Parameter;
  readonly name: string;
  /** The byte offset in the parameter buffer. */
  readonly offset: number;
}

/** The layout of a function's parameter buffer. */
export interface ParameterLayout {
  readonly parameters: readonly PlacedParameter[];
  /** The end of the last parameter: there is no tail padding. */
  readonly size: number;
}

/** Before sm_90, a larger parameter buffer starts at another constant-bank address. */
const MAX_SMALL_BUFFER_SIZE = 4352;

/**
 * The size, alignment and offset of each parameter of a function of `module`. Those of a kernel
 * are the cubin's, for the module's target or the one given.
 */
export function parameterLayout(
  module: Module,
  fn: FunctionDeclaration,
  { target }: { readonly target?: string | undefined } = {},
): ParameterLayout {
  assertFunction(module, fn);
  if (target !== undefined && !lookupTarget(target))
    throw new RangeError(`options.target must be a known target, received '${target}'`);
  const header = summarizeHeader(module.items);
  return computeFunctionLayout({ ...header, target: target ?? header.target }, fn);
}

export function computeFunctionLayout(
  { version, target }: Header,
  fn: FunctionDeclaration,
): ParameterLayout {
  if (fn.kind === 'func') return layOutParameters(fn.parameters);
  const inBody =
    !fn.hasParameterList &&
    getLegacyTraits({ version: version ?? undefined }).declaresParametersInBody;
  const parameters = inBody
    ? (fn.body?.statements ?? []).flatMap(collectBodyParameters)
    : fn.parameters;
  const unaligned = layOutParameters(parameters);
  const architecture = target === null ? undefined : lookupTarget(target);
  return architecture
    ? layOutParameters(parameters, getBufferAddress(architecture.number, unaligned.size))
    : unaligned;
}

/**
 * Returns the constant-bank address of a kernel's parameters. ptxas aligns the address, not the
 * offset, so an alignment above 16 produces different offsets on each architecture.
 */
function getBufferAddress(architecture: number, size: number): number {
  if (architecture >= 100) return 0x380;
  if (architecture >= 90) return 0x210;
  return size > MAX_SMALL_BUFFER_SIZE ? 0x1a80 : 0x160;
}

export function layOutParameters(parameters: readonly Parameter[], start = 0): ParameterLayout {
  let end = 0;
  const placed = parameters.map((parameter): PlacedParameter => {
    const { size, align } = computeStorageLayout(parameter, parameter.dimensions);
    const offset = alignUp(start + end, align) - start;
    end = offset + (size ?? 0);
    return { parameter, name: parameter.id.name, size, align, offset };
  });
  return { parameters: placed, size: end };
}

function collectBodyParameters(statement: Statement): Parameter[] {
  if (statement.type === 'Block') return statement.statements.flatMap(collectBodyParameters);
  if (statement.type !== 'VariableDeclaration' || statement.space !== 'param') return [];
  const { align, vector, dataType } = statement;
  return statement.declarators.map(({ id, dimensions }) =>
    build.parameter(id.name, { align, vector, dataType, dimensions }),
  );
}
