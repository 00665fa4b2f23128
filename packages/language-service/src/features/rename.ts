import { isVariable, validateRename, type Binding, type RenameFailure } from '@ptx/analysis';
import type { NameRange, Span } from '@ptx/ast';
import { lookupSpecialRegister } from '@ptx/isa-table';
import type { Document, Edit } from '../document.ts';
import {
  findOccurrence,
  findRelatedOccurrences,
  getMemberIndex,
  getOccurrenceIndex,
} from '../occurrences.ts';
import type { Occurrence } from '../occurrences.ts';
import { copySpan } from '../tokens.ts';
import { getRecoveredModule } from '../tree.ts';

/** Thrown for a rename that is invalid, or that would change the binding of a name. */
export class RenameError extends Error {
  override readonly name = 'RenameError';
}

type RenameTarget = Occurrence & { readonly binding: Binding };

const FAILURE_DESCRIPTIONS: Record<RenameFailure['code'], string> = {
  'undeclared-name': 'is not declared',
  'invalid-name': 'is not a valid name',
  'special-register': 'is a special register',
  'name-conflict': 'conflicts with another name in scope',
};

function throwRenameError(name: string, code: RenameFailure['code']): never {
  throw new RenameError(`\`${name}\` ${FAILURE_DESCRIPTIONS[code]}`);
}

function findRenameTarget(document: Document, offset: number): RenameTarget {
  const occurrence = findOccurrence(document, offset);
  if (!occurrence) throw new RenameError('There is no name at the cursor');
  const { name, node, binding } = occurrence;
  if (node?.type === 'NameRange')
    throw new RenameError(
      `\`${node.id.name}<${node.count}>\` refers to multiple labels; rename each at its declaration`,
    );
  if (binding) return occurrence as RenameTarget;
  throwRenameError(name, lookupSpecialRegister(name) ? 'special-register' : 'undeclared-name');
}

/**
 * Returns the span of the name that `renameEdits` would change.
 *
 * @throws {@link RenameError} if there is no declared name at `offset`.
 */
export function renameSpan(document: Document, offset: number): Span {
  return copySpan(findRenameTarget(document, offset));
}

/**
 * Returns the edits, in source order, that rename the name at `offset`. For `%r<8>`, all eight
 * registers get the new prefix. For `%r3`, that register is declared separately, after the range.
 *
 * @throws {@link RenameError} if `newName` is invalid, or if the binding of any name would change.
 */
export function renameEdits(document: Document, offset: number, newName: string): Edit[] {
  const target = findRenameTarget(document, offset);
  if (newName === target.name) return [];
  const { binding } = target;
  const occurrences = findRelatedOccurrences(document, target);
  const declarationStarts = new Set(
    occurrences.filter(({ isDeclaration }) => isDeclaration).map(({ start }) => start),
  );
  const failure = validateRename(getRecoveredModule(document), new Map([[target.name, newName]]), {
    isSelected: ({ id }) => declarationStarts.has(id.start),
    // Captures cannot be detected in statements that did not parse.
    allowShadowing: document.syntaxErrors.length === 0,
  });
  if (failure) throwRenameError(newName, failure.code);

  const range = isVariable(binding) && binding.count !== null ? binding.declarator : null;
  const isMember = getMemberIndex(target) !== undefined;
  return occurrences.map((occurrence): Edit => {
    const { node, name, isDeclaration } = occurrence;
    if (node?.type === 'NameRange') return expandLabelRange(document, node, name, newName);
    if (range && isMember && isDeclaration)
      return { start: range.end, end: range.end, text: `, ${newName}` };
    const digits = range && !isMember ? name.slice(binding.name.length) : '';
    return { ...copySpan(occurrence), text: newName + digits };
  });
}

/** `L<3>` cannot include a renamed label, so it becomes `L0, done, L2`. */
function expandLabelRange(
  document: Document,
  range: NameRange,
  oldName: string,
  newName: string,
): Edit {
  // The index stops at the first undeclared label.
  const labels = getOccurrenceIndex(document).occurrences.filter(({ node }) => node === range);
  if (labels.length < range.count)
    throw new RenameError(
      `\`${range.id.name}<${range.count}>\` includes labels that are not declared`,
    );
  return {
    ...copySpan(range),
    text: labels.map(({ name }) => (name === oldName ? newName : name)).join(', '),
  };
}
