import { assertModule, build, cloneNode, type Module, type ModuleItem } from '@ptx/ast';
import { getLaterVersion, lookupTarget, readHeader } from '@ptx/isa-table';
import { targetSatisfies, type Platform } from '@ptx/isa-table';
import { describeValue } from '../describe-value.ts';
import { RewriteError } from '../error.ts';
import { collectErrors, createRewriteError, filterNewErrors } from '../header/errors.ts';
import { isHeaderDirective, parseVersion } from '../header/platform.ts';
import { findMinimumTarget } from '../header/upgrade-header.ts';
import { collectDebugNames } from '../names/debug-names.ts';
import { declareBeforeUse } from '../names/declaration-order.ts';
import { addDeclaredNames, getRangeSize, NameSet } from '../names/name-set.ts';
import { zeroDanglingReferences } from '../prune.ts';
import { convertToPlatform, mergeHeaderSettings, type NamedModule } from './header.ts';
import { FileTable, isDwarfData } from './line-info.ts';
import { hasDebugConflict, renameConflicts } from './separate-names.ts';
import { collectLinkSymbols, describeMismatch, getSymbolSize, removeSymbols } from './symbols.ts';
import type { LinkSymbol } from './symbols.ts';

/** The options of {@link linkModules}. */
export interface LinkOptions {
  /** The name of each module in error messages, such as its path. Defaults to `module 1` and so on. */
  readonly names?: readonly string[] | undefined;
}

/** The declaration that a symbol with linkage resolves to. */
interface Resolution {
  readonly symbol: LinkSymbol;
  readonly input: NamedModule;
}

/**
 * Merges modules into one. `.extern` declarations resolve to definitions, `.weak` and `.common`
 * duplicates merge, conflicting private names get a suffix, and the header is the lowest one that
 * covers all inputs. An `.extern` that no input defines remains.
 *
 * @throws {@link RewriteError} if a symbol is defined twice or with different types, or if no
 * header preserves the semantics of all inputs.
 *
 * @example
 * ```ts
 * import { parse } from '@ptx/parser';
 * import { getModuleSymbols, linkModules } from '@ptx/rewrite';
 *
 * const caller = parse('.version 7.0 .target sm_75 .extern .func f(); .entry k() { call f; }');
 * const library = parse('.version 8.0 .target sm_80 .visible .func f() { ret; }');
 * console.log([...getModuleSymbols(linkModules([caller, library]))].join(' '));
 * ```
 * ```text
 * f k
 * ```
 */
export function linkModules(modules: readonly Module[], { names = [] }: LinkOptions = {}): Module {
  if (!Array.isArray(modules) || modules.length === 0) {
    throw new TypeError(`modules must be a non-empty array, received ${describeValue(modules)}`);
  }
  const inputs = modules.map((module: Module, index): NamedModule => {
    assertModule(module);
    return { name: names[index] ?? `module ${index + 1}`, module };
  });
  const platform = mergePlatforms(inputs);
  const { addressSize, options } = mergeHeaderSettings(inputs);
  const resolutions = resolveSymbols(inputs);

  // The primary input keeps its source text, its file indices and its DWARF data.
  const primary = inputs.find(({ module }) => module.items.some(isDwarfData)) ?? inputs[0]!;
  const usedNames = new NameSet();
  for (const { module } of inputs) addDeclaredNames(usedNames, module);
  const symbolNames = new NameSet();
  for (const name of resolutions.keys()) symbolNames.add(name);
  const files = new FileTable(primary.module.items);
  const debugNames = new Set<string>();

  function prepareInput(input: NamedModule): Module {
    let module = convertToPlatform(input, platform);
    if (input !== primary) module = files.mergeLineInformation(cloneNode(module), usedNames);
    const symbols = collectLinkSymbols(module);
    const isPrivate = (name: string): boolean => symbols.get(name)?.strength === 'private';
    module = renameConflicts(module, usedNames, (binding) => {
      if (hasDebugConflict(binding, debugNames)) return true;
      const { name, scope, kind } = binding;
      if (scope.depth > 0 || kind === 'section-label' || !isPrivate(name)) return false;
      return symbolNames.conflictsWith(name, getRangeSize(binding)) || debugNames.has(name);
    });
    for (const name of collectDebugNames(module)) debugNames.add(name);
    for (const { name, declaration } of collectLinkSymbols(module).values()) {
      symbolNames.add(
        name,
        'declarators' in declaration ? declaration.declarators[0]!.count : null,
      );
    }
    const items = removeSymbols(module.items, (name, isExtern) => {
      const resolution = resolutions.get(name);
      if (!resolution) return false;
      if (resolution.symbol.strength !== 'extern') return isExtern || resolution.input !== input;
      // Repeated variable declarations remain, because the largest alignment applies.
      return resolution.input !== input && 'kind' in resolution.symbol.declaration;
    });
    return { ...module, items };
  }

  const prepared = new Map([[primary, prepareInput(primary)]]);
  const parts = inputs.map((input) => prepared.getOrInsertComputed(input, prepareInput));
  if (readHeader(primary.module).options.includes('debug')) options.push('debug');
  const header = buildHeader(platform, options, addressSize);
  const body = parts.flatMap(({ items }) =>
    items.filter((item) => !isHeaderDirective(item) && !isSectionData(item)),
  );
  const sections = [...prepared.values()].flatMap(({ items }) => items.filter(isSectionData));
  const merged = { ...primary.module, items: header.concat(body, sections) };
  const result = zeroDanglingReferences(declareBeforeUse(merged));
  assertNoNewErrors(result, inputs, primary);
  return result;
}

