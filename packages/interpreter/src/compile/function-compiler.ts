import { alignUp } from '@ptx/analysis';
import type { FunctionDeclaration, Instruction } from '@ptx/ast';
import { CONTROL, EXITED, FRAME, THREAD, WINDOW_RANGES } from '../memory/address-map.ts';
import { createSegment, FunctionCode, type Cell, type Segment } from './function-code.ts';
import { LOAD_REMAINING, renderLimitCheck, STORE_REMAINING } from './instruction-budget.ts';
import type { KernelBuilder } from './kernel-builder.ts';
import type { ResolvedFunction } from './resolve-function.ts';
import { StructuredFunction } from './structure.ts';
import { LEAVE_THREAD, renderSweep, SWEEP_PARAMETER_COUNT } from './sweep.ts';
import {
  createInt32,
  loadThreadField,
  loadWord,
  storeThreadField,
  type Expression,
} from './wat.ts';

/** `$thread` and `$frame`. */
const FUNCTION_PARAMETER_COUNT = 2;

const BASES = {
  sharedBase: loadWord(CONTROL.sharedBase),
  localBase: loadThreadField(THREAD.localBase),
};

export function loadFrameField(offset: number): Expression {
  return `(i32.load offset=${offset} (local.get $frame))`;
}

export function storeFrameField(offset: number, value: Expression): string {
  return `(i32.store offset=${offset} (local.get $frame) ${value})`;
}

/**
 * The state of one function's compilation. A `.func` becomes `(thread, frame) => status`. The status is 0 after a return, and 1 if the
 * thread has suspended or exited; calling it again with the same frame resumes.
 */
export class FunctionCompiler {
  readonly builder: KernelBuilder;
  readonly resolved: ResolvedFunction;
  readonly code = new FunctionCode();
  /** Each call becomes a resume point if one of its callees can suspend. */
  readonly calls: {
    readonly segment: Segment;
    readonly callees: readonly FunctionDeclaration[];
  }[] = [];
  /** The size of the largest parameter frame that the function passes. */
  maxArgumentBytes = 0;
  readonly carry: Cell;
  readonly isKernel: boolean;
  private readonly usedBases = new Set<keyof typeof BASES>();
  private structure: StructuredFunction | undefined;

  constructor(builder: KernelBuilder, resolved: ResolvedFunction) {
    this.builder = builder;
    this.resolved = resolved;
    this.isKernel = resolved.declaration.kind === 'entry';
    this.carry = this.code.createCell('i32');
  }

  get frameSize(): number {
    return alignUp(this.code.frameSize, 16);
  }

  /** Returns the local that contains the physical base address of a state space. */
  useBase(name: keyof typeof BASES): Expression {
    this.usedBases.add(name);
    return `(local.get $${name})`;
  }

  /** Returns the local offset at which the frame of a callee, or an allocation, would start. */
  getAlignedLocalTop(alignment = this.builder.localAlignment): Expression {
    return `(i32.and (i32.add ${loadThreadField(THREAD.localTop)} (i32.const ${alignment - 1})) (i32.const ${-alignment}))`;
  }

  renderOverflowCheck(test: Expression, siteIndex: number): string {
    return `(if ${test} (then (call $reportStackOverflow (local.get $thread) (i32.const ${siteIndex})) unreachable))`;
  }

  /** Checks that `size` bytes from the local offset `start` fit in the stack. */
  renderLocalCheck(start: Expression, size: Expression, siteIndex: number): string {
    return this.renderOverflowCheck(
      `(i32.gt_u (i32.add ${start} ${size}) ${loadWord(CONTROL.localEnd)})`,
      siteIndex,
    );
  }

  /** Records that a call of the function resumes at `segment`. */
  emitResumeIndex(segment: Segment): void {
    this.code.emitDeferred(() =>
      segment.isResumePoint
        ? storeFrameField(FRAME.resumeIndex, createInt32(segment.entryIndex))
        : '',
    );
  }

  emitSuspension(): void {
    const segment = { ...createSegment(), isResumePoint: true };
    this.emitResumeIndex(segment);
    // Without calls, the prologue's value stays correct.
    this.code.emitDeferred(() =>
      this.isKernel && this.calls.length === 0 ? '' : this.renderFrameTop(),
    );
    this.emitLeave();
    this.code.startSegment(segment);
  }

  /** Leaves the function, for a thread that has suspended or exited. */
  emitLeave(): void {
    this.code.emit(this.isKernel ? LEAVE_THREAD : `${STORE_REMAINING} (return (i32.const 1))`);
  }

  emitExit(): void {
    this.code.emit(storeThreadField(THREAD.state, createInt32(EXITED)));
    this.emitLeave();
  }

  renderFrameTop(): string {
    return storeThreadField(
      THREAD.frameTop,
      `(i32.add (local.get $frame) (i32.const ${this.frameSize}))`,
    );
  }

  /** Call it once the resume points of the calls are known. */
  structureCode(): void {
    this.structure = new StructuredFunction(
      this.code,
      this.isKernel ? SWEEP_PARAMETER_COUNT : FUNCTION_PARAMETER_COUNT,
    );
  }

  get canSuspend(): boolean {
    return this.structure!.canSuspend;
  }

  renderFunction(): string {
    const [numberedLocals, body, resetLocals] = this.structure!.render((header) =>
      renderLimitCheck(header.siteIndex),
    );
    const locals = `${numberedLocals} (local $entry i32) (local $status i32) (local $remaining i64)
      (local $localStart i32) (local $sharedBase i32) (local $localBase i32)`;
    const start = [...this.usedBases].map((name) => `(local.set $${name} ${BASES[name]})`);
    if (this.canSuspend) start.push(`(local.set $entry ${loadFrameField(FRAME.resumeIndex)})`);
    if (this.isKernel) {
      start.push(`(local.set $localStart (i32.const ${WINDOW_RANGES.local.start}))`);
      return renderSweep(
        locals,
        [...start, this.canSuspend ? '' : resetLocals, body].join('\n'),
        this.canSuspend,
      );
    }
    if (this.canSuspend && this.resolved.localSize > 0)
      start.push(`(local.set $localStart ${loadFrameField(FRAME.localStart)})`);
    return `(func $function${this.builder.image.getFunctionIndex(this.resolved.declaration)}
      (param $thread i32) (param $frame i32) (result i32) ${locals}
      ${LOAD_REMAINING} ${start.join(' ')} ${body} unreachable)`;
  }

  addSite(instruction: Instruction): number {
    return this.builder.addSite({ instruction, functionName: this.resolved.declaration.id.name });
  }
}
