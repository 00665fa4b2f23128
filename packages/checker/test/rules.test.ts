import { check } from '@ptx/checker';
import { cloneNode } from '@ptx/ast';
import { parse } from '@ptx/parser';
import { describe, expect, it } from 'vitest';
import { runPtxas, hasPrograms } from '../../../tools/testing/index.ts';
import calls from './cases/calls.ts';
import debug from './cases/debug.ts';
import functions from './cases/functions.ts';
import header from './cases/header.ts';
import initializers from './cases/initializers.ts';
import instructions from './cases/instructions.ts';
import kernels from './cases/kernels.ts';
import names from './cases/names.ts';
import variables from './cases/variables.ts';
import {
  checkSource,
  createModuleText,
  formatDiagnostic,
  removeMarkers,
  type Cases,
} from './source.ts';

const groups: Record<string, Cases> = {
  header,
  names,
  variables,
  initializers,
  functions,
  calls,
  debug,
  kernels,
  instructions,
};

describe.each(Object.entries(groups))('%s', (_, { valid, invalid }) => {
  it.each(valid)('accepts %s', (text) => {
    expect(checkSource(text)).toEqual([]);
  });

  it.each(invalid)('reports %s', (marked, diagnostic) => {
    const text = createModuleText(marked);
    const span = { start: text.indexOf('«'), end: text.indexOf('»') - 1 };
    const diagnostics = check(parse(removeMarkers(text)));
    expect(diagnostics.map(formatDiagnostic)).toEqual([diagnostic]);
    expect(diagnostics[0]).toMatchObject(span);
  });

  it('reports the same diagnostics in a tree without spans', () => {
    for (const [marked, diagnostic] of invalid) {
      // These errors concern whitespace, which a tree without spans does not have.
      if (/^split-name|same line/.test(diagnostic)) continue;
      const diagnostics = check(cloneNode(parse(createModuleText(removeMarkers(marked)))));
      expect(diagnostics.map(formatDiagnostic)).toEqual([diagnostic]);
      expect(diagnostics[0]).not.toHaveProperty('related');
      expect(diagnostics[0]).not.toHaveProperty('fixes');
      expect(diagnostics[0]).toMatchObject({ start: -1, end: -1 });
    }
  });

  it.skipIf(!hasPrograms('ptxas'))('agrees with ptxas', { timeout: 60_000 }, () => {
    const isAcceptedByPtxas = (text: string) =>
      runPtxas(createModuleText(removeMarkers(text))).accepted;
    expect(valid.filter((text) => !isAcceptedByPtxas(text))).toEqual([]);
    expect(
      invalid.filter(
        ([text, diagnostic]) => isAcceptedByPtxas(text) !== diagnostic.startsWith('warning'),
      ),
    ).toEqual([]);
  });
});
