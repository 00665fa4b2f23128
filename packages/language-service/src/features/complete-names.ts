import { isVariable, type Binding, type NameCursor } from '@ptx/analysis';
import { isAvailable, listSpecialRegisters, lookupSpecialRegister } from '@ptx/isa-table';
import { formatDetail, getNameKind } from '../bindings.ts';
import { queryNames } from '../scope.ts';
import { getPlatform, type CursorContext } from '../cursor-context.ts';
import type { Token } from '../tokens.ts';
import type { CompletionItem, Candidates } from './completion-types.ts';

/** A range can have millions of members. */
const MAX_MEMBER_COUNT = 200;

const isRegister = (candidate: Binding) => isVariable(candidate) && candidate.space === 'reg';
const isFunction = (candidate: Binding) => candidate.kind === 'function';

/** The bindings that each kind of operand accepts. */
const FILTERS = {
  predicate: (candidate: Binding) => isVariable(candidate) && candidate.dataType === 'pred',
  register: isRegister,
  data: (candidate: Binding) => isVariable(candidate) && candidate.dataType !== 'pred',
  value: (candidate: Binding) => isVariable(candidate) || isFunction(candidate),
  symbol: (candidate: Binding) =>
    (isVariable(candidate) && !isRegister(candidate)) || isFunction(candidate),
  function: isFunction,
  callee: (candidate: Binding) => candidate.kind !== 'label' && candidate.kind !== 'branch-targets',
  label: (candidate: Binding) => candidate.kind === 'label' || candidate.kind === 'branch-targets',
};

export type OperandKind = keyof typeof FILTERS;

/** Returns up to `MAX_MEMBER_COUNT + 1` indices below `count` that start with `digits`, ascending. */
function listMemberIndices(digits: string, count: number): number[] {
  const indices: number[] = [];
  let first = Number(digits);
  for (let size = digits === '' ? count : 1; first < count; size *= 10, first *= 10) {
    for (
      let n = first;
      n < Math.min(first + size, count) && indices.length <= MAX_MEMBER_COUNT;
      n++
    ) {
      indices.push(n);
    }
    if (first === 0) break;
  }
  return indices;
}

function listMemberNames(binding: Binding, prefix: string): string[] {
  const { name } = binding;
  if (!isVariable(binding) || binding.count === null) return [name];
  const rest = prefix.startsWith(name) ? prefix.slice(name.length) : '';
  return listMemberIndices(/^\d+$/.test(rest) ? rest : '', binding.count).map((n) => name + n);
}

function listDeclaredItems(
  names: NameCursor,
  prefix: string,
  operandKind: OperandKind,
): Candidates {
  const items = new Map<string, CompletionItem>();
  let incomplete = false;
  for (const visible of names.visible().sort((a, b) => b.scope.depth - a.scope.depth)) {
    const labels = listMemberNames(visible, prefix);
    incomplete ||= labels.length > MAX_MEMBER_COUNT || /\d$/.test(prefix);
    for (const label of labels.slice(0, MAX_MEMBER_COUNT)) {
      const binding = names.lookup(label);
      if (!binding || !FILTERS[operandKind](binding)) continue;
      items.set(label, { label, kind: getNameKind(binding), detail: formatDetail(binding) });
    }
  }
  return { items: [...items.values()], incomplete };
}

/** Returns the names in scope, innermost first, and the special registers for a source operand. */
export function listNameItems(
  context: CursorContext,
  prefix: string,
  operandKind: OperandKind,
): Candidates {
  const declared = queryNames(context, (names) => listDeclaredItems(names, prefix, operandKind));
  if (operandKind !== 'value') return declared;
  const platform = getPlatform(context);
  const shadowed = new Set(declared.items.map(({ label }) => label));
  const special = listSpecialRegisters()
    .filter((candidate) => isAvailable(candidate, platform) && !shadowed.has(candidate.name))
    .map(({ name, dataType, summary }): CompletionItem => {
      return {
        label: name,
        kind: 'special-register',
        detail: `.${dataType}`,
        documentation: summary,
      };
    });
  return { ...declared, items: [...declared.items, ...special] };
}

/** Returns the components, such as `.x`, of a vector register. */
export function listComponentItems(context: CursorContext, name: Token): Candidates {
  const declaration =
    queryNames(context, (names) => names.lookup(name.text)) ?? lookupSpecialRegister(name.text);
  const length = declaration && 'vector' in declaration ? (declaration.vector ?? 0) : 0;
  return {
    items: ['.x', '.y', '.z', '.w'].slice(0, length).map((label) => ({ label, kind: 'modifier' })),
  };
}
