import type { Family } from '../notation/family.ts';
import { DATA_MOVEMENT_MANUAL, SHARED, SUBSPACES } from './memory-clauses.ts';

const WINDOWS = `${SUBSPACES}
  .space = const global local ${SHARED} param param::entry
  since 2.0 sm_20
  since 3.1 if space=const
  since 7.7 sm_70 if space=param*`;

const CLUSTER_ADDRESS = `
  .space = shared::cluster
  .type = u32 u64 s32 s64
  a: type var=shared
  since 7.8 sm_90`;

export const move: Family = {
  category: 'data-movement',
  manual: DATA_MOVEMENT_MANUAL,
  entries: {
    mov: `
      # Copies a register, a constant, a special register or the address of a name.
      since 8.3 sm_70 if type=b128
      mov{.vec=v2|v4}.type d, a;
        .type = pred b16 b32 b64 b128 u16 u32 u64 s16 s32 s64 f32 f64
        d: type[vec]
        d: type[vec] sink if vec
        a: type[vec] sreg var func
        a: type[vec] sreg var func loose if vec
        a: type[vec] sreg var func texref samplerref surfref if type=u64 and !vec
        never vec and type=pred
        rule vec * type.bits <= 128 "A vector holds up to 128 bits"
      # Packs a vector into a register. @mov-2
      mov.type d, a;
        .type = b16 b32 b64 b128
        a: type/2[2] sreg var
      mov.type d, a;
        .type = b32 b64 b128
        a: type/4[4] sreg var
      # Unpacks a register into a vector. @mov-2
      mov.type d, a;
        .type = b16 b32 b64 b128
        d: type/2[2] sink
        a: type sreg var
      mov.type d, a;
        .type = b32 b64 b128
        d: type/4[4] sink
        a: type sreg var`,
    prmt: `
      # Selects four bytes out of two registers.
      prmt.b32{.mode} d, a, b, c;
        .mode = f4e b4e rc8 ecl ecr rc16
        since 2.0 sm_20`,
    isspacep: `
      # Tests whether a generic address lies in a state space.
      isspacep.space d, a;
        d: pred
        a: u64|u32
        ${WINDOWS}`,
    cvta: `
      .type = u32 u64
      ${WINDOWS}
      # Converts an address in a state space to a generic address.
      cvta.space.type d, a;
        a: type var=space
      # Converts a generic address to an address in a state space.
      cvta.to^.space.type d, a;`,
    mapa: `
      # Returns the address that a shared variable has in another CTA of the cluster.
      mapa{.space}.type d, a, b;
        b: u32
        ${CLUSTER_ADDRESS}`,
    getctarank: `
      # Returns the rank of the CTA whose shared memory contains an address.
      getctarank{.space}.type d, a;
        d: u32
        ${CLUSTER_ADDRESS}`,
  },
};
