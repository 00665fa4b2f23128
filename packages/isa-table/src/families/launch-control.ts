import type { Family } from '../notation/family.ts';
import { BLACKWELL, COMPLETE_TX, SYNCHRONIZATION_MANUAL } from './memory-clauses.ts';

export const launchControl: Family = {
  category: 'synchronization',
  manual: SYNCHRONIZATION_MANUAL,
  entries: {
    griddepcontrol: `
      # Lets dependent grids start, or waits for the grids that this one depends on.
      griddepcontrol.action=launch_dependents|wait;
        effects sideEffects
        effects barrier if action=wait
        since 7.8 sm_90`,
    'clusterlaunchcontrol.try_cancel': `
      # Requests the cancellation of a cluster that has not started, so as to take over its work.
      clusterlaunchcontrol.try_cancel.async^{.space=shared::cta}.${COMPLETE_TX}{.multicast::cluster::all}.b128 [a], [mbar];
        a mbar: space
        stores a 16
        updates mbar 8
        effects async proxy=async completion=start:mbarrier
        since 8.6 sm_100
        since ${BLACKWELL} if .multicast::cluster::all`,
    'clusterlaunchcontrol.query_cancel': `
      # Reads the response of try_cancel: whether it succeeded, or the cluster's first CTA.
      clusterlaunchcontrol.query_cancel.query=is_canceled.dtype=pred.atype=b128 d, response;
      clusterlaunchcontrol.query_cancel.query=get_first_ctaid.vec=v4.dtype=b32.atype=b128 d, response;
      clusterlaunchcontrol.query_cancel.query.dtype=b32.atype=b128 d, response;
        .query = get_first_ctaid::x get_first_ctaid::y get_first_ctaid::z
        d: dtype
        d: pred if dtype=pred
        d: dtype[4] sink if vec
        response: atype
        since 8.6 sm_100`,
  },
};
