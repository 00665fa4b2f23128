import type { FunctionDeclaration } from '@ptx/ast';
import type { Base } from './bases.ts';
import type { PointerEvidence } from './evidence.ts';
import type { AbstractMemory } from './memory.ts';
import {
  addOffset,
  createValue,
  mapTerms,
  substituteBase,
  UNKNOWN_VALUE,
  type PointerValue,
} from './values.ts';

/** The addresses of the caller's storage for each argument and result of a call. */
export interface CallSlots {
  readonly arguments: readonly PointerValue[];
  readonly results: readonly PointerValue[];
}

/** Translates the values of a callee into those of its caller, at one call. */
export class CallBinding {
  private readonly translated = new Map<Base, PointerValue>();
  private readonly callee: FunctionDeclaration;
  private readonly slots: CallSlots;
  private readonly memory: AbstractMemory;
  private readonly evidence: PointerEvidence;

  constructor(
    callee: FunctionDeclaration,
    slots: CallSlots,
    memory: AbstractMemory,
    evidence: PointerEvidence,
  ) {
    this.callee = callee;
    this.slots = slots;
    this.memory = memory;
    this.evidence = evidence;
  }

  translateValue(value: PointerValue): PointerValue {
    const [first, second, third] = value.terms;
    // The caller may know which operand of a sum is the pointer.
    if (value.isAmbiguous && first && second && !third) {
      const [a, b] = [first, second].map((term) =>
        substituteBase(term, this.translateBase(term.base)),
      );
      return this.evidence.addValues(a!, b!);
    }
    const result = mapTerms(value, (term) => substituteBase(term, this.translateBase(term.base)));
    return value.isAmbiguous && result.terms.length > 1 ? { ...result, isAmbiguous: true } : result;
  }

  translateBase(base: Base): PointerValue {
    let value = this.translated.get(base);
    if (value === undefined) this.translated.set(base, (value = this.computeTranslation(base)));
    return value;
  }

  private computeTranslation(base: Base): PointerValue {
    const { root, parent } = base;
    if (!base.isArgumentRelative || root.function !== this.callee) return createValue(base);
    if (parent === null) {
      const isResult = root.kind === 'return';
      const declarations = isResult ? this.callee.returns : this.callee.parameters;
      const position = declarations.findIndex((parameter) => parameter === root.declaration);
      return (isResult ? this.slots.results : this.slots.arguments)[position] ?? UNKNOWN_VALUE;
    }
    const address = this.translateBase(parent);
    if (base.isClosure) return addOffset(this.memory.loadClosure(address), null);
    return this.memory.loadValue(addOffset(address, base.fieldOffset), base.isNarrow);
  }
}
