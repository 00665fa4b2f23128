import type { DataType } from '../types.ts';

const DECLARABLE = `pred b8 b16 b32 b64 b128 u8 u16 u32 u64 s8 s16 s32 s64 f16 f16x2 f32 f64
texref samplerref surfref`;

const ON_INSTRUCTIONS = `b1 u2 u4 s2 s4 u8x4 s8x4 u16x2 s16x2 bf16 bf16x2 tf32 f32x2
e4m3 e5m2 e3m2 e2m3 e2m1 ue8m0 ue4m3 ue5m3 e4m3x2 e5m2x2 e3m2x2 e2m3x2 e2m1x2 ue8m0x2 ue5m3x2 s2f6x2
e4m3x4 e5m2x4 e3m2x4 e2m3x4 e2m1x4 e2m1p4x4 ue8m0x4 b8x16 b6x16_p32 b4x16_p64`;

let types: ReadonlyMap<string, DataType> | undefined;

function getTypesByName(): ReadonlyMap<string, DataType> {
  return (types ??= new Map(
    [
      ...DECLARABLE.split(/\s/).map((name) => parseType(name, true)),
      ...ON_INSTRUCTIONS.split(/\s/).map((name) => parseType(name, false)),
    ].map((type) => [type.name, type]),
  ));
}

/** Derives the kind, size and lane count from the type name. */
function parseType(name: string, declarable: boolean): DataType {
  const lanes = Number(/x(\d+)/.exec(name)?.[1] ?? 1);
  const padding = Number(/_p(\d+)/.exec(name)?.[1] ?? 0);
  return {
    name,
    kind: getTypeKind(name),
    bits: getLaneBits(name) * lanes + padding,
    lanes,
    declarable,
  };
}

function getTypeKind(name: string): DataType['kind'] {
  if (name === 'pred') return 'predicate';
  if (name.endsWith('ref')) return 'opaque';
  if (/^b\d/.test(name)) return 'bits';
  if (/^u\d/.test(name)) return 'unsigned';
  return /^s\d+(x|$)/.test(name) ? 'signed' : 'float';
}

function getLaneBits(name: string): number {
  if (name === 'pred') return 1;
  if (name.endsWith('ref')) return 64;
  if (/^e2m1(?!p)/.test(name)) return 4;
  // The six-bit formats are padded to a byte.
  return /\d[mf]\d/.test(name) ? 8 : Number(/\d+/.exec(name)?.[0]);
}

/** Returns every data type. */
export function listTypes(): DataType[] {
  return [...getTypesByName().values()];
}

/** Returns the data type called `name`, such as `f16x2`. */
export function lookupType(name: string): DataType | undefined {
  return getTypesByName().get(name);
}
