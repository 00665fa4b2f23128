import { it } from 'vitest';
import { testRule } from '../src/index.ts';
import { getRule, parseKernel } from './modules.ts';

/** Declares one test for each case; the keys are their titles. See `createKernel` for the sources. */
export function testCases(
  code: string,
  { reports, accepts }: Record<'reports' | 'accepts', Record<string, string>>,
  transformSource = (source: string) => source,
): void {
  const parse = (source: string) => parseKernel(transformSource(source));
  for (const [title, source] of Object.entries(reports)) {
    it(`${code} reports ${title}`, () => testRule(getRule(code), { parse, invalid: [source] }));
  }
  for (const [title, source] of Object.entries(accepts)) {
    it(`${code} accepts ${title}`, () => testRule(getRule(code), { parse, valid: [source] }));
  }
}
