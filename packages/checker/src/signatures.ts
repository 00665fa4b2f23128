import type { CallPrototype, FunctionDeclaration, Parameter, Storage } from '@ptx/ast';
import { lookupType } from '@ptx/isa-table';
import { describeShape, isSameShape } from './describe.ts';
import { formatCount } from './message-format.ts';

/** A node that declares parameters and results. */
export type Signature = FunctionDeclaration | CallPrototype;

/** Returns the size of one element in bytes. A predicate counts as a 32-bit register. */
export function getElementBytes({
  dataType,
  vector,
}: Pick<Storage, 'dataType' | 'vector'>): number {
  const bits = dataType === 'pred' ? 32 : (lookupType(dataType)?.bits ?? 8);
  return (bits * (vector ?? 1)) / 8;
}

/** Returns the effective alignment: `.align` cannot lower the natural alignment of the type. */
export function getAlignment(storage: Storage): number {
  return Math.max(storage.align ?? 1, getElementBytes(storage));
}

export function isNoReturn({ directives }: Signature): boolean {
  return directives.some((node) => node.type === 'FunctionDirective' && node.name === 'noreturn');
}

/** Returns one signature for each distinct combination of parameter and result types. */
export function deduplicateSignatures(signatures: readonly Signature[]): Signature[] {
  const describe = (list: readonly Parameter[]): string =>
    list.map((node) => `${describeShape(node)} ${getAlignment(node)}`).join();
  const groups = new Map<string, Signature>();
  for (const signature of signatures) {
    const key = `${describe(signature.returns)};${describe(signature.parameters)}`;
    if (!groups.has(key)) groups.set(key, signature);
  }
  return [...groups.values()];
}

/** A difference between two signatures. Each description completes a sentence after a name. */
export interface Difference {
  readonly actual: string;
  readonly expected: string;
  /** The parameter of the actual signature that differs. */
  readonly parameter?: Parameter;
}

/** Returns the first difference between two signatures, if any. */
export function compareSignatures(actual: Signature, expected: Signature): Difference | undefined {
  const difference =
    compareLists(actual.returns, expected.returns, 'result') ??
    compareLists(actual.parameters, expected.parameters, 'parameter');
  if (difference || isNoReturn(actual) === isNoReturn(expected)) return difference;
  const describe = (node: Signature): string => `is ${isNoReturn(node) ? '' : 'not '}\`.noreturn\``;
  return { actual: describe(actual), expected: describe(expected) };
}

function compareLists(
  actual: readonly Parameter[],
  expected: readonly Parameter[],
  noun: string,
): Difference | undefined {
  if (actual.length !== expected.length) {
    return {
      actual: `has ${formatCount(actual.length, noun)}`,
      expected: `has ${expected.length}`,
    };
  }
  for (const [index, parameter] of actual.entries()) {
    const other = expected[index] as Parameter;
    const describe = findDifferingProperty(parameter, other);
    if (!describe) continue;
    const text = `has ${describe(parameter)} for ${noun} ${index + 1}`;
    return { actual: text, expected: `has ${describe(other)}`, parameter };
  }
  return undefined;
}

function findDifferingProperty(
  a: Parameter,
  b: Parameter,
): ((node: Parameter) => string) | undefined {
  if (!isSameShape(a, b)) return describeShape;
  if (a.space !== b.space) return (node) => `.${node.space}`;
  if (getAlignment(a) !== getAlignment(b)) return (node) => `.align ${getAlignment(node)}`;
  return undefined;
}
