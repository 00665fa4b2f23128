import { beforeAll, describe, expect, it } from 'vitest';
import { wrapInModule, sampleInstructions } from '../../../packages/isa-table/dev/samples.ts';
import { readFixtures, hasPrograms, withTemporaryDirectory } from '../../testing/index.ts';
import { readCases, readTemplate } from '../cases.ts';
import { enumerateChoices, createRandomChooser, sampleChoices } from '../choice.ts';
import { compareCases, scoreCases } from '../compare.ts';
import { createInstructionFilter, mutateCases } from '../instructions.ts';
import { validateLines, findNewestVersion } from '../oracles.ts';
import { compareModules, moduleChanges } from '../modules.ts';
import { nearMisses, edgeCases } from '../mutations.ts';
import { formatReport, summarize } from '../report.ts';

describe('choices', () => {
  const generate = (choose) => choose(choose([['a', 'b'], [], ['c']])) + choose([1, 2]);

  it('lists every sequence, skipping those with no options', () => {
    expect([...enumerateChoices(generate)]).toEqual(['a1', 'a2', 'b1', 'b2', 'c1', 'c2']);
  });

  it('depends on the seed alone', () => {
    const sampleWithSeed = (seed) => [...sampleChoices(generate, createRandomChooser(seed), 30)];
    expect(sampleWithSeed(1)).toEqual(sampleWithSeed(1));
    expect(sampleWithSeed(1)).not.toEqual(sampleWithSeed(2));
  });
});

describe('judgeLines', () => {
  // Like ptxas, the mock stops at a syntax error, lets one error hide another, and can crash.
  function queryMockPtxas(source) {
    const lines = source.split('\n');
    const findErrors = (word) =>
      lines.flatMap((text, index) => (text === word ? [{ line: index + 1, message: word }] : []));
    if (lines.includes('crash')) return { accepted: false, errors: [] };
    const errors = [findErrors('syntax').slice(0, 1), findErrors('bad'), findErrors('late')].find(
      (e) => e.length,
    );
    return { accepted: !errors, errors: errors ?? [] };
  }

  it('returns a verdict for each line', () => {
    const lines = ['ok', 'late', 'syntax', 'bad', 'crash', 'ok', 'syntax', 'bad', 'ok'];
    const verdicts = validateLines(queryMockPtxas, lines, (body) => ['{', ...body, '}'].join('\n'));
    expect(verdicts.map((v) => (v.accepted ? 'ok' : (v.errors[0]?.message ?? 'crash')))).toEqual(
      lines,
    );
  });
});

describe('mutateCases', () => {
  const text = 'ld.global.v2.u32 {%b32_1, %b32_2}, [%b64_1+8];';
  const createMutants = (change) => {
    const item = { text, version: '8.0', target: 'sm_90', change: 'none' };
    return [...mutateCases([item], wrapInModule, { seed: 1, changes: [change], mutants: 'all' })];
  };

  it.each([
    ['add-modifier', 'ld.global.v2.volatile.u32 {%b32_1, %b32_2}, [%b64_1+8];'],
    ['foreign-modifier', 'ld.global.v2.u32.sat {%b32_1, %b32_2}, [%b64_1+8];'],
    ['drop-modifier', 'ld.global.u32 {%b32_1, %b32_2}, [%b64_1+8];'],
    ['swap-modifier', 'ld.shared.v2.u32 {%b32_1, %b32_2}, [%b64_1+8];'],
    ['move-modifier', 'ld.u32.global.v2 {%b32_1, %b32_2}, [%b64_1+8];'],
    ['swap-type', 'ld.global.v2.f16 {%b32_1, %b32_2}, [%b64_1+8];'],
    ['add-operand', 'ld.global.v2.u32 {%b32_1, %b32_2}, [%b64_1+8], [%b64_1+8];'],
    ['drop-operand', 'ld.global.v2.u32 [%b64_1+8];'],
    ['swap-operand', 'ld.global.v2.u32 %laneid, [%b64_1+8];'],
    ['swap-address', 'ld.global.v2.u32 {%b32_1, %b32_2}, [s_bytes+8];'],
    ['swap-element', 'ld.global.v2.u32 {%b32_1, _}, [%b64_1+8];'],
    ['shorten-vector', 'ld.global.v2.u32 {%b32_1}, [%b64_1+8];'],
    ['lengthen-vector', 'ld.global.v2.u32 {%b32_1, %b32_2, %b32_1}, [%b64_1+8];'],
  ])('%s', (change, expected) => {
    expect(createMutants(change).map((item) => item.text)).toContain(expected);
  });

  it('keeps to versions that have the target, and the reverse', () => {
    expect(createMutants('version')[0].version).toBe('7.8');
    const targets = createMutants('target').map(({ target }) => target);
    expect(targets).toContain('sm_90a');
    expect(targets).not.toContain('sm_100');
  });
});

