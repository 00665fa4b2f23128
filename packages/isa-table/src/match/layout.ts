import type { Form, Parameter } from '../notation/form.ts';
import type { OperandSpec } from '../types.ts';

/** One of the comma-separated operands: a single operand, a pair, or a compound address. */
export type Position = readonly Parameter[];

/** The operands of a form, with a choice made for each optional group. */
export interface Layout {
  readonly positions: readonly Position[];
  readonly presentOperands: ReadonlySet<string>;
}

const layoutCache = new WeakMap<Form, readonly Layout[]>();

/** Returns every layout of `form`. For equal operand counts, earlier optional groups come first. */
export function getLayouts(form: Form): readonly Layout[] {
  const layouts = layoutCache.get(form) ?? computeLayouts(form);
  layoutCache.set(form, layouts);
  return layouts;
}

function computeLayouts({ parameters }: Form): Layout[] {
  const allGroups = parameters.reduce((all, { groups }) => all | groups, 0);
  const layouts = new Map<string, Layout>();
  for (let chosen = 0; chosen <= allGroups; chosen++) {
    const present = parameters.filter(({ groups }) => (groups & chosen) === groups);
    const names = present.map(({ name }) => name);
    const positions = new Map<number, Parameter[]>();
    for (const parameter of present) {
      positions.set(parameter.position, [...(positions.get(parameter.position) ?? []), parameter]);
    }
    layouts.set(names.join(), {
      positions: [...positions.values()],
      presentOperands: new Set(names),
    });
  }
  return [...layouts.values()];
}

export type OperandLocation = Pick<OperandSpec, 'position' | 'part'>;

/** Returns the location of operand `name`; `position` is -1 if the layout omits it. */
export function locateOperand(name: string, { positions }: Layout): OperandLocation {
  const position = positions.findIndex((parts) => parts.some((part) => part.name === name));
  const parts = positions[position] ?? [];
  return { position, part: parts.length > 1 ? parts.findIndex((part) => part.name === name) : -1 };
}
