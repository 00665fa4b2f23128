import { createLineIndex, type Diagnostic, type Module } from '@ptx/ast';
import { check } from '@ptx/checker';
import { parseTolerant } from '@ptx/parser';
import { print } from '@ptx/printer';
import { RewriteError } from '../error.ts';

const MAX_QUOTE_LENGTH = 120;

export function collectErrors(module: Module): Diagnostic[] {
  return check(module).filter(({ severity }) => severity === 'error');
}

/** Whether a later version or another target would resolve the error. */
export function isUnmetRequirement({ code }: Diagnostic): boolean {
  return code === 'needs-version' || code === 'needs-target';
}

/** Returns the `errors` that are not in `baseline`, the errors of the module before a change. */
export function filterNewErrors(
  errors: readonly Diagnostic[],
  baseline: readonly Diagnostic[],
): Diagnostic[] {
  // Errors in built nodes have no span, so each of those cancels at most one equal error.
  const remaining = Map.groupBy(baseline, getErrorKey);
  return errors.filter((error) => {
    const matches = remaining.get(getErrorKey(error));
    return error.start < 0 ? !matches?.pop() : !matches;
  });
}

function getErrorKey({ code, start, data }: Diagnostic): string {
  return `${code} ${start < 0 ? JSON.stringify(data) : start}`;
}

/** Creates an error whose message has the first of `errors` and quotes its line in `module`. */
export function createRewriteError(
  summary: string,
  module: Module,
  errors: readonly Diagnostic[],
): RewriteError {
  const first = errors[0]!;
  const line = findErrorLine(first, module);
  const location = line === undefined ? '' : `, in \`${line}\``;
  const remainder = errors.length > 1 ? ` (and ${errors.length - 1} more)` : '';
  return new RewriteError(`${summary}: ${first.message}${location}${remainder}`, errors);
}

function findErrorLine(error: Diagnostic, module: Module): string | undefined {
  const source = error.start < 0 ? print(module) : module.source;
  const start = error.start < 0 ? locateInPrintedText(error, module, source) : error.start;
  if (start === undefined) return undefined;
  const lines = createLineIndex(source);
  const line = lines.getLineSpan(lines.positionAt(start).line);
  const text = source.slice(line.start, Math.min(line.end, line.start + MAX_QUOTE_LENGTH));
  return text.replace(/\s+/g, ' ').trim();
}

/** Finds the offset of an error without a span: the one that has no counterpart with a span. */
function locateInPrintedText(error: Diagnostic, module: Module, text: string): number | undefined {
  const removeSpan = (each: Diagnostic): Diagnostic => ({ ...each, start: -1 });
  const key = getErrorKey(error);
  const hasSameKey = (each: Diagnostic): boolean => getErrorKey(removeSpan(each)) === key;
  const candidates = collectErrors(parseTolerant(text).module).filter(hasSameKey);
  const getSpanText = (source: string, { start, end }: Diagnostic) => source.slice(start, end);
  const originalTexts = new Set(
    collectErrors(module)
      .filter((each) => each.start >= 0 && hasSameKey(each))
      .map((each) => getSpanText(module.source, each)),
  );
  return (candidates.find((each) => !originalTexts.has(getSpanText(text, each))) ?? candidates[0])
    ?.start;
}
