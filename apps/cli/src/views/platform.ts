import { latestVersion, listTargets, lookupTarget, lookupVersion } from '@ptx/isa-table';
import { UsageError } from '../framework/index.ts';

/** The options that override a module's header. */
export interface PlatformOptions {
  target?: string;
  ptxVersion?: string;
}

export function validatePlatformOptions({ target, ptxVersion }: PlatformOptions): void {
  if (target !== undefined && !lookupTarget(target)) {
    const names = listTargets().map(({ name }) => name);
    throw new UsageError(`unknown target '${target}'; the targets are ${names.join(', ')}`);
  }
  if (ptxVersion !== undefined && !lookupVersion(ptxVersion)) {
    throw new UsageError(`unknown PTX version '${ptxVersion}'; the latest is ${latestVersion}`);
  }
}
