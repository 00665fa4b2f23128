import type { Fix, RelatedSpan, Span } from '@ptx/ast';
import { formatTargets, isAvailable, isDeprecationInEffect, type Retirement } from '@ptx/isa-table';
import { createRelatedSpan, createReplacementFix } from './message-format.ts';
import type { Context, FeatureRequirement } from './rule.ts';
import { findExactSpan } from './spans.ts';

/** Reports a requirement that the platform does not meet, as one error. */
export function reportUnmetRequirement(
  context: Context,
  span: Span,
  requirement: FeatureRequirement,
): void {
  const { feature, version, targets } = requirement;
  const { platform, header } = context;
  const { target } = platform;
  const data = { feature, version, targets };
  if (isAvailable(requirement, { target })) {
    const message = `${feature} needs PTX ${version}; the version is ${header.version}`;
    const details = { ...createVersionFix(context, version), data };
    return context.reportError('needs-version', span, message, details);
  }
  const message = isAvailable(requirement, { version: platform.version })
    ? `${feature} needs ${formatTargets(targets)}; the target is ${target}`
    : `${feature} needs PTX ${version} and ${formatTargets(targets)}; the module is PTX ${header.version} for ${target}`;
  const { targetDirectives, overrides } = header;
  const directive =
    overrides.target === undefined && targetDirectives.length === 1 && targetDirectives[0];
  const related = directive ? [createRelatedSpan(directive, 'The target is set here')] : [];
  context.reportError('needs-target', span, message, { related, data });
}

/** Creates the related span and the fix for a `.version` that is lower than `version`. */
export function createVersionFix(
  { module, header }: Context<never>,
  version: string,
): { related: RelatedSpan[]; fixes: Fix[] } {
  const directive = header.versionDirective;
  if (!directive || header.overrides.version !== undefined) return { related: [], fixes: [] };
  const span = findExactSpan(module, directive, header.version ?? '');
  return {
    related: [createRelatedSpan(directive, 'The version is set here')],
    fixes: [{ ...createReplacementFix(span, version), title: `Raise the version to ${version}` }],
  };
}

/** Reports a feature that is deprecated or removed on the platform. Returns whether it is usable. */
export function reportDeprecation(context: Context, span: Span, deprecation: Retirement): boolean {
  if (!isDeprecationInEffect(deprecation, context.platform)) return true;
  const { feature, version, targets, advice } = deprecation;
  const targetSuffix = targets.length === 0 ? '' : ` for ${formatTargets(targets)}`;
  const suffix = `PTX ${version}${targetSuffix}${advice === null ? '' : `; ${advice}`}`;
  const details = { data: { feature, version, targets } };
  if (deprecation.kind === 'removed') {
    context.reportError('removed-feature', span, `${feature} was removed in ${suffix}`, details);
    return false;
  }
  const message = `${feature} is deprecated since ${suffix}`;
  context.reportWarning('deprecated-feature', span, message, details);
  return true;
}
