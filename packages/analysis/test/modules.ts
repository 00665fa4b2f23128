import { parse } from '@ptx/parser';
import { controlFlowGraph, selectFunctions } from '../src/index.ts';

export const createHeader = (target = 'sm_80') =>
  `.version 8.7\n.target ${target}\n.address_size 64\n`;

export const parseModule = (text: string, target?: string) => parse(createHeader(target) + text);

/** The graph of the last function of a module. */
export function buildLastGraph(text: string) {
  const module = parseModule(text);
  return controlFlowGraph(module, selectFunctions(module).at(-1)!);
}

/** The graph of a kernel that has `%p<4>`, `%r<100>` and `%rd<4>`. */
export const buildKernelGraph = (body: string, before = '') =>
  buildLastGraph(
    `${before}\n.entry k() { .reg .pred %p<4>; .reg .b32 %r<100>; .reg .b64 %rd<4>;\n${body} }`,
  );
