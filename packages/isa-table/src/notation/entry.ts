import { getManualUrl } from '../facts/manual.ts';
import { addClause, createEmptyClauses, inheritClauses } from './clause.ts';
import type { Family } from './family.ts';
import type { Clauses, Form } from './form.ts';
import { parseParameters, parseSlots } from './syntax-line.ts';

/** Adjacent syntax lines, with the heading and clauses that they share. */
export interface FormGroup {
  /** All notation that applies to the group, including the clauses of its entry and family. */
  readonly text: string;
  /** Parses the group on the first call. Throws a SyntaxError if a line is not valid notation. */
  getForms(): readonly Form[];
}

/** A run of syntax lines, which end in a semicolon. */
const SYNTAX_LINES = /((?:^ *[^#\s].*;$(?:\s*\n)?)+)/m;

/** Splits the entry of `mnemonic` into groups, without parsing their notation. */
export function splitEntry(mnemonic: string, family: Family): FormGroup[] {
  const [entryHead = '', ...segments] = (family.entries[mnemonic] ?? '').split(SYNTAX_LINES);
  const sharedText = `${family.common ?? ''}\n${entryHead}`;
  let sharedClauses: Clauses | undefined;

  function parseClauses(text: string, clauses: Clauses): Clauses {
    for (const line of splitLines(text)) {
      if (line.startsWith('#')) continue;
      withErrorContext(mnemonic, line, () => addClause(clauses, line, family));
    }
    return clauses;
  }

  function parseGroup(index: number): Form[] {
    sharedClauses ??= parseClauses(sharedText, createEmptyClauses(family.category));
    const clauses = parseClauses(segments[index + 1] ?? '', inheritClauses(sharedClauses));
    const heading = findLastHeading([sharedText, ...segments.slice(0, index)].join('\n'));
    return splitLines(segments[index] ?? '').map((line) =>
      withErrorContext(mnemonic, line, () => parseForm(line, heading, clauses, mnemonic, family)),
    );
  }

  // The segments alternate between syntax lines and the clauses that follow them.
  return Array.from({ length: segments.length / 2 }, (_, groupIndex) => {
    const index = 2 * groupIndex;
    let forms: readonly Form[] | undefined;
    return {
      text: `${sharedText}${segments[index]}${segments[index + 1]}`,
      getForms: () => (forms ??= parseGroup(index)),
    };
  });
}

/**
 * Whether a form of `group` may accept `modifier`, judging by the text alone. There are no false
 * negatives: a slot value appears literally, unless a range such as `x{1..4}` generates it.
 */
export function mayAcceptModifier({ text }: FormGroup, modifier: string): boolean {
  return text.includes(modifier) || (/\d/.test(modifier) && /\{\d/.test(text));
}

function findLastHeading(text: string): string {
  const start = text.lastIndexOf('# ');
  return start < 0 ? '' : text.slice(start, text.indexOf('\n', start)).trim();
}

function splitLines(text: string): string[] {
  return text
    .replace(/\n\s*\+/g, ' ')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '');
}

function parseForm(
  line: string,
  heading: string,
  clauses: Clauses,
  mnemonic: string,
  family: Family,
): Form {
  const [, modifiers = '', operandText = ''] = /^([^\s;]+)\s*(.*);$/.exec(line) ?? [];
  const [summary = '', anchor = mnemonic] = heading.slice(2).split(/ @(?=\S+$)/);
  const slots = parseSlots(modifiers, mnemonic, clauses);
  // A slot in the syntax line shadows an inherited undocumented slot of the same name.
  const undocumentedSlots = clauses.undocumentedSlots.filter(
    ({ name }) => !slots.some((slot) => slot.name === name),
  );
  return {
    ...clauses,
    mnemonic,
    opcode: getOpcode(mnemonic),
    summary,
    url: getManualUrl(anchor.startsWith('#') ? anchor.slice(1) : `${family.manual}-${anchor}`),
    slots: [...slots, ...undocumentedSlots],
    parameters: parseParameters(operandText, clauses),
    operandText,
  };
}

export function getOpcode(mnemonic: string): string {
  const dot = mnemonic.indexOf('.');
  return dot < 0 ? mnemonic : mnemonic.slice(0, dot);
}

function withErrorContext<T>(mnemonic: string, line: string, parse: () => T): T {
  try {
    return parse();
  } catch (cause) {
    throw new SyntaxError(`In the entry of ${mnemonic}, at "${line}": ${String(cause)}`, { cause });
  }
}
