import type { Diagnostic } from '@ptx/ast';
import { createAsmLocator, lintInlineAsm } from '@ptx/inline-asm';
import type { AsmView, InlineAsmOptions } from '@ptx/inline-asm';
import type { LintOptions } from '@ptx/lint';
import { createDocument } from './document.ts';
import { complete } from './features/complete.ts';
import type { CompletionItem, CompletionList } from './features/completion-types.ts';
import { hover } from './features/hover.ts';
import type { Hover } from './features/hover-types.ts';
import { signatureHelp, type SignatureHelp } from './features/signature-help.ts';

/**
 * An immutable version of a CUDA C++, Rust or Python file. Offsets index `text`, and nothing is
 * returned outside the templates of its asm statements.
 */
export interface HostDocument {
  readonly text: string;
  /** @param options - They take the place of the lint options of `createHostDocument`. */
  diagnose(options?: LintOptions): readonly Diagnostic[];
  hover(offset: number): Hover | undefined;
  complete(offset: number): CompletionList;
  signatureHelp(offset: number): SignatureHelp | undefined;
}

const DIRECTIONS = { input: 'Input', output: 'Output', inout: 'Input and output' };

/**
 * Creates the editor features for the inline PTX of a source file.
 *
 * @example
 * ```ts
 * import { createHostDocument } from '@ptx/language-service';
 *
 * const text = 'asm("mov.u32 %0, %%laneid;" : "=r"(lane));';
 * const document = createHostDocument(text, { language: 'cuda' });
 * console.log(document.hover(text.indexOf('%0'))?.code);
 * ```
 * ```text
 * "=r"(lane)
 * ```
 */
export function createHostDocument(text: string, options: InlineAsmOptions): HostDocument {
  const results = new Map<LintOptions | undefined, readonly Diagnostic[]>();
  let locator: ReturnType<typeof createAsmLocator> | undefined;
  const findView = (offset: number) => (locator ??= createAsmLocator(text, options))(offset);
  return {
    text,
    diagnose: (lintOptions) =>
      results.getOrInsertComputed(lintOptions, () =>
        lintInlineAsm(text, { ...options, ...lintOptions }),
      ),
    hover(offset) {
      const view = findView(offset);
      return view && getHoverInView(text, view);
    },
    complete(offset) {
      const view = findView(offset);
      return view
        ? completeInView(text, offset, view)
        : { start: offset, end: offset, items: [], incomplete: false };
    },
    signatureHelp(offset) {
      const view = findView(offset);
      return view && signatureHelp(createDocument(view.text), view.offset);
    },
  };
}

function getHoverInView(text: string, view: AsmView): Hover | undefined {
  if (view.activeReference) {
    const { start, end, index } = view.activeReference;
    const operand = view.operands[index]!;
    return {
      start,
      end,
      code: text.slice(operand.start, operand.end),
      paragraphs: [`${describeOperand(operand)}.`],
    };
  }
  const result = hover(createDocument(view.text), view.offset);
  const span = result && view.mapSpan(result);
  return span && { ...result, ...span };
}

function describeOperand({
  direction,
  dataType,
  kind,
  tiedIndex,
}: AsmView['operands'][number]): string {
  if (tiedIndex !== null) return `Input, in the register of operand ${tiedIndex}`;
  return `${DIRECTIONS[direction]} ${dataType ? `.${dataType} register` : kind === 'unknown' ? 'operand' : kind}`;
}

function completeInView(text: string, offset: number, view: AsmView): CompletionList {
  const list = complete(createDocument(view.text), view.offset);
  const isOperand = ({ label }: CompletionItem) => /^%\d+$/.test(label);
  const items = list.items
    .filter((item) => !isOperand(item) && item.label !== 'asm_statement')
    .map((item) => ({ ...item, label: view.escapeText(item.label) }));
  const acceptsOperands = list.items.some(
    (item) => isOperand(item) || item.kind === 'special-register',
  );
  const operandItems = (acceptsOperands ? view.operands : []).map((operand): CompletionItem => ({
    label: operand.reference,
    kind: 'parameter',
    detail: text.slice(operand.start, operand.end),
    documentation: describeOperand(operand),
  }));
  let start = (list.start < list.end && view.mapSpan(list)?.start) || offset;
  // In Rust, a reference starts with a brace, which is not part of a PTX word.
  if (
    operandItems[0]?.label.startsWith('{') &&
    /(?<!\{)\{$/.test(text.slice(Math.max(start - 2, 0), start))
  )
    start--;
  return {
    start: Math.min(start, offset),
    end: offset,
    items: [...operandItems, ...items],
    incomplete: list.incomplete,
  };
}
