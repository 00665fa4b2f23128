import { isClauseApplicable, type Scope } from '../notation/evaluate.ts';
import type { AsyncGroup, AsyncRole, Description, MemoryOrdering } from '../types.ts';
import type { MemoryProxy, MemoryScope, ResultUniformity } from '../types.ts';

/** The `effects` and access clauses that apply: `name=value` is an entry, and a flag maps to ''. */
export type Effects = ReadonlyMap<string, string>;

/** Collects the effects that apply in `scope`. A later value replaces an earlier one. */
export function collectEffects(scope: Scope): Effects {
  const effects = new Map<string, string>();
  for (const clause of scope.form.effects) {
    if (!isClauseApplicable(clause, scope)) continue;
    for (const effect of clause.effects) {
      const [name = '', value = ''] = effect.split('=');
      effects.set(name, value);
    }
  }
  for (const clause of scope.form.accesses) {
    if (isClauseApplicable(clause, scope)) effects.set(clause.direction, '');
  }
  return effects;
}

export function describeEffects({ form, slots }: Scope, effects: Effects): Description {
  const hasEffect = (...names: string[]): boolean => names.some((name) => effects.has(name));
  const semantics = slots.get('sem') ?? effects.get('ordering') ?? 'weak';
  const ordering =
    semantics === 'weak' || semantics === 'volatile' ? null : (semantics as MemoryOrdering);
  const scope =
    ordering && ((slots.get('scope') ?? effects.get('scope')) as MemoryScope | undefined);
  const [asyncRole = null, asyncGroup = null] = (effects.get('completion')?.split(':') ?? []) as [
    AsyncRole?,
    AsyncGroup?,
  ];
  const mayStore = hasEffect('store', 'both', 'atomic');
  const isTerminator = hasEffect('terminator', 'branch', 'return');
  const isBarrier = hasEffect('barrier') || (ordering !== null && ordering !== 'relaxed');
  const isAligned = hasEffect('aligned') || slots.has('aligned');
  const isVolatile = semantics === 'volatile' || slots.has('mmio');
  return Object.freeze({
    mnemonic: form.mnemonic,
    category: form.category,
    mayLoad: hasEffect('load', 'both', 'atomic'),
    mayStore,
    isAtomic: hasEffect('atomic'),
    isCompare: hasEffect('compare'),
    isBranch: hasEffect('branch'),
    isCall: hasEffect('call'),
    isReturn: hasEffect('return'),
    isTerminator,
    isBarrier,
    isBlockBarrier: hasEffect('blockBarrier'),
    isConvergent: isAligned || hasEffect('convergent'),
    isAligned,
    reliesOnLockstep: hasEffect('lockstep'),
    isVolatile,
    isAsync: hasEffect('async'),
    hasSideEffects:
      mayStore || isTerminator || isBarrier || hasEffect('sideEffects', 'call', 'async'),
    allocatesStack: hasEffect('allocatesStack'),
    readsCarry: hasEffect('readCarry'),
    writesCarry: hasEffect('writeCarry'),
    ordering,
    scope: scope ?? null,
    fencedProxy: (effects.get('fencedProxy') as MemoryProxy | undefined) ?? null,
    asyncGroup,
    asyncRole,
    resultUniformity: (effects.get('result') as ResultUniformity | undefined) ?? 'operands',
  });
}
