import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from '@ptx/parser';
import { describe, expect, it } from 'vitest';
import { hasPrograms, root, runPtxas } from '../../../tools/testing/index.ts';
import { builtinRules, getRuleExamples, lintModule } from '../src/index.ts';

const page = readFileSync(join(root, 'docs/linting.md'), 'utf8');

describe.each(builtinRules)('$code', ({ code }) => {
  const { wrong, right } = getRuleExamples(code)!;
  const lintCodes = (source) =>
    lintModule(parse(source), { severities: { [code]: 'warning' } }).map(({ code }) => code);

  it('reports only its wrong example', () => {
    expect(new Set(lintCodes(wrong))).toEqual(new Set([code]));
    expect(lintCodes(right)).toEqual([]);
  });

  it('has both examples in docs/linting.md', () => {
    const section = page.split(/^#+ /m).find((text) => text.startsWith(`\`${code}\``))!;
    expect([...section.matchAll(/```ptx\n(.*?)```/gs)].map(([, text]) => text)).toEqual([
      wrong,
      right,
    ]);
  });

  it.skipIf(!hasPrograms('ptxas'))('has examples that ptxas accepts', () => {
    expect([wrong, right].map((text) => runPtxas(text).accepted)).toEqual([true, true]);
  });
});
