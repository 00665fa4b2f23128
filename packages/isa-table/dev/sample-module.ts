import { compareVersions } from '../src/index.ts';

const REGISTER_TYPES = 'b8 b16 b32 b64 u8 u16 u32 u64 s8 s16 s32 s64 f16 f32 f64'.split(' ');

/** The first version that supports every declaration in the sample module. */
export const OLDEST_SAMPLE_VERSION = '2.3';

export interface SamplePlatform {
  readonly version: string;
  readonly target: string;
}

/** Returns a module whose kernel contains `lines` and declares every name that samples use. */
export function wrapInModule(
  lines: readonly string[],
  { version, target }: SamplePlatform,
): string {
  const isSupported = (since: string, sm: number): boolean =>
    compareVersions(version, since) >= 0 && parseInt(target.slice(3), 10) >= sm;
  const types = [
    ...REGISTER_TYPES,
    ...(isSupported('4.2', 53) ? ['f16x2'] : []),
    ...(isSupported('8.3', 70) ? ['b128'] : []),
  ];
  return [
    `.version ${version}`,
    `.target ${target}`,
    ...(isSupported('2.3', 10) ? ['.address_size 64'] : []),
    ...(isSupported('1.5', 10) ? ['.global .texref g_tex;', '.global .surfref g_surf;'] : []),
    ...['global', 'const', 'shared'].map(
      (space) => `.${space} .align 128 .b8 ${space.charAt(0)}_bytes[1024];`,
    ),
    '.func fn_void() { ret; }',
    '.entry k(.param .align 16 .b8 k_bytes[128])',
    '{',
    '.reg .pred %p<8>;',
    ...types.map((type) => `.reg .${type} %${type}_<300>;`),
    '.local .align 32 .b8 l_bytes[256];',
    '.param .align 16 .b8 arg_bytes[64];',
    ...(isSupported('2.1', 20) ? ['proto_void: .callprototype _ ();'] : []),
    'L0:',
    ...(isSupported('6.0', 30) ? ['branch_list: .branchtargets L0;'] : []),
    ...lines,
    'ret;',
    '}',
    '',
  ].join('\n');
}
