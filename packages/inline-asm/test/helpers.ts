import { applyFixes } from '@ptx/lint';
import { findAsmStatements, lintInlineAsm } from '../src/index.ts';

/** Returns each diagnostic as its code and the host text of its span. */
export function lint(source, options = {}) {
  return lintInlineAsm(source, { language: 'cuda', ...options }).map(
    ({ code, start, end }) => `${code} ${source.slice(start, end)}`,
  );
}

export function applyLintFixes(source, options = {}) {
  return applyFixes(source, lintInlineAsm(source, { language: 'cuda', ...options }));
}

/** Returns the templates of each statement, or the reason that it is unchecked. */
export function findTemplates(source, options = {}) {
  return findAsmStatements(source, { language: 'cuda', ...options }).map(
    ({ variants, uncheckedReason }) =>
      uncheckedReason ?? variants.map(({ template }) => template.text),
  );
}

export const wrapInKernel = (body) => `__global__ void k() {\n${body}\n}`;
export const wrapInFunction = (body) => `__device__ void f() {\n${body}\n}`;