function isSectionData(item: ModuleItem): boolean {
  return item.type === 'Section' || isDwarfData(item);
}

function mergePlatforms(inputs: readonly NamedModule[]): Platform {
  const headers = inputs.map(({ name, module }) => {
    const { version, target } = readHeader(module);
    if (version && target) return { name, version, target };
    throw new RewriteError(`Cannot link ${name}: it has no \`.version\` or no \`.target\``);
  });
  const targets = [...new Set(headers.map(({ target }) => target))];
  const coversAll = (candidate: string): boolean =>
    targets.every((target) => target === candidate || targetSatisfies(candidate, target));
  const target = targets.find(coversAll) ?? findMinimumTarget(coversAll);
  if (target === undefined) {
    const sources = targets.map(
      (each) => `${each} (${headers.find((header) => header.target === each)!.name})`,
    );
    throw new RewriteError(`No target supports all of ${sources.join(', ')}`);
  }
  const versions = headers.map(({ version }) => version);
  if (!targets.includes(target)) versions.push(lookupTarget(target)!.version);
  return { target, version: versions.reduce((a, b) => getLaterVersion(a, b)) };
}

function buildHeader(
  { version, target }: Platform,
  options: readonly string[],
  addressSize: number | undefined,
): ModuleItem[] {
  const { major, minor } = parseVersion(version!);
  const header = [build.versionDirective(major, minor), build.targetDirective(target!, ...options)];
  return addressSize === undefined ? header : [...header, build.addressSizeDirective(addressSize)];
}

const STRENGTH_RANKS = { private: 0, extern: 1, weak: 2, common: 3, strong: 4 };

function resolveSymbols(inputs: readonly NamedModule[]): Map<string, Resolution> {
  const resolutions = new Map<string, Resolution>();
  const conflicts: string[] = [];
  for (const input of inputs) {
    for (const [name, symbol] of collectLinkSymbols(input.module)) {
      if (symbol.strength === 'private') continue;
      const previous = resolutions.getOrInsert(name, { symbol, input });
      if (previous.input === input) continue;
      const sources = `${previous.input.name} and ${input.name}`;
      const mismatch = describeMismatch(previous.symbol, symbol);
      if (symbol.strength === 'strong' && previous.symbol.strength === 'strong') {
        conflicts.push(`\`${name}\` is defined in both ${sources}`);
      } else if (mismatch) {
        conflicts.push(`\`${name}\` is declared in ${sources} as ${mismatch}`);
      } else if (takesPrecedence(symbol, previous.symbol)) {
        resolutions.set(name, { symbol, input });
      }
    }
  }
  if (conflicts.length === 0) return resolutions;
  const remainder =
    conflicts.length > MAX_LISTED_CONFLICTS
      ? ` (and ${conflicts.length - MAX_LISTED_CONFLICTS} more)`
      : '';
  throw new RewriteError(
    `Cannot link: ${conflicts.slice(0, MAX_LISTED_CONFLICTS).join('; ')}${remainder}`,
  );
}

const MAX_LISTED_CONFLICTS = 10;

function takesPrecedence(symbol: LinkSymbol, previous: LinkSymbol): boolean {
  if (symbol.strength === 'common' && previous.strength === 'common') {
    return getSymbolSize(symbol)! > getSymbolSize(previous)!;
  }
  return STRENGTH_RANKS[symbol.strength] > STRENGTH_RANKS[previous.strength];
}

function assertNoNewErrors(result: Module, inputs: readonly NamedModule[], primary: NamedModule) {
  const errors = collectErrors(result);
  if (errors.length === 0) return;
  const baseline = inputs.flatMap(({ module }, index) =>
    collectErrors(inputs[index] === primary ? module : cloneNode(module)),
  );
  const newErrors = filterNewErrors(errors, baseline);
  if (newErrors.length > 0) {
    throw createRewriteError('The linked module would not assemble', result, newErrors);
  }
}
