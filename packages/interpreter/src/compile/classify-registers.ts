import { describe, memoryAccesses, type DecodedInstruction, type Mnemonic } from '@ptx/isa-table';
import { getAddressSpace } from '../memory/address-map.ts';
import type { ResolvedFunction } from './resolve-function.ts';
import type { RegisterSymbol, ResolvedInstruction } from './symbols.ts';
import { getDataType } from './wat.ts';

/** Compilers copy the padding of a struct through these. */
const BIT_MOVES: ReadonlySet<Mnemonic> = new Set([
  ...(['ld', 'ld.global.nc', 'ldu', 'mov', 'selp', 'cvt', 'call', 'shfl.sync'] as const),
  ...(['and', 'or', 'shl', 'shr', 'prmt', 'bfe', 'bfi'] as const),
]);

function hasFloatResult(view: DecodedInstruction): boolean {
  if (view.mnemonic === 'mov' || view.mnemonic === 'ld' || view.mnemonic === 'selp') return false;
  const type = 'dtype' in view ? view.dtype : 'type' in view ? view.type : undefined;
  return type === 'f32' || type === 'f64';
}

function canProduceUninitialized({ node, view, symbols }: ResolvedInstruction): boolean {
  const { isCall, mayLoad } = describe(node) ?? {};
  if (isCall || view?.mnemonic === 'shfl.sync' || view?.mnemonic === 'shfl') return true;
  const readsKernelParameter = symbols
    .values()
    .some((symbol) => 'space' in symbol && symbol.space === 'param');
  if (!mayLoad || readsKernelParameter) return false;
  return memoryAccesses(node).some(
    ({ space }) => !['global', 'const'].includes(getAddressSpace(space)),
  );
}

type Flag = 'needsShadow' | 'isComputed' | 'isAccumulator' | 'containsFloat';

/** Sets `flag` on the seeds and on every register that they flow into through `instructions`. */
function propagateFlag(
  flag: Flag,
  seeds: RegisterSymbol[],
  instructions: readonly ResolvedInstruction[],
): void {
  const readers = new Map<RegisterSymbol, ResolvedInstruction[]>();
  for (const instruction of instructions)
    for (const source of instruction.sources) readers.getOrInsert(source, []).push(instruction);
  const visited = new Set<ResolvedInstruction>();
  for (let register; (register = seeds.pop());) {
    if (register[flag]) continue;
    register[flag] = true;
    for (const reader of readers.get(register) ?? []) {
      if (!visited.has(reader)) seeds.push(...reader.destinations);
      visited.add(reader);
    }
  }
}

function recordStoreSize({ view, symbols }: ResolvedInstruction): void {
  if (view?.mnemonic !== 'st' || view.a.type !== 'Address' || view.a.base?.type !== 'Identifier')
    return;
  const base = symbols.get(view.a.base.name);
  const size = (getDataType(view.type).bits / 8) * Number(view.vec?.slice(1) ?? 1);
  if (base?.kind === 'register') base.maxStoreBytes = Math.max(base.maxStoreBytes, size);
}

/** Decides the representation of each register, and which sanitizer state it needs. */
export function classifyRegisters(resolved: ResolvedFunction, sanitize: boolean): void {
  const instructions = resolved.body.filter((item) => 'node' in item);
  const moves = instructions.filter(({ view }) => view?.mnemonic === 'mov');
  const listDestinations = (test: (instruction: ResolvedInstruction) => boolean) =>
    instructions.filter(test).flatMap(({ destinations }) => destinations);

  const floats = listDestinations(({ view }) => view !== undefined && hasFloatResult(view));
  propagateFlag('containsFloat', floats, moves);
  if (!sanitize) return;
  instructions.forEach(recordStoreSize);
  const parameters = [...resolved.parameterSymbols.values()].filter(
    (symbol) => symbol?.kind === 'register',
  );
  propagateFlag(
    'needsShadow',
    [...parameters, ...listDestinations(canProduceUninitialized)],
    instructions,
  );
  // Arithmetic on initialized values, such as a member that is packed beside padding, does not count.
  const results = listDestinations(
    ({ view, sources }) =>
      !(view && BIT_MOVES.has(view.mnemonic)) && sources.some((source) => source.needsShadow),
  );
  propagateFlag('isComputed', results, instructions);
  const accumulators = listDestinations(({ view }) => view?.mnemonic === 'wgmma.mma_async');
  propagateFlag('isAccumulator', accumulators, moves);
}
