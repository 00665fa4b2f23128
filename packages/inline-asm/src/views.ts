import type { Span } from '@ptx/ast';

import { createFragment } from './check/fragment.ts';
import { formatReference, parseTemplate } from './check/template.ts';
import { createUnit, mapToHost } from './check/unit.ts';
import { selectEditableVariants } from './classify.ts';
import { scanSource, type FindOptions } from './find.ts';
import { findMappedOffset, mapSpan } from './mapped-text.ts';
import type { AsmOperand } from './types.ts';

/** The statement at a cursor as a PTX module, so that tools for PTX text apply to it. */
export interface AsmView {
  /** The module. Operand N is the register `%N`, and a constant operand is a number. */
  readonly text: string;
  /** The cursor, in `text`. */
  readonly offset: number;
  /** The operands, each with the text that references it in this host language. */
  readonly operands: readonly (AsmOperand & { readonly reference: string })[];
  /** The operand reference at the cursor, with its span in the host file. */
  readonly activeReference: (Span & { readonly index: number }) | undefined;
  /** Maps a span of `text` to the host file; `undefined` if it is not from the template. */
  mapSpan(span: Span): Span | undefined;
  /** Escapes PTX text for insertion into the template. */
  escapeText(text: string): string;
}

const ESCAPED_CHARACTERS = { cuda: /%/g, rust: /[{}]/g, python: /\$/g };

/**
 * Scans a host file once for an editor. Incomplete templates, such as an empty one in a device
 * function, count as PTX.
 *
 * @returns A function that returns the view at an offset, or `undefined` outside every template.
 */
export function createAsmLocator(
  source: string,
  options: FindOptions,
): (offset: number) => AsmView | undefined {
  const { language } = options;
  const { variants } = scanSource(source, options, selectEditableVariants);
  return (hostOffset) => {
    const variant = variants.find(
      ({ template }) => findMappedOffset(template, hostOffset) !== undefined,
    );
    if (!variant) return undefined;
    const templateOffset = findMappedOffset(variant.template, hostOffset)!;
    const { substitutions } = parseTemplate(variant, language);
    const siblings = variants.filter(
      ({ context }) => context.function === variant.context.function,
    );
    const imports = new Map<string, string>();
    for (const sibling of siblings) {
      const exports = createUnit(sibling, language)?.exports ?? [];
      for (const { id, isLabel, declaration } of exports)
        if (isLabel ? sibling !== variant : sibling.statement.start < variant.statement.start)
          imports.set(id.name, declaration);
    }
    const fragment = createFragment(variant, substitutions, {
      isFileScope: !variant.context.function,
      imports: [...imports.values()],
    });
    const reference = substitutions.find(
      (part) =>
        part.kind === 'operand' && part.start <= templateOffset && templateOffset <= part.end,
    );
    return {
      text: fragment.code.text,
      offset: findMappedOffset(fragment.code, templateOffset) ?? fragment.body.start,
      operands: variant.operands.map((operand, position) => ({
        ...operand,
        reference: formatReference(variant, position, language),
      })),
      activeReference:
        reference?.kind === 'operand'
          ? { ...mapSpan(variant.template, reference)!, index: reference.index }
          : undefined,
      mapSpan: (span) => mapToHost(variant, fragment, span),
      escapeText: (text) =>
        variant.isVerbatim ? text : text.replace(ESCAPED_CHARACTERS[language], '$&$&'),
    };
  };
}
