import { assertModule } from '@ptx/ast';
import { callGraph, forEachUse, type CallGraph } from '@ptx/analysis';
import type { DataValue, Module, ModuleItem, Node } from '@ptx/ast';
import { RewriteError } from './error.ts';
import { removeSymbols } from './link/symbols.ts';
import { collectDebugSymbols } from './names/debug-names.ts';
import { collectDeclaredNames } from './names/name-set.ts';
import { mapIdentifiers, mapIfChanged, getDeclaredSymbols } from './tree.ts';

/** The options of {@link dropUnused} and {@link extractKernel}. */
export interface DropOptions {
  /** Functions and variables to retain even if no kernel references them. */
  readonly keep?: readonly string[] | undefined;
  /**
   * Also removes unreferenced `.global` and `.const` variables. They are retained by default because
   * the host can access them by name, and nvcc does not mark them `.visible`.
   */
  readonly removeVariables?: boolean | undefined;
}

/**
 * Returns a module with only the named kernels, the variables that the host can access, and the
 * functions and variables that those reference.
 *
 * @throws {@link RewriteError} if `kernel` or `options.keep` has a name that is not in the module.
 *
 * @example
 * ```ts
 * import { readFileSync } from 'node:fs';
 * import { summarize } from '@ptx/analysis';
 * import { parse } from '@ptx/parser';
 * import { extractKernel } from '@ptx/rewrite';
 *
 * const module = parse(readFileSync('fixtures/ptx/calls.release.ptx', 'utf8'));
 * const { kernels, functions } = summarize(extractKernel(module, 'report'));
 * console.log([...kernels, ...functions].map(({ name }) => name));
 * ```
 * ```text
 * [ 'report', '_Z5twicef', '_Z6squaref', 'vprintf', '_Z9fibonaccii' ]
 * ```
 */
export function extractKernel(
  module: Module,
  kernel: string | readonly string[],
  options: DropOptions = {},
): Module {
  assertModule(module);
  const graph = callGraph(module);
  const names = typeof kernel === 'string' ? [kernel] : kernel;
  for (const name of names) {
    const declaration = graph.functions.get(name)?.declaration;
    if (declaration?.kind === 'entry' && declaration.body !== null) continue;
    throw new RewriteError(`The module defines no kernel \`${name}\``);
  }
  return retainReachable(module, graph, names, options);
}

/**
 * Removes the functions and variables that are unreachable from a kernel, from a symbol with
 * `.visible`, `.weak` or `.common` linkage, and from a variable that the host can access.
 *
 * @throws {@link RewriteError} if `options.keep` has a name that the module does not declare.
 */
export function dropUnused(module: Module, options: DropOptions = {}): Module {
  assertModule(module);
  const exported = module.items.filter(isExported).flatMap(getDeclaredSymbols);
  return retainReachable(module, callGraph(module), exported, options);
}

function retainReachable(
  module: Module,
  graph: CallGraph,
  roots: readonly string[],
  { keep = [], removeVariables = false }: DropOptions,
): Module {
  const variables = removeVariables ? [] : module.items.filter(isHostAccessible);
  const allRoots = roots.concat(keep, variables.flatMap(getDeclaredSymbols));
  const requiredNames = findRequiredSymbols(allRoots, graph, module);
  const missingName = keep.find((name) => !requiredNames.has(name));
  if (missingName === undefined) return retainSymbols(module, requiredNames);
  throw new RewriteError(`The module declares no function or variable \`${missingName}\``);
}

function isHostAccessible(item: ModuleItem): boolean {
  if (item.type !== 'VariableDeclaration' || item.linkage === 'extern') return false;
  return item.space === 'global' || item.space === 'const' || item.space === 'tex';
}

export function isExported(item: ModuleItem): boolean {
  if (item.type !== 'FunctionDeclaration' && item.type !== 'VariableDeclaration') return false;
  if (item.linkage === 'extern') return false;
  return item.linkage !== null || (item.type === 'FunctionDeclaration' && item.kind === 'entry');
}

/**
 * An indirect call's pointer may come from the host, so the call requires every function that it
 * can reach, and the variables that contain their addresses.
 */
export function findRequiredSymbols(
  roots: readonly string[],
  graph: CallGraph,
  module: Module,
): Set<string> {
  const referrers = findReferringVariables(module);
  const visitedTargetLists = new Set<readonly string[]>();
  const rootNames = new Set(roots);
  for (;;) {
    const requiredNames = graph.reachableFrom(rootNames);
    const previousSize = rootNames.size;
    for (const name of requiredNames) {
      for (const { indirect, targets } of graph.functions.get(name)?.calls ?? []) {
        if (!indirect || visitedTargetLists.has(targets)) continue;
        visitedTargetLists.add(targets);
        for (const target of targets) {
          rootNames.add(target);
          for (const referrer of referrers.get(target) ?? []) rootNames.add(referrer);
        }
      }
    }
    if (rootNames.size === previousSize) return requiredNames;
  }
}

/** Maps each symbol to the module variables whose initializers reference it. */
function findReferringVariables(module: Module): Map<string, Set<string>> {
  const referrers = new Map<string, Set<string>>();
  for (const item of module.items) {
    if (item.type !== 'VariableDeclaration') continue;
    for (const declarator of item.declarators) {
      forEachUse({ ...item, declarators: [declarator] }, (use) => {
        if (use.type !== 'Identifier') return;
        referrers.set(use.name, (referrers.get(use.name) ?? new Set()).add(declarator.id.name));
      });
    }
  }
  return referrers;
}

export function retainSymbols(module: Module, requiredNames: ReadonlySet<string>): Module {
  const items = removeSymbols(module.items, (name) => !requiredNames.has(name));
  return zeroDanglingReferences({ ...module, items });
}

/** Replaces references to removed symbols in debug sections with 0, as a linker does. */
export function zeroDanglingReferences(module: Module): Module {
  if (collectDebugSymbols(module).size === 0) return module;
  const declared = collectDeclaredNames(module);
  const isDangling = (value: Node): boolean => {
    let hasUndeclaredName = false;
    mapIdentifiers(value, (id) => {
      hasUndeclaredName ||= !declared.has(id.name);
      return id;
    });
    return hasUndeclaredName;
  };
  const zeroDanglingValues = <N extends { readonly values: readonly DataValue[] }>(data: N): N => {
    const values = mapIfChanged(data.values, (value) =>
      typeof value !== 'number' && isDangling(value) ? 0 : value,
    );
    return values === data.values ? data : { ...data, values };
  };
  const items = module.items.map((item) => {
    if (item.type === 'DwarfData') return zeroDanglingValues(item);
    if (item.type !== 'Section') return item;
    const entries = mapIfChanged(item.entries, (entry) =>
      entry.type === 'SectionData' ? zeroDanglingValues(entry) : entry,
    );
    return entries === item.entries ? item : { ...item, entries };
  });
  return { ...module, items };
}
