import { describe, formatTargets, isAvailable, listTargets, requirementsOf } from '@ptx/isa-table';
import { UNIQUE_ID } from '../check/fragment.ts';
import { mapToHost, type ExportedName, type Unit } from '../check/unit.ts';
import { mapSpan } from '../mapped-text.ts';
import type { RuleContext } from './rule.ts';

/** Reports `asm-unscoped-declaration`. */
export function checkUnscopedDeclarations(context: RuleContext): void {
  const { unit, index } = context;
  const {
    variant: { context: host },
    substitutions,
  } = unit;
  const { summary, depth, index: position } = index.getPosition(unit);
  if (!host.function || unit.exports.length === 0) return;
  const isUnique = ({ id }: ExportedName) => {
    const { start, end } = mapSpan(unit.fragment.code, id)!;
    const isInName = (part: (typeof substitutions)[number]) =>
      part.kind !== 'escape' && part.start >= start && part.end <= end;
    return id.name.includes(UNIQUE_ID) || substitutions.some(isInName);
  };
  const isEmittedOnce = host.function.isNeverInlined && !host.isRepeatable;
  // A scope can also be opened by an unresolved statement, or by another inlined function.
  const canBeEnclosed =
    summary.hasUncheckedStatement ||
    index.unbalancedFunctions.some((other) => other !== summary && other.depth > 0);
  for (const name of unit.exports) {
    if (depth + name.depth > 0 || canBeEnclosed || isUnique(name)) continue;
    const earlier = index
      .listExports(name.id.name + (name.count === null ? '' : '0'), summary)
      .find((other) => {
        const otherPosition = index.getPosition(other.unit);
        return (
          otherPosition.index < position &&
          otherPosition.depth + other.depth === 0 &&
          other.unit.variant.context.blockKey === host.blockKey &&
          !areAlternatives(other.unit, unit)
        );
      });
    if (isEmittedOnce && !earlier) continue;
    const subject = `${name.isLabel ? 'The label' : 'The declaration of'} \`${name.id.name}\``;
    const consequence = earlier
      ? 'conflicts with that of an earlier statement'
      : 'is a duplicate if the statement is inlined twice or unrolled';
    const earlierSpan =
      earlier && mapToHost(earlier.unit.variant, earlier.unit.fragment, earlier.id);
    context.report({
      code: 'asm-unscoped-declaration',
      message: `${subject} is outside \`{ }\`, so it ${consequence}`,
      ...mapToHost(unit.variant, unit.fragment, name.id)!,
      data: { name: name.id.name },
      related: earlierSpan ? [{ ...earlierSpan, message: 'Also declared here' }] : [],
    });
  }
}

function areAlternatives({ variant: a }: Unit, { variant: b }: Unit): boolean {
  return a.statement.start === b.statement.start && a.invocation?.start === b.invocation?.start;
}

/** Reports a brace that no statement of the file matches. */
export function checkBraces(context: RuleContext): void {
  const { unit, index, fragment } = context;
  const { summary, depth, index: position } = index.getPosition(unit);
  if (summary.depth === 0 || fragment.openedScopeCount + fragment.closedScopeCount === 0) return;
  const isInlined = !unit.variant.context.function?.isNeverInlined;
  const hasCounterpart =
    summary.hasUncheckedStatement ||
    index.unbalancedFunctions.some((other) => other.depth * summary.depth < 0);
  // A function that consists of a brace is half of a pair, whose other half can be in another file.
  const isHelper =
    isInlined && summary.units.every((other) => other.fragment.instructions.length === 0);
  if (!summary.isDepthExact || hasCounterpart || isHelper) return;
  const { text } = fragment.code;
  const getFinalDepth = (other: Unit) =>
    index.getPosition(other).depth - other.fragment.closedScopeCount;
  if (summary.depth < 0 && depth >= 0 && getFinalDepth(unit) < 0) {
    const start = text.lastIndexOf('}', fragment.body.end);
    const message = 'This `}` closes a scope that no statement of the function opens';
    context.report({
      code: 'unexpected-token',
      severity: 'error',
      message,
      ...context.mapSpan({ start, end: start + 1 }),
    });
  } else if (
    fragment.openedScopeCount > 0 &&
    summary.depth > getFinalDepth(unit) &&
    summary.units
      .slice(position + 1)
      .every((other) => areAlternatives(other, unit) || getFinalDepth(other) > getFinalDepth(unit))
  ) {
    const start = text.indexOf('{', fragment.body.start);
    const message = 'No statement of the function closes this `{`';
    context.report({
      code: 'unclosed-block',
      severity: 'error',
      message,
      ...context.mapSpan({ start, end: start + 1 }),
    });
  }
}

/** Reports `uninitialized-carry`. The flag passes from one statement to the next. */
export function checkCarry(context: RuleContext): void {
  const { unit, index, fragment } = context;
  const node = fragment.instructions.find(
    (node) => describe(node)?.readsCarry || describe(node)?.writesCarry,
  );
  if (!node || !describe(node)!.readsCarry) return;
  const { summary, index: position } = index.getPosition(unit);
  const isWrittenEarlier = summary.units.some(
    (other, otherPosition) =>
      (otherPosition < position || unit.variant.context.isRepeatable) &&
      !areAlternatives(other, unit) &&
      other.fragment.instructions.some((node) => describe(node)?.writesCarry),
  );
  if (
    isWrittenEarlier ||
    summary.hasUncheckedStatement ||
    index.carryWriters.some((other) => other !== summary)
  )
    return;
  const message = `\`${node.opcode}\` reads the carry flag, but no earlier statement sets it`;
  context.report({ code: 'uninitialized-carry', message, ...context.mapSpan(node) });
}

/** Reports instructions whose requirements no single target meets. */
export function checkTargetConflict(context: RuleContext): void {
  // A conflict needs two instructions with target requirements.
  const restricted = context.fragment.instructions.filter((node) =>
    requirementsOf(node).some(({ targets }) => targets.length > 0),
  );
  if (restricted.length < 2) return;
  let targets = listTargets();
  for (const node of restricted) {
    for (const requirement of requirementsOf(node)) {
      if (requirement.targets.length === 0) continue;
      targets = targets.filter(({ name }) => isAvailable(requirement, { target: name }));
      if (targets.length > 0) continue;
      const message = `${requirement.feature} needs ${formatTargets(requirement.targets)}, but the rest of the statement needs another target`;
      return context.report({
        code: 'needs-target',
        severity: 'error',
        message,
        ...context.mapSpan(node),
      });
    }
  }
}