it('filters by the whole words of a spelling, or by category', () => {
  const texts = ['ld.u32 a, [b];', 'ldu.u32 a, [b];', '@p red.add.u32 [a], b;', 'ret;'];
  const filterByPattern = (pattern) =>
    texts.filter((text) => createInstructionFilter(pattern)({ text }));
  expect(filterByPattern('ld|ret')).toEqual([texts[0], texts[3]]);
  expect(filterByPattern('atomic')).toEqual([texts[2]]);
});

it('scores a table of verdicts', () => {
  const files = {
    'template.txt': '.version {VERSION}\n.target {TARGET}\n.entry k() {\n{INSTRUCTION}\n}\n',
    'cases.tsv': [
      'ptxas\tversion\ttarget\tinstruction\tmessage',
      'accept\t8.0\tsm_90\tret;\t',
      'reject\t8.0\tsm_90\tret.sat;\tIllegal modifier',
      'reject\t8.0\tsm_90\texit;\tMade up',
    ].join('\r\n'),
  };
  const report = withTemporaryDirectory(files, (directory) =>
    summarize(
      scoreCases(readCases(`${directory}/cases.tsv`), readTemplate(`${directory}/template.txt`)),
    ),
  );
  expect(report.overall).toEqual({
    accepted: { total: 1, agreed: 1 },
    rejected: { total: 2, agreed: 1 },
  });
  expect(formatReport(report, 3)).toContain(
    'exit (1) only ptxas rejects: Made up\n    8.0 sm_90  exit;\n',
  );
});

describe.skipIf(!hasPrograms('ptxas'))('agreement with ptxas', () => {
  function expectAgreement(
    comparisons,
    minCaseCount,
    [maxFalseRate, maxMissedRate] = [0.002, 0.01],
  ) {
    const report = summarize(comparisons);
    const { accepted, rejected } = report.overall;
    const listing = formatReport(report, 3);
    const falseErrors = report.disagreements.filter(({ expected }) => expected.accepted).length;
    const missedErrors = report.disagreements.length - falseErrors;
    // The table follows ptxas 13.2, the first with PTX 9.2. Earlier releases differ from it a little.
    const tolerance = Number(findNewestVersion()) < 9.2 ? 0.01 : 0;
    expect(Math.min(accepted.total, rejected.total)).toBeGreaterThan(minCaseCount);
    expect(falseErrors / accepted.total, listing).toBeLessThanOrEqual(maxFalseRate + tolerance);
    expect(missedErrors / rejected.total, listing).toBeLessThanOrEqual(maxMissedRate + tolerance);
  }

  let samples;
  beforeAll(() => {
    const options = { perForm: 1, seed: 1, newest: findNewestVersion(), least: true };
    samples = sampleInstructions(options)
      .filter(({ form }) => !form.isUndocumented)
      .map((sample) => ({ ...sample, change: 'none' }));
  });

  it('agrees on instructions from the table and their near misses', () => {
    const changes = ['none', ...Object.keys(nearMisses)];
    const cases = mutateCases(samples, wrapInModule, { seed: 1, changes, mutants: 5 });
    expectAgreement(compareCases(cases, wrapInModule), 400);
  });

  it('mostly agrees on edge cases', () => {
    const changes = Object.keys(edgeCases);
    const cases = mutateCases(samples, wrapInModule, { seed: 1, changes, mutants: 3 });
    expectAgreement(compareCases(cases, wrapInModule), 100, [0.03, 0.03]);
  });

  it('agrees on other versions and targets', () => {
    const platforms = ['6.0 sm_60', '7.0 sm_80', '7.8 sm_90', '8.6 sm_100a', '9.0 sm_120f'];
    const cases = samples.flatMap((sample) =>
      platforms.map((platform) => {
        const [version, target] = platform.split(' ');
        return { ...sample, version, target };
      }),
    );
    expectAgreement(compareCases(cases, wrapInModule), 500);
  });

  it('agrees on mutants of real files', () => {
    const options = { seed: 1, changes: moduleChanges, mutants: 12 };
    expectAgreement(compareModules(readFixtures(/release/), options), 15);
  });
});
