import type { HeaderOptions } from '../../types.ts';
import { IMPORTED_OFFSET, readDirectives, type Macro } from './directives.ts';

const MAX_HEADER_COUNT = 32;

/**
 * Returns the macros of the headers that can be found without include paths: those that the file
 * includes by a relative path, and the `.h` or `.cuh` file with its base name if that includes it.
 */
export function readHeaderMacros(
  source: string,
  { path, readFile }: HeaderOptions,
): Map<string, Macro[]> {
  const macros = new Map<string, Macro[]>();
  if (path === undefined || !readFile) return macros;
  const visitedPaths = new Set([path]);
  const visitHeader = (
    headerPath: string,
    isRelevant: (text: string) => boolean = () => true,
  ): void => {
    if (visitedPaths.has(headerPath) || visitedPaths.size > MAX_HEADER_COUNT) return;
    visitedPaths.add(headerPath);
    const text = readFile(headerPath);
    if (text === undefined || !isRelevant(text)) return;
    for (const includedPath of listIncludes(text, headerPath)) visitHeader(includedPath);
    for (const [name, definitions] of readDirectives(text).macros) {
      // The header's own `#undef` can follow the point where it includes the file.
      const imported = definitions
        .filter(({ body }) => body)
        .map((macro) => ({ ...macro, offset: IMPORTED_OFFSET }));
      macros.set(name, [...(macros.get(name) ?? []), ...imported]);
    }
  };
  for (const extension of ['.h', '.cuh']) {
    const headerPath = path.replace(/\.[^./\\]*$/, '') + extension;
    visitHeader(headerPath, (text) => listIncludes(text, headerPath).includes(path));
  }
  for (const includedPath of listIncludes(source, path)) visitHeader(includedPath);
  return macros;
}

function listIncludes(text: string, path: string): string[] {
  const directory = path.replace(/[^/\\]*$/, '');
  return [...text.matchAll(/^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"/gm)].map(
    (match) => directory + match[1]!,
  );
}
