import type { Family } from '../notation/family.ts';
import { SCOPES, SHARED, SYNCHRONIZATION_MANUAL } from './memory-clauses.ts';

const RESTRICTIONS = 'sync_restrict::shared::cta sync_restrict::shared::cluster';
const UNUSED_RESTRICTION = `undocumented .restrict = ${RESTRICTIONS}`;
const UNUSED_SPACE = `undocumented .space = global ${SHARED}`;

const RESTRICT = `
  rule sem=acquire => restrict=sync_restrict::shared::cluster
  rule restrict=sync_restrict::shared::cluster => sem=acquire`;

export const fence: Family = {
  category: 'synchronization',
  manual: SYNCHRONIZATION_MANUAL,
  common: `${SCOPES}
    .sem = acquire release
    since 8.6 sm_90 if restrict
    effects barrier`,
  entries: {
    membar: `
      # Orders the thread's memory accesses, as the CTA, the device or the system sees them.
      membar.level=cta|gl|sys;
        effects ordering=sc scope=cta
        effects scope=gpu if level=gl
        effects scope=sys if level=sys
        since 1.4
        since 2.0 sm_20 if level=sys`,
    'membar.proxy': `
      # Orders accesses to the same memory through different virtual addresses. @membar
      membar.proxy.kind=alias;
        effects fencedProxy=alias
        since 7.5 sm_60`,
    'fence.alias': `
      # Orders earlier reads before later accesses through another virtual address. @membar
      fence.alias.restrict=sync_restrict::read.sem=release.scope=sys;
        effects fencedProxy=alias
        since 9.5 sm_90`,
    fence: `
      # Orders the thread's memory accesses, as the threads of a scope see them. @membar
      fence{.sem=sc|acq_rel|acquire|release}.scope;
        effects ordering=acq_rel
        since 6.0 sm_70
        since 8.6 sm_90 if sem=acquire|release
      # Orders only accesses to shared memory, or only mbarrier.init. @membar
      fence.sem.restrict.scope=cluster;
        .restrict = ${RESTRICTIONS}
        ${RESTRICT}
      fence.mbarrier_init.sem=release.scope=cluster;
        ${UNUSED_RESTRICTION}
        since 8.0 sm_90`,
    'fence.proxy': `
      effects fencedProxy=alias
      effects fencedProxy=async if kind=async*
      effects fencedProxy=tensormap if kind=tensormap*
      effects fencedProxy=fabric if direction
      # Orders accesses that go through different proxies, in both directions. @membar
      fence.proxy.kind=alias;
        ${UNUSED_RESTRICTION}
        since 7.5 sm_70
      fence.proxy.kind=async{.space=global|shared::cta|shared::cluster};
        ${UNUSED_RESTRICTION}
        since 8.0 sm_90
      # Orders accesses that go through different proxies, in one direction. @membar
      fence.proxy.kind=tensormap::generic.sem=release.scope;
        ${UNUSED_RESTRICTION}
        ${UNUSED_SPACE}
        since 8.3 sm_90
      fence.proxy.kind=tensormap::generic.sem=acquire.scope [a], size;
        a: absolute
        size: u32 const =128
        since 8.3 sm_90
      fence.proxy.kind=async::generic.sem.restrict.scope=cluster;
        .restrict = ${RESTRICTIONS} sync_restrict::shared::cluster::read
        ${RESTRICT}
        ${UNUSED_SPACE}
        since 9.4 if restrict=*read
      fence.proxy.direction=generic::fabric|fabric::generic|fabric::fabric.kind=alias.sem.scope=sys;
        since 9.3 sm_100
      fence.proxy.kind=alias.sem.scope=sys;
        since 9.4 sm_90`,
  },
};
