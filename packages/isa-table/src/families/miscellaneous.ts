import type { Family } from '../notation/family.ts';
import { BLACKWELL } from './memory-clauses.ts';

export const miscellaneous: Family = {
  category: 'miscellaneous',
  manual: 'miscellaneous-instructions',
  common: 'effects sideEffects',
  entries: {
    brkpt: `
      # Stops at a breakpoint.
      brkpt;
        since sm_11`,
    nanosleep: `
      # Suspends the thread for approximately the given number of nanoseconds.
      nanosleep.u32 time;
        time: u32
        since 6.2 sm_70`,
    pmevent: `
      # Triggers a performance monitor event, or each event of a mask.
      pmevent{.mask} a;
        a: u32 const 0..15
        a: u32 const 0..65535 if mask
        since 1.4
        since 3.0 sm_20 if mask`,
    trap: `
      # Aborts the kernel and reports an error to the host.
      trap;
        effects terminator`,
    'trace.mark': `
      # Records a timestamped event for performance tools.
      trace.mark{.cond}{.type=b32|b64} eventId{, {!}predicate}{, payload}{, eventLabel};
        eventId: u32 const 0..4095
        predicate: pred
        eventLabel: metadatalabel
        predicate iff cond
        payload iff type
        since 9.5 sm_107f`,
    setmaxnreg: `
      # Changes how many registers each thread of the warp owns.
      setmaxnreg.action=inc|dec^.sync.aligned.type=u32|s32 count;
        count: u32 const 24..256/8
        effects convergent
        since 8.0 sm_90a ${BLACKWELL}`,
  },
};
