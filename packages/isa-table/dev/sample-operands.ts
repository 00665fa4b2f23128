import type { Layout } from '../src/match/layout.ts';
import type { DataType, OperandSpec } from '../src/types.ts';

/** Selects an item using a seeded random sequence. */
export type RandomPicker = <T>(items: readonly T[]) => T;

const SYMBOLS: Readonly<Record<string, string>> = {
  label: 'L0',
  'branch-targets': 'branch_list',
  'metadata-label': 'event_label',
  prototype: 'proto_void',
  texref: 'g_tex',
  surfref: 'g_surf',
};

const VARIABLES: Readonly<Record<string, string>> = {
  generic: 'g_bytes',
  global: 'g_bytes',
  const: 'c_bytes',
  shared: 's_bytes',
  local: 'l_bytes',
};

/** Generates the source text of operands that satisfy `specs`. */
export function sampleOperands(
  layout: Layout,
  specs: readonly OperandSpec[],
  pick: RandomPicker,
): string {
  return layout.positions
    .map((parts, position) => {
      const texts = specs
        .filter((spec) => spec.position === position)
        .map((spec) => sampleOperand(spec, layout, pick));
      if (parts.length === 1) return texts.join('');
      return parts[0]?.enclosure === 'pair' ? texts.join('|') : `[${texts.join(', ')}]`;
    })
    .join(', ');
}

function sampleOperand(spec: OperandSpec, layout: Layout, pick: RandomPicker): string {
  if (spec.shape === 'list') return '()';
  if (spec.symbols.includes('callee'))
    return layout.presentOperands.has('prototype') ? '%u64_1' : 'fn_void';
  if (spec.shape === 'address') return `[${sampleAddress(spec, pick)}]`;
  const type = spec.types.length > 0 ? pick(listCommonTypes(spec)) : undefined;
  const length = spec.lengths.length > 0 ? pick(spec.lengths) : 1;
  if (length === 1 && !spec.braces) return sampleScalar(spec, type, pick);
  const prefix = pickRegisterPrefix(spec, type, pick);
  const elements = Array.from({ length }, (_, index) =>
    spec.register ? `${prefix}${index}` : sampleConstant(spec, type, pick),
  );
  if (spec.indexed) elements[0] = '%u32_0';
  return `{${elements.join(', ')}}`;
}

/** Excludes predicates from a multi-type operand: the ptxas parser accepts them, but a later pass does not. */
function listCommonTypes({ types }: OperandSpec): readonly DataType[] {
  return types.length > 1 ? types.filter(({ kind }) => kind !== 'predicate') : types;
}

function sampleAddress(spec: OperandSpec, pick: RandomPicker): string {
  const handles = spec.symbols.flatMap((symbol) => SYMBOLS[symbol] ?? []);
  if (handles.length > 0) return pick(handles);
  if (spec.space === 'param::func') return 'arg_bytes';
  const space = spec.variableSpace?.replace(/::.*/, '') ?? '';
  const variable = spec.symbols.includes('variable') ? VARIABLES[space] : undefined;
  const type = spec.types[0]?.name ?? (space === 'tmem' ? 'b32' : 'u64');
  return pick([`%${type}_1`, variable ?? `%${type}_2`]) + (spec.offset ? pick(['', '+128']) : '');
}

function sampleScalar(spec: OperandSpec, type: DataType | undefined, pick: RandomPicker): string {
  const symbols = spec.symbols.includes('variable')
    ? []
    : spec.symbols.flatMap((symbol) => SYMBOLS[symbol] ?? []);
  if (symbols.length > 0 && (!spec.register || pick([true, false]))) return pick(symbols);
  const hasConstants = !type || type.kind !== 'float' || type.name === 'f32' || type.name === 'f64';
  const mayBeConstant =
    spec.constant &&
    !spec.sized &&
    spec.role === 'read' &&
    hasConstants &&
    (type?.lanes ?? 1) === 1;
  if (
    !spec.register ||
    (mayBeConstant && !spec.needsSelector && pick([true, false, false, false]))
  ) {
    return sampleConstant(spec, type, pick);
  }
  const negation = spec.negation ? pick(['', '', spec.negation]) : '';
  return `${negation}${pickRegisterPrefix(spec, type, pick)}${pick([0, 1, 2, 3])}${sampleSelector(spec, pick)}`;
}

function pickRegisterPrefix(
  spec: OperandSpec,
  type: DataType | undefined,
  pick: RandomPicker,
): string {
  if (!type) return '%b32_';
  if (type.kind === 'predicate') return '%p';
  const bits = `b${Math.max(type.bits, 8)}`;
  return `%${type.declarable ? pick([type.name, spec.exact ? type.name : bits]) : bits}_`;
}

function sampleConstant(spec: OperandSpec, type: DataType | undefined, pick: RandomPicker): string {
  if (type?.kind === 'float') return type.name === 'f32' ? '0f3FC00000' : '1.5';
  if (spec.ranges.length === 0) return String(pick([0, 1, 2, 16, 32, 64]));
  const { min, max, step } = pick(spec.ranges);
  return String(pick([min, max, Math.min(min + step, max)]));
}

function sampleSelector({ selectors, needsSelector }: OperandSpec, pick: RandomPicker): string {
  const all = 'b0 b1 b2 b3 h0 h1 h10 h32 b10 b320 b3210 b7654'.split(' ');
  const allowed = all.filter((selector) => selectors?.test(selector));
  return allowed.length > 0 && (needsSelector || pick([true, false])) ? `.${pick(allowed)}` : '';
}
