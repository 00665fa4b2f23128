import { build, limits } from '@ptx/ast';
import { iterateItems, parse, parseTolerant } from '@ptx/parser';
import { describe, expect, it } from 'vitest';
import { readFixtures } from '../../../tools/testing/index.ts';
import {
  applyFixes,
  defineConfig,
  defineRule,
  lintItems,
  lintModule,
  testRule,
} from '../src/index.ts';
import { createKernel, HEADER, lintCodes, parseKernel } from './modules.ts';

const MISALIGNED = 'st.shared.u32 [s+2], 0;';
const OUTSIDE = 'st.shared.u32 [s+1024], 0;';

const noTrap = defineRule({
  code: 'acme/no-trap',
  messages: { trap: '`trap` aborts {{ kernel }}' },
  create: (context) => ({
    Instruction(node, path) {
      if (node.opcode !== 'trap') return;
      const fixes = [{ title: 'Use `exit`', start: node.start, end: node.end, text: 'exit;' }];
      context.report({ node, messageId: 'trap', data: { kernel: path.function!.id.name }, fixes });
    },
  }),
});

describe('lintModule', () => {
  it('returns the diagnostics of the checker and the rules in source order', () => {
    expect(lintCodes(`@%p1 trap; ${MISALIGNED} add.u32 %r1, %x, 1;`, { rules: [noTrap] })).toEqual([
      'acme/no-trap',
      'uninitialized-register',
      'misaligned-access',
      'undeclared-name',
    ]);
  });

  it('formats a message from its ID and data', () => {
    const [diagnostic] = lintModule(parseKernel('trap;'), { rules: [noTrap] });
    expect(diagnostic).toMatchObject({
      severity: 'warning',
      message: '`trap` aborts k',
      data: { messageId: 'trap', kernel: 'k' },
    });
  });

  it('applies severities to default, optional and checker codes', () => {
    const severities = {
      'misaligned-access': 'off',
      'double-precision': 'error',
      'undeclared-name': 'warning',
    } as const;
    const diagnostics = lintModule(parseKernel(`${MISALIGNED} add.f64 %rd1, %x, %out;`), {
      severities,
    });
    expect(diagnostics.map(({ code, severity }) => `${code} ${severity}`)).toEqual([
      'double-precision error',
      'undeclared-name warning',
    ]);
  });

  it('uses the target in the options', () => {
    const source = '.maxntid 1024 .minnctapersm 2 >>>';
    expect(lintCodes(source, { target: 'sm_86' })).toEqual(['ignored-launch-bounds']);
  });

  it.each([[['_optix_trace']], [['_optix_*']]])(
    'accepts the external names %j',
    (externalNames) => {
      expect(
        lintCodes('call (%r1), _optix_trace, (); st.global.u32 [%out], %r1;', { externalNames }),
      ).toEqual([]);
      expect(lintCodes('call my_optix_trace;', { externalNames })).toEqual(['undeclared-name']);
    },
  );

  it('adds the source position and the outermost call', () => {
    const body = `.loc 1 7 3\n${OUTSIDE}\n.loc 2 90 5, function_name name, inlined_at 1 7 3\n${MISALIGNED}`;
    const source = `${createKernel(body)}\n.file 1 "k.cu"\n.file 2 "lib.h"\n.section .debug_str { name: .b8 102, 0 }`;
    const position = { file: 'k.cu', line: 7, column: 3 };
    expect(lintModule(parse(source)).map(({ source }) => source)).toEqual([
      position,
      { file: 'lib.h', line: 90, column: 5, inlinedAt: position },
    ]);
  });

  it('skips only the function that has a syntax error', () => {
    const { module } = parseTolerant(
      createKernel(`.func f() { .reg .b64 %a; mov.b64 %a, ; st.u32 [%a], 0; }\n--- ${MISALIGNED}`),
    );
    expect(lintModule(module).map(({ code }) => code)).toEqual(['misaligned-access']);
  });

  it('lints a built module', () => {
    const body = build.block([build.instruction('addc.u32', ['r', 1, 2])]);
    const module = build.module([
      ...parse(`${HEADER}.reg .b32 r;`).items,
      build.functionDeclaration('k', { kind: 'entry', body }),
    ]);
    expect(lintModule(module)).toContainEqual(
      expect.objectContaining({ code: 'uninitialized-carry', start: -1 }),
    );
  });

  it('limits the number of diagnostics, and retains errors first', () => {
    const codes = lintCodes(`${MISALIGNED.repeat(limits.diagnostics)} add.u32 %r1, %x, 1;`);
    expect(codes.slice(limits.diagnostics - 1)).toEqual(['undeclared-name', 'diagnostics-limit']);
  });

  it('computes a shared analysis once for all rules', () => {
    let callCount = 0;
    const countBlocks = ({ graph }) => (callCount++, graph.blocks.length);
    const createRule = (code) =>
      defineRule({
        code,
        create: (context) => ({
          analyzeFunction: (fn) =>
            context.report({ node: fn.node.id, message: `${fn.getCached(countBlocks)}` }),
        }),
      });
    const diagnostics = lintModule(parseKernel('bra L; L: ret;'), {
      rules: [createRule('a'), createRule('b')],
    });
    expect([callCount, ...diagnostics.map(({ message }) => message)]).toEqual([1, '2', '2']);
  });

  it.each([
    [{ rules: noTrap }, 'options.rules must be an array of rules, received an object'],
    [{ rules: [{ code: 'x' }] }, 'options.rules[0].create must be a function, received undefined'],
    [
      { rules: [{ ...noTrap, code: 'bank-conflict' }] },
      "options.rules[0].code must be unique, received 'bank-conflict'",
    ],
    [
      { severities: { x: 'warn' } },
      "options.severities['x'] must be 'error', 'warning' or 'off', received 'warn'",
    ],
    [{ externalNames: 'f' }, "options.externalNames must be an array of strings, received 'f'"],
  ])('rejects invalid options: %#', (options, message) => {
    expect(() => lintCodes('', options)).toThrow(new TypeError(message));
  });

  it('names the rule that throws', () => {
    const rule = defineRule({
      code: 'broken',
      create: () => ({ Instruction: () => JSON.parse('{') }),
    });
    expect(() => lintCodes('', { rules: [rule] })).toThrow(/^rule broken failed: .*JSON/);
  });

  it('rejects an unknown config key', () => {
    expect(() => defineConfig({ ignore: [] })).toThrow(/ignores, received 'ignore'/);
  });
});

