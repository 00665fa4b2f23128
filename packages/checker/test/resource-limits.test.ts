import { check, requirements } from '@ptx/checker';
import { parse } from '@ptx/parser';
import { describe, expect, it } from 'vitest';
import { assemble, hasPrograms } from '../../../tools/testing/index.ts';
import { checkSource, createModuleText } from './source.ts';

const parseCase = (text) => parse(createModuleText(text));
const accumulators = Array.from({ length: 128 }, (_, index) => `f${index}`).join();
const WGMMA = `.reg .f32 f<128>; .reg .b64 d;
  wgmma.mma_async.sync.aligned.m64n256k16.f32.f16.f16 {${accumulators}}, d, d, 1, 1, 1, 0, 0;`;

// prettier-ignore
const CASES = [
  ['[9.0 sm_80] .entry k() { .shared .b8 a[49152]; }'],
  ['[9.0 sm_80] .entry k() { .shared .b8 a[49153]; }', 'shared-memory-limit', 49153, 49152],
  ['[9.0 sm_80] .shared .b8 a[60000]; .entry k() { }'],
  ['[9.0 sm_80] .shared .b8 a[60000]; .entry k() { st.shared.u8 [a], 0; }', 'shared-memory-limit', 60000, 49152],
  ['[9.0 sm_80] .shared .b8 %a[60000]; .entry k() { st.shared.u8 [%a], 0; }', 'shared-memory-limit', 60000, 49152],
  ['[9.0 sm_80] .entry j() { .shared .b8 a[40000]; } .entry k() { .shared .b8 a[40000]; }'],
  ['[9.0 sm_80] .func f(); .entry k() { .shared .b8 a[40000]; call f; } .func f() { .shared .b8 b[40000]; }', 'shared-memory-limit', 80000, 49152],
  ['[9.0 sm_90a] .entry k() { .shared .b8 a[232448]; }'],
  ['[9.0 sm_90a] .entry k() { .shared .b8 a[232449]; }', 'shared-memory-limit', 232449, 232448],
  ['[9.0 sm_100f] .entry k() { .shared .b8 a[60000]; }', 'shared-memory-limit', 60000, 49152],
  ['.const .b8 c[65536];'],
  ['.const .b8 c[65537];', 'constant-memory-limit', 65537, 65536],
  ['.const .b8 a[1]; .const .align 16 .b8 c[65521];', 'constant-memory-limit', 65537, 65536],
  ['.const .b8 a[1]; .visible .const .align 16 .b8 c[65521];'],
  ['.const .b8 g[40000]; .entry k() { .const .b8 c[40000]; }', 'constant-memory-limit', 80000, 65536],
  ['.entry j() { .const .b8 c[40000]; } .entry k() { .const .b8 c[40000]; }'],
  [`[9.0 sm_90a] .entry k() .maxnreg 154 { ${WGMMA} }`],
  [`[9.0 sm_90a] .entry k() .maxnreg 153 { ${WGMMA} }`, 'register-limit', 154, 153],
  [`[9.0 sm_90a] .entry k() .reqntid 384 .minnctapersm 1 { ${WGMMA} }`],
  [`[9.0 sm_90a] .entry k() .reqntid 512 .minnctapersm 1 { ${WGMMA} }`, 'register-limit', 154, 128],
  [`[9.0 sm_90a] .func f() { ${WGMMA} } .func g() { call f; } .entry k() .maxnreg 100 { call g; }`, 'register-limit', 154, 100],
] as const;

describe('resource limits', () => {
  it.for(CASES)('checks %s', ([text, code, used, allowed]) => {
    const expected = code ? [{ severity: 'error', code, data: { used, allowed } }] : [];
    expect(check(parseCase(text))).toMatchObject(expected);
  });

  it.skipIf(!hasPrograms('ptxas'))('agree with ptxas', { timeout: 60_000 }, () => {
    for (const [text, code] of CASES) {
      const assertion = expect(() => assemble(createModuleText(text)), text);
      if (code) assertion.toThrow(/too much|Insufficient registers/);
      else assertion.not.toThrow();
    }
  });

  it('apply to an overriding target', () => {
    const text = '[9.0 sm_90a] .entry k() { .shared .b8 a[60000]; }';
    expect(checkSource(text, { target: 'sm_90' })).toEqual([
      'shared-memory-limit: `k` uses 60000 bytes of static shared memory, but the limit for sm_90 is 49152; use dynamic shared memory, or a target such as sm_90a',
    ]);
  });

  it('restrict the result of requirements', () => {
    const { targets, complete } = requirements(parseCase('.entry k() { .shared .b8 a[200000]; }'));
    expect(targets).toEqual(['sm_90a', 'sm_100a', 'sm_101a', 'sm_103a', 'sm_107a', 'sm_110a']);
    expect(complete).toBe(true);
  });

  it.each([
    '.entry k() { .shared .b8 a[300000]; }',
    '.const .b8 c[65537];',
    `[9.0 sm_90a] .entry k() .maxnreg 100 { ${WGMMA} }`,
  ])('leave no target for %s', (text) => {
    expect(requirements(parseCase(text)).targets).toEqual([]);
  });
});

describe('wholeProgram', () => {
  const getSeverities = (text, options?) =>
    check(parseCase(text), { wholeProgram: true, ...options }).map(
      ({ severity, code }) => `${severity} ${code}`,
    );

  it.each([
    '.extern .func f(); .entry k() { call f; }',
    '.extern .func f(); .func unused() { call f; }',
    '.extern .func f(); .global .u64 table = f;',
    '.extern .global .u32 g[]; .entry k() { st.global.u32 [g], 0; }',
    '.func f();',
  ])('rejects %s', (text) => {
    expect(checkSource(text)).toEqual([]);
    expect(getSeverities(text)).toEqual(['error unresolved-extern']);
    expect(getSeverities(text, { externalNames: ['f', 'g*'] })).toEqual([]);
  });

  it.each([
    '.extern .func f();',
    '.func f(); .entry k() { call f; } .func f() { }',
    '.func f() { } .func g(); .alias g, f; .entry k() { call g; }',
    '.extern .func free(.param .b64 p); KERNEL { call free, (d); }',
    '.extern .shared .b8 a[]; .entry k() { st.shared.u8 [a], 0; }',
  ])('accepts %s', (text) => {
    expect(getSeverities(text)).toEqual([]);
  });

  it('warns about an extern variable that ptxas allocates', () => {
    expect(getSeverities('.extern .global .u32 g;')).toEqual(['warning unresolved-extern']);
  });
});
