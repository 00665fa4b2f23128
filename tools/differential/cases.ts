import { readFileSync } from 'node:fs';
import type { Verdict } from './oracles.ts';

export interface Platform {
  readonly version: string;
  readonly target: string;
}

/** One instruction, with the version and target to validate it for. */
export interface Case extends Platform {
  readonly text: string;
  /** The mutation that made it, or `none`. */
  readonly change: string;
}

/** Creates a module whose kernel contains `lines`, with declarations for the names they use. */
export type Template = (lines: readonly string[], platform: Platform) => string;

/** Reads a module with the placeholders `{VERSION}`, `{TARGET}` and `{INSTRUCTION}`. */
export function readTemplate(path: string): Template {
  const text = readFileSync(path, 'utf8');
  if (!text.includes('{INSTRUCTION}')) throw new Error(`${path} has no {INSTRUCTION}`);
  return (lines, { version, target }) =>
    (Number(version) < 8.3 ? text.replace(/^.*\.b128\b.*\n/gm, '') : text)
      .replace('{VERSION}', version)
      .replace('{TARGET}', target)
      .replace('{INSTRUCTION}', () => lines.join('\n'));
}

/** Reads tab-separated cases and the verdicts of ptxas on them. The first row names the columns. */
export function readCases(path: string): (Case & { readonly verdict: Verdict })[] {
  const [header = [], ...rows] = readFileSync(path, 'utf8')
    .replace(/^\uFEFF/, '')
    .split(/\r\n?|\n/)
    .filter((line) => line !== '')
    .map((line) => line.split('\t'));
  const missing = ['ptxas', 'version', 'target', 'instruction'].find((n) => !header.includes(n));
  if (missing) throw new Error(`${path} has no column "${missing}"`);
  return rows.map((row) => {
    const getCell = (name: string) => row[header.indexOf(name)] ?? '';
    const accepted = getCell('ptxas') === 'accept';
    const errors = accepted ? [] : [{ line: undefined, message: getCell('message') || 'refused' }];
    return {
      text: getCell('instruction'),
      version: getCell('version'),
      target: getCell('target'),
      change: getCell('change') || 'none',
      verdict: { accepted, errors },
    };
  });
}
