import type { Module, Statement } from '@ptx/ast';
import { parse } from '@ptx/parser';
import { print } from '@ptx/printer';
import { rewrite, type FunctionEditor, type RewriteOptions } from '../src/index.ts';

export const HEADER = '.version 8.3\n.target sm_80\n.address_size 64\n';

const REGISTERS =
  '.reg .pred %p<4>;\n.reg .b16 %h;\n.reg .b32 %r<8>;\n.reg .b64 %rd<4>;\n.reg .f32 %f<4>;';

/** Parses a module whose last item is the kernel `k`, with a few registers of each type. */
export function parseKernel(body: string, { top = '', header = HEADER } = {}): Module {
  return parse(`${header}${top}\n.entry k(.param .u64 data)\n{\n${REGISTERS}\n${body}\n}\n`);
}

/** Prints statements on one line, without register declarations. */
export function printStatements(statements: readonly Statement[]): string {
  return statements
    .filter((node) => node.type !== 'VariableDeclaration' || node.space !== 'reg')
    .map((node) => print(node).replace(/\s+/g, ' ').trim())
    .join(' ');
}

export function printBody(module: Module): string {
  const last = module.items.findLast((item) => item.type === 'FunctionDeclaration');
  return printStatements(last?.body?.statements ?? []);
}

export function editKernel(
  module: Module,
  edit: (fn: FunctionEditor) => void,
  options?: RewriteOptions,
): Module {
  return rewrite(module, ({ kernels }) => kernels.forEach(edit), options);
}

/** Prints the body of the kernel after an edit. */
export function printEditedBody(
  body: string,
  edit: (fn: FunctionEditor) => void,
  top = '',
): string {
  return printBody(editKernel(parseKernel(body, { top }), edit));
}

export function printHeader(module: Module): string {
  return module.items
    .slice(0, 2)
    .map((item) => print(item).trim())
    .join(' ');
}
