import { type Instruction, spelling } from '@ptx/ast';
import { formatList, removeDuplicates } from '../notation/text.ts';
import type { InstructionFault, MatchContext, Platform, Signature } from '../types.ts';
import { diagnoseModifiers } from './diagnose.ts';
import type { Layout } from './layout.ts';
import {
  getDefaultResult,
  type MatchResult,
  evaluateCandidate,
  type Candidate,
} from './candidate.ts';
import { createViolationError } from './rules.ts';
import { computeShapeCost, EXACT_COST, MISMATCH_COST, findShapeError } from './shape.ts';
import { getCandidates, listValidCandidates } from './candidate-cache.ts';

/** A platform without version or target restrictions. */
export const ANY_PLATFORM: Platform = {};

/** A rule violation costs more than any ambiguous operands, and less than an operand mismatch. */
const VIOLATION_COST = MISMATCH_COST / 2;

function computeMatchCost(result: MatchResult, node: Instruction): number {
  const cost = computeShapeCost(node, result.candidate.layout, result.operands);
  return result.violation ? cost + VIOLATION_COST : cost;
}

/** Returns the cheapest match with the operand count of `node`, if its cost is below `costLimit`. */
export function findBestMatch(
  node: Instruction,
  platform: Platform,
  costLimit: number,
): MatchResult | undefined {
  let best: MatchResult | undefined;
  for (const candidate of getCandidates(node)[node.operands.length] ?? NO_CANDIDATES) {
    const result = evaluateCandidate(candidate, node, platform);
    const cost = computeMatchCost(result, node);
    if (cost === EXACT_COST) return result;
    if (cost < costLimit) [best, costLimit] = [result, cost];
  }
  return best;
}

const NO_CANDIDATES: readonly Candidate[] = [];

/** Returns the closest match for a valid opcode and modifiers, even if the operands are invalid. */
export function findNearestMatch(
  node: Instruction,
  platform = ANY_PLATFORM,
): MatchResult | undefined {
  const candidates = getCandidates(node);
  const sameCount = candidates[node.operands.length];
  const onlyCandidate = sameCount?.length === 1 ? sameCount[0] : undefined;
  if (onlyCandidate) return evaluateCandidate(onlyCandidate, node, platform);
  if (sameCount) return findBestMatch(node, platform, Infinity);
  const valid = listValidCandidates(candidates);
  const nearest = valid.find(({ layout }) => layout.positions.length > node.operands.length);
  const candidate = nearest ?? valid.at(-1);
  return candidate && getDefaultResult(candidate, platform);
}

/**
 * Matches an instruction against the table. The check is syntactic: the caller validates operand
 * declarations and whether `platform` meets the requirements of the signature.
 *
 * @returns The best signature, or an error (with a `code` field) if no form matches.
 */
export function matchInstruction(
  node: Instruction,
  platform: MatchContext = ANY_PLATFORM,
): Signature | InstructionFault {
  return findBestMatch(node, platform, VIOLATION_COST) ?? diagnoseInstruction(node, platform);
}

/** Returns every signature that matches `node`. They differ in their operand types. */
export function signaturesOf(
  node: Instruction,
  platform: MatchContext = ANY_PLATFORM,
): Signature[] {
  return (getCandidates(node)[node.operands.length] ?? [])
    .map((candidate) => evaluateCandidate(candidate, node, platform))
    .filter((result) => computeMatchCost(result, node) < VIOLATION_COST);
}

function diagnoseInstruction(node: Instruction, platform: Platform): InstructionFault {
  const valid = listValidCandidates(getCandidates(node));
  const result = findBestMatch(node, platform, Infinity);
  if (result) {
    const { candidate, operands, violation } = result;
    const shapeError = findShapeError(node, candidate.layout, operands);
    if (violation && !shapeError) return createViolationError(violation, node, operands);
    if (shapeError && (candidate.isValid || valid.length === 0)) return shapeError;
  }
  return valid.length > 0 ? createOperandCountError(node, valid) : diagnoseModifiers(node);
}

function createOperandCountError(
  node: Instruction,
  candidates: readonly Candidate[],
): InstructionFault {
  const counts = removeDuplicates(candidates.map(({ layout }) => layout.positions.length));
  const maxCount = Math.max(...counts);
  const actualCount = node.operands.length;
  const [first] = candidates;
  const names =
    counts.length === 1 && first && maxCount > 0 ? ` (${formatLayout(first.layout)})` : '';
  const expected = `${maxCount === 0 ? 'no' : formatList(counts.map(String))} operand${maxCount === 1 ? '' : 's'}`;
  return {
    code: 'operand-count',
    message: `\`${spelling(node)}\` takes ${expected}${names}, not ${actualCount}`,
    at: node.operands[maxCount] ?? null,
    candidates: [],
  };
}

function formatLayout({ positions }: Layout): string {
  return positions
    .map((parts) => {
      const names = parts.map(({ name }) => name);
      return parts[0]?.enclosure === 'brackets' ? `[${names.join(', ')}]` : names.join('|');
    })
    .join(', ');
}
