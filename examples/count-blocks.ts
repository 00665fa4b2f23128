// Counts how often threads enter each basic block. After a launch the host reads the 64-bit
// counters from `block_counts`; `blocks[i]` identifies the block of counter `i`.
import { readFileSync } from 'node:fs';
import type { Module } from '@ptx/ast';
import { parse } from '@ptx/parser';
import { print } from '@ptx/printer';
import { ptx, rewrite } from '@ptx/rewrite';

export function countBlocks(input: Module) {
  const blocks: { function: string; block: number }[] = [];
  const module = rewrite(input, (edit) => {
    const sites = edit.functions.flatMap((fn) =>
      fn.graph.blocks.filter((block) => block.reachable).map((block) => ({ fn, block })),
    );
    if (sites.length === 0) return;
    const dimensions = [sites.length];
    const counts = edit.addVariable('block_counts', { dataType: 'u64', dimensions });
    for (const { fn, block } of sites) {
      fn.insertAtBlock(block, ptx`red.global.add.u64 [${counts}+${8 * blocks.length}], 1;`);
      blocks.push({ function: fn.name, block: block.index });
    }
  });
  return { module, blocks };
}

if (import.meta.main) {
  const source = readFileSync(process.argv[2] ?? 'examples/ptx/saxpy.ptx', 'utf8');
  process.stdout.write(print(countBlocks(parse(source)).module));
}
