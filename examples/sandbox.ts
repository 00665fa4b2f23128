// Traps before a global access that is outside both the module's variables and the allowed regions.
// Each kernel gets a last parameter: a pointer to pairs of 64-bit start and size, then a 0.
import { summarize } from '@ptx/analysis';
import type { Module } from '@ptx/ast';
import { isVersionBefore, memoryAccesses, namedOperands } from '@ptx/isa-table';
import { extractKernel, ptx, ptxModule, rewrite } from '@ptx/rewrite';

export default function sandbox(module: Module): Module {
  const { kernels, variables, version } = summarize(module);
  const returnIfInside = ptx`sub.u64 s, address, s; sub.u64 t, n, s; setp.lt.u64 p, s, n;
    setp.ge.and.u64 p, t, length, p; @p ret;`;
  const genericSpaces = isVersionBefore(version ?? '', '3.1') ? ['global'] : ['global', 'const'];
  const allowed = variables.filter(({ space, size }) => genericSpaces.includes(space) && size);
  const checker = ptxModule`.func check_bounds(.reg .u64 table, .reg .u64 address, .reg .u32 size) {
      .reg .u64 s, n, t, length; .reg .pred p;
      cvt.u64.u32 length, size; setp.eq.u32 p, size, 0; @p ret;
      ${allowed.map((v) => ptx`cvta.${v.space}.u64 s, ${v.name}; mov.u64 n, ${v.size}; ${returnIfInside}`)}
    NEXT: ld.global.u64 s, [table]; setp.eq.u64 p, s, 0; @p trap;
      ld.global.u64 n, [table+8]; add.u64 table, table, 16; ${returnIfInside} bra NEXT; }`;
  const getNames = (symbols: readonly { name: string }[]) => symbols.map(({ name }) => name);
  return rewrite(extractKernel(module, getNames(kernels), { keep: getNames(allowed) }), (edit) => {
    edit.include(checker);
    const getTable = edit.passValue('regions', { dataType: 'u64' });
    for (const fn of edit.functions) {
      for (const node of fn.instructions) {
        for (const access of memoryAccesses(node)) {
          const { address: operand, space, direction, size } = access;
          if (!operand || !/^(global|generic)$/.test(space) || direction === 'prefetch') continue;
          const sizeOperand = namedOperands(node).findLast(({ name }) => /size$/i.test(name));
          const [address, isGlobal] = [fn.addressOf(node, { access }), fn.addRegister('pred')];
          const filter = ptx`isspacep.global ${isGlobal}, ${address}; @!${isGlobal} bra SKIP;`;
          const operands = [getTable(fn), address, size ?? sizeOperand?.operand ?? 1];
          const call = ptx`call check_bounds, (${operands});`;
          fn.insertBefore(node, space === 'global' ? call : ptx`${filter} ${call} SKIP:`);
        }
      }
    }
  });
}
