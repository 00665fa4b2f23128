import type { Family } from '../notation/family.ts';
import {
  formatCoordinateClauses,
  formatIndirectRequirement,
  QUERY,
  SIZES,
} from './texture-clauses.ts';

const ACCESS = `
  .geometry = 1d 2d 3d a1d a2d
  .vec = v2 v4
  .type = b8 b16 b32 b64
  .clamp = trap clamp zero
  a: surfref u64
  ${formatCoordinateClauses('b', 's32')}
  never vec=v4 and type=b64
  ${formatIndirectRequirement()}
  since 1.5
  since 2.0 if clamp!=trap
  since 2.0 sm_20 if cacheOp or addressing=p
  since 3.0 sm_20 if geometry=3d|a*`;

/** Without `.vec`, ptxas also packs a vector into the one element. */
function formatDataClauses(name: string): string {
  return `
    ${name}: type[vec] wider
    ${name}: type[1|2|4] wider if !vec
    ${name}: type/2[2|4] wider if !vec and ${name}.length > 1`;
}

export const surface: Family = {
  category: 'surface',
  manual: 'surface-instructions',
  entries: {
    suld: `
      # Loads unformatted data from a surface.
      suld.addressing=b^.geometry{.cacheOp=ca|cg|cs|cv}{.vec}.type.clamp d, [a, b];
        ${ACCESS}
        ${formatDataClauses('d')}
        d: type[vec] wider sink if vec
        loads a vec * type.bytes`,
    sust: `
      # Stores to a surface, unformatted (.b) or formatted (.p).
      sust.addressing=b|p^.geometry{.cacheOp=wb|cg|cs|wt}{.vec}.type.clamp [a, b], c;
        ${ACCESS}
        ${formatDataClauses('c')}
        c: type[vec] wider loose if vec
        rule addressing=p => type=b32
        since 4.1 sm_30 if addressing=p and geometry=a*
        stores a addressing=p ? unknown : vec * type.bytes`,
    sured: `
      # Combines a value atomically with an element of a surface.
      ${ACCESS}
      .geometry = 1d 2d 3d
      .op = add min max and or
      c: type wider
      updates a type.bytes
      effects atomic
      since 2.0 sm_20
      since 8.1 sm_50 if op=min|max and type=*64
      sured.addressing=b^.op.geometry.type=u32|s32|u64|s64|b32.clamp [a, b], c;
        rule op=and|or => type=b32
        rule type=b32 => op=and|or
        rule type=s64 => op=min|max
      sured.addressing=p^.op.geometry.type=b32|b64.clamp [a, b], c;
        rule type=b64 => op=min|max`,
    suq: `
      # Returns an attribute of a surface.
      suq.query.b32 d, [a];
        .query = ${SIZES} channel_data_type channel_order array_size memory_layout
        ${QUERY}
        ${formatIndirectRequirement()}
        a: surfref u64 nooffset`,
  },
};
