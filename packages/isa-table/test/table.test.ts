import { readFileSync } from 'node:fs';
import { print } from '@ptx/printer';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  validateLines,
  findNewestVersion,
  queryPtxas,
} from '../../../tools/differential/oracles.ts';
import { hasPrograms } from '../../../tools/testing/index.ts';
import { fieldTypesPath, generateFieldTypes } from '../dev/field-types.ts';
import { lintNotation } from '../dev/lint-notation.ts';
import { wrapInModule, sampleInstructions } from '../dev/samples.ts';
import { compareVersions, decode, encode, listMnemonics } from '../src/index.ts';
import { splitEntry } from '../src/notation/entry.ts';
import { getMnemonicForms } from '../src/table.ts';
import { parseInstruction } from './instruction.ts';

const forms = listMnemonics().flatMap(getMnemonicForms);

test('the generated types are up to date (otherwise run `pnpm --filter @ptx/isa-table generate`)', () => {
  expect(readFileSync(fieldTypesPath, 'utf8')).toBe(generateFieldTypes());
});

test('the notation references no unknown name', () => {
  expect(lintNotation(forms)).toEqual([]);
});

describe('the notation', () => {
  const parseEntry = (mnemonic, family) =>
    splitEntry(mnemonic, family).flatMap((group) => group.getForms());
  const createFamily = (text) => ({
    category: 'logic',
    manual: 'logic',
    entries: { op: `# Does it.\n${text}` },
  });

  test.each([
    ['op d;\nsinse 7.0', 'In the entry of op, at "sinse 7.0": SyntaxError: Unknown clause "sinse"'],
    ['op d;\nrule (d', 'Expected ")"'],
    ['op d;\ncheck nothing', 'The family has no check "nothing"'],
    ['op.a,b d;', 'Invalid modifier syntax: "op.a,b"'],
    ['op d + a;', 'Unexpected "+"'],
  ])('rejects %j', (text, message) => {
    expect(() => parseEntry('op', createFamily(text))).toThrow(message);
  });

  test('reports misspelled names', () => {
    const errors = lintNotation(
      parseEntry('op', createFamily('op{.sat}.b32 d;\nd: wyder\nnever sta\neffects lode')),
    );
    expect(errors).toEqual([
      'op: unknown name "sta"',
      'op: unknown word "wyder"',
      'op: unknown effect "lode"',
    ]);
  });
});

/**
 * The table follows ptxas 13.2. Older releases differ in undocumented syntax and minimum versions, and
 * fail on the 32-bit size of st.bulk.
 */
function adaptToOlderPtxas(samples, version) {
  const usesUndocumentedSyntax = ({ form, text }) =>
    form.isUndocumented ||
    form.slots.some(
      ({ isUndocumented, name }) => isUndocumented && name in decode(parseInstruction(text)),
    );
  return samples
    .filter((sample) => !usesUndocumentedSyntax(sample) && !/^st\.bulk.*\], %.32/.test(sample.text))
    .map((sample) =>
      sample.form.versionConstraints.some(({ kind }) => kind === 'removed')
        ? sample
        : { ...sample, version },
    );
}

describe('instructions generated from the table', () => {
  let samples;
  beforeAll(() => {
    samples = sampleInstructions({ perForm: 2, everyValue: true, seed: 1, least: true });
  });

  test('cover every form', () => {
    const covered = new Set(samples.map(({ form }) => form));
    // The sample module requires a version in which these forms are already removed.
    const predatesSampleModule = ({ versionConstraints }) =>
      versionConstraints.some(
        (item) =>
          item.kind === 'removed' && !item.when && compareVersions(item.version, '2.3') <= 0,
      );
    const missed = forms.filter((form) => !covered.has(form) && !predatesSampleModule(form));
    expect(missed.map(({ mnemonic, operandText }) => `${mnemonic} ${operandText}`)).toEqual([]);
  });

  test('round-trip through decode and encode', () => {
    for (const { text } of samples) {
      const node = parseInstruction(text);
      const printWithSortedModifiers = (item) =>
        print({ ...item, modifiers: item.modifiers.toSorted() });
      expect(printWithSortedModifiers(encode(decode(node))), text).toBe(
        printWithSortedModifiers(node),
      );
    }
  });

  test.skipIf(!hasPrograms('ptxas'))('are accepted by ptxas, on their minimum platform', () => {
    const newest = findNewestVersion();
    const supportedSamples = samples.filter(({ version }) => compareVersions(version, newest) <= 0);
    const batches = new Map();
    for (const sample of compareVersions(newest, '9.2') < 0
      ? adaptToOlderPtxas(supportedSamples, newest)
      : supportedSamples) {
      // All instructions in a kernel must use the same .cta_group.
      const key = [sample.version, sample.target, /cta_group::2/.test(sample.text)].join();
      batches.set(key, [...(batches.get(key) ?? []), sample]);
    }
    const rejected = [...batches.values()].flatMap((batch) => {
      const lines = batch.map(({ text }) => text);
      return validateLines(queryPtxas, lines, (some) => wrapInModule(some, batch[0])).flatMap(
        ({ accepted, errors }, index) =>
          accepted
            ? []
            : `${batch[0].version} ${batch[0].target} ${lines[index]} ${errors[0]?.message}`,
      );
    });
    expect(rejected).toEqual([]);
  });
});
