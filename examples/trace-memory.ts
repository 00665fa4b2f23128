// Logs each access to global memory. After a launch the host reads `trace_count`, and that many
// 16-byte records (at most `capacity`) from `trace_log`: the address, the site and the size.
import { readFileSync } from 'node:fs';
import type { Instruction, Module } from '@ptx/ast';
import { memoryAccesses } from '@ptx/isa-table';
import { parse } from '@ptx/parser';
import { print } from '@ptx/printer';
import { ptx, rewrite } from '@ptx/rewrite';

export function traceMemory(input: Module, capacity = 1 << 20) {
  const sites: Instruction[] = [];
  const module = rewrite(input, (edit) => {
    const count = edit.addVariable('trace_count', { dataType: 'u64' });
    const dimensions = [16 * capacity];
    const log = edit.addVariable('trace_log', { dataType: 'b8', align: 16, dimensions });
    for (const fn of edit.functions) {
      const [slot, record] = [fn.addRegister('u64'), fn.addRegister('u64')];
      const [keep, word] = [fn.addRegister('pred'), fn.addRegister('u32')];
      for (const instruction of fn.instructions) {
        for (const access of memoryAccesses(instruction)) {
          const isGeneric = access.space === 'generic';
          if (!access.address || (access.space !== 'global' && !isGeneric)) continue;
          const address = fn.addressOf(instruction, { access });
          // The state space of a generic address is known only at run time.
          const filter = ptx`isspacep.global ${keep}, ${address}; @!${keep} bra DONE;`;
          const code = ptx`
            ${isGeneric ? filter : []}
            atom.global.add.u64 ${slot}, [${count}], 1;
            setp.lt.u64 ${keep}, ${slot}, ${capacity};
            @!${keep} bra DONE;
            mov.u64 ${record}, ${log};
            mad.lo.u64 ${record}, ${slot}, 16, ${record};
            st.global.u64 [${record}], ${address};
            mov.u32 ${word}, ${sites.push(instruction) - 1};
            st.global.u32 [${record}+8], ${word};
            mov.u32 ${word}, ${access.size ?? 0};
            st.global.u32 [${record}+12], ${word};
          DONE:`;
          fn.insertBefore(instruction, code);
        }
      }
    }
  });
  return { module, sites };
}

if (import.meta.main) {
  const source = readFileSync(process.argv[2] ?? 'examples/ptx/saxpy.ptx', 'utf8');
  process.stdout.write(print(traceMemory(parse(source)).module));
}
