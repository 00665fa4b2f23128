import { expect, test } from 'vitest';
import { demangleNames } from '../src/node.ts';

test('demangles C++ and Rust names, and omits other names', () => {
  expect([...demangleNames(['_Z5scalePfi', 'saxpy', '_Zinvalid', '_RNvC4demo3run'])]).toEqual([
    ['_Z5scalePfi', 'scale(float*, int)'],
    ['_RNvC4demo3run', 'demo::run'],
  ]);
});

test('omits a name that expands exponentially, and recovers afterwards', () => {
  const references = Array.from({ length: 34 }, (_, i) => `S${i.toString(36).toUpperCase()}_`);
  const name = `_Z1f1aIiiE${references.map((reference) => `S_I${reference}${reference}E`).join('')}`;
  expect(demangleNames([name]).size).toBe(0);
  expect(demangleNames(['_Z1fv']).get('_Z1fv')).toBe('f()');
});

test('rejects a string in place of an array', () => {
  expect(() => demangleNames('_Z1fv')).toThrow('names must be an array');
});
