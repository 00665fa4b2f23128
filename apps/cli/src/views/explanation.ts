import {
  listMnemonics,
  listTargets,
  lookupVersion,
  targetSatisfies,
  type Availability,
  type FormInfo,
  type InstructionInfo,
  type Requirement,
  type Retirement,
  type SpecialRegister,
  type Target,
} from '@ptx/isa-table';
import { formatTable, type Colors } from '../framework/index.ts';
import { formatCodeExplanation, type CodeExplanation } from './code-explanation.ts';

type InstructionSummary = Pick<InstructionInfo, 'mnemonic' | 'category' | 'summary'>;

interface InstructionExplanation extends InstructionInfo {
  readonly kind: 'instruction';
  /** The requested opcode with its modifiers, or `null` if only the mnemonic was requested. */
  readonly spelling: string | null;
  readonly needs: readonly Requirement[];
}

/** The result of `explain`, which `--json` prints unmodified. */
export type Explanation =
  | InstructionExplanation
  | CodeExplanation
  | ({ readonly kind: 'special-register' } & SpecialRegister)
  | ({ readonly kind: 'target'; readonly instructions: readonly string[] } & Target)
  | { readonly kind: 'list'; readonly instructions: readonly InstructionSummary[] };

type Section = readonly [label: string, lines: readonly string[]];

const LABEL_WIDTH = 12;
const LINE_WIDTH = 80;

const ROLE_LABELS = {
  read: 'read',
  write: 'written',
  readwrite: 'read, written',
  address: 'address',
  label: 'label',
};

export function formatExplanation(explanation: Explanation, colors: Colors): string {
  switch (explanation.kind) {
    case 'instruction':
      return formatInstructionInfo(explanation, colors);
    case 'special-register':
      return formatRegister(explanation, colors);
    case 'target':
      return formatTarget(explanation, explanation.instructions, colors);
    case 'diagnostic':
      return formatCodeExplanation(explanation, colors);
    case 'list':
      return formatInstructionList(explanation.instructions, colors);
  }
}

function formatInstructionInfo(info: InstructionExplanation, colors: Colors): string {
  const { mnemonic, spelling, needs, forms } = info;
  const related = listMnemonics().filter((other) => other.startsWith(`${mnemonic}.`));
  const footer: Section[] = [
    ['As written', spelling && needs.length > 0 ? needs.map(formatRequirement) : []],
    ['See also', spelling ? [] : wrapWords(related)],
  ];
  const blocks = forms.map((form, index) => {
    const isNew = form.summary !== forms[index - 1]?.summary;
    const heading = isNew ? `${colors.bold(mnemonic)}: ${form.summary}\n\n` : '';
    return heading + formatForm(form, colors);
  });
  return [...blocks, formatSections(footer, colors)].filter(Boolean).join('\n');
}

function formatForm(form: FormInfo, colors: Colors): string {
  const rows = form.operands.flatMap(({ name, role, takes, optional }) =>
    (optional ? `optional: ${takes}` : takes)
      .split('; ')
      .map((line, index) => (index === 0 ? [name, ROLE_LABELS[role], line] : ['', '', line])),
  );
  const slots = form.slots.flatMap(({ name, values }) =>
    wrapWords(values.map((value) => `.${value}`)).map((line, index) => [
      index === 0 ? `.${name}` : '',
      line,
    ]),
  );
  const sections: Section[] = [
    ['Modifiers', splitLines(formatTable(slots))],
    ['Operands', splitLines(formatTable(rows))],
    ['Rules', form.constraints.flatMap(wrapText)],
    [
      'Requires',
      [formatAvailability(form), ...form.requirements.map(formatRequirement).flatMap(wrapText)],
    ],
    ['Retired', form.retirements.map(formatDeprecation).flatMap(wrapText)],
    ['Effects', form.effects.length > 0 ? form.effects : ['none beyond its results']],
    ['Manual', [form.url]],
  ];
  return `  ${colors.cyan(form.syntax)}\n${formatSections(sections, colors)}`;
}

