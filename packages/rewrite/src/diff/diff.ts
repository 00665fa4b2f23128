import {
  assertModule,
  createLineIndex,
  type LineIndex,
  type Module,
  type ModuleItem,
} from '@ptx/ast';
import { print } from '@ptx/printer';
import { RewriteError } from '../error.ts';
import { rename } from '../names/rename.ts';
import { getDeclaredSymbols } from '../tree.ts';
import { compareListings, type DiffSide } from './compare.ts';
import { findLayoutChanges } from './layout.ts';
import { createListing, StringInterner } from './listing.ts';
import { splitIntoParts } from './parts.ts';
import type { Difference, DiffOptions } from './types.ts';

/**
 * Returns the differences between two modules by function and variable, or `[]` if they are the
 * same program. Ignores layout, comments, debug information, local names, and the order of
 * declarations unless it changes the layout of shared or constant memory.
 *
 * @throws RangeError if `options.context` is not a non-negative integer.
 *
 * @example
 * ```ts
 * import { parse } from '@ptx/parser';
 * import { diff } from '@ptx/rewrite';
 *
 * const parseKernel = (body: string) => parse(`.entry k() { ${body} }`);
 * const [difference] = diff(parseKernel('ret;'), parseKernel('trap;'), { context: 0 });
 * for (const { change, text } of difference!.hunks[0]!.lines) console.log(change, text.trim());
 * ```
 * ```text
 * removed ret;
 * added trap;
 * ```
 */
export function diff(old: Module, next: Module, { context = 3 }: DiffOptions = {}): Difference[] {
  assertModule(old);
  assertModule(next);
  if (!(context >= 0))
    throw new RangeError(`options.context must be a non-negative integer, received ${context}`);
  const oldParts = splitIntoParts(old);
  const newParts = splitIntoParts(matchModuleRegisters(old, next));
  const [oldLayout, newLayout] = findLayoutChanges(old, next);
  oldParts.set(null, { kind: 'header', items: oldParts.get(null)!.items.concat(oldLayout) });
  newParts.set(null, { kind: 'header', items: newParts.get(null)!.items.concat(newLayout) });
  const [getOldLineNumber, getNewLineNumber] = [createLineLookup(old), createLineLookup(next)];
  const differences: Difference[] = [];
  for (const name of new Set([...oldParts.keys(), ...newParts.keys()])) {
    const [before, after] = [oldParts.get(name), newParts.get(name)];
    if (before && after && haveEqualText(before.items, after.items)) continue;
    const shapes = new StringInterner();
    const hunks = compareListings(
      { ...createListing(before?.items ?? [], shapes), getLineNumber: getOldLineNumber },
      { ...createListing(after?.items ?? [], shapes), getLineNumber: getNewLineNumber },
      context,
    );
    if (hunks.length === 0) continue;
    const change = !before ? 'added' : after ? 'changed' : 'removed';
    differences.push({ kind: (after ?? before)!.kind, name, change, hunks });
  }
  return differences;
}

/** Fast path: most functions of two builds have identical text. */
function haveEqualText(old: readonly ModuleItem[], next: readonly ModuleItem[]): boolean {
  return (
    old.length === next.length && old.every((item, index) => print(item) === print(next[index]!))
  );
}

/** Renames the module-scope registers (early PTX) of `next` to those of `old`, in order. */
function matchModuleRegisters(old: Module, next: Module): Module {
  const [oldNames, newNames] = [getModuleRegisters(old), getModuleRegisters(next)];
  const isSameSet = new Set([...oldNames, ...newNames]).size === oldNames.length;
  if (isSameSet || oldNames.length !== newNames.length) return next;
  try {
    return rename(next, new Map(newNames.map((name, index) => [name, oldNames[index]!])));
  } catch (error) {
    if (error instanceof RewriteError) return next;
    throw error;
  }
}

function getModuleRegisters({ items }: Module): string[] {
  return items.flatMap((item) =>
    item.type === 'VariableDeclaration' && item.space === 'reg' ? getDeclaredSymbols(item) : [],
  );
}

function createLineLookup({ source }: Module): DiffSide['getLineNumber'] {
  let lines: LineIndex | undefined;
  return (offset) =>
    offset < 0 ? null : (lines ??= createLineIndex(source)).positionAt(offset).line;
}
