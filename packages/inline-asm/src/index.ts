export { findAsmStatements, type FindOptions } from './find.ts';
export { detectHostLanguage, getHostLanguage, hostExtensions } from './languages.ts';
export {
  analyzeInlineAsm,
  lintInlineAsm,
  type InlineAsmOptions,
  type InlineAsmReport,
} from './lint.ts';
export { mapSpan, type MappedText, type TextSegment } from './mapped-text.ts';
export { asmRules, type AsmCode } from './rules/index.ts';
export type { AsmRule } from './rules/rule.ts';
export type * from './types.ts';
export { createAsmLocator, type AsmView } from './views.ts';
