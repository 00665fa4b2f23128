import { sourceLocations, type SourceLocation } from '@ptx/analysis';
import { assertModule, build, filePath } from '@ptx/ast';
import type { Diagnostic, DiagnosticSource, FunctionDeclaration } from '@ptx/ast';
import type { Module, ModuleItem, Span } from '@ptx/ast';

/**
 * Sets `source` on each diagnostic that starts in an instruction covered by a `.loc` directive.
 * `check` does so for its own diagnostics.
 *
 * @returns The diagnostics in the same order; the argument is not modified.
 */
export function addSourcePositions<D extends Diagnostic>(
  module: Module,
  diagnostics: readonly D[],
): D[] {
  assertModule(module);
  const positions = new SourcePositions();
  const hasFiles = module.items.some(({ type }) => type === 'FileDirective');
  for (const item of hasFiles ? module.items : []) {
    if (item.type !== 'FunctionDeclaration') continue;
    const spans = diagnostics.filter(({ start }) => start >= item.start && start < item.end);
    positions.locate(item, spans);
  }
  return positions.apply(module.items, diagnostics);
}

/** Maps offsets to source locations in two steps, because compilers write `.file` after the code. */
export class SourcePositions {
  private readonly locationsByOffset = new Map<number, SourceLocation>();

  /** Records the location of each of the `spans` that starts in an instruction of `fn`. */
  locate(fn: FunctionDeclaration, spans: readonly Span[]): void {
    if (spans.length === 0) return;
    const entries = [...sourceLocations(build.module([fn]))].filter(([{ start }]) => start >= 0);
    // Both lists are traversed once, in source order.
    let index = 0;
    for (const { start } of spans.toSorted((a, b) => a.start - b.start)) {
      while (index < entries.length && entries[index]![0].end <= start) index++;
      const entry = entries[index];
      if (entry && entry[0].start <= start) this.locationsByOffset.set(start, entry[1]);
    }
  }

  /** Returns `diagnostics` with the recorded locations, resolved by the `.file` among `items`. */
  apply<D extends Diagnostic>(items: readonly ModuleItem[], diagnostics: readonly D[]): D[] {
    if (this.locationsByOffset.size === 0) return [...diagnostics];
    const files = items.filter((item) => item.type === 'FileDirective');
    const paths = new Map(files.map((file) => [file.index, filePath(file)]));
    return diagnostics.map((diagnostic) => {
      const location = this.locationsByOffset.get(diagnostic.start);
      const source = location && toSource(location, paths);
      return source ? { ...diagnostic, source } : diagnostic;
    });
  }
}

/** Line 0 marks code that the compiler generated. */
function toSource(
  location: SourceLocation,
  paths: ReadonlyMap<number, string>,
): DiagnosticSource | undefined {
  const { line, column } = location;
  const file = paths.get(location.file);
  let outermost = location;
  while (outermost.inlinedAt) outermost = outermost.inlinedAt;
  const inlinedAt = outermost === location ? undefined : toSource(outermost, paths);
  if (file === undefined || line === 0) return inlinedAt;
  return { file, line, column, ...(inlinedAt && { inlinedAt }) };
}
