import type { Comparison } from './compare.ts';

interface Difference {
  readonly name: string;
  /** The tool that rejects the case. */
  readonly rejectedBy: 'ptxas' | 'ptxkit';
  /** Matches the label, a line break, and the first error message. */
  readonly pattern: RegExp;
}

/** docs/agreement.md documents the reason for each. */
export const differences: readonly Difference[] = [
  {
    name: 'A sink as the address of `red`',
    rejectedBy: 'ptxkit',
    pattern: /\bred\.\S+ _,/,
  },
  {
    name: 'Features of PTX 6.0 under `.version 5.1`',
    rejectedBy: 'ptxkit',
    pattern: /needs PTX 6\.0; the version is 5\.1/,
  },
  {
    name: 'A constant that is in range only when cut to 32 bits',
    rejectedBy: 'ptxkit',
    pattern: /This constant is \d{10,}, but/,
  },
  {
    name: 'A surplus `.pred` or opaque type',
    rejectedBy: 'ptxkit',
    pattern: /\.(pred|texref|samplerref|surfref)\b.*\n.*\.\1`/,
  },
  {
    name: 'A surplus `.b2`',
    rejectedBy: 'ptxas',
    pattern: /\.b2\b.*\nUnexpected instruction types/,
  },
  {
    name: 'A surplus narrow type before the last type of `mma`',
    rejectedBy: 'ptxkit',
    pattern: /must precede `\.(b1|s4|u4|bf16|tf32)` in `mma/,
  },
];

/** Returns the name of the intentional difference that explains a disagreement. */
export function findKnownDifference({
  label: subject,
  expected,
  actual,
}: Comparison): string | undefined {
  const rejectedBy = expected.accepted ? 'ptxkit' : 'ptxas';
  const text = `${subject}\n${(expected.accepted ? actual : expected).errors[0]?.message}`;
  return differences.find((item) => item.rejectedBy === rejectedBy && item.pattern.test(text))
    ?.name;
}
