import { assertModule, is, type FunctionDeclaration, type Module } from '@ptx/ast';
import { describeArgument } from '../describe-argument.ts';
import { searchDepthFirst } from '../graph/search.ts';
import { buildCallEdges } from './call-edges.ts';
import { collectSymbols } from './symbols.ts';

/** Selects functions. The default is every function that has a body. */
export interface Selection {
  /** Only the kernels or functions with this name, or these names. */
  readonly kernel?: string | readonly string[] | undefined;
  /** If true, also selects the transitive callees of `kernel`. */
  readonly callees?: boolean | undefined;
}

/** Returns the selected function definitions in source order. */
export function selectFunctions(
  module: Module,
  { kernel, callees }: Selection = {},
): FunctionDeclaration[] {
  assertModule(module);
  const defined = module.items.filter(
    (item): item is FunctionDeclaration =>
      item.type === 'FunctionDeclaration' && item.body !== null,
  );
  if (kernel === undefined) return defined;
  const named = new Set(typeof kernel === 'string' ? [kernel] : kernel);
  const selected = callees ? addCallees(module, named) : named;
  return defined.filter(({ id }) => selected.has(id.name));
}

/** Validates the `module` and `fn` parameters of a public function. */
export function assertFunction(module: Module, fn: FunctionDeclaration): void {
  assertModule(module);
  if (is(fn, 'FunctionDeclaration')) return;
  throw new TypeError(
    `fn must be a FunctionDeclaration, received ${describeArgument(fn)}; selectFunctions finds one by name`,
  );
}

function addCallees(module: Module, names: ReadonlySet<string>): Set<string> {
  const { functions } = collectSymbols(module);
  const roots = functions.filter(({ name }) => names.has(name)).map(({ index }) => index);
  const { preorder } = searchDepthFirst(buildCallEdges(functions).callees, roots);
  return new Set(preorder.flatMap((vertex) => functions[vertex]?.name ?? []));
}
