import type { Span } from '@ptx/ast';
import { describe, forEachName } from '@ptx/isa-table';
import type { Document } from '../document.ts';
import { findOccurrence, findRelatedOccurrences, type Occurrence } from '../occurrences.ts';
import { copySpan } from '../tokens.ts';

/** A declaration or use of a name. */
export interface NameSpan extends Span {
  /** A use that both reads and writes is a `write`. */
  readonly role: 'declaration' | 'read' | 'write';
}

/** Returns the definition of the name at `offset`; for a function, the declaration with the body. */
export function definition(document: Document, offset: number): Span | undefined {
  const binding = findOccurrence(document, offset)?.binding;
  return binding ? copySpan(binding.id) : undefined;
}

/**
 * Returns the declarations and uses of the name at `offset`, in source order. For `%r3` they are
 * those of that register, and for `%r<8>` those of all eight.
 */
export function references(document: Document, offset: number): NameSpan[] {
  const target = findOccurrence(document, offset);
  if (!target) return [];
  const occurrences = findRelatedOccurrences(document, target);
  const written = findWrittenNames(occurrences);
  return occurrences.map((occurrence) => {
    const use = written.has(occurrence.node) ? 'write' : 'read';
    return { ...copySpan(occurrence), role: occurrence.isDeclaration ? 'declaration' : use };
  });
}

function findWrittenNames(occurrences: readonly Occurrence[]): Set<Occurrence['node']> {
  const written = new Set<Occurrence['node']>();
  for (const statement of new Set(occurrences.map((occurrence) => occurrence.statement))) {
    if (statement?.type !== 'Instruction' || !describe(statement)) continue;
    forEachName(statement, (id, role) => {
      if (role === 'write' || role === 'readwrite') written.add(id);
    });
  }
  return written;
}
