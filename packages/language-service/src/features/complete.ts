import * as isa from '@ptx/isa-table';
import type { Document } from '../document.ts';
import { getFocus, mapSpan } from '../focus.ts';
import { findCandidateForms } from '../forms.ts';
import { describeDirective, describeModifier } from '../descriptions.ts';
import {
  countGuardTokens,
  getPlatform,
  readInstruction,
  getCursorContext,
} from '../cursor-context.ts';
import type { CursorContext, PartialInstruction } from '../cursor-context.ts';
import { splitAtCommas, type Token } from '../tokens.ts';
import { listComponentItems, listNameItems, type OperandKind } from './complete-names.ts';
import type { Candidates, CompletionItem, CompletionList } from './completion-types.ts';

const NO_CANDIDATES: Candidates = { items: [] };
const MAX_WORD_LENGTH = 1000;

/** Returns the completions at `offset` that are in scope and valid on the file's target. */
export function complete(document: Document, offset: number): CompletionList {
  const focus = getFocus(document, { start: offset, end: offset });
  return mapSpan(
    listCompletions(focus.document, focus.toFocusOffset(offset)),
    focus.toOriginalOffset,
  );
}

function listCompletions(document: Document, offset: number): CompletionList {
  const fullContext = getCursorContext(document, offset);
  // The lexer splits an incomplete word such as `.shared:`, so the prefix is read from the text.
  const isVersion =
    fullContext.precedingTokens[0]?.text === '.version' &&
    fullContext.precedingTokens[0].end < offset;
  const pattern = isVersion ? /[\d.]*$/ : /(?:\.[\w:]*|%?[\w$]*)$/;
  const prefix = pattern.exec(
    document.text.slice(Math.max(offset - MAX_WORD_LENGTH, 0), offset),
  )![0];
  const start = offset - prefix.length;
  const context = {
    ...fullContext,
    precedingTokens: fullContext.precedingTokens.filter(({ end }) => end <= start),
  };
  const { items, incomplete = false } = context.isInText
    ? NO_CANDIDATES
    : findCandidates(context, prefix);
  return { start, end: offset, items, incomplete };
}

function findCandidates(context: CursorContext, prefix: string): Candidates {
  const { precedingTokens, container } = context;
  const isDotPrefixed = prefix.startsWith('.');
  const partial = readInstruction(context);
  if (partial) return completeInstruction(context, partial, prefix);
  if (precedingTokens[0]?.kind === '@') {
    if (isDotPrefixed) return NO_CANDIDATES;
    const isInGuard = precedingTokens.length < countGuardTokens(precedingTokens);
    return isInGuard
      ? listNameItems(context, prefix, 'predicate')
      : { items: listOpcodeItems(context) };
  }
  if (precedingTokens.length > 0) return completeDirective(context, prefix);
  if (container.type !== 'Block') {
    return { items: listDirectiveItems(container.type === 'Module' ? 'module' : 'section') };
  }
  return {
    items: [...(isDotPrefixed ? [] : listOpcodeItems(context)), ...listDirectiveItems('body')],
  };
}

function completeInstruction(
  context: CursorContext,
  partial: PartialInstruction,
  prefix: string,
): Candidates {
  const { opcode, modifiers, operands } = partial;
  if (!prefix.startsWith('.'))
    return listNameItems(context, prefix, getOperandKind(context, partial));
  if (operands.length > 0) return listComponentItems(context, operands.at(-1)!);
  const choices = isa.nextModifiers(opcode.text, modifiers, getPlatform(context));
  const slots = new Map(choices.map(({ modifier, slot }) => [modifier, slot]));
  return {
    items: [...slots].map(([modifier, slot]) => ({
      label: `.${modifier}`,
      kind: isa.lookupType(modifier) ? 'type' : 'modifier',
      detail: slot === modifier ? undefined : slot,
      documentation: describeModifier(modifier),
    })),
  };
}

function getOperandKind(context: CursorContext, partial: PartialInstruction): OperandKind {
  const parts = splitAtCommas(partial.operands);
  if (isa.isCallInstruction({ opcode: partial.opcode.text }))
    return parts.at(-1)![0]?.kind === '(' ? 'data' : 'callee';
  const roles = findCandidateForms(context, partial).flatMap(({ operands }) =>
    operands.filter(({ position }) => position === parts.length - 1).map(({ role }) => role),
  );
  if (roles.length === 0) return 'value';
  if (roles.every((role) => role === 'label')) return 'label';
  if (roles.every((role) => role === 'address')) return 'data';
  return roles.every((role) => role === 'write') ? 'register' : 'value';
}

