import type { SourceLocation } from '@ptx/analysis';

export type SourcePosition = Omit<SourceLocation, 'inlinedAt'>;

/** Deeper chains are truncated, which keeps the output linear in the size of the module. */
const MAX_INLINING_DEPTH = 64;

/** Returns `location`, followed by each call site that it was inlined into. */
export function getInliningChain(location: SourceLocation | null): SourcePosition[] {
  const chain = [];
  for (
    let current = location;
    current && chain.length < MAX_INLINING_DEPTH;
    current = current.inlinedAt
  ) {
    const { file, path, line, column, functionName } = current;
    chain.push({ file, path, line, column, functionName });
  }
  return chain;
}

export function formatSourceLine({ file, path, line }: SourcePosition): string {
  return `${path ?? `file ${file}`}:${line}`;
}
