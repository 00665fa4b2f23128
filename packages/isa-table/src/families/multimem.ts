import type { Family } from '../notation/family.ts';
import { BLACKWELL_SERVER, DATA_MOVEMENT_MANUAL, SCOPES } from './memory-clauses.ts';

const INTEGERS = 'b32 b64 u32 u64 s32 s64';
const FLOATS = 'f16 f16x2 bf16 bf16x2 f32 f64';
const FP8 = 'e5m2 e5m2x2 e5m2x4 e4m3 e4m3x2 e4m3x4';

const VECTORS = `
  .vec = v2 v4 v8
  let carrier = type=e*x4 ? 'b32' : type=e*x2 ? 'b16' : type=e* ? 'b8' : type
  d b: b32|pred if type=e*
  d: carrier[vec] braces sink if vec
  b: carrier[vec] braces if vec
  d: type[vec] braces sink strict if vec and type=bf16*
  b: type[vec] braces strict if vec and type=bf16*
  never vec and (d.register or b.register) "The vector must be written in braces"
  rule vec => type.float and type!=f64 "A vector needs a floating-point type of up to 32 bits"
  rule vec * type.bits >= 32 and vec * type.bits <= 128 "The access must be 32, 64 or 128 bits wide"
  since 8.6 ${BLACKWELL_SERVER} sm_120a sm_121a if type=e*`;

const OPERATIONS = `${VECTORS}
  .op = min max add and or xor
  rule op=and|or|xor => type=b32|b64
  rule type=b32|b64 => op=and|or|xor
  never op=add and type=s64
  rule type=f32|f64 => op=add`;

const ASYNC = `
  effects async
  since 9.3 sm_100`;

export const multimem: Family = {
  category: 'memory',
  manual: DATA_MOVEMENT_MANUAL,
  common: `${SCOPES}
    .space = global
    a: space
    rule sem=relaxed|acquire|release => scope
    rule scope => sem=relaxed|acquire|release
    since 8.1 sm_90`,
  entries: {
    'multimem.ld_reduce': `
      # Loads from every copy behind a multimem address and reduces the values. @multimem
      multimem.ld_reduce{.sem=weak|relaxed|acquire}{.scope}{.space}.op{.acc}{.vec}.type d, [a];
        .acc = acc::f32 acc::f16
        .type = ${INTEGERS} ${FLOATS} ${FP8}
        ${OPERATIONS}
        d: type[1] if !vec and type=f16x2|bf16x2|f32|f64
        d: b32|pred[1] if !vec and type=e*x4
        rule acc => op=add
        rule acc=acc::f32 => type=f16*|bf16*
        rule acc=acc::f16 => type=e*
        since 8.2 if acc
        loads a vec * type.bytes
        effects sideEffects result=divergent if scope`,
    'multimem.st': `
      # Stores to every copy behind a multimem address. @multimem
      multimem.st{.sem=weak|relaxed|release}{.scope}{.space}{.vec}.type [a], b;
        .type = ${INTEGERS} ${FLOATS} ${FP8}
        ${VECTORS}
        b: type[1] if !vec and type=f16x2|bf16x2|f32|f64
        b: b32|pred[1] if !vec and type=e*x4
        a: space exact
        stores a vec * type.bytes`,
    'multimem.red': `
      # Updates every copy behind a multimem address atomically. @multimem
      category atomic
      multimem.red{.sem=relaxed|release}{.scope}{.space}.op{.vec}.type [a], b;
        .type = ${INTEGERS} ${FLOATS}
        a: space u64
        ${OPERATIONS}
        rule op=min|max and type=f16x2|bf16x2 => vec
        updates a vec * type.bytes
        effects atomic ordering=relaxed scope=sys`,
    'multimem.st.async': `
      # Starts a store to every copy behind a multimem address.
      multimem.st.async.sem=release.scope=gpu|sys{.space}.type [a], b;
        .type = b8 b16 u8 u16 s8 s16 ${INTEGERS} f32 f64
        stores a type.bytes
        ${ASYNC}`,
    'multimem.red.async': `
      # Starts an atomic update of every copy behind a multimem address. @#parallel-synchronization-and-communication-instructions-multimem-red-async
      category atomic
      multimem.red.async.sem=release.scope=gpu|sys{.space}.op=add.type=u32|s32|u64 [a], b;
        updates a type.bytes
        effects atomic
        ${ASYNC}`,
  },
};
