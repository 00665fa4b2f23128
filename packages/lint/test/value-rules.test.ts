import { createKernel } from './modules.ts';
import { testCases } from './rule-cases.ts';

const STORE = 'st.global.u32 [%out], %r1;';
const STORE_FUNCTION = `.func store(.param .b64 p, .param .b32 v) {
  .reg .b64 %a; .reg .b32 %v; ld.param.b64 %a, [p]; ld.param.b32 %v, [v]; st.u32 [%a], %v; }\n---`;
const callStore = (address, value) =>
  `{ .param .b64 a; .param .b32 b; st.param.b64 [a], ${address}; st.param.b32 [b], ${value}; call store, (a, b); }`;

testCases('uninitialized-register', {
  reports: {
    'a stored register': STORE,
    'an address': 'ld.global.u32 %r1, [%rd1+4];',
    'a branch condition': `setp.eq.u32 %p1, %r2, %n; @%p1 bra END; st.global.u32 [%out], 0; END:`,
    'the guard of a store': '@%p1 st.global.u32 [%out], 0;',
    'a value derived in floating point':
      'fma.rn.f32 %f1, %f2, 2.0, 1.0; cvt.rni.u32.f32 %r1, %f1; st.shared.u32 [s], %r1;',
    'an accumulator in a loop': `mov.u32 %r2, 0; L: add.u32 %r1, %r1, %r2; add.u32 %r2, %r2, 1; setp.lt.u32 %p1, %r2, %n; @%p1 bra L; ${STORE}`,
    'a use before the write in a loop': `L: ${STORE} ld.global.u32 %r1, [%out+4]; setp.ne.u32 %p1, %r1, 0; @%p1 bra L;`,
    'a register set on one path': `setp.eq.u32 %p1, %t, 0; @%p1 bra L; mov.u32 %r1, 1; L: ${STORE}`,
    'a register set under a guard': `setp.lt.u32 %p1, %t, %n; @%p1 ld.global.u32 %r1, [%out]; ${STORE}`,
    'flags combined with `or`': `or.b32 %r1, %r1, %t; ${STORE}`,
    'an operand of an atomic': 'atom.global.add.u32 %r2, [%out], %r1;',
    'an argument that the callee stores': `${STORE_FUNCTION} ${callStore('%out', '%r1')}`,
    'an undefined result': `.func (.param .b32 r) f() { .reg .b32 %v; st.param.b32 [r], %v; }\n---
      { .param .b32 r; call (r), f; ld.param.b32 %r1, [r]; } ${STORE}`,
    'a shadowing register': `mov.u32 %r1, 0; { .reg .b32 %r1; ${STORE} }`,
  },
  accepts: {
    'a value that reaches nothing': 'add.u32 %r1, %r2, 1;',
    'a dead lane of a vector': 'st.global.v2.u32 [%out], {%t, %r1};',
    'a dead half of a register':
      'mov.b64 %rd1, {%t, %r1}; cvt.u32.u64 %r2, %rd1; st.global.u32 [%out], %r2;',
    'bits inserted into an undefined word': `bfi.b32 %r1, %t, %r2, 0, 8; and.b32 %r3, %r4, -256; or.b32 %r5, %r3, %r1; st.global.u8 [%out], %r5;`,
    'a value that `selp` does not select': `setp.lt.u32 %p1, %t, %n; selp.u32 %r1, %t, %r2, %p1; ${STORE}`,
    'complementary guards': `setp.lt.u32 %p1, %t, %n; @%p1 mov.u32 %r1, 1; @!%p1 mov.u32 %r1, 2; ${STORE}`,
    'a write and a use under one guard': `setp.lt.u32 %p1, %t, %n; @%p1 mov.u32 %r1, 1; @%p1 ${STORE}`,
    'correlated branches': `setp.lt.u32 %p1, %t, %n; @%p1 bra A; mov.u32 %r1, 1; A: @%p1 bra B; ${STORE} B:`,
    'a register that a loop sets': `mov.u32 %r2, 0; L: setp.ge.u32 %p1, %r2, 4; @%p1 bra E; mov.u32 %r1, %r2; add.u32 %r2, %r2, 1; bra L; E: ${STORE}`,
    'a register cleared with `xor`': `xor.b32 %r1, %r1, %r1; ${STORE}`,
    'a spill': '.local .b32 slot; st.local.u32 [slot], %r1;',
    'unreachable code': `ret; ${STORE}`,
  },
});

