import type * as ast from '../nodes/index.ts';
import type { NameInput } from './inputs.ts';
import { toName } from './operands.ts';

/** A module of `items`. */
export function module(items: readonly ast.ModuleItem[]): ast.Module {
  return { type: 'Module', start: -1, end: -1, source: '', items };
}

/** `.version 8.7`. */
export function versionDirective(major: number, minor: number): ast.VersionDirective {
  return { type: 'VersionDirective', start: -1, end: -1, major, minor };
}

/** `.target sm_90a, debug`. */
export function targetDirective(...names: string[]): ast.TargetDirective {
  return { type: 'TargetDirective', start: -1, end: -1, names };
}

/** `.address_size 64`. */
export function addressSizeDirective(size: number): ast.AddressSizeDirective {
  return { type: 'AddressSizeDirective', start: -1, end: -1, size };
}

/** `.alias alias, aliasee;`. */
export function aliasDirective(alias: NameInput, aliasee: NameInput): ast.AliasDirective {
  return {
    type: 'AliasDirective',
    start: -1,
    end: -1,
    alias: toName(alias),
    aliasee: toName(aliasee),
  };
}

/** `#line 3 "kernel.ptx"`. */
export function lineMarker(
  line: number,
  path: string,
  flags: readonly number[] = [],
): ast.LineMarker {
  return { type: 'LineMarker', start: -1, end: -1, line, path, flags };
}
