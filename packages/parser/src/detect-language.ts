import type { SyntaxDiagnostic } from './diagnostic.ts';
import { createSyntaxError } from './messages.ts';

const signatures: readonly (readonly [string, RegExp])[] = [
  ['LLVM IR', /^(?:; ModuleID|target (?:triple|datalayout)|define .*@)/m],
  ['SASS, the machine code of a GPU', /code for sm_\d|\.headerflags|\/\*[\da-f]{4}\*\/\s+[@A-Z]/],
  ['CUDA C++', /\b(?:__global__|__device__|template ?<|namespace \w|int main\b)/],
];

/** The number of characters that language detection examines. */
const sampleLength = 1 << 16;

/**
 * Returns one diagnostic to replace `diagnostics` if `source` is not PTX or needs preprocessing.
 */
export function diagnoseOtherLanguage(
  source: string,
  diagnostics: readonly SyntaxDiagnostic[],
  { isKnownPtx, firstItemStart = 0 }: { isKnownPtx: boolean; firstItemStart: number | undefined },
): SyntaxDiagnostic | undefined {
  const first = diagnostics[0];
  if (!first) return undefined;
  const preprocessor = diagnostics.find(({ code }) => code === 'needs-preprocessor');
  if (isKnownPtx) return preprocessor;
  const sample = source.slice(0, sampleLength);
  const language = signatures.find(([, signature]) => signature.test(sample))?.[0];
  const startsLikePtx = source[firstItemStart] === '.' || /^\s*\.version\b/m.test(sample);
  if (!language && (preprocessor || startsLikePtx)) return preprocessor;
  const message = language
    ? `This is not PTX; it looks like ${language}`
    : 'This is not PTX, which starts with a `.version` directive';
  return createSyntaxError('not-ptx', message, first.start, first.end);
}
