import { parse } from '@ptx/parser';
import { describe, expect, it } from 'vitest';
import { getLaunchBounds, getTargetLimits, listDirectives, lookupDirective } from '../src/index.ts';

const computeBounds = (directives, target = 'sm_90') =>
  getLaunchBounds(parse(`.entry k() ${directives} {}`).items[0], target);

describe('getLaunchBounds', () => {
  it.each([
    ['', 255, []],
    ['.maxnreg 100', 100, []],
    ['.maxnreg 8', 24, []],
    ['.maxnreg 300', 255, ['maxRegistersPerThread']],
    ['.maxntid 16, 32', 128, []],
    ['.reqntid 416', 128, []],
    ['.reqntid 384', 168, []],
    ['.maxntid 96 .minnctapersm 7', 80, []],
    ['.maxntid 512 .maxnreg 200', 200, []],
    ['.maxntid 512 .minnctapersm 1 .maxnreg 200', 128, []],
    ['.maxntid 512 .minnctapersm 8', 128, ['maxThreadsPerSm']],
    ['.maxntid 32 .minnctapersm 40', 255, ['maxBlocksPerSm']],
    ['.maxntid 4096', 255, ['maxThreadsPerSm']],
  ])('computes the register limit of "%s"', (directives, registerLimit, exceeded) => {
    const bounds = computeBounds(directives);
    expect(bounds.registerLimit).toBe(registerLimit);
    expect(bounds.ignoredDirectives.map(({ limitName }) => limitName)).toEqual(exceeded);
  });

  it('rejects an unknown target', () => {
    expect(() => computeBounds('', 'sm_77')).toThrow("received 'sm_77'");
  });
});

it('allows more than 48 KB of static shared memory only on architecture-specific targets', () => {
  const targets = ['sm_80', 'sm_90', 'sm_90a', 'sm_100f', 'sm_120a'];
  expect(targets.map((target) => getTargetLimits(target).maxStaticSharedBytes)).toEqual([
    0xc000, 0xc000, 0x38c00, 0xc000, 0x18c00,
  ]);
});

it('describes every directive, and agrees with the parser on its function kind', () => {
  expect(lookupDirective('alias')).toMatchObject({ version: '6.3', targets: ['sm_30'] });
  expect(listDirectives().filter(({ summary }) => summary === '')).toEqual([]);
  for (const { name, functionKind } of listDirectives().filter((info) => info.functionKind)) {
    const value = /^(noreturn|explicitcluster|blocksareclusters)$/.test(name) ? '' : '1';
    const parseOn = (kind) => parse(`.${kind} f() .${name} ${value} {}`);
    expect(parseOn(functionKind).items[0].directives).toMatchObject([{ name }]);
    expect(() => parseOn(functionKind === 'entry' ? 'func' : 'entry')).toThrow();
  }
});
