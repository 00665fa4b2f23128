import { describe, expect, test } from 'vitest';
import { runPtxkit } from './run-ptxkit.ts';

const HEADER = '.version 8.0\n.target sm_80\n.address_size 64\n';
const createKernel = (body) =>
  `${HEADER}.entry k() {\n.reg .b32 %r<2>;\n.reg .pred %p;\n${body}\nret;\n}\n`;
const repeatText = (count, createSegment) =>
  Array.from({ length: count }, (_, index) => createSegment(index)).join('');
const nestText = (depth, open, inner, close) => open.repeat(depth) + inner + close.repeat(depth);

const COMMAND_LINES = [
  'info',
  'stats',
  'check',
  'requires',
  'cfg',
  'query ret',
  'fmt',
  'strip',
  'extract --kernel k',
  'retarget --target sm_90',
  'ast --json',
  'ast --compact',
];

async function collectStatuses(commandLines, stdin) {
  const results = {};
  for (const commandLine of commandLines) {
    const { status, stderr } = await runPtxkit([...commandLine.split(' '), '-'], { stdin });
    results[commandLine] = status === 0 ? 'ok' : `${status} ${stderr.slice(0, 200)}`;
  }
  return results;
}

const createSuccessStatuses = (commandLines) =>
  Object.fromEntries(commandLines.map((commandLine) => [commandLine, 'ok']));

const NESTED = {
  blocks: (depth) => createKernel(nestText(depth, '{', 'add.s32 %r0, %r1, 1;', '}')),
  parentheses: (depth) => createKernel(`mov.b32 %r0, ${nestText(depth, '(', '1', ')')};`),
  'a chain of operators': (depth) => createKernel(`mov.b32 %r0, 1${' + 1'.repeat(depth)};`),
  'unary operators': (depth) => createKernel(`mov.b32 %r0, ${'~'.repeat(depth)}1;`),
  conditionals: (depth) => createKernel(`mov.b32 %r0, ${'0 ? 1 : '.repeat(depth)}2;`),
};

describe.each(Object.entries(NESTED))('%s', (_, createModule) => {
  test('every command accepts a depth just below the limit', async () => {
    const commandLines = [...COMMAND_LINES, 'ast'];
    expect(await collectStatuses(commandLines, createModule(990))).toEqual(
      createSuccessStatuses(commandLines),
    );
  });

  test('a depth above the limit is reported once, with the limit', async () => {
    const { status, stderr } = await runPtxkit(['fmt', '-'], { stdin: createModule(200_000) });
    expect(status).toBe(1);
    expect(stderr.match(/error:.*/g)).toEqual([expect.stringMatching(/1,?000/)]);
  });
});

test('Object.prototype property names are valid identifiers', async () => {
  const stdin = `${HEADER}.global .u32 toString;\n.func valueOf() { ret; }
    .entry k(.param .u32 __proto__) { .reg .u32 constructor;
    hasOwnProperty: ld.param.u32 constructor, [__proto__]; st.global.u32 [toString], constructor;
    call valueOf; bra hasOwnProperty; ret; }`;
  expect(await collectStatuses(COMMAND_LINES, stdin)).toEqual(createSuccessStatuses(COMMAND_LINES));
});

// The lists exceed the maximum argument count of a call, and the chains exceed the stack depth.
test.each([
  [
    'a long initializer',
    `${createKernel('')}.global .u32 table[] = {${'7, 0x7, '.repeat(100_000)}0};`,
  ],
  ['many kernels', createKernel('') + repeatText(20_000, (index) => `.entry k${index}() {}\n`)],
  ['a single line', createKernel('add.s32 %r0, %r1, 1; '.repeat(130_000)).replaceAll('\n', ' ')],
  [
    'a chain of branches',
    createKernel(`${repeatText(20_000, (index) => `L${index}: @%p bra L${index + 1};\n`)}L20000:`),
  ],
  [
    'a chain of calls',
    `${createKernel('')}.func f0() {}\n${repeatText(15_000, (index) => `.func f${index + 1}() { call f${index}; }\n`)}`,
  ],
  [
    'a chain of functions that each have a shared variable and a kernel',
    HEADER +
      repeatText(
        8000,
        (index) => `.shared .u32 s${index};
        .func f${index}() { st.shared.u32 [s${index}], 0; ${index > 0 ? `call f${index - 1};` : ''} }
        .entry k${index}() { call f${index}; }`,
      ),
  ],
])('accepts %s', async (_, stdin) => {
  const commandLines = ['info', 'stats', 'check', 'fmt', 'strip'];
  expect(await collectStatuses(commandLines, stdin)).toEqual(createSuccessStatuses(commandLines));
});

test('stats accepts a vector operand of 20,000 elements', async () => {
  const elements = repeatText(20_000, (index) => `%v${index}, `);
  const stdin = createKernel(`.reg .b32 %v<20000>; mov.b32 %r0, {${elements}%r1};`);
  const [{ kernels }] = JSON.parse((await runPtxkit(['stats', '--json', '-'], { stdin })).stdout);
  expect(kernels[0].pressure.registers).toBeGreaterThanOrEqual(20_000);
});

test.each(['cfg', 'stats', 'annotate'])(
  '%s names the limit on branch table edges',
  async (command) => {
    const branches = repeatText(6000, (index) => `L${index}: brx.idx %r0, table;\n`);
    const stdin = createKernel(`table: .branchtargets L<6000>;\n${branches}`);
    expect(await runPtxkit([command, '-'], { stdin })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/limit of 2,?000,?000/),
    });
  },
);

test('diagnostics above the limit are replaced by one notice', async () => {
  const { stdout } = await runPtxkit(['ast', '--json', '-'], {
    stdin: createKernel('add ];\n'.repeat(5000)),
  });
  const [{ diagnostics }] = JSON.parse(stdout);
  expect(diagnostics).toHaveLength(1001);
  expect(diagnostics.at(-1).message).toMatch(/1,?000/);
});
