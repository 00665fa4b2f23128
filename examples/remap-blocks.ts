// Reverses the order of the blocks along x, which shows whether a kernel depends on the order in
// which blocks are scheduled. The blocks of a cluster stay together, in their original order.
import type { Module } from '@ptx/ast';
import { readHeader, targetSatisfies } from '@ptx/isa-table';
import { ptx, rewrite } from '@ptx/rewrite';

export default function remapBlocks(module: Module): Module {
  const hasClusters = targetSatisfies(readHeader(module).target ?? 'sm_10', 'sm_90');
  const clusterSize = hasClusters ? '%cluster_nctaid.x' : 1;
  const clusterRank = hasClusters ? '%cluster_ctaid.x' : 0;
  return rewrite(module, (edit) => {
    edit.replaceSpecialRegister('%ctaid.x', (fn) => {
      const [index, term] = [fn.addRegister('u32'), fn.addRegister('u32')];
      fn.insertAtEntry(ptx`
        mov.u32 ${index}, %nctaid.x;
        mov.u32 ${term}, %ctaid.x; sub.u32 ${index}, ${index}, ${term};
        mov.u32 ${term}, ${clusterSize}; sub.u32 ${index}, ${index}, ${term};
        mov.u32 ${term}, ${clusterRank}; mad.lo.u32 ${index}, ${term}, 2, ${index};`);
      return index;
    });
    edit.replaceSpecialRegister('%clusterid.x', (fn) => {
      const [index, term] = [fn.addRegister('u32'), fn.addRegister('u32')];
      fn.insertAtEntry(ptx`
        mov.u32 ${index}, %nclusterid.x; mov.u32 ${term}, %clusterid.x;
        sub.u32 ${index}, ${index}, ${term}; sub.u32 ${index}, ${index}, 1;`);
      return index;
    });
  });
}
