import type { Form } from '../src/notation/form.ts';
import { createOperandSpecs } from '../src/match/operand-spec.ts';
import { getLayouts } from '../src/match/layout.ts';
import { removeDuplicates } from '../src/notation/text.ts';
import { getMnemonicForms, listMnemonics } from '../src/table.ts';

export const fieldTypesPath = new URL('../src/generated/fields.ts', import.meta.url);

interface Field {
  readonly name: string;
  readonly types: readonly string[];
  readonly optional: boolean;
}

/** Returns the source text of src/generated/fields.ts. */
export function generateFieldTypes(): string {
  const firstMnemonicByBody = new Map<string, string>();
  const members = listMnemonics().map((mnemonic) => {
    const forms = getMnemonicForms(mnemonic);
    const fields = mergeFields(forms.map(collectFormFields)).map(
      ({ name, types, optional }) =>
        `    readonly ${quoteKey(name)}${optional ? '?' : ''}: ${types.join(' | ')};\n`,
    );
    const body = fields.length > 0 ? `{\n${fields.join('')}  }` : 'unknown';
    const equalMnemonic = fields.length > 0 ? firstMnemonicByBody.get(body) : undefined;
    if (equalMnemonic === undefined) firstMnemonicByBody.set(body, mnemonic);
    return `  ${quoteKey(mnemonic)}: ${equalMnemonic === undefined ? body : `InstructionFields['${equalMnemonic}']`};\n`;
  });
  return `// Generated from ../families by \`pnpm --filter @ptx/isa-table generate\`. Do not edit.
import type { Address, ArrayElement, CallList, Operand } from '@ptx/ast';

/** The modifiers and operands of each mnemonic, as decoded fields. */
// prettier-ignore
export interface InstructionFields {
${members.join('')}}
`;
}

function collectFormFields(form: Form): Field[] {
  const modifiers = form.slots
    .filter(({ kind }) => kind !== 'word')
    .map(({ name, kind, values, optional }) => {
      const flag = optional ? 'boolean' : 'true';
      return { name, optional, types: kind === 'flag' ? [flag] : values.map((v) => `'${v}'`) };
    });
  const specs = getLayouts(form).flatMap((layout) =>
    createOperandSpecs(layout, { form, slots: new Map() }),
  );
  const operands = form.parameters.map(({ name, groups }) => ({
    name,
    optional: groups !== 0,
    types: specs
      .filter((spec) => spec.name === name)
      .flatMap(({ shape, element, loose }) => {
        if (shape === 'address' && !loose)
          return element ? ['Address', 'ArrayElement'] : ['Address'];
        return shape === 'list' ? 'CallList' : 'Operand';
      }),
  }));
  return [...modifiers, ...operands];
}

/** A field is required when every form requires it. */
function mergeFields(forms: readonly Field[][]): Field[] {
  return removeDuplicates(forms.flat().map(({ name }) => name)).map((name) => {
    const all = forms.flat().filter((field) => field.name === name);
    const optional = all.length < forms.length || all.some((field) => field.optional);
    const types = removeDuplicates(
      all
        .flatMap((field) => field.types)
        .map((type) => (optional && type === 'true' ? 'boolean' : type)),
    );
    const isCovered = (type: string): boolean => /^[AC]/.test(type) && types.includes('Operand');
    return { name, optional, types: types.filter((type) => !isCovered(type)) };
  });
}

function quoteKey(name: string): string {
  return /^[a-z]\w*$/i.test(name) ? name : `'${name}'`;
}
