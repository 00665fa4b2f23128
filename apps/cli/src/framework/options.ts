import { InvalidArgumentError } from 'commander';

export function parsePositiveInteger(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a positive integer.');
  return Number(text);
}

export function parseNonNegativeInteger(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a non-negative integer.');
  return Number(text);
}

/** Collects the values of a repeatable option. */
export function appendValue(value: string, previousValues: readonly string[] = []): string[] {
  return [...previousValues, value];
}
