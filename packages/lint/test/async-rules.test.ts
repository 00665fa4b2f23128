import { createKernel } from './modules.ts';
import { testCases } from './rule-cases.ts';

const copy = (address) => `cp.async.ca.shared.global [${address}], [%out], 4;`;
const COMMIT = 'cp.async.commit_group;';
const read = (address) => `ld.shared.u32 %r1, [${address}]; st.global.u32 [%out+64], %r1;`;
const repeat = (body) => `L: ${body} sub.u32 %n, %n, 1; setp.ne.u32 %p3, %n, 0; @%p3 bra L;`;
const BULK_LOAD =
  'cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [s], [%out], 64, [bar];';
const waitBarrier = (address) =>
  `{ W: mbarrier.try_wait.parity.shared.b64 %p2, [${address}], 0; @!%p2 bra W; }`;
const BULK_STORE =
  'cp.async.bulk.global.shared::cta.bulk_group [%out], [s], 64; cp.async.bulk.commit_group;';
const BULK_WAIT = 'cp.async.bulk.wait_group 0;';
const DESCRIPTOR =
  'mov.u32 %r8, s; bfe.u32 %r8, %r8, 4, 14; cvt.u64.u32 %rd4, %r8; or.b64 %rd4, %rd4, 0x4000004000010000;';
const MMA =
  'wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 {%f1, %f2, %f3, %f4}, %rd4, %rd4, 0, 1, 1, 0, 0;';
const MMA_FENCE = 'wgmma.fence.sync.aligned;';
const startMma = `${DESCRIPTOR} ${MMA_FENCE} ${MMA} wgmma.commit_group.sync.aligned;`;
const waitMma = (count) => `wgmma.wait_group.sync.aligned ${count};`;
const createSpecializedKernel = (producer, consumer) =>
  `.reqntid 256 >>> setp.lt.u32 %p1, %t, 128; @%p1 bra PRODUCER; ${consumer} ret; PRODUCER: ${producer}`;

/** Alternates between two stages, and waits for all but `count` groups before it reads one. */
const createPipeline = (count) => `mov.u32 %r2, s; mov.u32 %r3, 0; ${copy('s')} ${COMMIT}
  ${repeat(`xor.b32 %r4, %r3, 512; add.u32 %r5, %r2, %r4; ${copy('%r5')} ${COMMIT}
    cp.async.wait_group ${count}; add.u32 %r6, %r2, %r3; ${read('%r6')} mov.u32 %r3, %r4;`)}`;

