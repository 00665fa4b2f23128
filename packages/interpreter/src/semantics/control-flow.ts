import type { Operand } from '@ptx/ast';
import type { Emitter } from '../compile/emitter.ts';
import { emitReturn } from '../compile/function-boundaries.ts';
import type { Segment } from '../compile/function-code.ts';
import { UnsupportedInstructionError } from '../compile/symbols.ts';
import {
  castBits,
  createInt32,
  getDataType,
  loadThreadField,
  loadWord,
  storeThreadField,
} from '../compile/wat.ts';
import type { Expression } from '../compile/wat.ts';
import { CONTROL, THREAD, WINDOW_RANGES } from '../memory/address-map.ts';
import { emitNothing, type SemanticsTable } from './types.ts';

/** Jumps to `segments[index - firstIndex]` by binary search. */
function emitIndexedJump(
  emitter: Emitter,
  index: Expression,
  segments: readonly Segment[],
  firstIndex: number,
): void {
  const { code } = emitter;
  if (segments.length === 1) return code.emit({ kind: 'jump', target: segments[0]! });
  const half = segments.length >> 1;
  code.emitIf(`(i32.lt_u ${index} (i32.const ${firstIndex + half}))`, () =>
    emitIndexedJump(emitter, index, segments.slice(0, half), firstIndex),
  );
  emitIndexedJump(emitter, index, segments.slice(half), firstIndex + half);
}

function writeLocalAddress(
  emitter: Emitter,
  destination: Operand,
  type: string,
  address: Expression,
): void {
  emitter.write(destination, type, castBits(address, 'i32', getDataType(type).integerType));
}

export const controlFlowSemantics: SemanticsTable = {
  bra(emitter, { target }) {
    const symbol = emitter.findSymbol(target);
    if (symbol?.kind !== 'label')
      throw new UnsupportedInstructionError('its target is not a label');
    emitter.code.emit({ kind: 'jump', target: symbol.segment });
  },
  'brx.idx'(emitter, view) {
    const symbol = emitter.findSymbol(view.targets);
    if (symbol?.kind !== 'branch-targets')
      throw new UnsupportedInstructionError('it has no list of targets');
    const index = emitter.readControl(view.index);
    const { length } = symbol.segments;
    emitter.code.emitIf(`(i32.ge_u ${index.value} (i32.const ${length}))`, () =>
      emitter.callRuntime([index], (thread) =>
        thread.throwFault(
          'out-of-bounds-access',
          `The branch index ${thread.getInt(0) >>> 0} is outside the list of ${length} targets`,
        ),
      ),
    );
    emitIndexedJump(emitter, index.value, symbol.segments, 0);
  },
  ret: (emitter) => emitReturn(emitter.compiler),
  exit: (emitter) => emitter.compiler.emitExit(),
  trap: (emitter) => emitter.emitFailure('trap', 'The kernel executed `trap`'),
  brkpt: (emitter) => emitter.emitFailure('trap', 'The kernel executed `brkpt`'),
  nanosleep(emitter, { time }) {
    const clockBase = createInt32(CONTROL.clockBase);
    emitter.code.emit(
      `(i64.store ${clockBase} (i64.add (i64.load ${clockBase}) (i64.extend_i32_u ${emitter.read(time, 'u32')})))`,
    );
    emitter.suspendThread({ kind: 'sleep' });
  },
  alloca(emitter, { type, d, size, align }) {
    const { code, compiler, builder } = emitter;
    builder.usesDynamicStack = true;
    const site = emitter.addSite();
    const wideSize = castBits(
      emitter.readControl(size, 0, type).value,
      getDataType(type).integerType,
      'i64',
    );
    code.emit(
      compiler.renderOverflowCheck(
        `(i64.gt_u ${wideSize} (i64.const ${WINDOW_RANGES.local.end}))`,
        site,
      ),
    );
    const byteCount = emitter.bindValue('i32', `(i32.wrap_i64 ${wideSize})`);
    const start = emitter.bindValue(
      'i32',
      compiler.getAlignedLocalTop(Math.max((align && emitter.findConstant(align)) ?? 0, 16)),
    );
    code.emit(compiler.renderLocalCheck(start, byteCount, site));
    code.emit(storeThreadField(THREAD.localTop, `(i32.add ${start} ${byteCount})`));
    const address = `(i32.add ${compiler.useBase('localBase')} ${start})`;
    code.emit(`(memory.fill ${address} (i32.const 0) ${byteCount})`);
    if (builder.options.sanitize)
      code.emit(
        `(memory.fill (i32.add ${address} ${loadWord(CONTROL.shadowOffset)}) (i32.const -1) ${byteCount})`,
      );
    writeLocalAddress(emitter, d, type, start);
  },
  stacksave: (emitter, { type, d }) =>
    writeLocalAddress(emitter, d, type, loadThreadField(THREAD.localTop)),
  stackrestore(emitter, { a }) {
    const { code, compiler } = emitter;
    const top = emitter.readControl(a).value;
    const frameEnd = `(i32.add (local.get $localStart) (i32.const ${compiler.resolved.localSize}))`;
    code.emitIf(
      `(i32.or (i32.lt_u ${top} ${frameEnd}) (i32.gt_u ${top} ${loadWord(CONTROL.localEnd)}))`,
      () =>
        emitter.emitFailure(
          'stack-overflow',
          'The operand of `stackrestore` is not a result of `stacksave` in this function',
        ),
    );
    code.emit(storeThreadField(THREAD.localTop, top));
  },
  pmevent: emitNothing,
  setmaxnreg: emitNothing,
  // Launches run one after another, so every earlier grid has finished.
  griddepcontrol: emitNothing,
};
