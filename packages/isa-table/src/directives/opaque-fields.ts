import type { Requirement } from '../types.ts';
import { defineRequirement } from './features.ts';

/** What the initializer of a `.texref`, `.samplerref` or `.surfref` variable may contain. */
export interface OpaqueInitializerInfo {
  readonly fields: readonly string[];
  /** The keywords that are valid as the value of a field. */
  readonly keywords: readonly string[];
}

const IMAGE_FIELDS = 'width height depth channel_data_type channel_order array_size';
const SAMPLING_FIELDS = 'filter_mode addr_mode_0 addr_mode_1 addr_mode_2';
const KEYWORDS = 'nearest linear wrap mirror clamp_ogl clamp_to_edge clamp_to_border';

/** Returns the valid fields and keywords for `dataType`. A type that is not opaque has no fields. */
export function describeOpaqueInitializer(dataType: string): OpaqueInitializerInfo {
  const fields = new Map([
    [
      'texref',
      `${IMAGE_FIELDS} ${SAMPLING_FIELDS} normalized_coords num_mipmap_levels num_samples`,
    ],
    ['samplerref', `${SAMPLING_FIELDS} force_unnormalized_coords`],
    ['surfref', `${IMAGE_FIELDS} memory_layout`],
  ]).get(dataType);
  return { fields: fields?.split(' ') ?? [], keywords: KEYWORDS.split(' ') };
}

/** Returns the requirement of an initializer field that is newer than its opaque type. */
export function getOpaqueFieldRequirement(field: string): Requirement | undefined {
  const feature = `The field \`${field}\``;
  if (field === 'force_unnormalized_coords') return defineRequirement(feature, '2.2');
  const isChannelField = field === 'channel_data_type' || field === 'channel_order';
  return isChannelField ? defineRequirement(feature, '2.1') : undefined;
}