testCases('missing-async-wait', {
  reports: {
    'an uncommitted copy': `${copy('s')} cp.async.wait_group 0; ${read('s')}`,
    'the most recent group': `${copy('s')} ${COMMIT} ${copy('s+4')} ${COMMIT} cp.async.wait_group 1; ${read('s+4')}`,
    'a wait count that is too high in a pipeline': createPipeline(2),
    'a wait after the read': `${copy('s')} ${COMMIT} ${read('s')} cp.async.wait_all;`,
    'a wait for another mechanism': `${copy('s')} ${COMMIT} ${BULK_WAIT} ${read('s')}`,
    'a wait on one path': `${copy('s')} setp.eq.u32 %p1, %n, 0; @%p1 bra SKIP; cp.async.wait_all; SKIP: ${read('s')}`,
    'a wait under a guard': `${copy('s')} setp.eq.u32 %p1, %n, 0; @%p1 cp.async.wait_all; ${read('s')}`,
    'a wait by one thread for the copies of all': `mov.u32 %r2, s; mad.lo.u32 %r2, %t, 4, %r2; ${copy('%r2')} setp.ne.u32 %p1, %t, 0; @%p1 bra SKIP; cp.async.wait_all; SKIP: bar.sync 0; ${read('%r2')}`,
    'a copy from the previous iteration': `st.shared.u32 [s], 0; ${repeat(`${read('s')} ${copy('s')} ${COMMIT}`)}`,
    'a store to the destination': `${copy('s')} st.shared.u32 [s], 0;`,
    'a read at an unknown index of an unwritten variable': `${copy('s')} mov.u32 %r2, s; add.u32 %r2, %r2, %n; ${read('%r2')}`,
    'a generic read': `${copy('s')} cvta.shared.u64 %rd1, s; ld.u32 %r1, [%rd1]; st.global.u32 [%out+64], %r1;`,
    'a read whose value is unused': `${copy('s')} bra L; L: ld.shared.u32 %r1, [s];`,
    'a function with a pointer parameter': `.func f(.reg .b32 %s, .reg .b64 %out) { .reg .b32 %r1; ${copy('%s')} ${read('%s')} }\n---`,
    'a bulk load': `${BULK_LOAD} bar.sync 0; ${read('s+60')}`,
    'a bulk load whose size is in a register': `st.shared.u32 [s+512], 0; mov.u32 %r2, 64; ${BULK_LOAD.replace('64', '%r2')} ${read('s+60')}`,
    'a wait on another mbarrier': `${BULK_LOAD} ${BULK_LOAD.replace('[s]', '[s+64]').replace('[bar]', '[s+512]')} ${waitBarrier('s+512')} ${read('s')}`,
    'a consumer warp that does not wait': createSpecializedKernel(BULK_LOAD, read('s')),
    'the source of a bulk store': `${BULK_STORE} st.shared.u32 [s], 0; ${BULK_WAIT}`,
    'the destination after a wait for the source': `${BULK_STORE} cp.async.bulk.wait_group.read 0; ld.global.u32 %r1, [%out]; st.shared.u32 [bar], %r1;`,
    'an exit during a bulk store': BULK_STORE,
    'an accumulator': `${startMma} ${waitMma(1)} st.global.f32 [%out], %f1;`,
    'a copy of an accumulator': `${startMma} mov.f32 %f0, %f1; add.f32 %f0, %f0, 1.0; ${waitMma(0)}`,
    'an overwritten accumulator': `${startMma} cvt.rn.f32.u32 %f1, %t; ${waitMma(0)}`,
    'the operand of a multiplication': `${startMma} ${copy('s')} ${waitMma(0)}`,
    'a multiplication of a pending copy': `${copy('s')} ${COMMIT} ${startMma} ${waitMma(0)}`,
  },
  accepts: {
    'an older group': `${copy('s')} ${COMMIT} ${copy('s+4')} ${COMMIT} cp.async.wait_group 1; ${read('s')}`,
    'an empty group after the copy': `${copy('s')} ${COMMIT} ${COMMIT} cp.async.wait_group 1; ${read('s')}`,
    'a pipeline': createPipeline(1),
    'another variable': `${copy('s')} ${read('bar')}`,
    'interleaved stages': `.reqntid 32 >>> mov.u32 %r2, s; mad.lo.u32 %r2, %t, 8, %r2; st.shared.u32 [%r2+4], 0; ${copy('%r2')} ${read('%r2+4')}`,
    'a copy, wait and read under one guard': `setp.eq.u32 %p1, %n, 0; @%p1 ${copy('s')} @%p1 cp.async.wait_all; ${read('s')}`,
    'a wait and a read under one guard': `${copy('s')} setp.eq.u32 %p1, %n, 0; @%p1 cp.async.wait_all; @%p1 ld.shared.u32 %r1, [s];`,
    'complementary waits': `${copy('s')} ${COMMIT} setp.eq.u32 %p1, %n, 0; @%p1 cp.async.wait_all; @!%p1 cp.async.wait_group 0; ${read('s')}`,
    'a copy and a wait by one thread': `setp.eq.u32 %p1, %t, 0; @%p1 ${copy('s')} @%p1 cp.async.wait_all; bar.sync 0; ${read('s')}`,
    'a zero fill': `setp.lt.u32 %p1, %t, %n; @%p1 ${copy('s')} @!%p1 st.shared.u32 [s], 0;`,
    'a wait in an external function': `.extern .func wait();\n--- ${copy('s')} call wait; ${read('s')}`,
    'copies that an mbarrier tracks': `${copy('s')} cp.async.mbarrier.arrive.noinc.shared.b64 [bar]; ${waitBarrier('bar')} ${read('s')}`,
    'a consumer warp that waits': createSpecializedKernel(
      BULK_LOAD,
      `${waitBarrier('bar')} ${read('s')}`,
    ),
    'a read of the source of a bulk store': `${BULK_STORE} ${read('s')} ${BULK_WAIT}`,
    'chained multiplications': `${startMma} ${MMA} wgmma.commit_group.sync.aligned; ${waitMma(0)} st.global.f32 [%out], %f1;`,
  },
});

const TENSOR_MEMORY = 'ld.shared.u32 %r7, [bar];';
const TENSOR_MMA = `${DESCRIPTOR} tcgen05.mma.cta_group::1.kind::f16 [%r7], %rd4, %rd4, %n, 1;
  tcgen05.commit.cta_group::1.mbarrier::arrive::one.shared::cluster.b64 [bar];`;
