import type { Diagnostic } from '@ptx/ast';
import { check } from '@ptx/checker';
import { parse } from '@ptx/parser';

const REGISTERS = '.reg .pred p; .reg .b16 h; .reg .b32 r, s; .reg .b64 d; .reg .f32 x;';

/**
 * Expands a short test case. `[7.0 sm_80] …` sets the header, `[none] …` omits it, and
 * `KERNEL {` opens a kernel `k` that has the registers `p`, `h`, `r`, `s`, `d` and `x`.
 */
export function createModuleText(text: string): string {
  const [, platform = '9.0 sm_90', rest] = /^(?:\[(.*?)\] )?([^]*)$/.exec(text)!;
  const header = platform === 'none' ? '' : `.version ${platform.replace(' ', '\n.target ')}\n`;
  return `${header}${rest!.replace('KERNEL {', `.entry k() { ${REGISTERS}`)}\n`;
}

export function formatDiagnostic({ severity, code, message }: Diagnostic): string {
  return `${severity === 'warning' ? 'warning ' : ''}${code}: ${message}`;
}

export function checkSource(text: string, overrides?: Parameters<typeof check>[1]): string[] {
  return check(parse(createModuleText(text)), overrides).map(formatDiagnostic);
}

/** Valid modules, and invalid ones with their single diagnostic. `«` and `»` mark its span. */
export interface Cases {
  readonly valid: readonly string[];
  readonly invalid: readonly (readonly [text: string, finding: string])[];
}

export const removeMarkers = (text: string) => text.replace(/[«»]/g, '');
