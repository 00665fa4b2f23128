import { floatValue, integerValue } from '@ptx/ast';
import * as isa from '@ptx/isa-table';
import type { Document } from '../document.ts';
import { getFocus, mapSpan } from '../focus.ts';
import { describeAvailability, describeDirective } from '../descriptions.ts';
import { findOccurrence } from '../occurrences.ts';
import { findBinding } from '../scope.ts';
import {
  readInstruction,
  getCursorContext,
  iterateTokensAfter,
  type CursorContext,
} from '../cursor-context.ts';
import { containsLineBreak, type Token } from '../tokens.ts';
import { getRecoveredModule } from '../tree.ts';
import { describeInstructionHover, describeModifierHover } from './hover-instruction.ts';
import { describeBinding } from './hover-name.ts';
import type { Hover, HoverContent } from './hover-types.ts';

const isWord = ({ kind }: Token) => ['name', 'directive', 'integer', 'float'].includes(kind);

/** Explains the instruction, modifier, directive, name or literal at `offset`. */
export function hover(document: Document, offset: number): Hover | undefined {
  const focus = getFocus(document, { start: offset, end: offset });
  const focusOffset = focus.toFocusOffset(offset);
  const result = findHover(focus.document, focusOffset);
  if (result) return mapSpan(result, focus.toOriginalOffset);
  // A section can reference a name in any body.
  const isInSection = getCursorContext(focus.document, focusOffset).container.type === 'Section';
  return isInSection && focus.document !== document ? findHover(document, offset) : undefined;
}

function findHover(document: Document, offset: number): Hover | undefined {
  // The character at the offset takes priority over the one before it.
  const context = [offset + 1, offset]
    .map((end) => getCursorContext(document, end))
    .find(({ precedingTokens, offset }) =>
      precedingTokens.some((token) => token.end >= offset && isWord(token)),
    );
  const word = context?.precedingTokens.at(-1);
  const content = context && word && describeWord(document, context, word);
  return content && { start: word.start, end: word.end, ...content };
}

function describeWord(
  document: Document,
  context: CursorContext,
  word: Token,
): HoverContent | undefined {
  const tokens = [...context.precedingTokens];
  for (const token of iterateTokensAfter(document, context)) {
    if (token.kind !== 'directive' || containsLineBreak(document, tokens.at(-1)!.end, token.start))
      break;
    tokens.push(token);
  }
  const isLabel = context.child?.start === word.start && 'id' in context.child;
  const partial = isLabel ? undefined : readInstruction(context, tokens);
  if (partial?.opcode === word) return describeInstructionHover(context, partial);
  if (partial?.operands.length === 0 && word.kind === 'directive') {
    return describeModifierHover(context, partial, word.text.slice(1));
  }

  const previous = context.precedingTokens.at(-2);
  if (context.precedingTokens[0]?.text === '.target' && word.kind === 'name')
    return describeTarget(word.text);
  if (previous?.text === '.version') return describeVersion(word.text);
  if (word.kind === 'name') return describeName(document, context, word);
  if (word.kind !== 'directive') return describeLiteral(word);
  if (previous?.kind === 'name' && previous.end === word.start) {
    return describeName(document, context, previous);
  }
  const summary = describeDirective(word.text.slice(1));
  return summary ? { code: word.text, paragraphs: [summary] } : undefined;
}

function describeName(
  document: Document,
  context: CursorContext,
  name: Token,
): HoverContent | undefined {
  const special = isa.lookupSpecialRegister(name.text);
  // Debug information can reference names that are not in scope, which only the full index resolves.
  const binding =
    findBinding(context, name) ?? (special ? null : findOccurrence(document, name.start)?.binding);
  if (binding) return describeBinding(getRecoveredModule(document), binding, name.text);
  if (!special) return undefined;
  const { vector, dataType, summary, url } = special;
  return {
    code: `.sreg ${vector ? `.v${vector} ` : ''}.${dataType} ${name.text};`,
    paragraphs: [summary, `Needs ${describeAvailability(special)}.`],
    url,
  };
}

function describeTarget(name: string): HoverContent | undefined {
  const target = isa.lookupTarget(name);
  const entry = target ?? isa.listTargetOptions().find((option) => option.name === name);
  if (!entry) return undefined;
  const summary = 'summary' in entry ? entry.summary : `A ${entry.generation} architecture.`;
  return { code: `.target ${name}`, paragraphs: [summary, `Needs PTX ${entry.version}.`] };
}

function describeVersion(version: string): HoverContent | undefined {
  const cuda = isa.lookupVersion(version)?.cuda;
  return cuda
    ? { code: `.version ${version}`, paragraphs: [`Came with CUDA ${cuda}.`] }
    : undefined;
}

function describeLiteral({ kind, text: raw }: Token): HoverContent | undefined {
  if (!/^0[xbfd\d]/i.test(raw)) return undefined;
  const value = kind === 'float' ? floatValue({ raw }) : integerValue({ raw });
  return { code: `${raw} = ${Object.is(value, -0) ? '-0' : value}`, paragraphs: [] };
}