testCases('uninitialized-carry', {
  reports: {
    'a chain without `.cc`': 'add.u32 %r1, %t, %n; madc.hi.u32 %r2, %t, %n, 0;',
    'the first iteration of a loop':
      'L: addc.cc.u32 %n, %n, %t; setp.ne.u32 %p1, %n, 0; @%p1 bra L;',
    'a flag from before a call':
      '.func f() {}\n--- add.cc.u32 %r1, %t, %n; call f; addc.u32 %r2, 0, 0;',
  },
  accepts: {
    'a chain across blocks':
      'sub.cc.u32 %r1, %t, %n; bra L; L: subc.cc.u32 %r2, 0, 0; subc.u32 %r3, 0, 0;',
    'a flag set before a loop':
      'add.cc.u32 %r1, 0, 0; L: addc.cc.u32 %n, %n, %t; setp.ne.u32 %p1, %n, 0; @%p1 bra L;',
    'a write and a read under one guard':
      'setp.eq.u32 %p1, %t, 0; @%p1 add.cc.u32 %r1, %t, %n; @%p1 addc.u32 %r2, 0, 0;',
  },
});

testCases('address-space-mismatch', {
  reports: {
    'a widened shared offset': 'mov.u32 %r1, s; cvt.u64.u32 %rd1, %r1; ld.u32 %r2, [%rd1+4];',
    'a generic address in a shared access': 'cvta.shared.u64 %rd1, s; st.shared.u32 [%rd1], 0;',
    'a truncated generic address':
      'cvta.shared.u64 %rd1, s; cvt.u32.u64 %r1, %rd1; cp.async.ca.shared.global [%r1], [%out], 4;',
    'a converted parameter in a generic access': 'cvta.to.shared.u64 %rd1, %out; st.u32 [%rd1], 0;',
    'a shared offset in a global access': 'mov.u64 %rd1, s; st.global.u32 [%rd1], 0;',
    'a global address in a shared access':
      'cvta.to.global.u64 %rd1, %out; st.shared.u32 [%rd1], 0;',
    'a local offset': '.local .b32 slot; mov.u64 %rd1, slot; st.u32 [%rd1], 0;',
    'a second conversion': 'cvta.shared.u64 %rd1, s; cvta.shared.u64 %rd2, %rd1;',
    'a pointer that a loop advances':
      'mov.u64 %rd1, s; L: st.u32 [%rd1], 0; add.u64 %rd1, %rd1, 4; sub.u32 %n, %n, 1; setp.ne.u32 %p1, %n, 0; @%p1 bra L;',
    'an argument': `${STORE_FUNCTION} mov.u64 %rd1, s; ${callStore('%rd1', '%t')}`,
    'a result': `.shared .b32 g; .func (.param .b64 r) f() { .reg .b64 %a; mov.u64 %a, g; st.param.b64 [r], %a; }\n---
      { .param .b64 r; call (r), f; ld.param.b64 %rd1, [r]; } st.u32 [%rd1], 0;`,
  },
  accepts: {
    'a variable named in a generic access': 'st.u32 [s+4], 0;',
    'a round trip':
      'cvta.shared.u64 %rd1, s; st.u32 [%rd1], 0; cvta.to.shared.u64 %rd2, %rd1; st.shared.u32 [%rd2], 0;',
    'a global address as a generic one': 'cvta.to.global.u64 %rd1, %out; st.u32 [%rd1], 0;',
    'a difference of addresses':
      'mov.u64 %rd1, s; mov.u64 %rd2, bar; sub.u64 %rd3, %rd2, %rd1; add.u64 %rd3, %rd3, %out; st.u8 [%rd3], 0;',
    'the low bits of an address':
      'mov.u64 %rd1, s; and.b64 %rd1, %rd1, 1020; add.u64 %rd1, %rd1, %out; st.u32 [%rd1], 0;',
    'a converted argument': `${STORE_FUNCTION} cvta.shared.u64 %rd1, s; ${callStore('%rd1', '%t')}`,
  },
});

