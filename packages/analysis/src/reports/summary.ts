import type {
  FunctionDeclaration,
  FunctionDirectiveName,
  Linkage,
  Module,
  ModuleItem,
  Parameter,
  PointerAttribute,
  StateSpace,
  Storage,
} from '@ptx/ast';
import {
  collectItemSymbols,
  collectSymbols,
  type FunctionSymbol,
  type Symbols,
  type VariableSymbol,
} from '../calls/symbols.ts';
import { summarizeHeader, type Header } from '../layout/header.ts';
import { computeKernelMemory, type MemoryUse } from '../layout/memory.ts';
import {
  computeFunctionLayout,
  layOutParameters,
  type PlacedParameter,
} from '../layout/parameters.ts';
import { variableLayout, type Layout } from '../layout/variables.ts';

/** A parameter or a result. */
export interface ParameterSummary extends Layout {
  readonly name: string;
  /** Without the first dot: `u64`, `b8[24]`, `v2.f32`. */
  readonly type: string;
  readonly space: StateSpace;
  readonly offset: number;
  /** The state space and alignment that `.ptr` declares for the pointee. */
  readonly pointer: Pick<PointerAttribute, 'space' | 'align'> | null;
}

/** A function, or a kernel. */
export interface FunctionSummary {
  readonly name: string;
  readonly kind: 'entry' | 'func';
  readonly linkage: Linkage | null;
  /** True if it has a body. */
  readonly defined: boolean;
  /** The target of its `.alias` directive. */
  readonly aliasOf: string | null;
  readonly returns: readonly ParameterSummary[];
  readonly parameters: readonly ParameterSummary[];
  /** The end of the last parameter. */
  readonly parameterBytes: number;
  /** Launch bounds and the like, with their values: `{ maxntid: [256, 1, 1] }`. */
  readonly directives: Readonly<Partial<Record<FunctionDirectiveName, readonly number[]>>>;
  readonly instructions: number;
}

/** A kernel that has a body. */
export interface KernelSummary extends FunctionSummary {
  readonly memory: MemoryUse;
}

/** A variable of the module's scope. */
export interface VariableSummary extends Layout {
  /** A range keeps its count: `a<4>`. */
  readonly name: string;
  /** Without the first dot: `u64`, `b8[24]`, `v2.f32`. */
  readonly type: string;
  readonly space: StateSpace;
  readonly linkage: Linkage | null;
  readonly initialized: boolean;
}

/** A module's interface, as JSON-serializable data. A redeclared name is listed once. */
export interface ModuleSummary extends Header {
  readonly kernels: readonly KernelSummary[];
  /** Every `.func`, and kernels that are only declared. */
  readonly functions: readonly FunctionSummary[];
  readonly variables: readonly VariableSummary[];
  readonly counts: {
    readonly kernels: number;
    readonly functions: number;
    readonly variables: number;
    readonly instructions: number;
  };
}

/**
 * Returns the header, kernels, functions and variables of a module, with their layout.
 *
 * @example
 * ```ts
 * import { readFileSync } from 'node:fs';
 * import { summarize } from '@ptx/analysis';
 * import { parse } from '@ptx/parser';
 *
 * const module = parse(readFileSync('examples/ptx/saxpy.ptx', 'utf8'));
 * for (const { name, parameters } of summarize(module).kernels) {
 *   console.log(name, parameters.map(({ type }) => type));
 * }
 * ```
 * ```text
 * saxpy [ 'u32', 'f32', 'u64', 'u64' ]
 * ```
 */
export function summarize(module: Module): ModuleSummary {
  return summarizeSymbols(collectSymbols(module), summarizeHeader(module.items));
}

/**
 * Returns the same result as `summarize`, without retaining function bodies.
 *
 * @param items - The items of a module in source order, as `iterateItems` yields them.
 */
export function summarizeItems(items: Iterable<ModuleItem>): ModuleSummary {
  const directives: ModuleItem[] = [];
  const symbols = collectItemSymbols(
    Iterator.from(items).map((item) => {
      if (item.type.endsWith('Directive')) directives.push(item);
      return item;
    }),
  );
  return summarizeSymbols(symbols, summarizeHeader(directives));
}

function summarizeSymbols(symbols: Symbols, header: Header): ModuleSummary {
  const memories = computeKernelMemory(symbols);
  const kernels: KernelSummary[] = [];
  const functions: FunctionSummary[] = [];
  for (const symbol of symbols.functions) {
    const summary = summarizeFunction(symbol, header);
    const memory = memories.get(symbol);
    if (memory) kernels.push({ ...summary, memory });
    else functions.push(summary);
  }
  const variables = symbols.variables.filter(({ owner }) => owner === null).map(summarizeVariable);
  const counts = {
    kernels: kernels.length,
    functions: functions.length,
    variables: variables.length,
    instructions: symbols.functions.reduce((sum, { instructions }) => sum + instructions, 0),
  };
  return { ...header, kernels, functions, variables, counts };
}

function summarizeFunction(symbol: FunctionSymbol, header: Header): FunctionSummary {
  const { name, declaration, aliasee, instructions } = symbol;
  const { kind, linkage, body } = declaration;
  const layout = computeFunctionLayout(header, declaration);
  return {
    name,
    kind,
    linkage,
    defined: body !== null,
    aliasOf: aliasee?.name ?? null,
    returns: layOutParameters(declaration.returns).parameters.map(summarizeParameter),
    parameters: layout.parameters.map(summarizeParameter),
    parameterBytes: layout.size,
    directives: summarizeDirectives(declaration),
    instructions,
  };
}

function summarizeDirectives({ directives }: FunctionDeclaration): FunctionSummary['directives'] {
  return Object.fromEntries(
    directives
      .filter((directive) => directive.type === 'FunctionDirective')
      .map(({ name, values }) => [name, values]),
  );
}

function summarizeParameter(placed: PlacedParameter): ParameterSummary {
  const { parameter, name, size, align, offset } = placed;
  const { space, pointer, dimensions } = parameter;
  return {
    name,
    type: formatType(parameter, dimensions),
    space,
    size,
    align,
    offset,
    pointer: pointer && { space: pointer.space, align: pointer.align },
  };
}

function summarizeVariable({ name, declaration, declarator }: VariableSymbol): VariableSummary {
  return {
    name: declarator.count === null ? name : `${name}<${declarator.count}>`,
    type: formatType(declaration, declarator.dimensions),
    space: declaration.space,
    linkage: declaration.linkage,
    ...variableLayout(declaration, declarator),
    initialized: declarator.initializer !== null,
  };
}

function formatType({ vector, dataType }: Storage, dimensions: Parameter['dimensions']): string {
  const sizes = dimensions.map((size) => `[${size ?? ''}]`).join('');
  return (vector === null ? '' : `v${vector}.`) + dataType + sizes;
}
