import type { Family } from '../notation/family.ts';
import { COMPLETE_TX, TENSOR_DIMENSIONS } from './memory-clauses.ts';

const ORDERED = '.mbarrier::report::fabric.sem=relaxed.scope=sys';
const HINT = '{.L2::cache_hint}';
const FETCHING = `.space=shared::cta.${COMPLETE_TX}${ORDERED}`;
const SENDING = `.space=shared::cta.mbarrier::complete_tx::16B${ORDERED}`;
const COUNTED = `${SENDING}{.counted::bytes}${HINT}`;

const HANDLE = 'endpoint, offset';
const COUNTER = '{, counterOffset}';

const OPERANDS = `
  dst src mbar: space
  endpoint: u32 fabric
  size: u32
  offset counterOffset: u64
  policy: b64
  policy iff .L2::cache_hint
  counterOffset iff .counted::bytes
  effects async proxy=async completion=start:fabric
  since 9.4 if .L2::cache_hint`;

const GET = `${OPERANDS}
  loads endpoint size.value
  stores dst size.value
  updates mbar 8`;

const PUT = `${OPERANDS}
  loads src size.value
  stores endpoint .cp_mask ? unknown : size.value
  updates mbar 8`;

const REDUCE = `${OPERANDS}
  loads src size.value
  updates endpoint size.value
  updates mbar 8
  effects atomic`;

/** Formats the rules that restrict the types of each operation. */
function formatOperationRules(extremes: string, sums: string, bits = 'b32|b64'): string {
  return `
    rule op=and|or|xor => type=${bits}
    rule op=min|max => type=${extremes}
    rule op=add => type=${sums}`;
}

const OPS = 'and|or|xor|min|max|add';
const INTEGERS = 'u32|s32|u64|s64';
const RED_TYPES = `b32|b64|${INTEGERS}|f16|bf16|f32|f64`;
const RED_RULES = formatOperationRules(`${INTEGERS}|f16|bf16`, 'u32|u64|f16|bf16|f32|f64');

const TENSOR_MODIFIERS = '.dim{.mode=tile|tiled}.override::global_address{.override}';
const TENSOR_PARTS = '{, sizes}{, lowerStrides, upperStride}, coordinates';
const TO_TENSOR = `[tensorMap, ${HANDLE}${COUNTER}${TENSOR_PARTS}], [src], size, [mbar]{, policy};`;

const TENSOR = `${TENSOR_DIMENSIONS}
  tensorMap: any var var=global
  loads tensorMap 128
  coordinates: s32[dim] braces
  since 9.4 sm_107f`;

export const fabric: Family = {
  category: 'fabric',
  manual: 'fabric-instructions',
  common: 'since 9.3 sm_100',
  entries: {
    'fabric.try_get': `
      # Starts a copy from another device into shared memory. @try-get
      fabric.try_get.async${FETCHING}${HINT}.b128 [dst], [${HANDLE}], size, [mbar]{, policy};
        ${GET}`,
    'fabric.try_put': `
      # Starts a copy from shared memory to other devices. @try-put
      fabric.try_put.async{.multimem}${COUNTED}{.cp_mask}.b128 [${HANDLE}${COUNTER}], [src], size, [mbar]{, byteMask}{, policy};
        ${PUT}
        byteMask: b16
        byteMask iff .cp_mask
        never .cp_mask and .counted::bytes`,
    'fabric.try_red': `
      # Starts a reduction from shared memory into other devices. @try-red
      fabric.try_red.async{.multimem}${COUNTED}.op=${OPS}.type=${RED_TYPES} [${HANDLE}${COUNTER}], [src], size, [mbar]{, policy};
        ${REDUCE}${RED_RULES}`,
    'fabric.try_pullred': `
      # Starts to reduce the data of several devices into shared memory. @try-pullred
      fabric.try_pullred.async.multimem${FETCHING}.op=${OPS}{.accumulator=acc::f16|acc::f32}.type.sync [dst], [${HANDLE}], size, [mbar], memberMask;
        .type = b32 b64 u32 s32 u64 s64 f16 bf16 f32 e4m3 e5m2
        ${GET}
        memberMask: u32 const =-1|4294967295
        ${formatOperationRules(`${INTEGERS}|f16|bf16|e4m3|e5m2`, 'u32|u64|f16|bf16|f32|e4m3|e5m2')}
        rule accumulator => op=add
        rule accumulator=acc::f32 => type=f16|bf16
        rule accumulator=acc::f16 => type=e4m3|e5m2
        rule op=add and type=e4m3|e5m2 => accumulator
        effects convergent
        since sm_100f sm_110f sm_120a sm_121a if accumulator or type=e4m3|e5m2`,
    'fabric.try_atom': `
      # Starts an atomic operation on another device, whose old value comes to shared memory. @try-atom
      fabric.try_atom.async${SENDING}${HINT}.op=${OPS}|exch|cas.type [${HANDLE}], [dst], [src], [mbar]{, policy};
        .type = b32 b64 b128 u32 u64 f16x2 bf16x2 f32 f64
        ${OPERANDS}${formatOperationRules('u32|u64|f16x2|bf16x2', 'u32|u64|f16x2|bf16x2|f32|f64')}
        rule op=exch|cas => type=b32|b64|b128
        loads src op=cas ? 32 : 16
        updates endpoint type.bytes
        stores dst 16
        updates mbar 8
        effects atomic
        since 9.4`,
    'fabric.try_get.async.tensor': `
      # Starts a copy of part of another device's tensor into shared memory. @try-get-async-tensor
      fabric.try_get.async.tensor${TENSOR_MODIFIERS}${FETCHING}${HINT}.b128 [dst], [tensorMap, ${HANDLE}${TENSOR_PARTS}], [mbar]{, policy};
        ${GET}${TENSOR}`,
    'fabric.try_put.async.tensor': `
      # Starts a copy from shared memory into part of a tensor on other devices. @try-put-async-tensor
      fabric.try_put.async.tensor{.multimem}${TENSOR_MODIFIERS}${COUNTED}.b128 ${TO_TENSOR}
        ${PUT}${TENSOR}`,
    'fabric.try_red.async.tensor': `
      # Starts a reduction from shared memory into part of a tensor on other devices. @try-red-async-tensor
      fabric.try_red.async.tensor{.multimem}${TENSOR_MODIFIERS}${COUNTED}.op=${OPS}{.type=${RED_TYPES}} ${TO_TENSOR}
        ${REDUCE}${TENSOR}
        ${RED_RULES.replaceAll('rule ', 'rule type and ')}`,
    'fabric.submit': `
      # Submits the fabric operations that the thread has started. @submit
      fabric.submit{.op_restrict::fetching};
        effects sideEffects completion=commit:fabric`,
    'fabric.submit.commit_group': `
      # Submits the fabric operations that the thread has started, as one group. @submit
      fabric.submit.commit_group;
        effects sideEffects completion=commit:fabric
        since 9.5`,
    'fabric.wait': `
      # Waits until the submitted fabric operations have read shared memory. @wait
      effects barrier completion=wait:fabric
      fabric.wait.sync_restrict::reads;
        deprecated 9.5 "use fabric.submit.commit_group and fabric.wait.sync_restrict::read"
      # Waits until at most n groups of fabric operations are still reading shared memory. @wait
      fabric.wait.sync_restrict::read n;
        n: u32 const 0..2147483647
        since 9.5`,
  },
};
