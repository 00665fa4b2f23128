import { spelling, type Instruction } from '@ptx/ast';
import { describe } from '@ptx/isa-table';
import { CONTROL } from '../memory/address-map.ts';
import { emitInstruction } from '../semantics/index.ts';
import { checkAccumulators } from './accumulators.ts';
import { Emitter } from './emitter.ts';
import { emitPrologue, emitReturn } from './function-boundaries.ts';
import type { Segment } from './function-code.ts';
import { FunctionCompiler } from './function-compiler.ts';
import type { KernelBuilder } from './kernel-builder.ts';
import type { ResolvedFunction } from './resolve-function.ts';
import { UnsupportedInstructionError } from './symbols.ts';
import { loadWord } from './wat.ts';

/** Counts a straight-line run of instructions at its start. Returns the list to add them to. */
function startCountedBlock({ code, builder }: FunctionCompiler): Instruction[] {
  const instructions: Instruction[] = [];
  code.emitDeferred(
    () =>
      `(local.set $remaining (i64.sub (local.get $remaining) (i64.const ${instructions.length})))`,
  );
  if (builder.options.profile) {
    const field = `offset=${(builder.countedBlocks.push(instructions) - 1) * 8} ${loadWord(CONTROL.counterBase)}`;
    code.emit(`(i64.store ${field} (i64.add (i64.load ${field}) (i64.const 1)))`);
  }
  return instructions;
}

function emitOrFail(emitter: Emitter): void {
  try {
    emitter.code.emitAtomically(() => {
      checkAccumulators(emitter);
      emitInstruction(emitter);
    });
  } catch (error) {
    if (!(error instanceof UnsupportedInstructionError)) throw error;
    const reason = error.message && `: ${error.message}`;
    emitter.emitFailure(
      'unsupported-instruction',
      `The interpreter cannot execute \`${spelling(emitter.instruction.node)}\`${reason}`,
    );
  }
}

function emitGuarded(emitter: Emitter, isGuardObservable: boolean): void {
  const { guard } = emitter.instruction.node;
  if (!guard) return emitOrFail(emitter);
  if (isGuardObservable)
    emitter.requireInitialized(emitter.readShadow(guard.predicate, 'pred'), 'branch');
  const value = emitter.read(guard.predicate, 'pred');
  emitter.code.emitIf(guard.negated ? `(i32.eqz ${value})` : value, () => emitOrFail(emitter));
}

export function compileFunction(
  builder: KernelBuilder,
  resolved: ResolvedFunction,
): FunctionCompiler {
  const compiler = new FunctionCompiler(builder, resolved);
  const { code } = compiler;
  const labels: Segment[] = [];
  let countedBlock: Instruction[] | undefined;
  emitPrologue(compiler);
  for (const item of resolved.body) {
    code.releaseTemporaries();
    if (!('node' in item)) {
      labels.push(code.startSegment(item));
      countedBlock = undefined;
      continue;
    }
    const { isTerminator = false, isCall, hasSideEffects = false } = describe(item.node) ?? {};
    for (const label of labels.splice(0)) label.siteIndex = compiler.addSite(item.node);
    (countedBlock ??= startCountedBlock(compiler)).push(item.node);
    emitGuarded(new Emitter(compiler, item), isTerminator || hasSideEffects);
    if (isTerminator || isCall) countedBlock = undefined;
  }
  emitReturn(compiler);
  return compiler;
}
