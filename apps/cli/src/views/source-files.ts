import { readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { decodeText } from '@ptx/fatbin';

const MAX_SOURCE_SIZE = 16 << 20;

/** Reads the source files that the `.file` directives of one module name. */
export class SourceFiles {
  /** The paths of the files that were read. */
  readonly paths: string[] = [];
  readonly #moduleDirectory: string;
  readonly #searchDirectories: readonly string[];
  readonly #linesByPath = new Map<string, readonly string[]>();

  constructor(modulePath: string, searchDirectories: readonly string[]) {
    this.#moduleDirectory = dirname(modulePath);
    this.#searchDirectories = searchDirectories;
  }

  /** Returns the trimmed text of a 1-based line, or `null` if the file or line does not exist. */
  getLine(recordedPath: string, line: number): string | null {
    const lines = this.#linesByPath.getOrInsertComputed(recordedPath, () =>
      this.#readLines(recordedPath),
    );
    return lines[line - 1]?.trim() ?? null;
  }

  #readLines(recordedPath: string): string[] {
    for (const path of this.#listCandidatePaths(recordedPath)) {
      try {
        const stats = statSync(path);
        if (!stats.isFile() || stats.size > MAX_SOURCE_SIZE) continue;
        const text = decodeText(readFileSync(path)).text;
        this.paths.push(path);
        return text.split(/\r\n?|\n/);
      } catch {
        // A candidate that cannot be read is skipped.
      }
    }
    return [];
  }

  /** The module may come from another machine, so each suffix of the path is tried, longest first. */
  *#listCandidatePaths(recordedPath: string): Generator<string> {
    const segments = recordedPath.split(/[/\\]+/).slice(-64);
    for (const directory of this.#searchDirectories) {
      for (const index of segments.keys()) yield join(directory, ...segments.slice(index));
    }
    yield resolve(this.#moduleDirectory, recordedPath);
    yield resolve(recordedPath);
  }
}
