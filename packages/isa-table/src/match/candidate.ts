import type { Instruction } from '@ptx/ast';
import {
  findViolatedRule,
  getOperandProperty,
  type Scope,
  type Value,
} from '../notation/evaluate.ts';
import type { Form, Rule } from '../notation/form.ts';
import type {
  Description,
  MatchContext,
  ModifierChoice,
  OperandSpec,
  Platform,
  Requirement,
  Retirement,
  Signature,
} from '../types.ts';
import { collectEffects, describeEffects, type Effects } from './effects.ts';
import { type Layout, type OperandLocation, locateOperand } from './layout.ts';
import { evaluateVersionConstraints } from './version-constraints.ts';
import { getOperandAt, createOperandSpecs } from './operand-spec.ts';
import { runChecks, createViolation, type Violation } from './rules.ts';

/** A form with its slots filled and its optional operands chosen. */
export interface Candidate {
  readonly form: Form;
  readonly slots: ReadonlyMap<string, string>;
  readonly layout: Layout;
  /** The rules that the modifiers alone do not decide. */
  readonly rules: readonly Rule[];
  /** No rule that depends only on modifiers and operand count is violated. */
  readonly isValid: boolean;
  /** Cached results for the most recently used platforms. */
  readonly memos: Memo[];
}

/** An operand property on which a clause depends. */
interface Probe {
  readonly location: OperandLocation;
  readonly property: string;
}

interface Field {
  readonly name: string;
  readonly value: string | true;
}

interface Memo {
  readonly platform: Platform;
  /** The result with all operand properties unknown. It is final if `probes` is empty. */
  readonly defaultResult: MatchResult;
  readonly probes: readonly Probe[];
  /** Results keyed by the probe values; `null` if a `check` clause inspects the operand nodes. */
  readonly resultsByProbeKey: Map<number | string, MatchResult> | null;
}

const MAX_CACHED_PLATFORMS = 4;
const MAX_CACHED_RESULTS = 256;

/** The signature and effects of a candidate, for one platform and one set of probe values. */
export class MatchResult implements Signature {
  readonly mnemonic: string;
  readonly operands: readonly OperandSpec[];
  readonly requirements: readonly Requirement[];
  readonly retirements: readonly Retirement[];
  readonly uniform: readonly ModifierChoice[];
  readonly nameLength: number;
  readonly readsConstants: boolean;
  readonly violation: Violation | undefined;
  readonly candidate: Candidate;
  // Computed on first use, because validation does not need them.
  #effects: Effects | undefined;
  #description: Description | undefined;
  #fields: readonly Field[] | undefined;

  constructor(candidate: Candidate, baseScope: Scope, node?: Instruction) {
    this.candidate = candidate;
    const { form, slots, layout } = candidate;
    let readsValue = form.checks.length > 0;
    const inspect: Scope['inspect'] = (name, property) => {
      readsValue ||= property === 'value';
      return baseScope.inspect?.(name, property);
    };
    const scope = baseScope.inspect ? { ...baseScope, inspect } : baseScope;
    const rule = findViolatedRule(scope, candidate.rules);
    this.mnemonic = form.mnemonic;
    this.operands = createOperandSpecs(layout, scope);
    ({ requirements: this.requirements, retirements: this.retirements } =
      evaluateVersionConstraints(scope));
    this.uniform = [...slots]
      .filter(([slot]) => form.uniform.includes(slot))
      .map(([slot, modifier]) => ({ slot, modifier }));
    this.violation = rule
      ? createViolation(rule, scope)
      : node && runChecks(node, this.operands, scope);
    this.nameLength = form.slots.filter((slot) => slot.inName && slots.has(slot.name)).length;
    this.readsConstants = readsValue || this.operands.some(({ ranges }) => ranges.length > 0);
  }

