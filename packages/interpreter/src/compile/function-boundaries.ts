import { build } from '@ptx/ast';
import { CONTROL, FRAME, THREAD } from '../memory/address-map.ts';
import { Emitter } from './emitter.ts';
import { loadFrameField, storeFrameField, type FunctionCompiler } from './function-compiler.ts';
import { renderLimitCheck, STORE_REMAINING } from './instruction-budget.ts';
import { renderFill } from './memory-operations.ts';
import { transferParameter } from './parameter-passing.ts';
import type { ResolvedInstruction } from './symbols.ts';
import {
  createInt32,
  loadThreadField,
  loadWord,
  storeThreadField,
  type Expression,
} from './wat.ts';

/** A synthetic instruction that stands for the function's entry or return. */
function createBoundary(compiler: FunctionCompiler): ResolvedInstruction {
  const { start, end } = compiler.resolved.declaration.id;
  const symbols = new Map(
    compiler.resolved.parameterSymbols
      .entries()
      .flatMap(([name, symbol]) => (symbol ? [[name, symbol] as const] : [])),
  );
  return {
    node: { ...build.instruction('call'), start, end },
    view: undefined,
    symbols,
    sources: [],
    destinations: [],
  };
}

export function emitPrologue(compiler: FunctionCompiler): void {
  const { code, resolved } = compiler;
  const { localSize, localVariableStart, parameterFrame } = resolved;
  const siteIndex = compiler.addSite(createBoundary(compiler).node);
  code.startSegment();
  if (!compiler.isKernel) {
    code.emit(renderLimitCheck(siteIndex));
    code.emitDeferred(() => {
      const end = `(i32.add (local.get $frame) (i32.const ${compiler.frameSize + FRAME.headerSize}))`;
      return compiler.renderOverflowCheck(
        `(i32.gt_u ${end} ${loadThreadField(THREAD.frameEnd)})`,
        siteIndex,
      );
    });
    code.emit(storeFrameField(FRAME.callerLocalTop, loadThreadField(THREAD.localTop)));
    code.emit(`(local.set $localStart ${compiler.getAlignedLocalTop()})`);
    code.emit(
      compiler.renderLocalCheck('(local.get $localStart)', createInt32(localSize), siteIndex),
    );
  }
  code.emitDeferred(() => {
    if (!compiler.canSuspend && compiler.frameSize === FRAME.headerSize) return '';
    const slots = `(i32.add (local.get $frame) (i32.const ${FRAME.headerSize}))`;
    return `${renderFill(slots, compiler.frameSize - FRAME.headerSize, 0)}
        ${storeFrameField(FRAME.frameSize, createInt32(compiler.frameSize))}
        ${compiler.isKernel ? compiler.renderFrameTop() : storeFrameField(FRAME.localStart, '(local.get $localStart)')}`;
  });
  code.emit(
    storeThreadField(THREAD.localTop, `(i32.add (local.get $localStart) (i32.const ${localSize}))`),
  );
  if (localSize > parameterFrame.size) {
    const getAddress = (offset: Expression) =>
      `(i32.add (i32.add ${compiler.useBase('localBase')} (local.get $localStart)) ${offset})`;
    const getShadow = (offset: number) =>
      getAddress(`(i32.add ${loadWord(CONTROL.shadowOffset)} (i32.const ${offset}))`);
    code.emit(
      renderFill(getAddress(createInt32(parameterFrame.size)), localSize - parameterFrame.size, 0),
    );
    if (compiler.builder.options.sanitize) {
      code.emit(
        renderFill(getShadow(parameterFrame.size), localVariableStart - parameterFrame.size, 0),
      );
      code.emit(renderFill(getShadow(localVariableStart), localSize - localVariableStart, -1));
    }
  }
  transferRegisterParameters(compiler, 'parameters', 'load');
}

/** `.reg` parameters and results pass through the parameter frame like the others. */
function transferRegisterParameters(
  compiler: FunctionCompiler,
  list: 'parameters' | 'returns',
  direction: 'load' | 'store',
): void {
  for (const slot of compiler.resolved.parameterFrame[list]) {
    if (slot.parameter.space !== 'reg') continue;
    const emitter = new Emitter(compiler, createBoundary(compiler));
    transferParameter(emitter, slot.parameter.id, slot, '(local.get $localStart)', direction);
  }
}

export function emitReturn(compiler: FunctionCompiler): void {
  if (compiler.isKernel) return compiler.emitExit();
  transferRegisterParameters(compiler, 'returns', 'store');
  compiler.code.emit(storeThreadField(THREAD.localTop, loadFrameField(FRAME.callerLocalTop)));
  compiler.code.emit(`${STORE_REMAINING} (return (i32.const 0))`);
}
