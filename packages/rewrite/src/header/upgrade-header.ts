import type { Module } from '@ptx/ast';
import { requirements } from '@ptx/checker';
import { getLaterVersion, isAvailable, listTargets, readHeader } from '@ptx/isa-table';
import { targetSatisfies, type Availability } from '@ptx/isa-table';
import { declareBeforeUse } from '../names/declaration-order.ts';
import {
  collectErrors,
  createRewriteError,
  filterNewErrors,
  isUnmetRequirement,
} from './errors.ts';
import { setPlatform } from './platform.ts';
import { findSemanticChanges } from './semantic-changes.ts';

/** Which of `.version` and `.target` may be raised for inserted code. */
export type Raise = 'both' | 'version' | 'none';

/**
 * Returns `edited` with the minimum header that its code requires, and with each symbol declared
 * before its first use.
 *
 * @throws {@link RewriteError} if `edited` has an error that `original` does not.
 */
export function validateAndUpgrade(original: Module, edited: Module, raise: Raise): Module {
  const editedErrors = collectErrors(edited);
  if (editedErrors.length === 0) return edited;
  const baseline = collectErrors(original);
  let errors = filterNewErrors(editedErrors, baseline);
  if (errors.length === 0) return edited;
  let result = declareBeforeUse(edited);
  if (result !== edited) errors = filterNewErrors(collectErrors(result), baseline);
  if (raise !== 'none' && errors.some(isUnmetRequirement)) {
    result = upgradeHeader(result, raise);
    const { target } = readHeader(result);
    const changes = findSemanticChanges(edited, target);
    if (changes.length > 0) {
      throw createRewriteError(`The inserted code requires ${target}`, edited, changes);
    }
    errors = filterNewErrors(collectErrors(result), baseline);
  }
  if (errors.length === 0) return result;
  throw createRewriteError('The edited module would not assemble', result, errors);
}

function upgradeHeader(module: Module, raise: Raise): Module {
  const header = readHeader(module);
  const { needs, version } = requirements(module);
  const target = raise === 'both' ? findRaisedTarget(header.target, needs) : undefined;
  const minVersion = target === undefined ? version : requirements(module, { target }).version;
  return setPlatform(module, { target, version: getLaterVersion(header.version, minVersion) });
}

/** Returns `undefined` if `current` already meets `needs`, or if no superset of it does. */
function findRaisedTarget(current: string | undefined, needs: readonly Availability[]) {
  const satisfiesRequirements = (target: string) =>
    needs.every((need) => isAvailable(need, { target }));
  if (current === undefined || satisfiesRequirements(current)) return undefined;
  return findMinimumTarget((name) => targetSatisfies(name, current) && satisfiesRequirements(name));
}

/** Returns the oldest target that `isSufficient` accepts, preferring `sm_100f` to `sm_100a`. */
export function findMinimumTarget(isSufficient: (target: string) => boolean): string | undefined {
  const candidates = listTargets()
    .map(({ name }) => name)
    .filter(isSufficient);
  const family = candidates[0]?.replace(/a$/, 'f');
  return candidates.find((name) => name === family) ?? candidates[0];
}
