import type { FunctionDeclaration } from '@ptx/ast';
import type { Decoded } from '@ptx/isa-table';
import type { Emitter } from '../compile/emitter.ts';
import { createSegment } from '../compile/function-code.ts';
import { LOAD_REMAINING, STORE_REMAINING } from '../compile/instruction-budget.ts';
import { layOutParameterFrame, type Signature } from '../compile/parameter-frame.ts';
import { transferParameter } from '../compile/parameter-passing.ts';
import { INVALID_TARGET } from '../compile/support-functions.ts';
import { UnsupportedInstructionError } from '../compile/symbols.ts';
import { FRAME } from '../memory/address-map.ts';
import { findSystemCall } from '../runtime/system-calls.ts';
import type { SemanticsTable } from './types.ts';

/** Returns the signature that the last operand of an indirect call specifies. */
function getIndirectSignature(emitter: Emitter, { prototype }: Decoded<'call'>): Signature {
  const { image } = emitter.builder;
  const symbol = prototype && emitter.findSymbol(prototype);
  if (symbol?.kind === 'prototype') return symbol.node;
  const table = symbol?.kind === 'variable' ? image.findCallTableEntry(symbol.name) : undefined;
  const name = symbol?.kind === 'call-targets' ? symbol.names[0] : table;
  const declaration = name === undefined ? undefined : image.findFunction(name);
  if (!declaration) throw new UnsupportedInstructionError('the signature of its callee is unknown');
  return declaration;
}

function emitSystemCall(emitter: Emitter, { id, ...signature }: FunctionDeclaration): void {
  const frame = layOutParameterFrame(signature);
  const systemCall = findSystemCall(id.name, frame);
  if (!systemCall)
    throw new UnsupportedInstructionError(`the module does not define \`${id.name}\``);
  emitter.builder.usesHeap ||= id.name === 'malloc';
  const site = emitter.addSite({ access: { space: 'generic', direction: 'load' } });
  const start = `(i32.add ${emitter.compiler.useBase('localBase')} ${emitter.compiler.getAlignedLocalTop()})`;
  emitter.callRuntime([{ type: 'i32', value: start }], (thread) =>
    systemCall(thread, thread.getInt(0), site),
  );
}

/** Calls a function, again after each suspension, until it returns. */
function emitInvocation(
  emitter: Emitter,
  view: Decoded<'call'>,
  callee: FunctionDeclaration | undefined,
  key: string,
): void {
  const { code, compiler, builder } = emitter;
  const getCalleeFrame = () => `(i32.add (local.get $frame) (i32.const ${compiler.frameSize}))`;
  const candidates = callee ? [callee] : builder.listIndirectCallees(key);
  code.emitDeferred(
    () => `(i32.store offset=${FRAME.resumeIndex} ${getCalleeFrame()} (i32.const 0))`,
  );
  if (!callee)
    emitter.requireInitialized(
      emitter.testRegisterShadows([emitter.findRegister(view.callee)]),
      'branch',
    );
  const segment = code.startSegment(createSegment());
  compiler.calls.push({ segment, callees: candidates });
  const target = callee ? '' : emitter.read(view.callee, 'u64');
  const name = callee
    ? `$function${builder.image.getFunctionIndex(callee)}`
    : `$dispatch${builder.getDispatcherIndex(key)}`;
  code.emitDeferred(
    () =>
      `${STORE_REMAINING} (local.set $status (call ${name} (local.get $thread) ${getCalleeFrame()} ${target}))`,
  );
  code.emit(LOAD_REMAINING);
  code.emitIf('(local.get $status)', () => {
    if (!callee) {
      code.emitIf(`(i32.eq (local.get $status) (i32.const ${INVALID_TARGET}))`, () =>
        emitter.callRuntime([{ type: 'i64', value: target }], (thread) =>
          thread.throwFault(
            'out-of-bounds-access',
            `The call target 0x${thread.getAddress(0).toString(16)} is not a function with a matching signature`,
          ),
        ),
      );
    }
    compiler.emitResumeIndex(segment);
    compiler.emitLeave();
  });
}

function emitCall(emitter: Emitter, view: Decoded<'call'>): void {
  const { code, compiler } = emitter;
  const symbol = emitter.findSymbol(view.callee);
  const callee = symbol?.kind === 'function' ? symbol.declaration : undefined;
  if (callee?.kind === 'entry') throw new UnsupportedInstructionError('its callee is a kernel');
  const frame = layOutParameterFrame(callee ?? getIndirectSignature(emitter, view));
  const frameStart = compiler.getAlignedLocalTop();
  compiler.maxArgumentBytes = Math.max(compiler.maxArgumentBytes, frame.size);
  code.emit(compiler.renderLocalCheck(frameStart, `(i32.const ${frame.size})`, emitter.addSite()));
  view.args?.elements.forEach((operand, index) =>
    transferParameter(emitter, operand, frame.parameters[index]!, frameStart, 'store'),
  );
  if (callee && !callee.body) emitSystemCall(emitter, callee);
  else emitInvocation(emitter, view, callee, frame.key);
  view.results?.elements.forEach((operand, index) =>
    transferParameter(emitter, operand, frame.returns[index]!, frameStart, 'load'),
  );
}

export const callSemantics: SemanticsTable = { call: emitCall };
