// ptxas fills the ABI registers at an `st.param` and reads them at an `ld.param`, and other code
// can overwrite them. Where an edit separates these accesses from their `call` or `ret`, the values
// stay in ordinary registers and the accesses are emitted next to the `call` or `ret`.

import { controlFlowGraph } from '@ptx/analysis';
import { build, type Identifier, type Instruction, type Statement } from '@ptx/ast';
import { getControlFlowKind } from '@ptx/isa-table';
import type { LocalAllocator } from '../edit/declarations.ts';
import { applyGuard } from '../edit/guards.ts';
import { collectInstructions, flatMapStatements, type Definition } from '../tree.ts';
import { RegisterImage } from './register-image.ts';
import { collectParameterVariables, type ParameterVariable } from './variables.ts';

export interface ProtectOptions {
  readonly isInserted: (instruction: Instruction) => boolean;
  readonly locals: LocalAllocator;
  /** If true, the variables of removed calls become registers. */
  readonly hasInlinedCalls: boolean;
}

/** Returns `fn` with no inserted code inside a call sequence or between a result store and `ret`. */
export function protectParameterAccesses(fn: Definition, options: ProtectOptions): Definition {
  const instructions = collectInstructions(fn.body.statements);
  const hasCall = instructions.some((node) => getControlFlowKind(node) === 'call');
  if (!hasCall && fn.returns.length === 0 && !options.hasInlinedCalls) return fn;
  const variables = collectParameterVariables(fn).filter(
    (variable) => variable.binding.kind !== 'parameter' && !variable.requiresMemory,
  );
  const accessIndices = new Set(variables.flatMap(getAccessIndices));
  const isForeign = instructions.map(
    (node, index) => options.isInserted(node) && !accessIndices.has(index),
  );
  const results = variables.filter(({ binding }) => binding.kind === 'return');
  const promoted = new Set([
    ...findInterruptedVariables(variables, isForeign),
    ...(isReturnInterrupted(results, instructions, isForeign) ? results : []),
    ...(options.hasInlinedCalls ? variables.filter(isUsedByInlinedCall) : []),
  ]);
  if (promoted.size > 0) return promoteVariables(fn, promoted, options);
  return options.hasInlinedCalls ? removeUnusedVariables(fn) : fn;
}

function getAccessIndices({ accesses }: ParameterVariable): number[] {
  return accesses.map(({ index }) => index);
}

function isUsedByInlinedCall(variable: ParameterVariable): boolean {
  const { binding, accesses, argumentIndices, resultIndices } = variable;
  const directions = new Set(accesses.map(({ direction }) => direction));
  if (binding.kind !== 'variable') return false;
  return directions.size > 1 || argumentIndices.length + resultIndices.length === 0;
}

/** Returns all variables of each call that has foreign code between it and one of its accesses. */
function findInterruptedVariables(
  variables: readonly ParameterVariable[],
  isForeign: readonly boolean[],
): ParameterVariable[] {
  let total = 0;
  const foreignCounts = isForeign.map((value) => (total += Number(value)));
  const hasForeignBetween = (a: number, b: number): boolean =>
    foreignCounts[Math.max(a, b) - 1]! > foreignCounts[Math.min(a, b)]!;
  const interruptedCalls = new Set<number>();
  for (const { accesses, argumentIndices, resultIndices } of variables) {
    let nextArgument = 0;
    let nextResult = 0;
    for (const { index, direction } of accesses) {
      while (argumentIndices[nextArgument]! < index) nextArgument++;
      while (resultIndices[nextResult]! < index) nextResult++;
      const call =
        direction === 'store' ? argumentIndices[nextArgument] : resultIndices[nextResult - 1];
      if (call !== undefined && hasForeignBetween(index, call)) interruptedCalls.add(call);
    }
  }
  return variables.filter(({ argumentIndices, resultIndices }) =>
    [...argumentIndices, ...resultIndices].some((index) => interruptedCalls.has(index)),
  );
}

function isReturnInterrupted(
  results: readonly ParameterVariable[],
  instructions: readonly Instruction[],
  isForeign: readonly boolean[],
): boolean {
  if (!isForeign.includes(true)) return false;
  const stores = new Set(results.flatMap(getAccessIndices));
  let isPending = false;
  return instructions.some((node, index) => {
    isPending ||= stores.has(index);
    if (!isPending) return false;
    const kind = getControlFlowKind(node);
    if (kind !== 'return')
      return isForeign[index] || kind === 'branch' || kind === 'indirect-branch';
    isPending = node.guard !== null;
    return false;
  });
}

function promoteVariables(
  fn: Definition,
  variables: ReadonlySet<ParameterVariable>,
  { locals, hasInlinedCalls }: ProtectOptions,
): Definition {
  const replacements = new Map<number, Instruction[]>();
  const storedImages = new Map<number, RegisterImage[]>();
  const loadedImages = new Map<number, RegisterImage[]>();
  const resultImages: RegisterImage[] = [];
  for (const variable of variables) {
    const image = new RegisterImage(variable, locals);
    for (const access of variable.accesses) {
      replacements.set(access.index, image.lowerAccess(access));
    }
    for (const index of variable.argumentIndices) storedImages.getOrInsert(index, []).push(image);
    for (const index of variable.resultIndices) loadedImages.getOrInsert(index, []).push(image);
    if (variable.binding.kind === 'return') resultImages.push(image);
  }
  const buildStores = (images: readonly RegisterImage[] = []) =>
    images.flatMap((image) => image.buildTransfer('store'));
  const buildLoads = (images: readonly RegisterImage[] = []) =>
    images.flatMap((image) => image.buildTransfer('load'));

  let index = -1;
  let statements = flatMapStatements(fn.body.statements, (node) => {
    if (node.type !== 'Instruction') return undefined;
    index++;
    const kind = getControlFlowKind(node);
    if (kind === 'return' && resultImages.length > 0) {
      return applyGuard(
        [...buildStores(resultImages), { ...node, guard: null }],
        node.guard,
        locals,
      );
    }
    if (kind !== 'call') return replacements.get(index);
    const loads = buildLoads(loadedImages.get(index));
    const stores = buildStores(storedImages.get(index));
    // A skipped call must not overwrite the image of its result.
    if (loads.length === 0) return [...stores, node];
    return applyGuard([...stores, { ...node, guard: null }, ...loads], node.guard, locals);
  });
  if (resultImages.length > 0 && canReachEnd(fn)) {
    statements = [...statements, ...buildStores(resultImages), build.instruction('ret')];
  }
  const result = { ...fn, body: { ...fn.body, statements } };
  return hasInlinedCalls ? removeUnusedVariables(result) : result;
}

function canReachEnd(fn: Definition): boolean {
  return controlFlowGraph(build.module([fn]), fn).blocks.some(
    ({ fallsOffEnd, reachable }) => fallsOffEnd && reachable,
  );
}

function removeUnusedVariables(fn: Definition): Definition {
  const used = new Set<Identifier>(collectParameterVariables(fn).map(({ binding }) => binding.id));
  const statements = flatMapStatements(fn.body.statements, (node): Statement[] | undefined => {
    if (node.type !== 'VariableDeclaration' || node.space !== 'param') return undefined;
    return node.declarators.some(({ id }) => used.has(id)) ? undefined : [];
  });
  return { ...fn, body: { ...fn.body, statements } };
}
