import { isAbsolute, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createLineIndex, type Diagnostic, type Span } from '@ptx/ast';
import type { Location, Log, Region, Result } from 'sarif';
import manifest from '../../package.json' with { type: 'json' };
import type { Input } from '../framework/index.ts';

export type SarifResult = Result;

/** Converts the diagnostics of one module to SARIF 2.1.0 results. */
export function createSarifResults(input: Input, diagnostics: readonly Diagnostic[]): Result[] {
  if (diagnostics.length === 0) return [];
  const lines = createLineIndex(input.text);
  const artifactLocation = { uri: toUri(input.file) };

  function createRegion(span: Span): Region {
    const [start, end] = [lines.positionAt(span.start), lines.positionAt(span.end)];
    return {
      startLine: start.line,
      startColumn: start.column,
      endLine: end.line,
      endColumn: end.column,
    };
  }

  function createLocation(span: Span): Location {
    if (span.start < 0) return { physicalLocation: { artifactLocation } };
    const region = createRegion(span);
    if (!input.isEmbedded) return { physicalLocation: { artifactLocation, region } };
    // The lines of an embedded module are not lines of its file.
    const name = `${input.name}:${region.startLine}:${region.startColumn}`;
    return { physicalLocation: { artifactLocation }, logicalLocations: [{ name, kind: 'module' }] };
  }

  return diagnostics.map((diagnostic): Result => {
    const { code, severity, message, related = [], fixes = [] } = diagnostic;
    const relatedLocations = related.map((note) => ({
      ...createLocation(note),
      message: createMessage(note.message),
    }));
    for (let { source } = diagnostic; source; source = source.inlinedAt) {
      const region = source.line > 0 && { startLine: source.line, startColumn: source.column || 1 };
      relatedLocations.push({
        physicalLocation: {
          artifactLocation: { uri: toUri(source.file) },
          ...(region && { region }),
        },
        message: createMessage(
          source === diagnostic.source ? 'Compiled from here' : 'Inlined here',
        ),
      });
    }
    const sarifFixes = fixes.map((fix) => ({
      description: createMessage(fix.title),
      artifactChanges: [
        {
          artifactLocation,
          replacements: [{ deletedRegion: createRegion(fix), insertedContent: { text: fix.text } }],
        },
      ],
    }));
    return {
      ruleId: code,
      level: severity,
      message: createMessage(message),
      locations: [createLocation(diagnostic)],
      ...(relatedLocations.length > 0 && {
        relatedLocations: relatedLocations.map((location, id) => ({ id, ...location })),
      }),
      ...(fixes.length > 0 && !input.isEmbedded && { fixes: sarifFixes }),
    };
  });
}

/** @param descriptions - The description of each rule, by code. */
export function createSarifLog(
  results: Result[],
  descriptions: ReadonlyMap<string, string | undefined>,
): Log {
  const rules = [...new Set(results.map(({ ruleId }) => ruleId!))].map((id) => {
    const text = descriptions.get(id);
    return { id, ...(text && { shortDescription: { text } }) };
  });
  const driver = { name: 'ptxkit', version: manifest.version, rules };
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver }, columnKind: 'utf16CodeUnits', results }],
  };
}

/** In a SARIF message, `{0}` is a placeholder and `[text](1)` is a link. */
function createMessage(text: string) {
  return { text: text.replace(/[{}]/g, '$&$&').replaceAll('](', '] (') };
}

function toUri(path: string): string {
  if (isAbsolute(path)) return pathToFileURL(path).href;
  return path.toWellFormed().split(sep).map(encodeURIComponent).join('/');
}