testCases('misaligned-access', {
  reports: {
    'a constant offset': 'st.shared.u32 [s+2], 0;',
    'an offset beside an unknown multiple':
      'mov.u32 %r1, s; mad.lo.u32 %r1, %n, 16, %r1; ld.shared.v2.u32 {%r2, %r3}, [%r1+4];',
    'a vector at an offset in an array of words':
      '.shared .b32 words[8]; st.shared.v4.u32 [words+4], {0, 0, 0, 0};',
    'a stride across threads': 'mad.wide.u32 %rd1, %t, 6, %out; st.global.u32 [%rd1], 0;',
    'two accesses that cannot both be aligned':
      'st.global.u64 [%out], 0; st.global.u64 [%out+12], 0;',
    'an offset from a declared alignment':
      '.entry a(.param .u64 .ptr .global .align 16 p) { .reg .b64 %a; ld.param.u64 %a, [p]; st.global.u64 [%a+4], 0; }\n---',
    'a step in a loop':
      'mov.u64 %rd1, %out; L: st.global.u64 [%rd1], 0; add.u64 %rd1, %rd1, 4; sub.u32 %n, %n, 1; setp.ne.u32 %p1, %n, 0; @%p1 bra L;',
    'an asynchronous copy': 'cp.async.cg.shared.global [s+8], [%out], 16;',
    'a bulk copy': 'cp.async.bulk.global.shared::cta.bulk_group [%out], [s+8], 16;',
    'an mbarrier': 'mbarrier.init.shared.b64 [s+4], 1;',
    'the rows of a matrix':
      'mov.u32 %r1, s; mad.lo.u32 %r1, %t, 24, %r1; ldmatrix.sync.aligned.m8n8.x1.shared.b16 {%r2}, [%r1];',
  },
  accepts: {
    'a vector at the start of an array of words':
      '.shared .b32 words[8]; st.shared.v4.u32 [words], {0, 0, 0, 0};',
    'an offset from an unknown base': 'st.global.u64 [%out+4], 0;',
    'an offset that the index compensates':
      'mov.u32 %r1, s; mad.lo.u32 %r1, %n, 4, %r1; st.shared.u64 [%r1+4], 0;',
    'a stride with a guard':
      'and.b32 %r1, %t, 1; setp.eq.u32 %p1, %r1, 0; mad.wide.u32 %rd1, %t, 4, %out; @%p1 st.global.u64 [%rd1], 0;',
    'a stride in a block of one thread':
      '.reqntid 1 >>> mad.wide.u32 %rd1, %t, 6, %out; st.global.u32 [%rd1], 0;',
    'an address that is rounded up':
      'mov.u32 %r1, s; add.u32 %r1, %r1, 19; and.b32 %r1, %r1, -16; st.shared.u64 [%r1], 0;',
    'alternative accesses':
      'setp.eq.u32 %p1, %n, 0; @%p1 st.global.u64 [%out], 0; @!%p1 st.global.u64 [%out+4], 0;',
  },
});

const countLoop = (comparison) =>
  `mov.u32 %r1, s; mov.u32 %r2, 0; L: st.shared.u32 [%r1], 0; add.u32 %r1, %r1, 4; add.u32 %r2, %r2, 1; setp.${comparison}; @%p1 bra L;`;