const TENSOR_LOAD = 'tcgen05.ld.sync.aligned.32x32b.x1.b32 {%r1}, [%r7];';
const TENSOR_STORE = 'tcgen05.st.sync.aligned.32x32b.x1.b32 [%r7], {%t};';
const waitTensor = (kind) => `tcgen05.wait::${kind}.sync.aligned;`;

testCases(
  'missing-async-wait',
  {
    reports: {
      'a load of a pending tensor-memory product': `${TENSOR_MMA} ${TENSOR_LOAD} ${waitTensor('ld')}`,
      'a multiplication after a pending store': `${TENSOR_STORE} ${TENSOR_MMA}`,
      'a multiplication over a pending load': `${TENSOR_LOAD} ${TENSOR_MMA} ${waitTensor('ld')}`,
      'a tensor-memory load that is never waited for': `${TENSOR_LOAD} st.global.u32 [%out], %r1;`,
    },
    accepts: {
      'the tensor-memory protocol': `${TENSOR_STORE} ${waitTensor('st')} ${TENSOR_MMA} ${waitBarrier('bar')} ${TENSOR_LOAD} ${waitTensor('ld')} st.global.u32 [%out], %r1;`,
      'a register dependence before the wait': `${TENSOR_LOAD} st.global.u32 [%out], %r1; ${waitTensor('ld')}`,
    },
  },
  (body) => createKernel(`${TENSOR_MEMORY} ${body}`).replace('sm_90a', 'sm_100a'),
);

const WRITE = 'st.shared.u32 [s], 0;';
const REPLACE =
  'tensormap.replace.tile.rank.global.b1024.b32 [%out], 1; fence.proxy.tensormap::generic.release.gpu;';
const TENSOR_COPY =
  'cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes [s], [%out, {%n}], [bar];';

testCases('missing-proxy-fence', {
  reports: {
    'an ordinary fence': `${WRITE} fence.sc.gpu; bar.sync 0; ${BULK_STORE}`,
    'a fence for global memory': `${WRITE} fence.proxy.async.global; ${BULK_STORE}`,
    'a store later in the loop': `fence.proxy.async; ${repeat(`${BULK_STORE} ${BULK_WAIT} ${WRITE}`)}`,
    'a multiplication': `${WRITE} bar.sync 0; ${startMma}`,
    'a bulk load over a store': `${WRITE} bar.sync 0; ${BULK_LOAD}`,
    'a bulk load of stored global memory': `st.global.u32 [%out], 0; fence.proxy.async.shared::cta; ${BULK_LOAD}`,
    'a store in a callee': `.shared .align 16 .b8 g[64]; .func f() { st.shared.u32 [g], 0; }\n--- call f; ${BULK_STORE.replace('[s]', '[g]')}`,
    'a modified tensor map': `${REPLACE} ${TENSOR_COPY}`,
    'a store by a producer warp': createSpecializedKernel(
      `${WRITE} bar.arrive 1, 256;`,
      `bar.sync 1, 256; ${startMma}`,
    ),
  },
  accepts: {
    'a fence by the issuing thread': `${WRITE} bar.sync 0; setp.ne.u32 %p1, %t, 0; @%p1 ret; fence.proxy.async; ${BULK_STORE}`,
    'a store to other bytes': `st.shared.u32 [s+64], 0; ${BULK_STORE}`,
    'a multiplication of `cp.async` data': `${copy('s')} cp.async.wait_all; bar.sync 0; ${startMma}`,
    'an acquired tensor map': `${REPLACE} fence.proxy.tensormap::generic.acquire.gpu [%out], 128; ${TENSOR_COPY}`,
    'a fence by a producer warp': createSpecializedKernel(
      `${WRITE} fence.proxy.async; bar.arrive 1, 256;`,
      `bar.sync 1, 256; ${startMma}`,
    ),
  },
});

testCases('missing-wgmma-fence', {
  reports: {
    'an accumulator computed after the fence': `${startMma} ${waitMma(0)} mul.f32 %f1, %f1, 2.0; ${MMA}`,
    'a fence before the loop': `${DESCRIPTOR} ${MMA_FENCE} ${repeat(`${MMA} wgmma.commit_group.sync.aligned; ${waitMma(0)} mul.f32 %f1, %f1, 2.0;`)}`,
  },
  accepts: {
    'a chain after one fence': `${startMma} ${MMA}`,
    'a function whose caller can fence': `.func f(.reg .b64 %rd4) { .reg .f32 %f<5>; ${MMA} }\n---`,
  },
});
