import type { Module } from '@ptx/ast';
import { describe } from '@ptx/isa-table';
import { ptx, rewrite } from '@ptx/rewrite';

// A function receives the module and returns the transformed one.
export default (module: Module) =>
  rewrite(module, (edit) => {
    const stores = edit.addVariable('stores', { dataType: 'u64' });
    for (const fn of edit.functions) {
      for (const instruction of fn.instructions) {
        if (!describe(instruction)?.mayStore) continue;
        fn.insertBefore(instruction, ptx`red.global.add.u64 [${stores}], 1;`);
      }
    }
  });