function formatRegister(register: SpecialRegister, colors: Colors): string {
  const { name, summary, vector, dataType, isVolatile, directive, url } = register;
  const sections: Section[] = [
    ['Type', [vector ? `.v${vector} .${dataType}, read as ${name}.x, .y and .z` : `.${dataType}`]],
    [
      'Requires',
      [formatAvailability(register), ...(directive ? [`a kernel with .${directive}`] : [])],
    ],
    ['Effects', [isVolatile ? 'read-only; two reads may differ' : 'read-only']],
    ['Manual', [url]],
  ];
  return `${colors.bold(name)}: ${summary}\n\n${formatSections(sections, colors)}`;
}

function formatTarget(target: Target, instructions: readonly string[], colors: Colors): string {
  const { name, generation, suffix, version, url } = target;
  const featureScope = { '': 'its baseline', a: 'this architecture alone', f: 'its family' }[
    suffix
  ];
  const devices = listTargets()
    .filter((device) => device.suffix === '' && targetSatisfies(`${device.name}a`, name))
    .map((device) => device.name);
  const sections: Section[] = [
    ['Requires', [formatVersion(version)]],
    ['Runs on', wrapWords(devices)],
    ['Adds', wrapWords(instructions)],
    ['Manual', [url]],
  ];
  const heading = `${colors.bold(name)}: ${generation}, with the features of ${featureScope}.`;
  return `${heading}\n\n${formatSections(sections, colors)}`;
}

function formatInstructionList(
  instructions: readonly InstructionSummary[],
  colors: Colors,
): string {
  const categories = [...new Set(instructions.map(({ category }) => category))].sort();
  const blocks = categories.map((category) => {
    const rows = instructions
      .filter((instruction) => instruction.category === category)
      .map(({ mnemonic, summary }) => [colors.cyan(mnemonic), summary]);
    return `${colors.bold(category)}\n${formatTable(rows, '  ')}`;
  });
  return blocks.join('\n');
}

function formatSections(sections: readonly Section[], colors: Colors): string {
  return sections
    .flatMap(([label, lines]) =>
      lines.map((line, index) => {
        const margin = (index === 0 ? label : '').padEnd(LABEL_WIDTH);
        return `    ${colors.dim(margin)}${line.replaceAll('`', '')}\n`;
      }),
    )
    .join('');
}

function formatVersion(version: string): string {
  const cuda = lookupVersion(version)?.cuda;
  return `PTX ${version}${cuda ? ` (CUDA ${cuda})` : ''}`;
}

function formatTargets(targets: readonly string[]): string {
  return targets.map((name) => (/[af]$/.test(name) ? name : `${name} or later`)).join(' or ');
}

function formatAvailability({ version, targets }: Availability): string {
  return `${formatVersion(version)}, ${formatTargets(targets) || 'any target'}`;
}

function formatRequirement({ feature, version, targets }: Requirement): string {
  const parts = [version === '1.0' ? '' : `PTX ${version}`, formatTargets(targets)];
  return `${feature}: ${parts.filter(Boolean).join(', ')}`;
}

function formatDeprecation({ feature, kind, version, targets, advice }: Retirement): string {
  const targetClause = targets.length > 0 ? ` for ${formatTargets(targets)}` : '';
  return `${feature}: ${kind} in PTX ${version}${targetClause}${advice ? `; ${advice}` : ''}`;
}

function wrapWords(words: readonly string[]): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last === undefined || last.length + word.length >= LINE_WIDTH) lines.push(word);
    else lines[lines.length - 1] = `${last} ${word}`;
  }
  return lines;
}

/** Wraps `text` with a hanging indent. */
function wrapText(text: string): string[] {
  const lines = wrapWords(text.replaceAll('`', '').split(' '));
  return lines.map((line, index) => (index === 0 ? line : `  ${line}`));
}

function splitLines(text: string): string[] {
  return text.split('\n').slice(0, -1);
}
