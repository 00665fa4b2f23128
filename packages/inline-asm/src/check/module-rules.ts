import type { Diagnostic } from '@ptx/ast';
import { describe } from '@ptx/isa-table';
import { builtinRules, lintModule, type LintCode, type LintOptions } from '@ptx/lint';
import { createFragment, isUnknownConstant, type Environment, type Fragment } from './fragment.ts';
import type { Unit } from './unit.ts';

/** The built-in rules whose result does not depend on the code around the statement. */
const LOCAL_CODES: readonly LintCode[] = [
  'uninitialized-register',
  'address-space-mismatch',
  'misaligned-access',
  'out-of-bounds-access',
  'invalid-member-mask',
];

/** Runs the user's rules, and the built-in rules of `@ptx/lint` that apply to a statement. */
export function runModuleRules(
  unit: Unit,
  environment: Environment,
  { rules = [], severities, target, version }: LintOptions,
): { fragment: Fragment; diagnostics: Diagnostic[] } | undefined {
  const localCodes = isAnalyzable(unit, environment) ? LOCAL_CODES : [];
  const codes = new Set<string>([...localCodes, ...rules.map(({ code }) => code)]);
  if (codes.size === 0) return undefined;
  const fragment = createFragment(unit.variant, unit.substitutions, {
    ...environment,
    hasParameters: true,
  });
  const { module, body } = fragment;
  const disabled = builtinRules.flatMap(({ code }) =>
    codes.has(code) ? [] : [[code, 'off'] as const],
  );
  const options = {
    rules,
    target,
    version,
    severities: { ...severities, ...Object.fromEntries(disabled) },
  };
  const diagnostics = lintModule(module, options).filter(
    ({ code, start }) => codes.has(code) && start >= body.start && start < body.end,
  );
  return { fragment, diagnostics };
}

/** Whether the statement contains all that its instructions depend on, other than operand values. */
function isAnalyzable(
  { variant, fragment, exports }: Unit,
  { imports = [] }: Environment,
): boolean {
  const { instructions } = fragment;
  // These rules follow values between instructions. Matrix instructions have hundreds of operands.
  const flowCount = instructions.filter(
    (node) => !/^(?:matrix|tensor-core)$/.test(describe(node)?.category ?? ''),
  ).length;
  return (
    flowCount > 1 &&
    imports.length === 0 &&
    exports.every(({ isLabel }) => !isLabel) &&
    !variant.operands.some((operand) => operand.kind === 'symbol' || isUnknownConstant(operand))
  );
}
