import type { ModuleItem } from '@ptx/ast';
import { getLaterVersion, isFutureTarget, isFutureVersion } from '@ptx/isa-table';
import { isSupportedVersion, lookupTarget, readHeader } from '@ptx/isa-table';
import type { ModuleHeader, Platform } from '@ptx/isa-table';

/** The header of a module, in which `version` and `target` include the caller's overrides. */
export interface Header extends ModuleHeader {
  readonly overrides: Platform;
  /** True if the version or the target is newer than the ISA table. */
  readonly isNewer: boolean;
}

export function resolveHeader(items: readonly ModuleItem[], overrides: Platform): Header {
  const header = readHeader(items);
  const { version = header.version, target = header.target } = overrides;
  const isNewer = isFutureVersion(version) || isFutureTarget(target);
  return { ...header, version, target, overrides, isNewer };
}

/**
 * Returns the platform that features are checked against. An unknown version or target sets no
 * limit, and a version that predates the target is raised: each already has its own error.
 */
export function getPlatform(header: Header, targetName = header.target): Platform {
  const target = lookupTarget(targetName ?? '');
  const version = header.version && isSupportedVersion(header.version) ? header.version : undefined;
  const isRaised = version && target && header.overrides.target === undefined;
  return {
    version: isRaised ? getLaterVersion(version, target.version) : version,
    target: target?.name,
  };
}