  /** Effects depend only on the modifiers and on which operands are present. */
  get effects(): Effects {
    const { form, slots, layout } = this.candidate;
    return (this.#effects ??= collectEffects({
      form,
      slots,
      presentOperands: layout.presentOperands,
    }));
  }

  get description(): Description {
    return (this.#description ??= describeEffects(this.candidate, this.effects));
  }

  /** The modifier fields of the decoded instruction. */
  get fields(): readonly Field[] {
    return (this.#fields ??= collectModifierFields(this.candidate));
  }
}

function collectModifierFields({ form, slots }: Candidate): Field[] {
  return form.slots.flatMap(({ name, kind }) => {
    const modifier = slots.get(name);
    return kind === 'word' || modifier === undefined
      ? []
      : { name, value: kind === 'flag' || modifier };
  });
}

/** Evaluates the clauses of `candidate` for `node` on `platform`, using the cache. */
export function evaluateCandidate(
  candidate: Candidate,
  node: Instruction,
  platform: MatchContext,
): MatchResult {
  const { defaultResult, probes, resultsByProbeKey } = getMemo(candidate, platform);
  if (resultsByProbeKey && probes.length === 0) return defaultResult;
  let probeKey: number | string = 0;
  for (const { location, property } of probes) {
    const operand = getOperandAt(node, location);
    probeKey = appendToCacheKey(
      probeKey,
      operand && getOperandProperty(operand, property, platform),
    );
  }
  const cached = resultsByProbeKey?.get(probeKey);
  if (cached) return cached;
  const result = new MatchResult(candidate, createScope(candidate, node, platform), node);
  if (resultsByProbeKey && resultsByProbeKey.size < MAX_CACHED_RESULTS)
    resultsByProbeKey.set(probeKey, result);
  return result;
}

/** Encodes true, false and undefined as base-3 digits, so most keys need no string allocation. */
function appendToCacheKey(key: number | string, probeValue: Value): number | string {
  if (typeof key === 'number' && typeof probeValue !== 'number') {
    return key * 3 + (probeValue === undefined ? 2 : Number(probeValue));
  }
  return `${key} ${String(probeValue)}`;
}

/** Returns the result that depends only on which operands are present. */
export function getDefaultResult(candidate: Candidate, platform: Platform): MatchResult {
  return getMemo(candidate, platform).defaultResult;
}

function getMemo(candidate: Candidate, platform: Platform): Memo {
  const { memos } = candidate;
  for (const memo of memos) if (isSamePlatform(memo.platform, platform)) return memo;
  const { version, target, options } = platform;
  const memo = createMemo(candidate, { version, target, options: options && [...options] });
  if (memos.unshift(memo) > MAX_CACHED_PLATFORMS) memos.pop();
  return memo;
}

function isSamePlatform(a: Platform, b: Platform): boolean {
  return (
    a.version === b.version &&
    a.target === b.target &&
    a.options?.length === b.options?.length &&
    (!a.options?.length || a.options.join() === b.options?.join())
  );
}

function createMemo(candidate: Candidate, platform: Platform): Memo {
  const { form, slots, layout } = candidate;
  const probes = new Map<string, Probe>();
  const defaultResult = new MatchResult(candidate, {
    form,
    slots,
    presentOperands: layout.presentOperands,
    platform,
    inspect: (name, property) =>
      void probes.set(`${name}.${property}`, { location: locateOperand(name, layout), property }),
  });
  const resultsByProbeKey = form.checks.length > 0 ? null : new Map<number | string, MatchResult>();
  return {
    platform,
    defaultResult,
    probes: [...probes.values()],
    resultsByProbeKey,
  };
}

/** Creates the scope in which the clauses of a candidate are evaluated for `node`. */
export function createScope(
  { form, slots, layout }: Candidate,
  node: Instruction,
  platform: MatchContext,
): Scope {
  const inspect = (name: string, property: string): Value => {
    const operand = getOperandAt(node, locateOperand(name, layout));
    return operand && getOperandProperty(operand, property, platform);
  };
  return { form, slots, presentOperands: layout.presentOperands, platform, inspect };
}
