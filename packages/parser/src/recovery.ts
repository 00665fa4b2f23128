import type { Block, FunctionDeclaration, Invalid } from '@ptx/ast';
import type { SyntaxDiagnostic } from './diagnostic.ts';
import {
  INSTRUCTION,
  OPERAND,
  STATEMENT_END,
  createSyntaxError,
  createUnclosedStringError,
} from './messages.ts';
import { ParseFailure, type Reader } from './reader.ts';
import { recoverFunction } from './recover-function.ts';

type ScopeName = 'module' | 'block' | 'section';

/** What error recovery needs from the grammar. */
export interface RecoveryScope {
  readonly name: ScopeName;
  parseBlock(reader: Reader): Block;
}

const functionStart = /^(?:visible|extern|weak|entry|func)$/;
const itemStart =
  /^(?:visible|extern|weak|common|entry|func|global|const|shared|tex|version|target|address_size|file|alias|section)$/;
const definitionStart = /(?:\.(?:visible|weak)\s+)?\.(?:entry|func|section)\b/y;

/** Whether a function or section starts here and the enclosing block is missing its `}`. */
export function endsUnclosedBlock(reader: Reader): boolean {
  definitionStart.lastIndex = reader.start;
  if (!definitionStart.test(reader.source)) return false;
  const { previousEnd } = reader;
  reader.isMissingBrace ??= reader.findBlockEnd(reader.start) < 0;
  reader.seekTo(previousEnd);
  return reader.isMissingBrace;
}

/**
 * Reports `failure` and skips the statement at the reader's position, so that one mistake produces
 * one error. Returns the skipped text as a node.
 */
export function recoverFromFailure(
  reader: Reader,
  scope: RecoveryScope,
  failure: ParseFailure,
): Invalid {
  const { start } = reader;
  const { diagnostic } = failure;
  const diagnosticIndex = reader.diagnostics.length;
  let recovered: FunctionDeclaration | undefined;
  reader.reportError(diagnostic);
  if (reader.isHalted) reader.seekTo(reader.source.length);
  else if (diagnostic.code === 'missing-colon') reader.seekTo(diagnostic.end);
  else {
    const extraSemicolon = reader.isAt(';') ? createExtraSemicolonError(diagnostic) : undefined;
    const result = skipStatement(reader, scope.name, failure);
    const cause = (result === 'at-body' ? undefined : result) ?? extraSemicolon;
    if (cause) reader.diagnostics[diagnosticIndex] = cause;
    const body = result === 'at-body' ? skipBody(reader, scope) : undefined;
    if (body && reader.recoversHeaders && scope.name === 'module')
      recovered = recoverFunction(reader, start, body);
  }
  const end = reader.previousEnd;
  const node: Invalid = { type: 'Invalid', start, end, text: reader.source.slice(start, end) };
  return recovered ? { ...node, recovered } : node;
}

/**
 * Moves to the next statement, or to the body if the statement is a function header. Returns a more
 * specific diagnostic if the skipped text shows the cause.
 */
function skipStatement(
  reader: Reader,
  scope: ScopeName,
  failure: ParseFailure,
): SyntaxDiagnostic | 'at-body' | undefined {
  const diagnostic = failure.diagnostic;
  const errorLineStart = findLineStart(reader, diagnostic.start);
  const first = reader.start;
  let isFunction = false;
  let braceDepth = 0;
  let bracketDepth = 0;
  for (
    let previous = reader.kind;
    !reader.isAt('end');
    previous = reader.kind, reader.nextToken()
  ) {
    const { kind, start } = reader;
    if (start > first) {
      if (kind === '}' && braceDepth === 0 && scope !== 'module' && !closesVector(reader)) break;
      // A guard before a block is an error, but the block itself can still be parsed.
      if (kind === '{' && start === diagnostic.start && failure.expected === INSTRUCTION) break;
      if (previous === ';' && (scope !== 'module' || startsItem(reader))) return;
      const isOpen = braceDepth + bracketDepth > 0 || isFunction || isContinuationToken(previous);
      if (start >= errorLineStart && isRecoveryPoint(reader, scope, isOpen)) break;
    }
    if (kind === 'string' && start <= diagnostic.start && !reader.isOnOneLine(start, reader.end)) {
      reader.seekTo(start + reader.text().search(/[\r\n]/));
      return createUnclosedStringError(start);
    }
    if (kind === '{' && isFunction) return 'at-body';
    if (kind === '(' || kind === '[') bracketDepth++;
    else if (kind === ')' || kind === ']') bracketDepth = Math.max(bracketDepth - 1, 0);
    else if (kind === '{') braceDepth++;
    else if (kind === '}') braceDepth = Math.max(braceDepth - 1, 0);
    else if (kind === ';') braceDepth = bracketDepth = 0;
    else
      isFunction ||= reader.getDirectiveName() === 'entry' || reader.getDirectiveName() === 'func';
  }
  return refineStatementEndError(reader, scope, failure);
}

