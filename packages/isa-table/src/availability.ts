import { formatTargets, listTargets, lookupTarget, targetSatisfies } from './facts/targets.ts';
import { compareVersions, FIRST_VERSION, getLaterVersion } from './facts/versions.ts';
import type { Availability } from './types.ts';

/**
 * Pairs each target of a requirement with the first version in which both the feature and that
 * target exist. A feature of PTX 8.6 for `sm_100f` requires 8.6 on `sm_100a` and 8.8 on `sm_100f`.
 *
 * @returns Alternatives, sorted by version; none is implied by another.
 */
export function expandAvailability({ version, targets }: Availability): Availability[] {
  if (targets.length === 0) return [{ version, targets }];
  const names = listTargets()
    .map(({ name }) => name)
    .filter((name) => targets.some((target) => targetSatisfies(name, target)));
  return mergeAvailabilities(
    names.map((name) => ({
      version: getLaterVersion(lookupTarget(name)?.version, version),
      targets: [name],
    })),
  );
}

/** Groups alternatives by version, and removes each that another implies. */
export function mergeAvailabilities(alternatives: readonly Availability[]): Availability[] {
  const pairs = alternatives.flatMap(({ version, targets }): TargetVersion[] =>
    targets.length > 0 ? targets.map((target) => ({ version, target })) : [{ version }],
  );
  // Of two equivalent pairs, the first is retained.
  const retained = pairs.filter(
    (pair, index) =>
      !pairs.some(
        (other, otherIndex) =>
          isImpliedBy(pair, other) && (otherIndex < index || !isImpliedBy(other, pair)),
      ),
  );
  return [...Map.groupBy(retained, ({ version }) => version)]
    .map(([version, group]) => ({ version, targets: group.flatMap(({ target }) => target ?? []) }))
    .sort((a, b) => compareVersions(a.version, b.version));
}

interface TargetVersion {
  readonly version: string;
  readonly target?: string;
}

function isImpliedBy(pair: TargetVersion, other: TargetVersion): boolean {
  if (compareVersions(other.version, pair.version) > 0) return false;
  if (other.target === undefined || pair.target === undefined) return other.target === undefined;
  // sm_101 satisfies sm_110 and vice versa, but each name must be listed.
  const isRenamed = pair.target.startsWith('sm_110') && other.target.startsWith('sm_101');
  return !isRenamed && targetSatisfies(pair.target, other.target);
}

/**
 * Formats a requirement: `PTX 8.6 on sm_100a; PTX 8.8 on sm_100f`.
 *
 * @param availability One requirement, or the alternatives in `InstructionInfo.availability`.
 * @returns An empty string if every version and target meets the requirement.
 */
export function formatAvailability(availability: Availability | readonly Availability[]): string {
  const alternatives = 'version' in availability ? expandAvailability(availability) : availability;
  return alternatives
    .map(({ version, targets }) =>
      [version === FIRST_VERSION ? '' : `PTX ${version}`, formatTargets(targets)]
        .filter(Boolean)
        .join(' on '),
    )
    .join('; ');
}
