import { parseFragment } from '@ptx/parser';
import { isDeprecationInEffect, isAvailable, listTargets } from '../src/facts/targets.ts';
import { compareVersions, getLaterVersion, latestVersion } from '../src/facts/versions.ts';
import { getDefaultResult, evaluateCandidate } from '../src/match/candidate.ts';
import { computeShapeCost, MISMATCH_COST } from '../src/match/shape.ts';
import { getCandidates, listValidCandidates } from '../src/match/candidate-cache.ts';
import { findViolatedRule } from '../src/notation/evaluate.ts';
import type { Form, Slot } from '../src/notation/form.ts';
import { getMnemonicForms, listMnemonics } from '../src/table.ts';
import type { Signature } from '../src/types.ts';
import { OLDEST_SAMPLE_VERSION, type SamplePlatform } from './sample-module.ts';
import { type RandomPicker, sampleOperands } from './sample-operands.ts';

export { wrapInModule } from './sample-module.ts';

/** An instruction that is valid on the given platform according to the table. */
export interface Sample extends SamplePlatform {
  readonly mnemonic: string;
  readonly text: string;
  readonly form: Form;
}

export interface SampleOptions {
  readonly mnemonics?: readonly string[];
  /** The number of random instructions per form. */
  readonly perForm: number;
  /** If true, also generates one instruction for each value of each slot. */
  readonly everyValue?: boolean;
  readonly seed: number;
  /** Skips instructions that require a later version. */
  readonly newest?: string;
  /** If true, uses only the minimum platform of each instruction. */
  readonly least?: boolean;
}

const ATTEMPTS = 60;

/** Generates instructions from the forms of the table. The result is deterministic for given `options`. */
export function sampleInstructions(options: SampleOptions): Sample[] {
  const pick = createRandomPicker(options.seed);
  return (options.mnemonics ?? listMnemonics()).flatMap(getMnemonicForms).flatMap((form) => {
    const presets: Map<string, string>[] = Array.from({ length: options.perForm }, () => new Map());
    for (const { name, values } of options.everyValue ? form.slots : []) {
      for (const value of values) presets.push(new Map([[name, value]]));
    }
    return presets.flatMap((preset) => {
      if (findViolatedRule({ form, slots: preset, isPartial: true })) return [];
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        const sample = tryCreateSample(form, preset, pick, options);
        if (sample) return [sample];
      }
      return [];
    });
  });
}

function createRandomPicker(seed: number): RandomPicker {
  let state = seed;
  return <T>(items: readonly T[]): T => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)] as T;
  };
}

function tryCreateSample(
  form: Form,
  preset: ReadonlyMap<string, string>,
  pick: RandomPicker,
  options: SampleOptions,
): Sample | undefined {
  const modifiers = sampleModifiers(form, preset, pick);
  const excludedSlots = form.slots.filter(
    ({ isUndocumented, name }) => isUndocumented && !preset.has(name),
  );
  const candidates = listValidCandidates(getCandidates({ opcode: form.opcode, modifiers })).filter(
    ({ form: own, slots, layout }) =>
      own === form &&
      !excludedSlots.some(({ name }) => slots.has(name)) &&
      layout.positions.every(([first]) => first?.enclosure !== 'parentheses'),
  );
  if (candidates.length === 0) return undefined;
  const candidate = pick(candidates);
  const operands = sampleOperands(candidate.layout, getDefaultResult(candidate, {}).operands, pick);
  const text = `${[form.opcode, ...modifiers].join('.')} ${operands}`.trim() + ';';
  const [node] = parseFragment(text);
  if (node?.type !== 'Instruction') return undefined;

  const context = { options: [], isRegister: (name: string) => name.startsWith('%') };
  const platform = samplePlatform(evaluateCandidate(candidate, node, context), pick, options);
  if (!platform) return undefined;
  const result = evaluateCandidate(candidate, node, { ...context, ...platform });
  const isValid =
    computeShapeCost(node, candidate.layout, result.operands) < MISMATCH_COST && !result.violation;
  return isValid && isSupportedOn(result, platform)
    ? { mnemonic: form.mnemonic, text, form, ...platform }
    : undefined;
}

/** Fills the slots in order, each with a value that violates no rule. */
function sampleModifiers(
  form: Form,
  preset: ReadonlyMap<string, string>,
  pick: RandomPicker,
): string[] {
  const slots = new Map(preset);
  const fillSlot = ({ name, values }: Slot): void => {
    const validValues = values.filter(
      (value) =>
        !findViolatedRule({ form, slots: new Map(slots).set(name, value), isPartial: true }),
    );
    if (validValues.length > 0) slots.set(name, pick(validValues));
  };
  const open = form.slots.filter(({ name }) => !slots.has(name));
  for (const slot of open) if (!slot.optional) fillSlot(slot);
  const odds = pick([
    [true, false],
    [true, false, false, false],
  ]);
  for (const slot of open) if (slot.optional && !slot.isUndocumented && pick(odds)) fillSlot(slot);
  return form.slots.flatMap(({ name }) => slots.get(name) ?? []);
}

function samplePlatform(signature: Signature, pick: RandomPicker, options: SampleOptions) {
  const { newest = latestVersion, least } = options;
  const minVersion = signature.requirements.reduce(
    (latest, { version }) => getLaterVersion(latest, version),
    OLDEST_SAMPLE_VERSION,
  );
  const isCompatible = (platform: SamplePlatform): boolean =>
    compareVersions(platform.version, newest) <= 0 && isSupportedOn(signature, platform);
  const platforms = listTargets()
    // sm_101 is the old name of sm_110, and the sample module needs more than sm_1x has.
    .filter(({ number }) => number >= 20 && number !== 101)
    .map(({ name, version }) => ({ target: name, version: getLaterVersion(minVersion, version) }));
  const first = platforms.find(isCompatible);
  if (!first || least || pick([true, false])) return first;
  const { target, version } = pick(platforms.filter(isCompatible));
  return { target, version: pick([version, newest]) };
}

function isSupportedOn(
  { requirements, retirements }: Signature,
  platform: SamplePlatform,
): boolean {
  return (
    requirements.every((requirement) => isAvailable(requirement, platform)) &&
    !retirements.some(
      (retirement) => retirement.kind === 'removed' && isDeprecationInEffect(retirement, platform),
    )
  );
}
