import type { Instruction } from '@ptx/ast';
import { mayAcceptModifier } from '../notation/entry.ts';
import { findViolatedRule, listUndecidedRules } from '../notation/evaluate.ts';
import type { Form } from '../notation/form.ts';
import { findMatchingEntries, getEntryGroups } from '../table.ts';
import {
  assignModifiers,
  indexBySlotName,
  findMissingSlots,
  isIgnorableModifier,
  acceptsModifier,
  removeIgnoredModifiers,
} from './assign.ts';
import { getLayouts } from './layout.ts';
import type { Candidate } from './candidate.ts';

/** The candidates for an opcode and modifiers, indexed by operand count; valid ones first. */
export type CandidatesByCount = readonly (readonly Candidate[] | undefined)[];

/** A trie with one level per opcode or modifier, so that a lookup allocates no string. */
interface TrieNode {
  candidates: CandidatesByCount | undefined;
  children: Map<string, TrieNode> | undefined;
}

/** Bounds the memory that invalid modifiers can retain in a long-running process such as an editor. */
const MAX_TRIE_NODES = 50_000;

let root: TrieNode = { candidates: undefined, children: undefined };
let trieNodeCount = 0;

export function getCandidates({ opcode, modifiers }: Pick<Instruction, 'opcode' | 'modifiers'>) {
  let trieNode = getChildNode(root, opcode);
  for (const modifier of modifiers) trieNode = getChildNode(trieNode, modifier);
  return (trieNode.candidates ??= findCandidates(opcode, modifiers));
}

function getChildNode(trieNode: TrieNode, word: string): TrieNode {
  return trieNode.children?.get(word) ?? addChildNode(trieNode, word);
}

function addChildNode(trieNode: TrieNode, word: string): TrieNode {
  if (++trieNodeCount > MAX_TRIE_NODES) {
    root = { candidates: undefined, children: undefined };
    trieNodeCount = 0;
  }
  const child: TrieNode = { candidates: undefined, children: undefined };
  // Copies `word`, because a slice of the source would retain the entire source text.
  (trieNode.children ??= new Map()).set([...word].join(''), child);
  return child;
}

function findCandidates(opcode: string, written: readonly string[]): CandidatesByCount {
  let groups = findMatchingEntries(opcode, written).flatMap(getEntryGroups);
  // Parsing the notation dominates a cold run, so skip the groups that cannot match.
  if (!written.some(isIgnorableModifier))
    groups = groups.filter((group) => written.every((word) => mayAcceptModifier(group, word)));
  const forms = groups.flatMap((group) => group.getForms());
  const modifiers = removeIgnoredModifiers(forms, written);
  const candidates = forms
    .filter((form) => modifiers.every((modifier) => acceptsModifier(form, modifier)))
    .flatMap((form) => createFormCandidates(form, modifiers))
    .sort((a, b) => Number(b.isValid) - Number(a.isValid));
  const byCount: Candidate[][] = [];
  for (const candidate of candidates)
    (byCount[candidate.layout.positions.length] ??= []).push(candidate);
  return byCount;
}

function createFormCandidates(form: Form, modifiers: readonly string[]): Candidate[] {
  return assignModifiers(form, modifiers)
    .filter((filled) => findMissingSlots(form, filled).length === 0)
    .map((filled) => indexBySlotName(form, filled))
    .flatMap((slots) => {
      // Most rules depend on modifiers only, so they are decided once for all layouts.
      const rules = listUndecidedRules({ form, slots });
      if (!rules) return [];
      return getLayouts(form).map((layout) => {
        const scope = { form, slots, presentOperands: layout.presentOperands };
        return { form, slots, layout, rules, isValid: !findViolatedRule(scope, rules), memos: [] };
      });
    });
}

/** Returns the valid candidates, sorted by operand count. */
export function listValidCandidates(candidates: CandidatesByCount): Candidate[] {
  return candidates.flatMap((list) => list?.filter((candidate) => candidate.isValid) ?? []);
}