/** Parses the body after an invalid header, so that the errors in the body are also reported. */
function skipBody(reader: Reader, scope: RecoveryScope): Block | undefined {
  try {
    reader.enterNesting();
    const body = scope.parseBlock(reader);
    reader.depth--;
    return body;
  } catch (failure) {
    if (!(failure instanceof ParseFailure)) throw failure;
    recoverFromFailure(reader, { ...scope, name: 'block' }, failure);
    return undefined;
  }
}

function findLineStart(reader: Reader, offset: number): number {
  // The search is bounded, so that many errors on one long line do not take quadratic time.
  const earliest = Math.max(reader.start, offset - 1000);
  let start = offset;
  while (start > earliest && reader.isOnOneLine(start - 1, start)) start--;
  return start;
}

/** Whether this `}` closes a vector with a missing `{`, as in `a, b};`, instead of the block. */
function closesVector(reader: Reader): boolean {
  return reader.previousEnd === reader.start && /^\}[,;]/.test(peekText(reader));
}

function startsItem(reader: Reader): boolean {
  return reader.isAt('@@DWARF') || itemStart.test(reader.getDirectiveName());
}

function isContinuationToken(kind: Reader['kind']): boolean {
  return kind === ',' || kind === '+' || kind === '=' || kind === '|';
}

/** Whether the current token is first on its line and can start a statement or item. */
function isRecoveryPoint(reader: Reader, scope: ScopeName, isOpen: boolean): boolean {
  if (reader.isOnOneLine(reader.previousEnd, reader.start)) return false;
  if (scope === 'module')
    return functionStart.test(reader.getDirectiveName()) || (!isOpen && startsItem(reader));
  if (isOpen)
    return reader.isAt('@') || (reader.isAtName() && /^[a-z]+\.\w\w/.test(peekText(reader)));
  if (reader.isAtName()) return !reader.text().startsWith('%') || reader.isFollowedByColon();
  return reader.isAt('directive') || reader.isAt('@') || reader.isAt('{');
}

function peekText(reader: Reader): string {
  return reader.source.slice(reader.start, reader.end + 3);
}

/** For a `;` after `.version 8.0`, a `.loc` or a `}`, none of which accepts one. */
function createExtraSemicolonError(diagnostic: SyntaxDiagnostic): SyntaxDiagnostic {
  const { start, end, message } = diagnostic;
  const fixes = [{ title: 'Remove `;`', text: '', start, end }];
  return { ...diagnostic, message: `${message}, which ends no statement here`, fixes };
}

/**
 * If the error is located after the skipped statement, reports a missing `;` or moves the error to
 * the statement's end.
 */
function refineStatementEndError(
  reader: Reader,
  scope: ScopeName,
  { diagnostic: diagnostic, expected }: ParseFailure,
): SyntaxDiagnostic | undefined {
  const end = reader.previousEnd;
  if (diagnostic.code !== 'unexpected-token' || diagnostic.start < reader.start) return undefined;
  const isMissingSemicolon =
    scope !== 'section' && (expected === STATEMENT_END || expected === OPERAND);
  if (!isMissingSemicolon || reader.source[end - 1] === ',') {
    // Report the missing token at the end of the statement, not on the next line.
    return diagnostic.start === reader.start ? { ...diagnostic, start: end, end } : undefined;
  }
  const actual = reader.isAt('end')
    ? 'the end of the text'
    : reader.isAt('}')
      ? '`}`'
      : 'the next statement';
  return {
    ...createSyntaxError('missing-semicolon', `Expected \`;\`, but found ${actual}`, end, end),
    fixes: [{ title: 'Add `;`', text: ';', start: end, end }],
  };
}
