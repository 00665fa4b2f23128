import { limits } from '@ptx/ast';
import { selectPtxVariants } from './classify.ts';
import { scanCuda } from './hosts/cuda/scan.ts';
import type { ScannedSource, ScannedVariant } from './hosts/host.ts';
import { scanPython } from './hosts/python/scan.ts';
import { scanRust } from './hosts/rust.ts';
import type { AsmStatement, HeaderOptions, HostLanguage } from './types.ts';

/** The options of `findAsmStatements`. */
export interface FindOptions extends HeaderOptions {
  readonly language: HostLanguage;
}

/** Most files have no statement, and `keyword` rejects them without tokenizing. */
const HOSTS = {
  cuda: { keyword: /asm(?<=\b(?:__)?asm)(?:__)?\b/, scan: scanCuda },
  rust: { keyword: /asm\s*!/, scan: scanRust },
  python: { keyword: /inline_asm|InlineAsm/, scan: scanPython },
};

/** Scans a host file and retains the variants that are PTX. */
export function scanSource(
  source: string,
  options: FindOptions,
  selectVariants = selectPtxVariants,
): ScannedSource {
  if (typeof source !== 'string')
    throw new TypeError(`source must be a string, received ${typeof source}`);
  const language = (options as FindOptions | undefined)?.language;
  if (language === undefined || !Object.hasOwn(HOSTS, language)) {
    throw new TypeError(
      `options.language must be 'cuda', 'rust' or 'python', received ${JSON.stringify(language)}`,
    );
  }
  if (source.length > limits.sourceLength) {
    throw new RangeError(
      `source.length must not exceed ${limits.sourceLength}, received ${source.length}`,
    );
  }
  const { keyword, scan } = HOSTS[language];
  if (!keyword.test(source)) return { variants: [], comments: [], declaresSymbol: () => false };
  const scanned = scan(source, options);
  return { ...scanned, variants: selectVariants(scanned.variants) };
}

/** Groups variants by statement, in source order. */
export function groupByStatement(variants: readonly ScannedVariant[]): ScannedVariant[][] {
  const groups = Map.groupBy(variants, ({ statement }) => statement.start);
  return [...groups.values()].sort((a, b) => a[0]!.statement.start - b[0]!.statement.start);
}

/**
 * Returns the inline PTX statements of a CUDA C++, Rust or Python file, in source order. Assembly
 * for other processors and empty templates are skipped.
 *
 * @throws `TypeError` if `options.language` is invalid.
 * @example
 * ```ts
 * import { findAsmStatements } from '@ptx/inline-asm';
 *
 * const source = 'asm("mov.u32 %0, " "%%laneid;" : "=r"(lane));';
 * const [statement] = findAsmStatements(source, { language: 'cuda' });
 * console.log(statement?.variants[0]?.template.text);
 * ```
 * ```text
 * mov.u32 %0, %%laneid;
 * ```
 */
export function findAsmStatements(source: string, options: FindOptions): AsmStatement[] {
  return groupByStatement(scanSource(source, options).variants).map((variants) => ({
    ...variants[0]!.statement,
    variants: variants
      .filter(({ uncheckedReason }) => !uncheckedReason)
      .map(({ template, operands, isVerbatim, clobbersMemory, invocation }) => ({
        template,
        operands,
        isVerbatim,
        clobbersMemory,
        invocation,
      })),
    uncheckedReason:
      variants.find(({ uncheckedReason }) => uncheckedReason)?.uncheckedReason ?? null,
  }));
}
