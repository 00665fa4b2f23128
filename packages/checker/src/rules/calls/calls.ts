import { isVariable, type Binding, type VariableBinding } from '@ptx/analysis';
import type { Identifier } from '@ptx/ast';
import { decodeCall, type CallOperands } from '@ptx/isa-table';
import { describeBinding, describeShape } from '../../describe.ts';
import { defineRule } from '../../rule.ts';
import { deduplicateSignatures, type Signature } from '../../signatures.ts';
import { createDeclarationSpan, formatCode } from '../../message-format.ts';
import { checkCallOperands, type CallContext } from './arguments.ts';

const ADDRESS_TYPES = ['b32', 'u32', 's32', 'b64', 'u64', 's64'];
const TABLE_TYPES = ['u8', 'u32', 'u64'];

/** Checks the callee of each call, and its arguments and results against the signature. */
export const callRule = defineRule({
  codes: ['invalid-callee', 'argument-count', 'argument-mismatch'],
  runsOnNewerVersions: true,
  create(context) {
    /** Cached, because a long table can be used by many calls. */
    const signaturesByTable = new WeakMap<Binding, readonly Signature[] | undefined>();

    function resolveSignatures(table: Binding, id: Identifier): readonly Signature[] {
      if (!signaturesByTable.has(table)) {
        const all = listSignatures(context, table);
        signaturesByTable.set(table, all && deduplicateSignatures(all));
      }
      const signatures = signaturesByTable.get(table);
      if (signatures) return signatures;
      // A `.callprototype` with a syntax error leaves only its label in the tree.
      if (table.kind === 'label' && context.unparsedRegions.exist) return [];
      return reportInvalidCallee(
        context,
        id,
        table,
        `a call needs a \`.callprototype\`, a \`.calltargets\` list or an initialized array of functions here`,
      );
    }

    return {
      Instruction(node) {
        const call = decodeCall(node);
        const callee = call && context.names.lookup(call.callee.name);
        if (!call || !callee || !checkCallee(context, call, callee)) return;
        if (callee.kind === 'function') return void checkCallOperands(context, call, callee.node);
        const table = call.prototype && context.names.lookup(call.prototype.name);
        if (!table || !call.prototype) return;
        resolveSignatures(table, call.prototype).every((each) =>
          checkCallOperands(context, call, each),
        );
      },
    };
  },
});

function reportInvalidCallee(
  context: CallContext,
  id: Identifier,
  binding: Binding,
  rule: string,
): [] {
  const message = `${formatCode(id.name)} is ${describeBinding(binding)}, but ${rule}`;
  context.reportError('invalid-callee', id, message, { related: [createDeclarationSpan(binding)] });
  return [];
}

function checkCallee(context: CallContext, call: CallOperands, callee: Binding): boolean {
  const errorMessage = findCalleeError(call, callee);
  if (errorMessage !== undefined) reportInvalidCallee(context, call.callee, callee, errorMessage);
  return errorMessage === undefined;
}

function findCalleeError({ prototype }: CallOperands, callee: Binding): string | undefined {
  if (callee.kind === 'function') {
    if (callee.node.kind === 'entry') return 'only a `.func` can be called';
    return prototype && 'only a call through a register takes a prototype';
  }
  if (!isVariable(callee) || callee.space !== 'reg') return 'a call needs a function or a register';
  if (callee.vector !== null || !ADDRESS_TYPES.includes(callee.dataType)) {
    return `an address is an integer of 32 or 64 bits, not ${describeShape(callee)}`;
  }
  if (prototype) return undefined;
  return 'the call names no `.callprototype` or `.calltargets` list after its arguments';
}

function listSignatures(context: CallContext, table: Binding): Signature[] | undefined {
  if (table.kind === 'prototype') return [table.node];
  const resolveFunction = (id: Identifier): Signature | undefined => {
    const binding = context.names.lookup(id.name);
    return binding?.kind === 'function' ? binding.node : undefined;
  };
  // The table rule reports invalid entries of `.calltargets`.
  if (table.kind === 'call-targets')
    return table.node.targets.flatMap((id) => resolveFunction(id) ?? []);
  const first = isVariable(table) ? getFirstEntry(table) : undefined;
  const signature = first && resolveFunction(first);
  return signature && [signature];
}

/** ptxas checks a call against the first entry only, so the others may be null or differ. */
function getFirstEntry({ declarator, dataType, vector }: VariableBinding): Identifier | undefined {
  const initializer = declarator?.initializer;
  const isTable = vector === null && TABLE_TYPES.includes(dataType);
  if (initializer?.type !== 'InitializerList' || !isTable) return undefined;
  const [element] = initializer.elements;
  if (typeof element !== 'object') return undefined;
  const value = element.type === 'ByteMask' ? element.value : element;
  return value.type === 'Identifier' ? value : undefined;
}
