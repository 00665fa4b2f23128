import {
  expandAvailability,
  formatAvailability,
  formatTargets,
  isAvailable,
  isDeprecationInEffect,
  lookupTarget,
  mergeAvailabilities,
  type Availability,
  type FormInfo,
  type InstructionInfo,
  type Retirement,
} from '@ptx/isa-table';
import { reactive } from 'vue';

/** The target and version that filter every page of the reference. */
export const selectedPlatform = reactive<{ version?: string; target?: string }>({});

/** Returns the selected target if the selected version predates it, which excludes every feature. */
export function findUnsupportedTarget() {
  const target = lookupTarget(selectedPlatform.target ?? '');
  const isSupported =
    !target || isAvailable({ version: target.version, targets: [] }, selectedPlatform);
  return isSupported ? undefined : target;
}

export function isFeatureAvailable(feature: Availability): boolean {
  return (
    !findUnsupportedTarget() &&
    expandAvailability(feature).some((alternative) => isAvailable(alternative, selectedPlatform))
  );
}

/** A target without a version represents the first version that supports it. */
export function isRemoved({ removal }: InstructionInfo): boolean {
  const { target, version = lookupTarget(target ?? '')?.version } = selectedPlatform;
  return removal !== null && isDeprecationInEffect(removal, { version, target });
}

export function listAvailableForms(
  instruction: InstructionInfo,
  forms: readonly FormInfo[],
): FormInfo[] {
  return isRemoved(instruction) ? [] : forms.filter(isFeatureAvailable);
}

/** Returns a sentence that explains why the selected platform supports none of `forms`. */
export function explainUnavailability(
  instruction: InstructionInfo,
  forms: readonly FormInfo[],
): string {
  if (isRemoved(instruction)) return formatRemoval(instruction.removal!);
  return explainRequirement(forms);
}

/** Returns a sentence with the minimum platforms that support at least one of `features`. */
export function explainRequirement(features: readonly Availability[]): string {
  const target = findUnsupportedTarget();
  if (target) return `\`${target.name}\` requires PTX ${target.version}.`;
  return `Requires ${formatAlternatives(features)}.`;
}

export function formatAlternatives(features: readonly Availability[]): string {
  return formatAvailability(mergeAvailabilities(features.flatMap(expandAvailability)));
}

export function formatRemoval({ kind, version, targets, advice }: Retirement): string {
  const verb = kind === 'removed' ? 'Removed' : 'Deprecated';
  const scope = targets.length > 0 ? ` for ${formatTargets(targets)}` : '';
  return `${verb} in PTX ${version}${scope}${advice ? `; ${advice}` : ''}.`;
}
