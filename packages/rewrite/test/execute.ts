import type { Module } from '@ptx/ast';
import { loadProgram } from '@ptx/interpreter';
import { parse } from '@ptx/parser';
import { print } from '@ptx/printer';
import { expect } from 'vitest';
import { hasPrograms, runPtxas } from '../../../tools/testing/index.ts';
import { parseKernel } from './helpers.ts';

/** Parses a kernel `k` that runs `body` with its output buffer in `%rd0`, and then stores `%r1`. */
export function parseProgram(body: string, top = ''): Module {
  return parseKernel(`ld.param.u64 %rd0, [data];\n${body}\nst.global.u32 [%rd0], %r1;`, { top });
}

/** Prints `module`, validates it with ptxas if that is installed, runs `k` and returns its output. */
export function executeKernel(module: Module, { extraArguments = [] as number[], grid = 1 } = {}) {
  const text = print(module);
  if (hasPrograms('ptxas')) expect(runPtxas(text).errors, text).toEqual([]);
  const output = new Int32Array(4);
  const { diagnostics } = loadProgram(parse(text)).launchKernel('k', {
    grid,
    block: 1,
    arguments: [output, ...extraArguments],
  });
  expect(diagnostics).toEqual([]);
  return [...output];
}

export function formatCall(
  callee: string,
  argument: string,
  result = '%r1',
  prototype = '',
): string {
  return `{ .param .b32 a; .param .b32 r; st.param.b32 [a], ${argument};
    call (r), ${callee}, (a)${prototype && `, ${prototype}`}; ld.param.b32 ${result}, [r]; }`;
}

/** Formats a function that runs `body` with its argument in `v`, and then returns `v`. */
export function formatFunction(name: string, body: string, linkage = ''): string {
  return `${linkage} .func (.param .b32 o) ${name}(.param .b32 x) {
    .reg .b32 v, w; .reg .pred p; ld.param.b32 v, [x]; ${body} st.param.b32 [o], v; ret; }\n`;
}

export function formatPrototype(name: string, linkage = ''): string {
  return `${linkage} .func (.param .b32 o) ${name}(.param .b32 x);\n`;
}
