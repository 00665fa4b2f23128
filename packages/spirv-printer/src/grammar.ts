import { CORE, EXTENDED_SETS, GENERATORS } from './table.generated.ts';

/**
 * An enumeration or a letter: `t` result type, `r` result id, `i` id, `n` integer, `f` float, `s`
 * string, `c` literal of the result type, `l` case literal, `e` extended instruction, `o` nested
 * opcode.
 */
export type OperandKind = string | Enumeration;

/** One position in an operand list. */
export interface OperandSpec {
  readonly kind: OperandKind;
  /** The kind of the second operand, if operands occur in pairs. */
  readonly pairedKind: OperandKind | undefined;
  readonly isOptional: boolean;
  readonly isRepeated: boolean;
}

/** An instruction or an enumerant, with the operands that follow it. */
export interface Entry {
  readonly name: string;
  readonly operandSpecs: readonly OperandSpec[];
}

export interface Enumeration {
  readonly name: string;
  readonly isMask: boolean;
  readonly entries: Map<number, Entry>;
}

export interface Grammar {
  readonly instructions: ReadonlyMap<number, Entry>;
  readonly enumerations: ReadonlyMap<string, Enumeration>;
}

const grammarCache = new Map<string, Grammar>();

function parseOperandSpec(text: string, enumerations: Grammar['enumerations']): OperandSpec {
  const names = text.replace(/[?*]$/, '').split('+');
  const [kind = '', pairedKind] = names.map((name) => enumerations.get(name) ?? name);
  return {
    kind,
    pairedKind,
    isOptional: /[?*]$/.test(text),
    isRepeated: text.endsWith('*'),
  };
}

/** A table has one paragraph of instructions, then one titled paragraph per enumeration. */
function parseTable(table: string, baseGrammar?: Grammar): Grammar {
  const [instructionRows = [], ...sections] = table
    .split('\n\n')
    .map((section) => section.split('\n'));
  const instructions = new Map<number, Entry>();
  const enumerations = new Map(baseGrammar?.enumerations);
  const unparsedSections = [{ entries: instructions, rows: instructionRows }];
  for (const [title = '', ...rows] of sections) {
    const [name = '', category] = title.split(' ');
    const entries = new Map<number, Entry>();
    enumerations.set(name, { name, isMask: category === 'mask', entries });
    unparsedSections.push({ entries, rows });
  }
  for (const { entries, rows } of unparsedSections) {
    for (const row of rows) {
      const [value, name = '', ...operandSpecs] = row.split(' ');
      entries.set(Number(value), {
        name,
        operandSpecs: operandSpecs.map((spec) => parseOperandSpec(spec, enumerations)),
      });
    }
  }
  return { instructions, enumerations };
}

function loadGrammar(table: string, baseGrammar?: Grammar): Grammar {
  let grammar = grammarCache.get(table);
  if (!grammar) grammarCache.set(table, (grammar = parseTable(table, baseGrammar)));
  return grammar;
}

export function getCoreGrammar(): Grammar {
  return loadGrammar(CORE);
}

/** Returns the grammar of the set that `OpExtInstImport` names, if the table contains it. */
export function getExtendedGrammar(importName: string): Grammar | undefined {
  const set = EXTENDED_SETS.find(([name]) =>
    name.endsWith('.') ? importName.startsWith(name) : importName === name,
  );
  return set && loadGrammar(set[1], getCoreGrammar());
}

export function getGeneratorName(generator: number): string {
  return new RegExp(`^${generator} (.*)`, 'm').exec(GENERATORS)?.[1] ?? `Unknown(${generator})`;
}
