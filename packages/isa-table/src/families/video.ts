import type { Family } from '../notation/family.ts';

const TYPES = `
  .dtype = u32 s32
  .atype = u32 s32
  .btype = u32 s32`;

const COMPARISON = `
  .cmp = eq ne lt le gt ge
  d c: u32
  effects compare`;

const ARITHMETIC = '.dtype.atype.btype{.sat}';
const SOURCES = 'a{.select}, b{.select}';

/** The result can be combined with `c` by a secondary operation, or merged into `c`. */
function formatScalarEntry(summary: string, modifiers: string, clauses = ''): string {
  return `
    # ${summary}
    ${modifiers} d, ${SOURCES};
    ${modifiers}.op=add|min|max d, ${SOURCES}, c;
    ${modifiers} d{.select}, ${SOURCES}, c;
      ${clauses}`;
}

const OPERATIONS = [
  ['vadd', 'Adds'],
  ['vsub', 'Subtracts'],
  ['vavrg', 'Averages'],
  ['vabsdiff', 'Returns the distance between'],
  ['vmin', 'Returns the lesser of'],
  ['vmax', 'Returns the greater of'],
] as const;

const PARTS = 'two bytes, halves or words';

function formatShiftEntry(opcode: string, direction: string): string {
  const summary = `Shifts a byte, half or word ${direction}. @vshl-vshr`;
  return formatScalarEntry(summary, `${opcode}.dtype.atype.btype=u32{.sat}.mode=clamp|wrap`);
}

export const scalarVideo: Family = {
  category: 'video',
  manual: 'scalar-video-instructions',
  common: `${TYPES}
    .select = b0 b1 b2 b3 h0 h1
    d c: dtype
    a: atype
    b: btype
    since 2.0 sm_20`,
  entries: {
    ...Object.fromEntries(
      OPERATIONS.filter(([opcode]) => opcode !== 'vavrg').map(([opcode, verb]) => [
        opcode,
        formatScalarEntry(`${verb} ${PARTS}. @vadd-vsub-vabsdiff-vmin-vmax`, opcode + ARITHMETIC),
      ]),
    ),
    vshl: formatShiftEntry('vshl', 'left'),
    vshr: formatShiftEntry('vshr', 'right'),
    vmad: `
      # Multiplies ${PARTS}, and adds a word.
      vmad.dtype.atype.btype{.po}{.sat}{.scale=shr7|shr15} d, {-}a{.select}, {-}b{.select}, {-}c;
        never a.negated != b.negated and c.negated "Either the product or c can be negated, not both"
        never po and (a.negated != b.negated or c.negated) "With .po, neither the product nor c can be negated"`,
    vset: formatScalarEntry(`Compares ${PARTS}.`, 'vset.atype.btype.cmp', COMPARISON),
  },
};

function createSimdEntries(lanes: 2 | 4, parts: string, selectors: string): [string, string][] {
  const opcodes = OPERATIONS.map(([opcode]) => opcode + String(lanes));
  const formatEntry = (summary: string, modifiers: string, clauses: string): string => `
    # ${summary}
    ${modifiers}{.op=add} d{.mask}, ${SOURCES}, c;
      ${selectors}
      ${clauses}`;
  const vset = `vset${String(lanes)}`;
  return [
    ...OPERATIONS.map(([name, verb]): [string, string] => {
      const opcode = name + String(lanes);
      const summary = `${verb} two words, ${parts}. @${opcodes.join('-')}`;
      return [opcode, formatEntry(summary, opcode + ARITHMETIC, 'never sat and op')];
    }),
    [
      vset,
      formatEntry(
        `Compares two words, ${parts}.`,
        `${vset}.atype.btype.cmp`,
        `${COMPARISON}\nd c: u32 reg`,
      ),
    ],
  ];
}

export const simdVideo: Family = {
  category: 'video',
  manual: 'simd-video-instructions',
  common: `${TYPES}
    d c: dtype reg
    a: atype reg
    b: btype reg
    since 3.0 sm_30`,
  entries: Object.fromEntries([
    ...createSimdEntries(2, 'half by half', '.mask = h0 h1 h10\n.select = h[0-3][0-3]'),
    ...createSimdEntries(
      4,
      'byte by byte',
      `.mask = b0 b1 b10 b2 b20 b21 b210 b3 b30 b31 b310 b32 b320 b321 b3210
      .select = b[0-7][0-7][0-7][0-7]`,
    ),
  ]),
};
