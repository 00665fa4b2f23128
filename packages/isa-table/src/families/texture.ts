import type { Family } from '../notation/family.ts';
import {
  formatCoordinateClauses,
  formatIndirectRequirement,
  QUERY,
  SIZES,
} from './texture-clauses.ts';

const NEEDS_INDEPENDENT = '"This form takes a sampler only with texmode_independent"';

/**
 * Without texmode_independent, ptxas accepts a sampler but parses it as the coordinates, which shifts
 * all later operands by one. Only some forms then pass its operand checks.
 */
const SAMPLER = `
  let unexpectedSampler = b and !option=texmode_independent
  b: samplerref u64
  b: samplerref texref surfref u64 if unexpectedSampler
  c: b32[2] if unexpectedSampler and (lod or geometry=a2d|*ms) and c.length == 2
  c: b32[1] if unexpectedSampler and (lod or geometry=a1d) and c.length == 1
  c: ctype[geometry] if unexpectedSampler and dPdx and geometry=1d|2d and c.length > 0
  offset: s32[1|2|4] braces loose if b
  rule c => b if option=texmode_independent "With texmode_independent, a sampler must follow the texture"
  never b and c.length == 0 "After a sampler, the coordinates must be in braces"
  never unexpectedSampler and (lod ? ctype=s32 or geometry=3d or offset and !depth : geometry=*cube) ${NEEDS_INDEPENDENT}
  never unexpectedSampler and dPdx and (geometry=a* or geometry=3d and sm >= 90) ${NEEDS_INDEPENDENT}
  since 1.5 if b
  since 4.3 sm_30 if option=texmode_independent and (a.register or b.register) "indirect access in independent mode"
  since 4.3 sm_30 if unexpectedSampler "a sampler without texmode_independent"`;

const FETCH = `
  d: dtype[vec] sink
  d: f16x2[2] strict sink if dtype=f16x2
  a: texref u64
  ${formatCoordinateClauses('c', 'ctype')}
  c: b32[4] indexed loose if geometry=a2d|acube
  c: b32[2|4] indexed loose if geometry=a1d
  c: ctype[4] if version < 1.2
  offset: s32[4] loose
  offset: s32[2|4] loose if geometry=*2d*
  offset: s32[1|2|4] braces loose if geometry=*1d
  depth: f32
  ${SAMPLER}
  never geometry=*cube and offset.length > 0 and !(unexpectedSampler and lod) "A cube texture takes no offset"
  loads a vec * dtype.bytes
  undocumented uni
  since 3.2 if uni
  ${formatIndirectRequirement()}
  since 4.3 sm_30 if offset or depth
  since 7.1 sm_60 if p`;

function formatFetchForms(name: string, operands: string): string {
  const rest = `.ctype d{|p}, [a{, b}, c]${operands}{, offset}{, depth};`;
  return `
    ${name}.geometry.vec=v4.dtype=u32|s32|f16|f32${rest}
    ${name}.geometry.vec=v2.dtype=f16x2${rest}`;
}

export const texture: Family = {
  category: 'texture',
  manual: 'texture-instructions',
  entries: {
    tex: `
      # Reads a texture at the given coordinates.
      .geometry = 1d 2d 3d a1d a2d cube acube 2dms a2dms
      .ctype = s32 f32
      ${FETCH}
      rule geometry=*cube => ctype=f32
      rule geometry=*ms => ctype=s32
      rule depth => ctype=f32
      never depth and geometry=3d
      since 2.3 if geometry=a*
      since 3.0 if geometry=*cube
      since sm_20 if geometry=acube
      since 3.1 sm_20 if mipmap
      since 3.2 sm_30 if geometry=*ms
      since 4.2 sm_53 if dtype=f16*
      ${formatFetchForms('tex', '')}
      # Reads the base level of a mipmapped texture.
      ${formatFetchForms('tex.mipmap=base^', '')}
      # Reads a mipmapped texture at the given level of detail.
      ${formatFetchForms('tex.mipmap=level^', ', lod')}
        .geometry = 1d 2d 3d a1d a2d cube acube
        lod: ctype loose
      # Reads a mipmapped texture at the level of detail that two gradients give.
      ${formatFetchForms('tex.mipmap=grad^', ', dPdx, dPdy')}
        .geometry = 1d 2d 3d a1d a2d cube acube
        dPdx dPdy: f32[geometry] braces strict
        dPdx dPdy: f32[4] strict if geometry=3d
        dPdx dPdy: f32[1|2|4] braces strict if geometry=*cube
        since 4.3 if geometry=*cube
      # Reads a texture, as the first versions of PTX wrote it.
      tex.geometry=1d|2d|3d.vec=v4.dtype=u32|s32|f32.ctype d, texture, c;
        texture: texref
        loads texture vec * dtype.bytes
        c: ctype[4]
        removed 1.2 "put the texture and its coordinates in brackets"`,
    tld4: `
      # Reads one component of the four texels around the given coordinates.
      tld4.component=r|g|b|a.geometry=2d|a2d|cube|acube.vec=v4.dtype=u32|s32|f32.ctype=f32 d{|p}, [a{, b}, c]{, offset}{, depth};
        ${FETCH}
        since 2.2 sm_20
        since 4.3 sm_30 if geometry!=2d`,
    txq: `
      # Returns an attribute of a texture or a sampler.
      ${QUERY}
      ${formatIndirectRequirement('a.register and !option=texmode_independent')}
      a: texref u64 nooffset
      txq.query.b32 d, [a];
        .query = ${SIZES} channel_data_type channel_order normalized_coords array_size
        + num_mipmap_levels num_samples memory_layout force_unnormalized_coords filter_mode addr_mode_{0..2}
        a: texref samplerref u64 nooffset if query=filter_mode|addr_mode*|memory_layout
        a: samplerref u64 nooffset if query=force*
        a: samplerref u64 nooffset if query=filter_mode|addr_mode* and option=texmode_independent
        since 2.2 if query=force*
        since sm_20 if query=num_mipmap_levels
        since sm_30 if query=num_samples
      # Returns a size of one level of a mipmapped texture.
      txq.level^.query.b32 d, [a], lod;
        .query = ${SIZES}
        lod: s32 loose
        since 4.3 sm_30`,
    istypep: `
      # Tests whether a handle refers to a texture, a sampler or a surface.
      istypep.type=texref|samplerref|surfref p, a;
        p: pred out
        a: u64
        since 4.0 sm_30`,
  },
};
