import type { FunctionDeclaration, Instruction, Module } from '@ptx/ast';
import { selectFunctions, type Selection } from '../calls/selection.ts';
import { SourceLocator, type SourceLocation } from '../source/locations.ts';
import { matcher } from './pattern.ts';

/** An instruction that a query found. */
export interface Match {
  readonly instruction: Instruction;
  readonly function: FunctionDeclaration;
  /** `null` when no `.loc` comes before it in its function. */
  readonly location: SourceLocation | null;
}

/**
 * Returns the instructions that match a pattern (see `matcher`) or a predicate, in source order.
 *
 * @example
 * ```ts
 * import { readFileSync } from 'node:fs';
 * import { query } from '@ptx/analysis';
 * import { parse } from '@ptx/parser';
 * import { format } from '@ptx/printer';
 *
 * const module = parse(readFileSync('examples/ptx/saxpy.ptx', 'utf8'));
 * for (const match of query(module, 'ld.global')) console.log(format(match.instruction));
 * ```
 * ```text
 * ld.global.f32 %f2, [%rd6];
 * ld.global.f32 %f3, [%rd7];
 * ```
 */
export function query(
  module: Module,
  pattern: string | ((instruction: Instruction) => boolean),
  selection: Selection = {},
): Match[] {
  const isMatch = typeof pattern === 'function' ? pattern : matcher(pattern);
  const locator = new SourceLocator(module);
  const matches: Match[] = [];
  for (const fn of selectFunctions(module, selection)) {
    locator.forEachInstruction(fn, (instruction, location) => {
      if (isMatch(instruction)) matches.push({ instruction, function: fn, location });
    });
  }
  return matches;
}