testCases('out-of-bounds-access', {
  reports: {
    'an access that straddles the end': 'st.shared.v4.u32 [bar], {0, 0, 0, 0};',
    'a negative offset': 'mov.u32 %r1, s; st.shared.u32 [%r1+-4], 0;',
    'a generic access': 'cvta.shared.u64 %rd1, s; st.u32 [%rd1+1024], 0;',
    'a constant array': '.const .b32 table[4] = {1, 2, 3, 4};\n--- ld.const.u32 %r1, [table+16];',
    'an array element': '.global .b32 table[4];\n--- ld.global.u32 %r1, table[4];',
    'a local array': '.local .b32 slots[4]; st.local.u32 [slots+16], 0;',
    'a parameter': 'ld.param.u64 %rd1, [n];',
    'a thread of the required block':
      '.reqntid 512 >>> mov.u32 %r1, s; mad.lo.u32 %r1, %t, 4, %r1; st.shared.u32 [%r1], 0;',
    'the last iteration of a loop': countLoop('le.u32 %p1, %r2, 256'),
    'the size of a bulk copy': 'cp.async.bulk.global.shared::cta.bulk_group [%out], [s], 2048;',
  },
  accepts: {
    'the last element': 'st.shared.u32 [s+1020], 0;',
    'dynamic shared memory':
      '.extern .shared .b32 dynamic[];\n--- st.shared.u32 [dynamic+4096], 0;',
    'a block of unknown size':
      'mov.u32 %r1, s; mad.lo.u32 %r1, %t, 64, %r1; st.shared.u32 [%r1], 0;',
    'a guarded thread index':
      '.reqntid 512 >>> mov.u32 %r1, s; mad.lo.u32 %r1, %t, 4, %r1; setp.lt.u32 %p1, %t, 256; @%p1 st.shared.u32 [%r1], 0;',
    'an unknown bound':
      '.reqntid 512 >>> mov.u32 %r1, s; mad.lo.u32 %r1, %t, 4, %r1; setp.lt.u32 %p1, %t, %n; @%p1 st.shared.u32 [%r1], 0;',
    'a loop that ends at the last element': countLoop('ne.u32 %p1, %r2, 256'),
    'a loop of unknown length': countLoop('lt.u32 %p1, %r2, %n'),
    'a branch that is never taken':
      'mov.u32 %r1, 3; setp.lt.u32 %p1, %r1, 4; @%p1 bra E; st.shared.u32 [s+4096], 0; E:',
    'a sink beyond the end':
      '.shared .align 16 .b32 triple[3]; ld.shared.v4.u32 {%r1, %r2, %r3, _}, [triple];',
  },
});

const EFFECT = 'st.global.u32 [%out], 0;';
const underBranch = (comparison, code) =>
  `setp.${comparison}; @!%p1 bra JOIN; ${code} JOIN: ${EFFECT}`;