function listOpcodeItems(context: CursorContext): CompletionItem[] {
  const platform = getPlatform(context);
  return isa
    .listOpcodes()
    .filter((opcode) => isa.isOpcodeAvailable(opcode, platform))
    .map((label) => ({
      label,
      kind: 'opcode',
      documentation: isa.lookupInstruction(label)?.summary,
    }));
}

function createDirectiveItem(name: string): CompletionItem {
  const kind = isa.lookupType(name) ? 'type' : 'directive';
  return { label: `.${name}`, kind, documentation: describeDirective(name) };
}

function listDirectiveItems(allowedIn: isa.DirectiveContext): CompletionItem[] {
  return isa
    .listDirectives()
    .filter(({ contexts, removal }) => contexts.includes(allowedIn) && !removal)
    .map(({ name }) => createDirectiveItem(name));
}

function completeDirective(context: CursorContext, prefix: string): Candidates {
  const { precedingTokens } = context;
  const first = precedingTokens[0]!.text;
  if (first === '.version' || first === '.target' || first === '.address_size') {
    const isOpen = precedingTokens.length === 1 || precedingTokens.at(-1)!.kind === ',';
    return isOpen ? { items: listHeaderValues(context, first) } : NO_CANDIDATES;
  }
  if (first === '.branchtargets') return listNameItems(context, prefix, 'label');
  if (first === '.calltargets' || first === '.alias')
    return listNameItems(context, prefix, 'function');
  if (precedingTokens.some(({ kind }) => kind === '='))
    return listNameItems(context, prefix, 'symbol');
  return { items: listDeclarationItems(precedingTokens) };
}

function listHeaderValues(context: CursorContext, name: string): CompletionItem[] {
  const createValueItem = (label: string, detail?: string) => ({
    label,
    kind: 'value' as const,
    detail,
  });
  if (name === '.address_size') return [createValueItem('64'), createValueItem('32')];
  if (name === '.version') {
    const versions = isa.listVersions().toReversed();
    return versions.map(({ version, cuda }) =>
      createValueItem(version, cuda ? `CUDA ${cuda}` : undefined),
    );
  }
  const { version = isa.latestVersion } = getPlatform(context);
  const isSupported = (entry: { version: string }) =>
    isa.compareVersions(entry.version, version) <= 0;
  if (context.precedingTokens.length > 1) {
    return isa
      .listTargetOptions()
      .filter(isSupported)
      .map((entry) => createValueItem(entry.name, entry.summary));
  }
  return isa
    .listTargets()
    .filter(isSupported)
    .map((entry) => createValueItem(entry.name, entry.generation))
    .reverse();
}

/** Returns the directives that can continue a variable, a parameter or a function header. */
function listDeclarationItems(precedingTokens: readonly Token[]): CompletionItem[] {
  const boundary = precedingTokens.findLastIndex(
    ({ kind }) => kind === '(' || kind === ',' || kind === ')',
  );
  const words = precedingTokens.slice(boundary + 1).map(({ text }) => text.replace(/^\./, ''));
  const isOpen = precedingTokens.findLast(({ kind }) => kind === '(' || kind === ')')?.kind === '(';
  const isFunction = precedingTokens.some(({ text }) =>
    /^\.(entry|func|callprototype)$/.test(text),
  );
  if (isFunction && !isOpen) {
    return precedingTokens.some(({ kind }) => kind === 'name') ? listDirectiveItems('header') : [];
  }
  if (isOpen && words.length === 0)
    return (isFunction ? ['param', 'reg'] : ['managed']).map(createDirectiveItem);
  if (words.some(isa.lookupType)) {
    if (!isFunction || precedingTokens.at(-1)!.kind === 'name') return [];
    return (words.includes('ptr') ? ['global', 'shared', 'const', 'local', 'align'] : ['ptr']).map(
      createDirectiveItem,
    );
  }
  if (words.some(isa.lookupStateSpace)) {
    const types = isa.listTypes().filter(({ declarable }) => declarable);
    const all = [
      ...types.map(({ name }) => createDirectiveItem(name)),
      ...listDirectiveItems('declaration'),
    ];
    return all.filter(({ label }) => !words.includes(label.slice(1)));
  }
  const isLinkage = /^(visible|extern|weak|common)$/.test(words.join(' '));
  return isLinkage ? ['entry', 'func', 'global', 'shared', 'const'].map(createDirectiveItem) : [];
}
