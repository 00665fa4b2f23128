import type {
  AddressSizeDirective,
  Module,
  ModuleItem,
  TargetDirective,
  VersionDirective,
} from '@ptx/ast';
import { isArchitectureName } from './facts/targets.ts';
import type { Platform } from './types.ts';

/** The header of a module. It is a `Platform`, so it can be passed wherever one is accepted. */
export interface ModuleHeader extends Platform {
  /** The first `.version`. As in ptxas, `7.10` is later than `7.9` and earlier than `8.0`. */
  readonly version: string | undefined;
  /** The last architecture in `.target`: `sm_90` for `.target sm_80, sm_90`. */
  readonly target: string | undefined;
  /** The distinct `.target` names that are not architectures, such as `debug`. */
  readonly options: readonly string[];
  /** `undefined` without an `.address_size` directive, in which case PTX defaults to 32. */
  readonly addressSize: number | undefined;
  readonly versionDirective: VersionDirective | undefined;
  readonly targetDirectives: readonly TargetDirective[];
  readonly addressSizeDirective: AddressSizeDirective | undefined;
}

/**
 * Reads the version, target, target options and address size of a module. Values are not validated.
 *
 * @param source A module, or any subsequence of its items that includes the header directives.
 *
 * @example
 * ```ts
 * import { readHeader } from '@ptx/isa-table';
 * import { parse } from '@ptx/parser';
 *
 * const { version, target, options } = readHeader(parse('.version 8.0\n.target sm_90, debug'));
 * console.log(version, target, options);
 * ```
 */
export function readHeader(source: Module | Iterable<ModuleItem>): ModuleHeader {
  let versionDirective: VersionDirective | undefined;
  let addressSizeDirective: AddressSizeDirective | undefined;
  const targetDirectives: TargetDirective[] = [];
  for (const item of 'items' in source ? source.items : source) {
    if (item.type === 'VersionDirective') versionDirective ??= item;
    else if (item.type === 'TargetDirective') targetDirectives.push(item);
    else if (item.type === 'AddressSizeDirective') addressSizeDirective ??= item;
  }
  const names = targetDirectives.flatMap((directive) => directive.names);
  return {
    version: versionDirective && `${versionDirective.major}.${versionDirective.minor}`,
    target: names.findLast(isArchitectureName),
    options: [...new Set(names.filter((name) => !isArchitectureName(name)))],
    addressSize: addressSizeDirective?.size,
    versionDirective,
    targetDirectives,
    addressSizeDirective,
  };
}
