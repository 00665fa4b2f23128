import type { Family } from '../notation/family.ts';
import { SHARED, SUBSPACES, SYNCHRONIZATION_MANUAL } from './memory-clauses.ts';

const MULTICAST = '{.multicast=multicast::cluster::32b}';
const UPDATE = `
  updates a 8
  effects atomic result=divergent ordering=relaxed scope=cta`;

const REMOTE = `${UPDATE}
  .space = ${SHARED}
  ctaMask: b32
  ctaMask iff multicast
  rule multicast => !space or space=shared::cluster
  since 8.0 if space=shared::cluster
  since 9.4 sm_107f if multicast`;

const formatTransactionEntry = (name: string, summary: string) => `
  # ${summary}
  mbarrier.${name}{.sem=relaxed}{.scope}{.space}${MULTICAST}.b64 [a], txCount{, ctaMask};
    ${REMOTE}
    since 8.0 sm_90`;

const formatArrivalEntry = (name: string, summary: string) => `
  # ${summary}
  .sem = release relaxed
  d: u64 sink
  count: u32 loose
  ${REMOTE}
  effects barrier ordering=release
  never (space=shared::cluster or multicast) and !d.sink "An arrival at .shared::cluster has no result: write _"
  never count.value <= 0 "The count must be above 0"
  since 8.6 sm_90 if sem=relaxed
  mbarrier.${name}{.sem}{.scope}{.space}${MULTICAST}.b64 d, [a]{, count}{, ctaMask};
    since 7.8 sm_90 if count "a count without .noComplete"
  mbarrier.${name}.expect_tx^{.sem}{.scope}{.space}${MULTICAST}.b64 d, [a], txCount{, ctaMask};
    since 8.0 sm_90
  mbarrier.${name}.noComplete{.sem=release}{.scope=cta}{.space=shared|shared::cta}.b64 d, [a], count;`;

function formatWaitEntry(name: string, summary: string, tail: string, since: string): string {
  const modifiers = '{.phase}{.sem}{.scope}{.space}.b64';
  const report = 'd|report{, reportValue}';
  return `
    # ${summary} @mbarrier-test-wait-try-wait
    .sem = acquire relaxed
    .phase = phase_type::primary phase_type::conditional
    d: pred
    state: u64
    reportValue: b8 out
    phaseParity: u32 0..1
    rule phase=phase_type::conditional => parity
    loads a 8
    effects barrier result=divergent ordering=acquire scope=cta
    since ${since}
    since 7.1 if parity
    since 8.6 sm_90 if sem=relaxed
    since 9.3 sm_90 if phase
    mbarrier.${name}${modifiers} d, [a], state${tail};
    mbarrier.${name}.parity^${modifiers} d, [a], phaseParity${tail};
    mbarrier.${name}${modifiers} ${report}, [a], state${tail};
    mbarrier.${name}.parity^${modifiers} ${report}, [a], phaseParity${tail};
      rule report => phase=phase_type::primary`;
}

export const mbarrier: Family = {
  category: 'synchronization',
  manual: SYNCHRONIZATION_MANUAL,
  common: `${SUBSPACES}
    .space = shared shared::cta
    .scope = cta cluster
    .layout = layout::v0 layout::v1
    a: space var=shared exact
    txCount timeHint: u32
    rule sem => scope
    rule scope => sem
    since 7.0 sm_80
    since 8.0 if sem
    since sm_90 if scope=cluster
    since 9.3 sm_90 if layout`,
  entries: {
    'mbarrier.init': `
      # Initializes an mbarrier with the number of arrivals expected in each phase.
      mbarrier.init{.layout}{.space}.b64 [a], count;
        count: u32 1..1048575
        stores a 8`,
    'mbarrier.inval': `
      # Invalidates an mbarrier, so that its memory can be reused.
      mbarrier.inval{.space}.b64 [a];
        stores a 8`,
    'mbarrier.expect_tx': formatTransactionEntry(
      'expect_tx',
      'Increases the expected transaction count of the current phase.',
    ),
    'mbarrier.complete_tx': formatTransactionEntry(
      'complete_tx',
      'Reports that transactions have ended.',
    ),
    'mbarrier.arrive': `
      since 7.1 if d.sink "_ as the result"
      ${formatArrivalEntry('arrive', 'Arrives at an mbarrier and returns its state.')}`,
    'mbarrier.arrive_drop': formatArrivalEntry(
      'arrive_drop',
      'Arrives at an mbarrier and drops out of all later phases.',
    ),
    'mbarrier.test_wait': formatWaitEntry(
      'test_wait',
      'Tests whether a phase has ended.',
      '',
      '7.0',
    ),
    'mbarrier.try_wait': formatWaitEntry(
      'try_wait',
      'Waits a limited time for a phase to end, and returns whether it has.',
      '{, timeHint}',
      '7.8 sm_90',
    ),
    'mbarrier.pending_count': `
      # Returns the number of pending arrivals in the state of an mbarrier.
      mbarrier.pending_count{.layout=layout::v0}.b64 d, state;
        d: u32
        state: u64`,
    'mbarrier.check_layout': `
      # Tests whether an mbarrier has a layout.
      mbarrier.check_layout.layout{.space=shared::cta}.b64 d, [a];
        d: pred
        loads a 8`,
    'cp.async.mbarrier.arrive': `
      # Arrives at an mbarrier once the thread's earlier cp.async copies have ended.
      cp.async.mbarrier.arrive{.noinc}{.space}.b64 [a];
        a: space
        a: generic u32|u64 if !space
        ${UPDATE}
        effects async barrier completion=commit:cp.async`,
  },
};
