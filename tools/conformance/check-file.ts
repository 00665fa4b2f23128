import { createLineIndex, type Diagnostic } from '@ptx/ast';
import { tokenize } from '@ptx/lexer';
import { parse, parseFragment, parseOutline, parseTolerant } from '@ptx/parser';
import { format } from '@ptx/printer';
import { runPtxas, assemble, hasPrograms } from '../testing/index.ts';
import { checkFormatStability, checkRoundTrip } from './invariants.ts';
import type { InstructionCase } from './records.ts';

/** The result of one check on one file. A note explains a skip, a failure or an unusual pass. */
export interface CheckResult {
  readonly check: string;
  readonly result: 'pass' | 'fail' | 'skip';
  readonly note?: string;
}

const SYNTAX_ERROR = /line (\d+); fatal *: Parsing error.*/;

/** Runs every applicable check on a file. `recorded` is the recorded ptxas message, if any. */
export function* checkFile(
  text: string,
  recorded: string | undefined,
  cubins: boolean,
): Generator<CheckResult> {
  const { module, diagnostics } = parseTolerant(text);
  const [first] = diagnostics;
  yield runCheck('prints back byte for byte', () => checkRoundTrip(module, text));

  const ptxasMessage = getPtxasMessage(text, recorded);
  const syntaxError = SYNTAX_ERROR.exec(ptxasMessage ?? '');
  if (syntaxError) {
    yield checkErrorLine(text, first, Number(syntaxError[1]), /EOF|near ''/.test(syntaxError[0]));
    return;
  }
  if (first && ptxasMessage === undefined) {
    yield {
      check: 'parses',
      result: 'skip',
      note: `no verdict from ptxas; ${formatDiagnostic(text, first)}`,
    };
    return;
  }
  yield runCheck('parses', () => first && formatDiagnostic(text, first));
  if (first) return;
  yield runCheck('parses as an outline', () => {
    const count = parseOutline(text).items.length;
    return count === module.items.length ? undefined : `${count} items, not ${module.items.length}`;
  });
  yield runCheck('formats stably', () => checkFormatStability(module, text));
  if (cubins && ptxasMessage === '') yield checkCubin(text);
}

export function checkInstruction({ instruction, module }: InstructionCase): CheckResult {
  return runCheck('instruction parses', () => {
    parseFragment(instruction);
    return module && checkRoundTrip(parse(module), module);
  });
}

/** A record contains only the first error, and a syntax error may follow it. */
function getPtxasMessage(text: string, recorded: string | undefined): string | undefined {
  if (recorded === '' || SYNTAX_ERROR.test(recorded ?? '') || !hasPrograms('ptxas'))
    return recorded;
  const { accepted, output } = runPtxas(text);
  return accepted ? (recorded ?? '') : output || 'rejected';
}

/**
 * An earlier line than that of ptxas is accepted if no code is between the two, as after a
 * missing `;`, or if ptxas reports the end of the file and the parser the unclosed construct.
 */
function checkErrorLine(
  text: string,
  diagnostic: Diagnostic | undefined,
  expected: number,
  atEnd: boolean,
): CheckResult {
  const check = "syntax error is on ptxas's line or a better one";
  if (!diagnostic)
    return { check, result: 'fail', note: `not reported; ptxas says line ${expected}` };
  const lines = createLineIndex(text);
  const { line } = lines.positionAt(diagnostic.start);
  if (line === expected) return { check, result: 'pass' };
  const between = text.slice(diagnostic.end, lines.offsetAt({ line: expected, column: 1 }));
  const adjacent = tokenize(between).every(
    ({ kind }) => kind === 'whitespace' || kind === 'comment',
  );
  const better = line < expected && (atEnd || adjacent);
  return {
    check,
    result: better ? 'pass' : 'fail',
    note: `ptxas says line ${expected}; ${formatDiagnostic(text, diagnostic)}`,
  };
}

function checkCubin(text: string): CheckResult {
  const check = 'formatted text gives the same cubin';
  if (!hasPrograms('ptxas')) return { check, result: 'skip', note: 'ptxas is missing' };
  const debugInfo = tokenize(text).some((token) =>
    ['.loc', '.section', '@@DWARF'].includes(token.text),
  );
  if (debugInfo || /^\s*\.target.*\bdebug\b/m.test(text)) {
    return { check, result: 'skip', note: 'debug or line information embeds the text' };
  }
  for (const flags of [[], ['-c']]) {
    const original = tryToAssemble(text, flags);
    if (!original) continue;
    return runCheck(check, () =>
      assemble(format(parse(text)), flags).equals(original) ? undefined : 'the cubins differ',
    );
  }
  return { check, result: 'skip', note: 'this ptxas generates no code for the original' };
}

function tryToAssemble(text: string, flags: string[]): Buffer | undefined {
  try {
    return assemble(text, flags);
  } catch {
    return undefined;
  }
}

function runCheck(check: string, checkInvariant: () => string | undefined): CheckResult {
  try {
    const note = checkInvariant();
    return note ? { check, result: 'fail', note } : { check, result: 'pass' };
  } catch (error) {
    return { check, result: 'fail', note: String(error) };
  }
}

function formatDiagnostic(text: string, { start, message }: Diagnostic): string {
  return `line ${createLineIndex(text).positionAt(start).line}: ${message}`;
}
