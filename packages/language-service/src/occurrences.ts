import { isVariable, parseRangeMember, resolveNames, walkNames } from '@ptx/analysis';
import type { Binding, NameUse } from '@ptx/analysis';
import type { Invalid, Module, Span } from '@ptx/ast';
import { listOpcodes } from '@ptx/isa-table';
import { cacheByDocument, type Document } from './document.ts';
import { containsLineBreak, findLastSpanIndex, iterateTokensIn, type Token } from './tokens.ts';
import { getRecoveredModule, type Child } from './tree.ts';

/** A declaration or use of a name. */
export interface Occurrence extends Span {
  readonly name: string;
  /** The definition, whichever declaration is in scope; `null` if there is none. */
  readonly binding: Binding | null;
  readonly isDeclaration: boolean;
  /** Set for a use in a statement that parsed. `L<4>` produces four occurrences with one node. */
  readonly node: NameUse | null;
  readonly statement: Child | null;
}

/** Returns all bindings, and all occurrences in source order, including those in `Invalid` nodes. */
export const getOccurrenceIndex = /* @__PURE__ */ cacheByDocument((document) => {
  const module = getRecoveredModule(document);
  const { bindings, references, definitionOf } = resolveNames(module);
  const definitions = new Map(bindings.map((binding) => [binding.id, definitionOf(binding)]));
  const occurrences: Occurrence[] = [];
  const addOccurrence = (
    { start, end }: Span,
    name: string,
    declared: Binding | null | undefined,
    node: NameUse | null = null,
    statement: Child | null = null,
  ) => {
    const binding = (declared && definitions.get(declared.id)) ?? null;
    const isDeclaration = declared?.id.start === start;
    occurrences.push({ start, end, name, binding, isDeclaration, node, statement });
  };

  for (const binding of bindings) addOccurrence(binding.id, binding.name, binding);
  for (const { node, name, binding, statement } of references) {
    addOccurrence(node.type === 'NameRange' ? node.id : node, name, binding, node, statement);
  }
  if (document.syntaxErrors.length > 0) {
    forEachInvalidName(document, module, (token, binding) =>
      addOccurrence(token, token.text, binding),
    );
  }
  return { bindings, occurrences: occurrences.sort((a, b) => a.start - b.start) };
});

function forEachInvalidName(
  document: Document,
  module: Module,
  visit: (token: Token, binding: Binding | undefined) => void,
): void {
  const opcodes = new Set(listOpcodes());
  walkNames(module, {
    enter(node, names) {
      if (node.type !== 'Invalid') return;
      for (const token of iterateNames(document, node, opcodes))
        visit(token, names.lookup(token.text));
    },
  });
}

/** Opcodes are not reserved words, so a word is an opcode only at the start of a statement or line. */
function* iterateNames(document: Document, node: Invalid, opcodes: ReadonlySet<string>) {
  let previous: Token | undefined;
  let isInGuard = false;
  for (const token of iterateTokensIn(document, node)) {
    const followsGuard: boolean = isInGuard && previous?.kind === 'name';
    const isFirst =
      !previous || followsGuard || containsLineBreak(document, previous.end, token.start);
    if (token.kind === 'name' && !(isFirst && opcodes.has(token.text))) yield token;
    isInGuard = token.kind === '@' || (isInGuard && !followsGuard);
    previous = token;
  }
}

export function findOccurrence(document: Document, offset: number): Occurrence | undefined {
  const { occurrences } = getOccurrenceIndex(document);
  const occurrence = occurrences[findLastSpanIndex(occurrences, offset)];
  return occurrence && offset <= occurrence.end ? occurrence : undefined;
}

/** Returns the `3` of `%r3` in `%r<8>`; `undefined` for the range itself and for other names. */
export function getMemberIndex({ binding, name, isDeclaration }: Occurrence): number | undefined {
  const isMember = isVariable(binding) && binding.count !== null && !isDeclaration;
  return isMember ? parseRangeMember(name)?.index : undefined;
}

/** Returns the occurrences of the name at `target`. Members of a range share only the declaration. */
export function findRelatedOccurrences(document: Document, target: Occurrence): Occurrence[] {
  const index = getMemberIndex(target);
  return getOccurrenceIndex(document).occurrences.filter((occurrence) => {
    if (occurrence.binding !== target.binding) return false;
    if (occurrence.binding === null) return occurrence.name === target.name;
    return index === undefined || occurrence.isDeclaration || getMemberIndex(occurrence) === index;
  });
}
