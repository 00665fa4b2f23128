import type { Family } from '../notation/family.ts';

export const controlFlow: Family = {
  category: 'control-flow',
  manual: 'control-flow-instructions',
  entries: {
    bra: `
      # Jumps to a label.
      bra{.uni} target;
        target: label
        effects branch`,
    'brx.idx': `
      # Jumps to the label that an index picks from a list.
      brx.idx{.uni} index, targets;
        index: u32
        targets: branchtargets
        effects branch
        since 6.0 sm_30`,
    call: `
      results: out
      callee: callee
      effects call result=divergent
      # Calls a function.
      call{.uni} {(results), }callee{, (args)};
      # Calls a function through a pointer, given its prototype or the list of its targets.
      call{.uni} {(results), }callee{, (args)}, prototype;
        prototype: prototype
        since 2.1 sm_20`,
    ret: `
      # Returns from a function, or ends the thread in a kernel.
      ret{.uni};
        effects return`,
    exit: `
      # Ends the thread.
      exit;
        effects terminator`,
  },
};