testCases('divergent-barrier', {
  reports: {
    'a branch on the lane': `mov.u32 %r1, %laneid; ${underBranch('eq.u32 %p1, %r1, 0', 'bar.sync 0;')}`,
    'a guard': `setp.lt.u32 %p1, %t, 16; @%p1 bar.sync 0; ${EFFECT}`,
    'a matrix load': underBranch(
      'lt.u32 %p1, %t, 8',
      'ldmatrix.sync.aligned.m8n8.x1.shared.b16 {%r2}, [s];',
    ),
    'an elected lane': `elect.sync _|%p2, -1; ${underBranch('eq.u32 %p1, %n, %n', '@%p2 barrier.sync.aligned 0;')}`,
    'a branch on the result of an atomic': `atom.global.add.u32 %r1, [%out], 1; ${underBranch('eq.u32 %p1, %r1, 0', 'bar.sync 0;')}`,
    'a two-dimensional block': `.reqntid 16, 16 >>> mov.u32 %r1, %tid.y; ${underBranch('eq.u32 %p1, %r1, 0', 'bar.sync 0;')}`,
    'a `continue`': `L: setp.eq.u32 %p1, %t, %n; @%p1 bra NEXT; bar.sync 0; NEXT: ${EFFECT} sub.u32 %n, %n, 1; setp.ne.u32 %p2, %n, 0; @%p2 bra L;`,
    'a return from a function': `.func f() { .reg .pred %p; .reg .b32 %t; mov.u32 %t, %tid.x; setp.gt.u32 %p, %t, 3; @%p bra E; bar.sync 0; E: ret; }\n--- call f; ${EFFECT}`,
    'warps that skip a block barrier': `.reqntid 256 >>> ${underBranch('lt.u32 %p1, %t, 128', 'bar.sync 0;')} bar.sync 0;`,
  },
  accepts: {
    'an early exit': `setp.ge.u32 %p1, %t, %n; @%p1 exit; bar.sync 0; ${EFFECT}`,
    'a trap': `setp.lt.u32 %p1, %t, %n; @%p1 bra OK; trap; OK: bar.sync 0; ${EFFECT}`,
    'a barrier after reconvergence': `${underBranch('lt.u32 %p1, %t, 5', EFFECT)} bar.sync 0;`,
    'an unaligned barrier': underBranch('lt.u32 %p1, %t, 16', 'barrier.sync 0;'),
    'a branch on the block index': `mov.u32 %r1, %ctaid.x; ${underBranch('lt.u32 %p1, %r1, %n', 'bar.sync 0;')}`,
    'a branch on the warp index': `shr.u32 %r1, %t, 5; ${underBranch('lt.u32 %p1, %r1, %n', 'bar.sync 1, 32;')}`,
    'a branch on a broadcast': `shfl.sync.idx.b32 %r1, %t, 0, 31, -1; ${underBranch('lt.u32 %p1, %r1, 5', 'bar.sync 1, 32;')}`,
    'a bound that no thread exceeds': `.reqntid 100 >>> ${underBranch('lt.u32 %p1, %t, 100', 'bar.sync 0;')}`,
    'warps that arrive at different instructions': `setp.lt.u32 %p1, %t, 64; @%p1 bra A; bar.sync 0; bra J; A: bar.sync 0; J: bar.sync 0; ${EFFECT}`,
    'an inner condition that selects a whole warp': underBranch(
      'lt.u32 %p1, %t, 40',
      'setp.lt.u32 %p2, %t, 32; @%p2 bar.sync 1, 32;',
    ),
  },
});

const createShuffle = (mask) => `shfl.sync.bfly.b32 %r1, %t, 1, 31, ${mask};`;

testCases('invalid-member-mask', {
  reports: {
    'an empty mask': 'bar.warp.sync 0;',
    'a mask in a register': `mov.u32 %r2, 0xff; ${createShuffle('%r2')}`,
    'the lanes below the own one': `mov.u32 %r2, %lanemask_lt; redux.sync.add.u32 %r1, %t, %r2;`,
    'a full mask in half a warp': underBranch('lt.u32 %p1, %t, 16', createShuffle('-1')),
    'a full mask under an unknown bound': underBranch(
      'lt.u32 %p1, %t, %n',
      'vote.sync.ballot.b32 %r1, %p1, 0xffffffff;',
    ),
    'a partial mask that is too wide': underBranch('lt.u32 %p1, %t, 8', createShuffle('0xffff')),
  },
  accepts: {
    'a block of half a warp': `.reqntid 16 >>> ${createShuffle('0xffff')}`,
    'a mask that matches the branch': underBranch('lt.u32 %p1, %t, 16', createShuffle('0xffff')),
    'the active mask': underBranch(
      'lt.u32 %p1, %t, 16',
      `activemask.b32 %r2; ${createShuffle('%r2')}`,
    ),
    'lanes that exit': `setp.ge.u32 %p1, %t, %n; @%p1 ret; ${createShuffle('-1')} ${EFFECT}`,
    'a shuffle on both sides': `setp.lt.u32 %p1, %t, 16; @%p1 bra A; ${createShuffle('-1')} bra J; A: ${createShuffle('-1')} J: ${EFFECT}`,
    'a function whose callers are unknown': `.func f() { bar.warp.sync 0xffff; }\n---`,
  },
});

