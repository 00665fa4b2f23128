import type { FunctionDeclaration, Parameter, Span } from '@ptx/ast';
import { isCallInstruction, type FormInfo } from '@ptx/isa-table';
import { formatStorage } from '../bindings.ts';
import type { Document } from '../document.ts';
import { getFocus } from '../focus.ts';
import { findCandidateForms, findForm, describeOperands } from '../forms.ts';
import { findBinding } from '../scope.ts';
import { readInstruction, getCursorContext, type CursorContext } from '../cursor-context.ts';
import { splitAtCommas, type Token } from '../tokens.ts';

/** An operand or an argument. Its span indexes the label of the signature. */
export interface SignatureParameter extends Span {
  readonly documentation: string;
}

/** One form of an instruction, or the parameters of a function. */
export interface SignatureInfo {
  readonly label: string;
  readonly documentation: string;
  readonly parameters: readonly SignatureParameter[];
  /** The index of the operand at the cursor. It is out of range if there are too many operands. */
  readonly activeParameter: number;
}

/** The matching signatures, and the index of the best match. */
export interface SignatureHelp {
  readonly signatures: readonly SignatureInfo[];
  readonly activeSignature: number;
}

/** Returns the forms of the instruction at `offset` or, in a call's arguments, the callee's signature. */
export function signatureHelp(document: Document, offset: number): SignatureHelp | undefined {
  const focus = getFocus(document, { start: offset, end: offset });
  const context = getCursorContext(focus.document, focus.toFocusOffset(offset));
  const partial = context.isInText ? undefined : readInstruction(context);
  const isInOpcode =
    partial?.operands.length === 0 && context.precedingTokens.at(-1)!.end >= context.offset;
  if (!partial || isInOpcode) return undefined;

  const parts = splitAtCommas(partial.operands);
  const call =
    isCallInstruction({ opcode: partial.opcode.text }) && findCallSignature(context, parts);
  if (call) return { signatures: [call], activeSignature: 0 };

  const forms = findCandidateForms(context, partial);
  if (forms.length === 0) return undefined;
  const matchedSyntax = findForm(context, partial)?.syntax;
  const hasCapacity = (form: FormInfo) => form.maxOperands >= parts.length;
  const best =
    forms.find((form) => form.syntax === matchedSyntax && hasCapacity(form)) ??
    forms.find(hasCapacity);
  return {
    signatures: forms.map((form) =>
      createFormSignature(
        { ...form, operands: describeOperands(context, partial, form) },
        parts.length - 1,
      ),
    ),
    activeSignature: best ? forms.indexOf(best) : 0,
  };
}

function createFormSignature(
  { syntax, summary, operands }: FormInfo,
  active: number,
): SignatureInfo {
  const parameters: SignatureParameter[] = [];
  const listStart = syntax.indexOf(' ');
  for (const { name, position, takes } of operands) {
    const start = listStart + syntax.slice(listStart).search(new RegExp(`(?<![\\w.])${name}\\b`));
    const previous = parameters[position];
    parameters[position] = {
      start: previous?.start ?? start,
      end: start + name.length,
      documentation: `${previous ? `${previous.documentation}; ` : ''}${name}: ${takes}`,
    };
  }
  return { label: syntax, documentation: summary, parameters, activeParameter: active };
}

function findCallSignature(
  context: CursorContext,
  parts: readonly Token[][],
): SignatureInfo | undefined {
  const [open, ...argumentTokens] = parts.at(-1)!;
  const callee = parts.at(-2)?.[0];
  if (open?.kind !== '(' || !callee || argumentTokens.some(({ kind }) => kind === ')'))
    return undefined;
  const binding = findBinding(context, callee);
  if (binding?.kind !== 'function') return undefined;
  return createFunctionSignature(binding.node, splitAtCommas(argumentTokens).length - 1);
}

function createFunctionSignature(fn: FunctionDeclaration, activeParameter: number): SignatureInfo {
  const formatParameter = (parameter: Parameter) =>
    `${formatStorage(parameter, parameter.dimensions)} ${parameter.id.name}`;
  const head = `${fn.returns.length > 0 ? `(${fn.returns.map(formatParameter).join(', ')}) ` : ''}${fn.id.name}(`;
  const texts = fn.parameters.map(formatParameter);
  let nextStart = head.length;
  const parameters = texts.map(({ length }) => {
    const start = nextStart;
    nextStart += length + ', '.length;
    return { start, end: start + length, documentation: '' };
  });
  return { label: `${head}${texts.join(', ')})`, documentation: '', parameters, activeParameter };
}
