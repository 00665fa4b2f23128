import type { PtxVersion } from '../types.ts';

// Each entry is `PTX version=CUDA release`. Versions 1.5 and 5.1 had no CUDA release.
const RELEASES = `1.0=1.0 1.1=1.1 1.2=2.0 1.3=2.1 1.4=2.2 1.5= 2.0=3.0 2.1=3.1 2.2=3.2 2.3=4.0
3.0=4.1 3.1=5.0 3.2=5.5 4.0=6.0 4.1=6.5 4.2=7.0 4.3=7.5 5.0=8.0 5.1= 6.0=9.0 6.1=9.1 6.2=9.2 6.3=10.0
6.4=10.1 6.5=10.2 7.0=11.0 7.1=11.1 7.2=11.2 7.3=11.3 7.4=11.4 7.5=11.5 7.6=11.6 7.7=11.7 7.8=11.8
8.0=12.0 8.1=12.1 8.2=12.2 8.3=12.3 8.4=12.4 8.5=12.5 8.6=12.7 8.7=12.8 8.8=12.9 9.0=13.0 9.1=13.1
9.2=13.2 9.3=13.3 9.4=13.4 9.5=13.5`;

/** The newest PTX version that the table covers. */
export const latestVersion = '9.5';

export const FIRST_VERSION = '1.0';

let versions: readonly PtxVersion[] | undefined;

/** Returns every PTX version, oldest first. */
export function listVersions(): readonly PtxVersion[] {
  return (versions ??= RELEASES.split(/\s/).map((release) => ({
    version: release.slice(0, 3),
    cuda: release.slice(4) || null,
  })));
}

/** Returns the release data of `version`, such as `8.7`. */
export function lookupVersion(version: string): PtxVersion | undefined {
  return listVersions().find((candidate) => candidate.version === version);
}

/** Returns a negative number if `a` is earlier than `b`, a positive one if later, and 0 if equal. */
export function compareVersions(a: string, b: string): number {
  return parseInt(a, 10) - parseInt(b, 10) || getMinorVersion(a) - getMinorVersion(b);
}

function getMinorVersion(version: string): number {
  return Number(version.split('.')[1] ?? 0);
}

/** Returns the later of two versions. An `undefined` first argument counts as the earlier. */
export function getLaterVersion(first: string | undefined, second: string): string {
  return first === undefined || compareVersions(first, second) < 0 ? second : first;
}

/** Whether `version` is defined and earlier than `otherVersion`. */
export function isVersionBefore(version: string | undefined, otherVersion: string): boolean {
  return version !== undefined && compareVersions(version, otherVersion) < 0;
}

/**
 * Whether ptxas accepts `version` in `.version`. It looks up `major * 10 + minor`, so it accepts
 * `7.10` because `8.0` exists, although `7.10` does not enable the features of `8.0`.
 */
export function isSupportedVersion(version: string): boolean {
  return lookupVersion(normalizeVersion(version)) !== undefined;
}

/** Whether `version` is defined and was released after `latestVersion`. */
export function isFutureVersion(version: string | undefined): boolean {
  return version !== undefined && compareVersions(normalizeVersion(version), latestVersion) > 0;
}

function normalizeVersion(version: string): string {
  return ((parseInt(version, 10) * 10 + getMinorVersion(version)) / 10).toFixed(1);
}
