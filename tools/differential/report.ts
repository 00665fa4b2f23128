import type { Comparison } from './compare.ts';
import { findKnownDifference } from './known-differences.ts';
import { isCrash } from './oracles.ts';

/** How often ptxas returned one verdict, and how often the checker agreed. */
export interface Score {
  total: number;
  agreed: number;
}

export interface Scores {
  readonly accepted: Score;
  readonly rejected: Score;
}

export interface Report {
  readonly overall: Scores;
  readonly byChange: ReadonlyMap<string, Scores>;
  /** The disagreements that are not known differences. */
  readonly disagreements: readonly Comparison[];
  /** The count of each known difference. The scores include them as disagreements. */
  readonly deliberate: ReadonlyMap<string, number>;
  /** The cases on which ptxas crashed. They count for neither side. */
  readonly crashes: number;
}

const createScores = (): Scores => ({
  accepted: { total: 0, agreed: 0 },
  rejected: { total: 0, agreed: 0 },
});

export function summarize(comparisons: Iterable<Comparison>): Report {
  const overall = createScores();
  const byChange = new Map<string, Scores>();
  const disagreements: Comparison[] = [];
  const deliberate = new Map<string, number>();
  let crashes = 0;
  for (const comparison of comparisons) {
    const { change, expected, actual } = comparison;
    if (isCrash(expected)) {
      crashes++;
      continue;
    }
    const agreed = expected.accepted === actual.accepted;
    const difference = agreed ? undefined : findKnownDifference(comparison);
    if (difference) deliberate.set(difference, (deliberate.get(difference) ?? 0) + 1);
    else if (!agreed) disagreements.push(comparison);
    if (!byChange.has(change)) byChange.set(change, createScores());
    for (const scores of [overall, byChange.get(change)!]) {
      const score = expected.accepted ? scores.accepted : scores.rejected;
      score.total++;
      if (agreed) score.agreed++;
    }
  }
  return { overall, byChange, disagreements, deliberate, crashes };
}

/** Formats the disagreements, grouped by message with a few examples each, and the scores. */
export function formatReport(report: Report, examples: number): string {
  const rows = [...report.byChange].sort(([a], [b]) => a.localeCompare(b));
  return [
    ...groupByMessage(report.disagreements).flatMap((group) => formatGroup(group, examples)),
    formatRow('change', 'ptxas accepts', 'ptxas rejects'),
    ...[...rows, ['all', report.overall] as const].map(([change, { accepted, rejected }]) =>
      formatRow(change, formatScore(accepted), formatScore(rejected)),
    ),
    ...[...report.deliberate].map(([name, count]) => `${count} deliberate: ${name}`),
    `${report.disagreements.length} other disagreements; ptxas crashed on ${report.crashes} cases`,
  ].join('\n');
}

function describeDisagreement({ expected, actual }: Comparison): string {
  return expected.accepted
    ? `only ptxkit rejects: ${actual.errors[0]?.message}`
    : `only ptxas rejects: ${expected.errors[0]?.message}`;
}

function groupByMessage(disagreements: readonly Comparison[]): Comparison[][] {
  const groups = new Map<string, Comparison[]>();
  for (const comparison of disagreements) {
    const key = `${comparison.topic} ${describeDisagreement(comparison).replace(/'[^']*'|`[^`]*`|\d+/g, '')}`;
    const group = groups.get(key) ?? [];
    group.push(comparison);
    groups.set(key, group);
  }
  return [...groups].sort(([a], [b]) => a.localeCompare(b)).map(([, group]) => group);
}

function formatGroup(group: readonly Comparison[], examples: number): string[] {
  const step = Math.ceil(group.length / examples);
  const displayed = group.filter((_, index) => index % step === 0);
  return [
    `${group[0]!.topic} (${group.length}) ${describeDisagreement(group[0]!)}`,
    ...displayed.map(({ label: subject }) => `    ${subject}`),
  ];
}

function formatScore({ agreed, total }: Score): string {
  if (total === 0) return '-';
  // Rounded down, so that 100% means no disagreement.
  return `${agreed}/${total} ${(Math.floor((agreed / total) * 1e5) / 1e3).toFixed(3).padStart(7)}%`;
}

function formatRow(change: string, accepted: string, rejected: string): string {
  return change.padEnd(20) + accepted.padStart(26) + rejected.padStart(26);
}
