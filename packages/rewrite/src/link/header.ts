import type { Module } from '@ptx/ast';
import { describe, readHeader, type Platform } from '@ptx/isa-table';
import { RewriteError } from '../error.ts';
import { createRewriteError } from '../header/errors.ts';
import { DEMOTE_DOUBLES_OPTION, setPlatform, usesDoubles } from '../header/platform.ts';
import { findSemanticChanges } from '../header/semantic-changes.ts';
import { collectModuleInstructions } from '../tree.ts';

/** An input of the linker. */
export interface NamedModule {
  /** Identifies the module in error messages. */
  readonly name: string;
  readonly module: Module;
}

const INDEPENDENT_TEXTURES_OPTION = 'texmode_independent';

/**
 * Returns the address size and the target options that preserve the semantics of every input.
 *
 * @throws {@link RewriteError} if two inputs require different ones.
 */
export function mergeHeaderSettings(inputs: readonly NamedModule[]) {
  const hasOption = (module: Module, option: string) => readHeader(module).options.includes(option);
  const addressSize = getCommonValue(
    inputs,
    '.address_size',
    (module) => readHeader(module).addressSize,
  );
  const options = [
    { option: DEMOTE_DOUBLES_OPTION, isAffected: usesDoubles },
    { option: INDEPENDENT_TEXTURES_OPTION, isAffected: dependsOnTextureMode },
  ].flatMap(({ option, isAffected }) => {
    if (!inputs.some(({ module }) => hasOption(module, option))) return [];
    const getSetting = (module: Module) =>
      isAffected(module) ? hasOption(module, option) : undefined;
    return getCommonValue(inputs, option, getSetting) ? option : [];
  });
  return { addressSize, options };
}

function dependsOnTextureMode(module: Module): boolean {
  if (readHeader(module).options.includes(INDEPENDENT_TEXTURES_OPTION)) return true;
  return collectModuleInstructions(module).some((node) => describe(node)?.category === 'texture');
}

function getCommonValue<T>(
  inputs: readonly NamedModule[],
  setting: string,
  getValue: (module: Module) => T | undefined,
): T | undefined {
  const [first, ...others] = inputs
    .map(({ name, module }) => ({ name, value: getValue(module) }))
    .filter(({ value }) => value !== undefined);
  const other = others.find(({ value }) => value !== first!.value);
  if (!other) return first?.value;
  throw new RewriteError(
    `${setting} is ${first!.value} in ${first!.name} and ${other.value} in ${other.name}`,
  );
}

/**
 * Rewrites an input so that it has the same semantics under the header of `platform`.
 *
 * @throws {@link RewriteError} if that is impossible.
 */
export function convertToPlatform({ name, module }: NamedModule, platform: Platform): Module {
  const changes = readHeader(module).target ? findSemanticChanges(module, platform.target) : [];
  if (changes.length === 0) return setPlatform(module, platform);
  throw createRewriteError(`Cannot use ${name} with ${platform.target}`, module, changes);
}