describe('lintItems', () => {
  const severities = {
    'local-memory': 'warning',
    'bank-conflict': 'warning',
    'uncoalesced-access': 'warning',
  } as const;

  it.each(readFixtures(/release|lineinfo|written/))('equals lintModule for $name', ({ text }) => {
    expect(lintItems(iterateItems(text), text, { severities })).toEqual(
      lintModule(parse(text), { severities }),
    );
  });

  it('reports kernels with and without calls, with the variables declared before them', () => {
    const store = 'st.shared.u32 [g+4], 0;';
    const text = `${HEADER}.shared .b32 g; .func f(); .entry a() { .loc 1 2 3\n${store.repeat(2)} }
      .entry b() { call f; } .func f() { ${store} } .file 1 "k.cu"`;
    const diagnostics = lintItems(iterateItems(text), text);
    expect(diagnostics.map(({ source }) => source?.line)).toEqual([2, 2, undefined]);
    expect(diagnostics).toEqual(lintModule(parse(text)));
  });
});

describe('disable comments', () => {
  it.each([
    [
      `// ptxkit-disable-next-line misaligned-access\n${MISALIGNED} ${OUTSIDE}\n${MISALIGNED}`,
      ['out-of-bounds-access', 'misaligned-access'],
    ],
    [`// ptxkit-disable-next-line\n${MISALIGNED} ${OUTSIDE}`, []],
    [
      `/* ptxkit-disable-next-line out-of-bounds-access, misaligned-access -- by design */\r\n${MISALIGNED} ${OUTSIDE}`,
      [],
    ],
    [`// ptxkit-disable-next-line -- misaligned-access\n${OUTSIDE}`, []],
    [
      `${MISALIGNED} // ptxkit-disable-line misaligned-access\n${MISALIGNED}`,
      ['misaligned-access'],
    ],
    [
      `// ptxkit-disable misaligned-access\n${MISALIGNED}\n${OUTSIDE}\n// ptxkit-enable misaligned-access\n${MISALIGNED}`,
      ['out-of-bounds-access', 'misaligned-access'],
    ],
    [
      `/* ptxkit-disable */ ${MISALIGNED} /* ptxkit-enable out-of-bounds-access */ ${MISALIGNED} ${OUTSIDE}`,
      ['out-of-bounds-access'],
    ],
    [`// ptxkit-disable-next-line undeclared-name\ncall f;`, []],
    [
      `// see ptxkit-disable\n.pragma "// ptxkit-disable";\n${MISALIGNED}`,
      expect.arrayContaining(['misaligned-access']),
    ],
    [`.maxntid 1024\n// ptxkit-disable-next-line ignored-launch-bounds\n.minnctapersm 3 >>>`, []],
    [`.maxntid 1024 .minnctapersm 3 // ptxkit-disable-line\n>>>`, []],
  ])('%j', (source, expected) => expect(lintCodes(source)).toEqual(expected));
});

describe('applyFixes', () => {
  const createDiagnostic = (code, ...spans) => ({
    code,
    fixes: spans.map(([start, end]) => ({ start, end, text: '_' })),
  });

  it('skips overlapping, ambiguous and guessed fixes', () => {
    const diagnostics = [
      createDiagnostic('a', [1, 3]),
      createDiagnostic('a', [0, 2]),
      createDiagnostic('a', [4, 5], [5, 6]),
      createDiagnostic('undeclared-name', [6, 7]),
      createDiagnostic('a', [8, 8]),
    ];
    expect(applyFixes('01234567', diagnostics)).toBe('_234567_');
  });

  it('fixes an ignored `setmaxnreg`', () => {
    const source = createKernel('.reqntid 384 >>> setmaxnreg.dec.sync.aligned.u32 40;');
    expect(applyFixes(source, lintModule(parse(source)))).toBe(
      source.replace('384', '384 .minnctapersm 1'),
    );
  });
});

describe('testRule', () => {
  it('passes when all cases match', () => {
    const invalid = [
      {
        source: 'trap;',
        diagnostics: [{ line: 10, column: 1, messageId: 'trap', message: /aborts/ }],
        output: 'exit;',
      },
    ];
    expect(() => testRule(noTrap, { parse: parseKernel, valid: ['exit;'], invalid })).not.toThrow();
  });

  it.each([
    [{ valid: ['trap;'] }, /valid\[0\]: expected 0 diagnostics, received 1\n {2}10:1/],
    [{ valid: ['exti;'] }, /the module is invalid/],
    [{ invalid: ['exit;'] }, /invalid\[0\]: expected 1 diagnostic, received 0/],
    [{ invalid: [{ source: 'trap;', diagnostics: [{ line: 1 }] }] }, /expected \[\{"line":1\}\]/],
    [{ invalid: [{ source: 'trap;', output: 'ret;' }] }, /expected the fixed source/],
  ])('fails for %j', (tests, message) => {
    expect(() => testRule(noTrap, { parse: parseKernel, ...tests })).toThrow(message);
  });
});