const SETMAXNREG = 'setmaxnreg.dec.sync.aligned.u32 40;';

testCases('ignored-setmaxnreg', {
  reports: {
    'a block size alone': `.maxntid 384 >>> ${SETMAXNREG}`,
    'a block count that ptxas ignores': `.maxntid 1024 .minnctapersm 3 >>> ${SETMAXNREG}`,
    'an instruction in a callee': `.func f() { ${SETMAXNREG} }\n--- call f;`,
  },
  accepts: { '`.maxnreg`': `.maxnreg 168 >>> ${SETMAXNREG}` },
});

testCases('ignored-launch-bounds', {
  reports: {
    'too many blocks': '.maxntid 32 .minnctapersm 33 >>>',
    'too many registers': '.maxnreg 300 >>>',
    'a block that cannot be launched': '.reqntid 64, 32 >>>',
    'the lower limit of sm_86': createKernel('.maxntid 1024 .minnctapersm 2 >>>').replace(
      'sm_90a',
      'sm_86',
    ),
  },
  accepts: { 'a full multiprocessor': '.maxntid 1024 .minnctapersm 2 >>>' },
});

testCases('argument-slot-read', {
  reports: {
    'a load after the call':
      '.func f(.param .b32 x) {}\n--- .param .b32 a; st.param.b32 [a], 1; call f, (a); ld.param.b32 %r1, [a];',
  },
  accepts: {
    'a result':
      '.extern .func (.param .b32 y) f();\n--- .param .b32 a; call (a), f; bra L; L: ld.param.b32 %r1, [a];',
    'the parameters of a PTX 1.3 kernel':
      '.version 1.3\n.target sm_13\n.entry k { .param .u32 a; .reg .u32 r; ld.param.u32 r, [a]; }',
  },
});

testCases('uncoalesced-access', {
  reports: {
    'a column of a matrix':
      'mul.lo.u32 %r1, %t, %n; mad.wide.u32 %rd1, %r1, 4, %out; ld.global.u32 %r2, [%rd1];',
  },
  accepts: {
    'an unaligned row': 'mad.wide.u32 %rd1, %t, 4, %out; ld.global.u32 %r2, [%rd1+4];',
    'a broadcast':
      'shr.u32 %r1, %t, 5; mad.wide.u32 %rd1, %r1, 128, %out; ld.global.u32 %r2, [%rd1];',
    'a single lane':
      'setp.eq.u32 %p1, %t, 0; mad.wide.u32 %rd1, %t, 128, %out; @%p1 ld.global.u32 %r2, [%rd1];',
  },
});

const createStridedAccess = (stride, access) =>
  `mov.u32 %r1, s; mad.lo.u32 %r1, %t, ${stride}, %r1; ${access}`;

testCases('bank-conflict', {
  reports: {
    'a stride of two words': createStridedAccess(8, 'ld.shared.u32 %r2, [%r1];'),
    'matrix rows in the same banks': createStridedAccess(
      128,
      'ldmatrix.sync.aligned.m8n8.x1.shared.b16 {%r2}, [%r1];',
    ),
  },
  accepts: {
    'consecutive vectors': createStridedAccess(16, 'ld.shared.v4.u32 {%r2, %r3, %r4, %r5}, [%r1];'),
    'bytes of one word': createStridedAccess(1, 'ld.shared.u8 %r2, [%r1];'),
    'an odd stride': createStridedAccess(12, 'ld.shared.u32 %r2, [%r1];'),
  },
});
