import { assertModule, type Module, type Span } from '@ptx/ast';
import { getLaterVersion, isAvailable, isDeprecationInEffect, listTargets } from '@ptx/isa-table';
import type { Availability, Retirement, Target } from '@ptx/isa-table';
import type { CheckCode } from './diagnostic.ts';
import { assertOptions, type CheckOptions } from './options.ts';
import { runRules, type RequirementCollector } from './rule-runner.ts';
import type { FeatureRequirement } from './rule.ts';
import { rules } from './rules/index.ts';

/** A feature that a module uses, what it needs, and where it is first used. */
export interface Reason extends Availability, Span {
  /** Formatted for a message, as in `` `wgmma.fence` ``. */
  readonly feature: string;
}

/** The PTX version and the targets that a module requires. */
export interface Requirements {
  /** The lowest `.version` that has the module's target and all that it uses. */
  readonly version: string;
  /** The architectures that have all that it uses, in the order of their numbers. */
  readonly targets: readonly string[];
  /** The features that need `version` itself. */
  readonly versionReasons: readonly Reason[];
  /** The features that rule out the most targets: those that no other one implies. */
  readonly targetReasons: readonly Reason[];
  /** Every feature with a need, in source order. */
  readonly needs: readonly Reason[];
  /** The features that are removed starting at their `version`, for their `targets` or for all. */
  readonly removals: readonly Reason[];
  /** False when needs may be missing: the module has other errors, or is newer than the table. */
  readonly complete: boolean;
}

const FIRST_VERSION = '1.0';
const RESOURCE_LIMIT_CODES: readonly CheckCode[] = [
  'shared-memory-limit',
  'constant-memory-limit',
  'register-limit',
  'parameters-too-large',
];

/**
 * Finds the lowest version and the targets that a module's code can be assembled for, regardless of its
 * header. Unknown instructions add no need; `check` reports them.
 *
 * @throws RangeError if `options` names a version or a target that does not exist.
 *
 * @example
 * ```ts
 * import { requirements } from '@ptx/checker';
 * import { parse } from '@ptx/parser';
 *
 * const module = parse('.version 8.0 .target sm_90 .entry k() { barrier.cluster.wait; }');
 * const { version, targets } = requirements(module);
 * console.log(version, targets[0]);
 * ```
 * ```text
 * 7.8 sm_90
 * ```
 */
export function requirements(module: Module, options: CheckOptions = {}): Requirements {
  assertModule(module);
  assertOptions(options);
  const collector = new Collector();
  const { context } = runRules(rules, module.items, module.source, options, collector);
  const needs = [...collector.needs.values()].sort((a, b) => a.start - b.start);
  const removals = [...collector.removals.values()];
  const version = getHighestVersion(needs);
  const isUsable = (target: Target): boolean => {
    const platform = { version: getLaterVersion(version, target.version), target: target.name };
    return (
      !collector.exceedsLimit &&
      needs.every((need) => isAvailable(need, platform)) &&
      !removals.some((removal) => isDeprecationInEffect(removal, platform))
    );
  };
  return {
    version,
    targets: listTargets()
      .filter(isUsable)
      .map(({ name }) => name),
    versionReasons: needs.filter((need) => need.version === version && version !== FIRST_VERSION),
    targetReasons: selectMostRestrictive(needs),
    needs,
    removals: removals.map((removal) => toReason(removal, removal)),
    complete: !context.header.isNewer && !collector.hasError && !context.unparsedRegions.exist,
  };
}

class Collector implements RequirementCollector {
  readonly needs = new Map<string, Reason>();
  readonly removals = new Map<string, Retirement & Span>();
  hasError = false;
  /** True if the module exceeds a resource limit on every target that has its instructions. */
  exceedsLimit = false;
  /** Rules pass the same object for each use, which saves making its key. */
  private readonly seen = new WeakSet<FeatureRequirement>();

  addError(code: CheckCode): void {
    this.exceedsLimit ||= RESOURCE_LIMIT_CODES.includes(code);
    this.hasError = true;
  }

  addRequirement(span: Span, need: FeatureRequirement): void {
    if (this.seen.has(need)) return;
    this.seen.add(need);
    const isTrivial = need.version === FIRST_VERSION && need.targets.length === 0;
    const key = getKey(need);
    if (!isTrivial && !this.needs.has(key)) this.needs.set(key, toReason(span, need));
  }

  addDeprecation({ start, end }: Span, retirement: Retirement): void {
    const key = getKey(retirement);
    if (retirement.kind !== 'removed' || this.removals.has(key)) return;
    this.removals.set(key, { ...retirement, start, end });
  }
}

function getKey({ feature, version, targets }: FeatureRequirement): string {
  return `${feature} ${version} ${targets.join()}`;
}

function toReason({ start, end }: Span, { feature, version, targets }: FeatureRequirement): Reason {
  return { feature, version, targets, start, end };
}

function getHighestVersion(needs: readonly FeatureRequirement[]): string {
  return needs.reduce((version, need) => getLaterVersion(version, need.version), FIRST_VERSION);
}

/** Returns the requirements whose target set has no other one's as a proper subset. */
function selectMostRestrictive(needs: readonly Reason[]): Reason[] {
  const all = listTargets();
  const sets = new Map<string, readonly Target[]>();
  const getTargetSet = (need: Reason): readonly Target[] => {
    const key = need.targets.join();
    const set = sets.get(key) ?? all.filter(({ name }) => isAvailable(need, { target: name }));
    sets.set(key, set);
    return set;
  };
  const limiting = needs.filter((need) => getTargetSet(need).length < all.length);
  const isProperSubset = (inner: readonly Target[], outer: readonly Target[]): boolean =>
    inner.length < outer.length && inner.every((target) => outer.includes(target));
  return limiting.filter(
    (need) => ![...sets.values()].some((set) => isProperSubset(set, getTargetSet(need))),
  );
}
