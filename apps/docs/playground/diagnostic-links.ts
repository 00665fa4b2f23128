import type { Diagnostic } from '@ptx/ast';
import { withBase } from 'vitepress';
import { data as pagesByCode } from './diagnostic-pages.data.ts';

/** Returns the URL of the manual's entry for the code of a parser, checker or lint diagnostic. */
export function getDiagnosticHref({ code }: Pick<Diagnostic, 'code'>): string {
  return withBase(`/${pagesByCode[code] ?? 'diagnostics'}.html#${encodeURIComponent(code)}`);
}

/** The interpreter shares some codes with lint rules, but has its own documentation. */
export function getRuntimeDiagnosticHref(): string {
  return withBase('/interpreter.html#diagnostics');
}
