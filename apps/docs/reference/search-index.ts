// The default theme's search box imports this module in place of MiniSearch.
import { lookupSpecialRegister } from '@ptx/isa-table';
import MiniSearch, { type Options, type SearchResult } from 'minisearch';
import { getInstructionHref, getRegisterHref } from './links.ts';
import { findNamedForm } from './match-forms.ts';

/** Returns the URL of the reference entry that `query` names exactly. */
function findReferenceHref(query: string): string | undefined {
  const form = findNamedForm(query);
  if (form) return getInstructionHref(form);
  const register = lookupSpecialRegister(
    query
      .trim()
      .replace(/^%?/, '%')
      .replace(/\.[xyzw]$/, ''),
  );
  return register && getRegisterHref(register.name);
}

/** Loads an index that ranks the entry of an instruction or special register above its mentions. */
function loadJSON(json: string, options: Options) {
  const index = MiniSearch.loadJSON(json, options);
  return {
    search(query: string): SearchResult[] {
      const results = index.search(query);
      const id = findReferenceHref(query);
      const storedFields = index.getStoredFields(id);
      if (!storedFields) return results;
      const entry = { id, score: Infinity, terms: [], queryTerms: [], match: {}, ...storedFields };
      return [entry, ...results.filter((result) => result.id !== id)];
    },
  };
}

export default { loadJSON };
