import { getLayouts, locateOperand } from '../match/layout.ts';
import { isOperandKeyword, createOperandSpec } from '../match/operand-spec.ts';
import { formatAcceptedOperand } from '../match/format-operand.ts';
import { isClauseApplicable } from '../notation/evaluate.ts';
import type { Form, OperandClause } from '../notation/form.ts';
import { getApplicability, listPossibleQuantities } from '../notation/clause-applicability.ts';
import { formatList } from '../notation/text.ts';
import { formatExpression } from '../notation/format-constraint.ts';
import type { OperandInfo, OperandSpec } from '../types.ts';

const WIDTHS: Readonly<Record<string, string>> = { '*2': 'double', '/2': 'half', '/4': 'quarter' };

/** Creates the reference data of the operands of `form`. */
export function createOperandInfos(form: Form): OperandInfo[] {
  const layout = getLayouts(form).at(-1);
  if (!layout) return [];
  return layout.positions.flat().map((parameter) => {
    const { name, position, groups } = parameter;
    const clauses = listOperandClauses(name, form);
    const variants = clauses.flatMap((clause, rank) => {
      if (isShadowed(clauses.slice(rank), form)) return [];
      const isolatedForm = { ...form, operands: [{ ...clause, when: undefined }] };
      const spec = createOperandSpec(parameter, locateOperand(name, layout), {
        form: isolatedForm,
        slots: getFixedSlots(form),
      });
      return { clause, spec, text: formatVariant(spec, clauses.slice(rank), form) };
    });
    const takes = variants
      .filter(({ text }, rank) => rank === 0 || text !== variants[0]?.text)
      .map(({ text, clause: { when } }) =>
        when && !getApplicability({ when }, form)
          ? `with ${formatExpression(when, form)}, ${text}`
          : text,
      );
    const role = variants.at(-1)?.spec.role ?? 'read';
    return { name, role, position, optional: groups !== 0, takes: takes.join('; ') };
  });
}

/** Returns the default clause of operand `name`, followed by those that can override it. */
function listOperandClauses(name: string, form: Form): OperandClause[] {
  const defaultClause = { names: [name], words: [], lengths: [], ranges: [], when: undefined };
  const clauses = [defaultClause, ...form.operands].filter(
    (clause) =>
      clause.names.includes(name) &&
      getApplicability(clause, form) !== false &&
      !inspectsOperand(clause, name, form),
  );
  return clauses.slice(clauses.findLastIndex((clause) => getApplicability(clause, form)));
}

/** Whether the first of `clauses` is a vector that the others always replace. */
function isShadowed(clauses: readonly OperandClause[], form: Form): boolean {
  const lengths = clauses[0]?.lengths ?? [];
  return lengths.length > 0 && listPossibleQuantities(lengths, clauses, form).length === 0;
}

/** A clause that inspects its own operand describes undocumented syntax that ptxas accepts. */
function inspectsOperand(clause: OperandClause, name: string, form: Form): boolean {
  const inspectedNames: string[] = [];
  const inspect = (operand: string): undefined => void inspectedNames.push(operand);
  isClauseApplicable(clause, {
    form,
    slots: new Map(),
    isPartial: true,
    presentOperands: new Set([name]),
    inspect,
  });
  return inspectedNames.includes(name);
}

/** Returns the required slots that have a single value. */
function getFixedSlots(form: Form): Map<string, string> {
  const fixed = form.slots.filter((slot) => !slot.optional && slot.values.length === 1);
  return new Map(fixed.map(({ name, values }) => [name, values.join('')]));
}

/** Formats the first of `clauses`, with multi-valued slots shown by name. */
function formatVariant(spec: OperandSpec, clauses: readonly OperandClause[], form: Form): string {
  const { words = [], lengths = [] } = clauses[0] ?? {};
  const fixed = getFixedSlots(form);
  const findSlot = (name: string) => form.slots.find((slot) => slot.name === name);
  const named = words.filter((word) => !isOperandKeyword(word)).flatMap((word) => word.split('|'));
  if (spec.shape === 'address') {
    const space = named.find((name) => findSlot(name) && !fixed.has(name)) ?? spec.space;
    return formatAcceptedOperand({ ...spec, space }, '', '');
  }
  if (named.length === 0 && spec.types[0]) named.push(spec.types[0].name);
  if (named.length === 0 && spec.register && findSlot('type')) named.push('type');
  const type = formatList(named.map((word) => formatType(word, fixed)));
  const wider = spec.wider ? ', which may be wider' : '';
  const vector = lengths[0]?.kind === 'name' ? findSlot(lengths[0].name) : undefined;
  if (vector?.optional)
    return `${formatAcceptedOperand(spec, type, '')}${wider}, or a vector by .${vector.name}`;
  const counts = listPossibleQuantities(lengths, clauses, form).filter(Boolean);
  return formatAcceptedOperand(spec, type, formatList(counts.map(String))) + wider;
}

function formatType(word: string, fixed: ReadonlyMap<string, string>): string {
  const [name = '', factor = ''] = word.split(/(?=[*/])/);
  const type = `.${fixed.get(name) ?? name}`;
  return factor ? `${WIDTHS[factor] ?? factor}-width ${type}` : type;
}
