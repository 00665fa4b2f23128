import type { Comment, Diagnostic } from '@ptx/ast';
import { createLineIndex } from '@ptx/ast';

const DIRECTIVE = /^[\s*/]*ptxkit-(disable-next-line|disable-line|disable|enable)(?=\s|$)(.*)/s;

const STRING_OR_COMMENT = /"[^"\r\n]*"|\/\/([^\r\n]*)|\/\*(.*?)(?:\*\/|$)/gs;

interface Directive {
  readonly kind: string;
  /** Empty if the directive applies to all codes. */
  readonly codes: readonly string[];
  readonly comment: Comment;
}

/**
 * Removes the diagnostics that `ptxkit-disable` comments suppress.
 *
 * @param source - The text that the spans of `diagnostics` and `comments` index.
 * @param comments - All comments of `source`, in source order.
 */
export function filterDisabledDiagnostics<D extends Diagnostic>(
  diagnostics: readonly D[],
  source: string,
  comments: readonly Comment[],
): D[] {
  const directives = comments.flatMap(parseDirective);
  if (directives.length === 0) return [...diagnostics];
  const lines = createLineIndex(source);
  const isRange = ({ kind }: Directive) => kind === 'disable' || kind === 'enable';
  const rangeDirectives = directives.filter(isRange);
  const directivesByLine = Map.groupBy(
    directives.filter((directive) => !isRange(directive)),
    ({ kind, comment }) =>
      kind === 'disable-line'
        ? lines.positionAt(comment.start).line
        : lines.positionAt(comment.end).line + 1,
  );
  return diagnostics.filter(({ code, start }) => {
    if (start < 0) return true;
    const matchesCode = ({ codes }: Directive) => codes.length === 0 || codes.includes(code);
    if (directivesByLine.get(lines.positionAt(start).line)?.some(matchesCode)) return false;
    const latest = rangeDirectives.findLast(
      (directive) => directive.comment.start <= start && matchesCode(directive),
    );
    return latest?.kind !== 'disable';
  });
}

/** Returns the comments of PTX text, or none if no comment can be a directive. The tree omits those inside a statement. */
export function findDirectiveComments(source: string): Comment[] {
  if (!source.includes('ptxkit-')) return [];
  const comments: Comment[] = [];
  for (const { 0: match, 1: lineText, 2: blockText, index: start } of source.matchAll(
    STRING_OR_COMMENT,
  )) {
    const text = lineText ?? blockText;
    if (!text?.includes('ptxkit-')) continue;
    comments.push({
      type: 'Comment',
      kind: lineText ? 'line' : 'block',
      text,
      start,
      end: start + match.length,
    });
  }
  return comments;
}

function parseDirective(comment: Comment): Directive[] {
  const match = DIRECTIVE.exec(comment.text);
  if (!match) return [];
  // Text after `--` is a justification.
  const [codeList] = match[2]!.split(/\s--/, 1);
  return [{ kind: match[1]!, codes: codeList!.match(/[^\s,*]+/g) ?? [], comment }];
}
