import type { LintCode } from './rules/index.ts';

/** A module that a rule reports, and its correction. */
export interface RuleExamples {
  readonly wrong: string;
  readonly right: string;
}

/** A line that starts with `-` is only in the wrong example, and one with `+` only in the right one. */
const LISTINGS: Readonly<Record<LintCode, string>> = {
  'uninitialized-register': `
 .entry k(.param .u64 out) {
     .reg .b32 %sum;
     .reg .b64 %out;
     ld.param.u64 %out, [out];
+    ld.global.u32 %sum, [%out];
     add.u32 %sum, %sum, 1;
     st.global.u32 [%out], %sum;
 }`,
  'uninitialized-carry': `
 .func increment(.reg .b64 %address) {
     .reg .b32 %low, %high;
     ld.v2.u32 {%low, %high}, [%address];
-    add.u32 %low, %low, 1;
+    add.cc.u32 %low, %low, 1;
     addc.u32 %high, %high, 0;
     st.v2.u32 [%address], {%low, %high};
 }`,
  'address-space-mismatch': `
 .entry k() {
     .shared .b32 counter;
     .reg .b64 %address;
-    mov.u64 %address, counter;
+    cvta.shared.u64 %address, counter;
     st.u32 [%address], 0;
 }`,
  'misaligned-access': `
 .entry k() {
     .shared .align 16 .b8 tile[64];
-    st.shared.v4.u32 [tile+8], {0, 0, 0, 0};
+    st.shared.v4.u32 [tile+16], {0, 0, 0, 0};
 }`,
  'out-of-bounds-access': `
 .entry k() {
     .shared .b32 tile[32];
-    st.shared.u32 [tile+128], 0;
+    st.shared.u32 [tile+124], 0;
 }`,
  'divergent-barrier': `
 .entry k() {
     .shared .b32 counter;
     .reg .pred %skip;
     .reg .b32 %thread;
     mov.u32 %thread, %tid.x;
     setp.ne.u32 %skip, %thread, 0;
     @%skip bra COUNT;
     st.shared.u32 [counter], 0;
-    bar.sync 0;
 COUNT:
+    bar.sync 0;
     red.shared.add.u32 [counter], 1;
 }`,
  'invalid-member-mask': `
 .entry k() {
     .reg .b32 %value;
     mov.u32 %value, %tid.x;
-    shfl.sync.idx.b32 %value, %value, 0, 31, 0xffff;
+    shfl.sync.idx.b32 %value, %value, 0, 31, 0xffffffff;
 }`,
  'missing-async-wait': `
 .entry k(.param .u64 data) {
     .shared .b32 tile;
     .reg .b32 %value;
     .reg .b64 %data;
     ld.param.u64 %data, [data];
     cp.async.ca.shared.global [tile], [%data], 4;
     cp.async.commit_group;
+    cp.async.wait_group 0;
     ld.shared.u32 %value, [tile];
     st.global.u32 [%data+4], %value;
 }`,
  'missing-proxy-fence': `
 .entry k(.param .u64 out) {
     .shared .align 16 .b8 tile[16];
     .reg .b64 %out;
     ld.param.u64 %out, [out];
     st.shared.v4.u32 [tile], {1, 2, 3, 4};
+    fence.proxy.async.shared::cta;
     cp.async.bulk.global.shared::cta.bulk_group [%out], [tile], 16;
     cp.async.bulk.commit_group;
     cp.async.bulk.wait_group 0;
 }`,
  'missing-wgmma-fence': `
 .entry k(.param .u64 descriptor) {
     .reg .b32 %d<2>;
     .reg .b64 %ab;
     ld.param.u64 %ab, [descriptor];
+    wgmma.fence.sync.aligned;
     wgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {%d0, %d1}, %ab, %ab, 0, 1, 1, 0, 0;
     wgmma.commit_group.sync.aligned;
     wgmma.wait_group.sync.aligned 0;
 }`,
  'ignored-setmaxnreg': `
-.entry k() .reqntid 384 {
+.entry k() .reqntid 384 .minnctapersm 1 {
     setmaxnreg.dec.sync.aligned.u32 40;
 }`,
  'ignored-launch-bounds': `
-.entry k() .maxntid 1024 .minnctapersm 3 {
+.entry k() .maxntid 1024 .minnctapersm 2 {
     ret;
 }`,
  'argument-slot-read': `
 .entry k(.param .u64 out) {
     .reg .b64 %out, %copy;
     ld.param.u64 %out, [out];
-    .param .b64 argument;
-    st.param.b64 [argument], %out;
-    ld.param.b64 %copy, [argument];
+    mov.b64 %copy, %out;
     st.global.u32 [%copy], 1;
 }`,
  'local-memory': `
 .entry k() {
-    .local .b32 sum;
-    st.local.u32 [sum], 0;
+    .reg .b32 %sum;
+    mov.u32 %sum, 0;
 }`,
  'double-precision': `
 .func (.reg .f32 %y) halve(.reg .f32 %x) {
-    .reg .f64 %wide;
-    cvt.f64.f32 %wide, %x;
-    mul.f64 %wide, %wide, 0.5;
-    cvt.rn.f32.f64 %y, %wide;
+    mul.f32 %y, %x, 0.5;
 }`,
  'uncoalesced-access': `
 .entry k(.param .u64 out) {
     .reg .b32 %thread;
     .reg .b64 %out;
     ld.param.u64 %out, [out];
     mov.u32 %thread, %tid.x;
-    mad.wide.u32 %out, %thread, 128, %out;
+    mad.wide.u32 %out, %thread, 4, %out;
     st.global.u32 [%out], 0;
 }`,
  'bank-conflict': `
 .entry k() {
     .shared .b32 tile[1056];
     .reg .b32 %thread, %address;
     mov.u32 %thread, %tid.x;
     mov.u32 %address, tile;
-    mad.lo.u32 %address, %thread, 128, %address;
+    mad.lo.u32 %address, %thread, 132, %address;
     st.shared.u32 [%address], 0;
 }`,
};

const HEADER = '.version 8.0\n.target sm_90a\n.address_size 64\n';

/** Returns the examples of a built-in rule as complete modules, or `undefined` for another code. */
export function getRuleExamples(code: string): RuleExamples | undefined {
  if (!Object.hasOwn(LISTINGS, code)) return undefined;
  const lines = LISTINGS[code as LintCode].split('\n');
  const createModule = (excludedMarker: string) =>
    `${HEADER}${lines
      .filter((line) => line[0] !== excludedMarker)
      .map((line) => `${line.slice(1)}\n`)
      .join('')}`;
  return { wrong: createModule('+'), right: createModule('-') };
}
