/** The documentation of one diagnostic code. Its texts are Markdown. */
export interface DiagnosticExplanation {
  readonly code: string;
  /** The heading under which the manual lists it, such as `Names`. */
  readonly category: string;
  /** The usual severity; `cause` mentions any exception. */
  readonly severity: 'error' | 'warning';
  readonly cause: string;
  readonly solution: string;
  /** `null` for a limit that only a very large input exceeds. */
  readonly examples: DiagnosticExamples | null;
}

/** A module that produces only this diagnostic, and its correction, which produces none. */
export interface DiagnosticExamples {
  readonly wrong: string;
  readonly right: string;
  /** Both modules, with `-` before the lines of only `wrong` and `+` before those of only `right`. */
  readonly diff: string;
}

/** The source of an explanation. In `example`, a line can start with `-` or `+` as in a diff. */
interface Entry {
  readonly severity?: 'warning';
  readonly cause: string;
  readonly solution: string;
  readonly example: readonly string[] | null;
}

/** Entries by category, then by code. */
export type EntriesByCategory = Record<string, Record<string, Entry>>;

const REGISTER_TYPES = { p: 'pred', rs: 'b16', r: 'b32', rd: 'b64', f: 'f32' };

/** Prepends a header for PTX 8.7 and sm_90a to `lines`. */
export function createModule(...lines: string[]): string[] {
  return ['.version 8.7', '.target sm_90a', '.address_size 64', ...lines];
}

/** Encloses `statements` in a kernel that declares the registers that they use. */
export function createKernel(...statements: string[]): string[] {
  const declarations = Object.entries(REGISTER_TYPES)
    .filter(([prefix]) => statements.some((line) => new RegExp(`%${prefix}\\d`).test(line)))
    .map(([prefix, type]) => `.reg .${type} %${prefix}<4>;`);
  const body = [...declarations, ...statements].map((line) => line.replace(/^[-+]?/, '$&  '));
  return ['.entry k() {', ...body, '}'];
}

/** Creates a module that consists of one kernel with `statements`. */
export function createKernelModule(...statements: string[]): string[] {
  return createModule(...createKernel(...statements));
}

export function expandExample(lines: readonly string[]): DiagnosticExamples {
  const selectLines = (omittedMarker: string) =>
    lines
      .filter((line) => !line.startsWith(omittedMarker))
      .map((line) => `${line.replace(/^[-+]/, '')}\n`)
      .join('');
  const diff = lines.map((line) => `${/^[-+]/.test(line) ? '' : ' '}${line}\n`).join('');
  return { wrong: selectLines('+'), right: selectLines('-'), diff };
}
