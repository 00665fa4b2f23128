import { parse } from '@ptx/parser';
import { builtinRules, lintModule, type LintOptions } from '../src/index.ts';

export const HEADER = '.version 8.7\n.target sm_90a\n.address_size 64\n';

/**
 * Returns a module whose kernel has `body`. `%tid` is in `%t`, and the parameters are in `%out` and
 * `%n`. Text before a line `---` is placed at module scope, and directives before `>>>` in the header.
 */
export function createKernel(source: string): string {
  const [rest, prelude = ''] = source.split('---').toReversed();
  const [body, directives = ''] = rest!.split('>>>').toReversed();
  return `${HEADER}${prelude}
.entry k(.param .u64 out, .param .u32 n) ${directives} {
  .shared .align 128 .b8 s[1024];
  .shared .align 8 .b64 bar;
  .reg .pred %p<4>; .reg .b32 %r<9>, %t, %n; .reg .b64 %rd<5>, %out; .reg .f32 %f<5>;
  ld.param.u64 %out, [out]; ld.param.u32 %n, [n]; mov.u32 %t, %tid.x;
${body}
}`;
}

export function parseKernel(source: string) {
  return parse(source.startsWith('.version') ? source : createKernel(source));
}

export function lintCodes(source: string, options?: LintOptions): string[] {
  return lintModule(parseKernel(source), options).map(({ code }) => code);
}

export function getRule(code: string) {
  return builtinRules.find((rule) => rule.code === code)!;
}
