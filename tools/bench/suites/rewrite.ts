import type { Module } from '@ptx/ast';
import { parse } from '@ptx/parser';
import { applyPasses, diff, extractKernel, normalize, RewriteError } from '@ptx/rewrite';
import { countBlocks } from '../../../examples/count-blocks.ts';
import { getKernelNames, passes, type Pass } from '../../transforms/passes.ts';
import { measureMedianTime } from '../measure.ts';
import { formatNumber, printTable } from '../print.ts';
import type { Suite } from '../suite.ts';

type Prepare = (module: Module) => () => unknown;

/** A rejection takes the same work as a result. */
function tryRunPass(pass: Pass, module: Module): unknown {
  try {
    return pass.run(module);
  } catch (error) {
    if (pass.mayReject && error instanceof RewriteError) return error;
    throw error;
  }
}

const prepareDiff =
  (change: (module: Module) => Module): Prepare =>
  (module) => {
    const other = change(module);
    return () => diff(module, other);
  };

const TRANSFORMS: Record<string, Prepare> = {
  ...Object.fromEntries(
    passes.map((pass) => [pass.name, (module: Module) => () => tryRunPass(pass, module)]),
  ),
  // The pass of this name extracts every kernel in turn; one is the job to time.
  extractKernel: (module) => () => extractKernel(module, getKernelNames(module).slice(0, 1)),
  applyPasses: (module) => () =>
    applyPasses(module, [{ LocDirective: (_, path) => path.remove() }]),
  'diff, renamed': prepareDiff(normalize),
  'diff, instrumented': prepareDiff((module) => normalize(countBlocks(module).module)),
};

/** Ten instructions of the kinds that the transforms look for. */
const formatStep = (i: number): string => `
.loc 1 ${i} 1
add.s64 %rd${i + 1}, %rd${i}, 4;
ld.global.f32 %f${i}, [%rd${i + 1}+${4 * (i % 64)}];
div.rn.f32 %f${i}, %f${i}, %f${i >> 1};
${i % 2 ? 'addc.u32' : 'add.cc.u32'} %r${i + 1}, %r${i}, ${i % 1000};
setp.lt.u32 %p${i}, %r${i + 1}, %r${i >> 1};
@%p${i} bra L${i};
mul.f32 %f${i}, %f${i}, %f${i};
add.f32 %f${i}, %f${i}, 0f3F800000;
st.global.f32 [%rd${i + 1}], %f${i};
L${i}: ${i % 10 === 0 ? `@%p${i} ret;` : `add.s32 %r${i + 1}, %r${i + 1}, %r${i};`}`;

function createLongKernel(instructions: number): Module {
  const n = instructions / 10 + 1;
  const body = Array.from({ length: n - 1 }, (_, i) => formatStep(i)).join('');
  return parse(`.version 8.7\n.target sm_80\n.address_size 64\n.file 1 "a.cu"\n.entry k() {
    .reg .pred %p<${n}>; .reg .b32 %r<${n}>; .reg .b64 %rd<${n}>; .reg .f32 %f<${n}>;${body}\n}`);
}

/** Functions of ten instructions. Each calls two others, so the call graph is a binary tree. */
function createCallTree(instructions: number): Module {
  const count = instructions / 10;
  const formatCall = (index: number): string =>
    index >= count
      ? 'add.s32 v, v, 1; add.s32 v, v, w; st.global.u32 [sum], v;'
      : `{ .param .b32 a; .param .b32 r; st.param.b32 [a], v; call (r), f${index}, (a); ld.param.b32 v, [r]; }`;
  const functions = Array.from(
    { length: count },
    (_, index) => `.func (.param .b32 o) f${index}(.param .b32 x) { .reg .b32 v, w;
      ld.param.b32 v, [x]; mov.u32 w, %ctaid.x; ${formatCall(2 * index + 1)} ${formatCall(2 * index + 2)}
      st.param.b32 [o], v; ret; }`,
  );
  return parse(`.version 8.7\n.target sm_80\n.address_size 64\n.global .u32 sum;\n${functions.reverse().join('\n')}
    .entry k() { .reg .b32 v; ${formatCall(0)} }`);
}

const SIZES = [5_000, 50_000, 500_000];

function reportGrowth(title: string, createModule: (instructions: number) => Module): void {
  const modules = SIZES.map(createModule);
  const rows = Object.entries(TRANSFORMS).map(([name, prepare]) => {
    const times = modules.map((module) => measureMedianTime(prepare(module), 1));
    return [name, ...[...times, times.at(-1)! / times.at(-2)!].map(formatNumber)];
  });
  printTable(`Transforms on ${title}, by instruction count`, [
    ['Transform', ...SIZES.map((size) => `ms for ${size}`), 'last growth'],
    ...rows,
  ]);
}

export default {
  isSlow: true,
  jobs: Object.entries(TRANSFORMS).map(([name, prepare]) => ({
    name,
    prepare: ({ text }) => prepare(parse(text)),
  })),
  reports: [
    {
      name: 'transform growth, one function',
      run: () => reportGrowth('one function', createLongKernel),
    },
    {
      name: 'transform growth, many functions',
      run: () => reportGrowth('a call tree', createCallTree),
    },
  ],
} satisfies Suite;
