// Clauses shared by the arithmetic families.

export const INTEGERS = 'u16 u32 u64 s16 s32 s64';
export const ROUNDING = '.rnd = rn rz rm rp';

/** One entry for each mnemonic, where several differ only in their name and summary. */
export function createEntries(
  summaries: Readonly<Record<string, string>>,
  formatBody: (mnemonic: string) => string,
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(summaries).map(([mnemonic, summary]) => [
      mnemonic,
      `# ${summary}\n${formatBody(mnemonic)}`,
    ]),
  );
}
