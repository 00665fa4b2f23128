import { build, type Identifier, type Parameter } from '@ptx/ast';
import { getLegacyTraits, lookupType, readHeader } from '@ptx/isa-table';
import type { Module } from '@ptx/ast';
import { describeValue } from '../describe-value.ts';
import { RewriteError } from '../error.ts';
import { ptx } from '../template/tag.ts';
import { appendAll } from '../tree.ts';
import { toStorage } from './declarations.ts';
import type { FunctionEdits, ModuleContext } from './function-editor.ts';
import type { SignatureEdits, SignatureGroup } from './signature-edits.ts';
import type { FunctionEditor, PassValueOptions } from './types.ts';

interface PassContext extends ModuleContext {
  readonly module: Module;
  readonly kernels: readonly FunctionEdits[];
  readonly signatures: SignatureEdits;
}

/** Implements `ModuleEditor.passValue`. */
export function createValuePasser(
  context: PassContext,
  preferredName: string,
  { dataType, initialize }: PassValueOptions,
): (fn: FunctionEditor) => Identifier {
  const storage = toStorage({ dataType });
  if (lookupType(dataType)!.kind === 'predicate') {
    throw new RewriteError(
      `dataType must be a parameter type, received ${describeValue(dataType)}`,
    );
  }
  const name = context.names.allocateName(preferredName);
  const { passesArgumentsInRegisters } = getLegacyTraits(readHeader(context.module));
  const registers = new Map<FunctionEdits, string>();
  const groups = new Set<SignatureGroup>();
  const pending: FunctionEdits[] = [];

  const createParameter = (space: Parameter['space']) =>
    build.parameter(name, { ...storage, space });
  const loadParameter = (register: Identifier) =>
    ptx`ld.param.${getAccessType(dataType)} ${register}, [${name}];`;

  function getRegister(fn: FunctionEdits): Identifier {
    const register = registers.getOrInsertComputed(fn, () => {
      pending.push(fn);
      if (passesArgumentsInRegisters) return name;
      const allocated = fn.addRegister(dataType);
      appendAll(fn.prologue, loadParameter(allocated));
      return allocated.name;
    });
    return build.identifier(register);
  }

  // Every kernel gets the value, so that the launch arguments do not depend on the code.
  for (const kernel of context.kernels) {
    const register = kernel.addRegister(dataType);
    registers.set(kernel, register.name);
    if (!initialize) kernel.declareParameter(createParameter('param'));
    const code = initialize ? initialize(kernel, register) : loadParameter(register);
    appendAll(kernel.prologue, kernel.localizeCode(code));
  }

  return (fn) => {
    const register = getRegister(fn as FunctionEdits);
    // A worklist, because a call chain can be deeper than the JavaScript stack.
    for (let callee = pending.pop(); callee; callee = pending.pop()) {
      const group = context.signatures.getGroup(callee.name);
      if (groups.has(group)) continue;
      groups.add(group);
      const parameter = createParameter(passesArgumentsInRegisters ? 'reg' : 'param');
      context.addParameter(callee, parameter, (caller) => getRegister(caller as FunctionEdits));
    }
    return register;
  };
}

/** `ld` has no half-precision types. */
function getAccessType(dataType: string): string {
  const { kind, bits, lanes } = lookupType(dataType)!;
  return kind === 'float' && bits / lanes < 32 ? `b${bits}` : dataType;
}
