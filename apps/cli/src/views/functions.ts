import { selectFunctions, type Selection } from '@ptx/analysis';
import type { Module, ModuleItem } from '@ptx/ast';
import { isMangledName } from '@ptx/demangle';
import { demangleNames } from '@ptx/demangle/node';
import { iterateItems, parse, parseOutline } from '@ptx/parser';
import type { Command } from 'commander';
import { InputError, UsageError, type Colors } from '../framework/index.ts';

/** The options that restrict a command to specific functions. */
export interface KernelOptions {
  readonly kernel?: string;
  readonly callees?: boolean;
}

export interface KernelPresence {
  readonly isKernelMissing: boolean;
}

/** Implements `--kernel`. Modules without the kernel are skipped, but at least one must contain it. */
export const kernelSelection = {
  configure: (command: Command): Command =>
    command
      .option('-k, --kernel <name>', 'only this kernel or function, by its PTX, C++ or Rust name')
      .option('--callees', 'with --kernel: also the functions that it can call'),
  validateOptions({ kernel, callees }: KernelOptions): void {
    if (callees && kernel === undefined) throw new UsageError('--callees requires --kernel');
  },
  summarize: ({ isKernelMissing }: KernelPresence): KernelPresence => ({ isKernelMissing }),
  isOverallFailure(summaries: readonly KernelPresence[], { kernel }: KernelOptions): boolean {
    if (summaries.length === 0 || !summaries.every(({ isKernelMissing }) => isKernelMissing))
      return false;
    throw new UsageError(`no kernel or function with a body is named ${kernel}`);
  },
};

/** Resolves `--kernel` to the PTX names of the matching functions in `module`. */
export function resolveKernelSelection(module: Module, { kernel, callees }: KernelOptions) {
  const names =
    kernel === undefined
      ? undefined
      : matchNames(
          selectFunctions(module).map(({ id }) => id.name),
          kernel,
        );
  const selection: Selection = { kernel: names, callees };
  return { selection, isKernelMissing: names?.length === 0 };
}

/**
 * Parses `text` one item at a time, removing the bodies of the functions that `--kernel` excludes.
 * `--callees` depends on the call graph, so it requires the entire tree.
 */
export function streamSelectedItems(text: string, options: KernelOptions) {
  const { kernel, callees } = options;
  if (kernel === undefined) return { items: iterateItems(text), isKernelMissing: false };
  if (!callees) return selectItems(iterateItems(text), matchNames(listDefinedNames(text), kernel));
  const module = parse(text);
  const functions = selectFunctions(module, resolveKernelSelection(module, options).selection);
  return selectItems(
    module.items.values(),
    functions.map(({ id }) => id.name),
  );
}

/** Throws if `items` is empty: a limit on an empty file, such as the output of a failed build step, must not pass. */
export function* requireItems(items: Iterable<ModuleItem>): Generator<ModuleItem> {
  let isEmpty = true;
  for (const item of items) {
    isEmpty = false;
    yield item;
  }
  if (isEmpty) throw new InputError('the file contains no PTX');
}

/** The heap usage of a command that calls `streamSelectedItems`. */
export function getStreamingHeapUsage({ callees }: KernelOptions) {
  return { factor: 3, isStreaming: !callees };
}

function listDefinedNames(text: string): string[] {
  return parseOutline(text).items.flatMap((item) =>
    item.type === 'FunctionOutline' && item.bodySpan ? item.id.name : [],
  );
}

function selectItems(items: IteratorObject<ModuleItem>, names: readonly string[]) {
  const selectedNames = new Set(names);
  const removeExcludedBody = (item: ModuleItem): ModuleItem =>
    item.type === 'FunctionDeclaration' && !selectedNames.has(item.id.name)
      ? { ...item, body: null }
      : item;
  return { items: items.map(removeExcludedBody), isKernelMissing: names.length === 0 };
}

/** Returns the PTX names among `names` that are `requestedName`, or whose demangled form matches it. */
export function matchNames(names: readonly string[], requestedName: string): string[] {
  if (names.includes(requestedName)) return [requestedName];
  return [...demangleNames(names)]
    .filter(
      ([, demangledName]) =>
        demangledName === requestedName || matchesName(demangledName, requestedName),
    )
    .map(([name]) => name);
}

/** `void ns::scale<float>(float*)` matches `scale`, `ns::scale` and `scale<float>`. */
function matchesName(demangledName: string, requestedName: string): boolean {
  const qualifiedName = demangledName.replaceAll('(anonymous namespace)::', '').split('(', 1)[0]!;
  return [qualifiedName, removeTemplateArguments(qualifiedName)].some(
    (name) =>
      name === requestedName ||
      name.endsWith(` ${requestedName}`) ||
      name.endsWith(`::${requestedName}`),
  );
}

function removeTemplateArguments(name: string): string {
  let depth = 0;
  return name.replace(/[<>]|[^<>]+/g, (token) => {
    if (token === '<') depth++;
    const replacement = depth === 0 ? token : '';
    if (token === '>') depth--;
    return replacement;
  });
}

/** Formats `kernel _Z5scalePf`, followed by a line with the demangled name. */
export function formatFunctionHeading(
  { kind, name, demangled }: { kind: 'entry' | 'func'; name: string; demangled: string | null },
  colors: Colors,
): string {
  const heading = `${kind === 'entry' ? 'kernel' : 'function'} ${colors.bold(name)}\n`;
  return demangled === null ? heading : `${heading}  ${colors.cyan(demangled)}\n`;
}

/** Compilers name parameters `<function>_param_<index>`; this returns `param_<index>` for those. */
export function abbreviateParameterName(name: string, functionName: string): string {
  const isAbbreviated = isMangledName(functionName) && name.startsWith(`${functionName}_param_`);
  return isAbbreviated ? name.slice(functionName.length + 1) : name;
}

/** Adds `demangled` to each item: the demangled name, or `null` if it is not mangled. */
export function addDemangledNames<T extends { readonly name: string }>(items: readonly T[]) {
  const demangledNames = demangleNames(items.map(({ name }) => name));
  return items.map((item) =>
    Object.assign({ name: item.name, demangled: demangledNames.get(item.name) ?? null }, item),
  );
}
