import type { Instruction, Operand } from '@ptx/ast';
import { ANY_PLATFORM, findNearestMatch } from './match/match.ts';
import { type MatchResult, createScope } from './match/candidate.ts';
import { isClauseApplicable, evaluateQuantity } from './notation/evaluate.ts';
import type { ByteRange, MemoryAccess, MemoryProxy, OperandSpec } from './types.ts';

const WARP_SIZE = 32;

/**
 * Returns the memory accesses of an instruction. A copy has one for its source and one for its
 * destination. An instruction that is not in the table may access anything, so it has at least one
 * access, with `space: 'unknown'`.
 */
export function memoryAccesses(node: Instruction): MemoryAccess[] {
  const result = findNearestMatch(node);
  if (!result) return createUnknownAccesses(node);
  const accesses: MemoryAccess[] = [];
  if (result.candidate.form.accesses.length === 0) return accesses;
  const scope = createScope(result.candidate, node, ANY_PLATFORM);
  const laneExpression = scope.form.definitions.get('laneCount');
  for (const clause of scope.form.accesses) {
    const spec = result.operands.find(({ name }) => name === clause.operandName);
    if (!isClauseApplicable(clause, scope) || !(spec || clause.operandName.startsWith('@')))
      continue;
    const space = spec ? getOperandSpace(spec) : clause.operandName.slice(1);
    const size = (clause.size && evaluateQuantity(clause.size, scope)) ?? NaN;
    const byteRanges = findByteRanges(node, result, size);
    accesses.push({
      address: (spec && node.operands[spec.position]) ?? null,
      space,
      direction: clause.direction,
      size: Number.isNaN(size) || byteRanges ? null : size,
      byteRanges,
      proxy: getProxy(clause.operandName, space, result),
      isWarpCollective: result.effects.has('collectiveAccess'),
      laneCount: (laneExpression && evaluateQuantity(laneExpression, scope)) ?? WARP_SIZE,
    });
  }
  return accesses;
}

function createUnknownAccesses({ operands }: Instruction): MemoryAccess[] {
  const addresses = operands.filter(({ type }) => type === 'Address' || type === 'CompoundAddress');
  return (addresses.length > 0 ? addresses : [null]).map((address: Operand | null) => ({
    address,
    space: 'unknown',
    direction: 'both',
    size: null,
    byteRanges: null,
    proxy: 'generic',
    isWarpCollective: false,
    laneCount: WARP_SIZE,
  }));
}

function getOperandSpace({ name, symbols, space }: OperandSpec): string {
  // ptxas also accepts a .texref as a tensor map, which does not make it a texture access.
  if (name === 'tensorMap') return 'tensormap';
  if (symbols.includes('texref')) return 'texture';
  return symbols.includes('surfref') ? 'surface' : (space ?? 'generic');
}

function getProxy(operandName: string, space: string, { effects }: MatchResult): MemoryProxy {
  if (space === 'texture' || space === 'surface' || space === 'fabric' || space === 'tensormap')
    return space;
  // The completion update of an mbarrier needs no proxy fence.
  if (operandName === 'mbar') return 'generic';
  return (effects.get('proxy') as MemoryProxy | undefined) ?? 'generic';
}

/** Returns the runs of non-sink elements, if the instruction skips the memory of sink elements. */
function findByteRanges(
  node: Instruction,
  { effects }: MatchResult,
  size: number,
): ByteRange[] | null {
  if (!effects.has('skipsSinks')) return null;
  const elements = node.operands.find((operand) => operand.type === 'Vector')?.elements;
  if (!elements?.some(({ type }) => type === 'Sink')) return null;
  const elementSize = size / elements.length;
  const ranges: { offset: number; size: number }[] = [];
  elements.forEach(({ type }, index) => {
    if (type === 'Sink') return;
    const previous = ranges.at(-1);
    if (previous && elements[index - 1]?.type !== 'Sink') previous.size += elementSize;
    else ranges.push({ offset: index * elementSize, size: elementSize });
  });
  return ranges;
}
