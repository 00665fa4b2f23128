<script setup lang="ts">
import { listInstructions, type FormInfo, type InstructionInfo } from '@ptx/isa-table';
import { computed, ref } from 'vue';
import { categoryTitles } from './categories.ts';
import CodeSpans from './CodeSpans.vue';
import { getInstructionHref } from './links.ts';
import { findNamedForm, matchesOpcode } from './match-forms.ts';
import { explainUnavailability, listAvailableForms } from './platform.ts';
import PlatformFilter from './PlatformFilter.vue';
import { useQueryParameter } from './use-query-parameter.ts';

const instructions = listInstructions();
const query = ref('');
useQueryParameter('q', query);

const namedMnemonic = computed(() => findNamedForm(query.value)?.mnemonic);

function findMatchingForms({ mnemonic, forms }: InstructionInfo): readonly FormInfo[] {
  const terms = query.value.toLowerCase().split(/\s+/);
  const matchingForms = forms.filter((form) => {
    const text = `${mnemonic} ${form.summary}`.toLowerCase();
    return terms.every((term) => text.includes(term) || matchesOpcode(form, term));
  });
  return matchingForms.length === 0 && mnemonic === namedMnemonic.value ? forms : matchingForms;
}

const matches = computed(() =>
  instructions
    .map((instruction) => {
      const forms = findMatchingForms(instruction);
      const availableForms = listAvailableForms(instruction, forms);
      return {
        instruction,
        forms,
        availableForms,
        isNamed: instruction.mnemonic === namedMnemonic.value,
      };
    })
    .filter(({ forms }) => forms.length > 0)
    .sort((a, b) => Number(b.isNamed) - Number(a.isNamed)),
);
const availableMatches = computed(() =>
  matches.value.filter(({ availableForms }) => availableForms.length > 0),
);
const hiddenMatches = computed(() =>
  matches.value.filter(({ availableForms }) => availableForms.length === 0),
);

const listFirstFormPerCategory = (forms: readonly FormInfo[]) =>
  Array.from(Map.groupBy(forms, ({ category }) => category).values(), ([first]) => first!);
</script>

<template>
  <PlatformFilter>
    <input v-model="query" class="control" aria-label="Name or words" placeholder="Name or words" />
    <span role="status">{{ availableMatches.length }} of {{ instructions.length }}</span>
  </PlatformFilter>
  <details
    v-if="hiddenMatches.length > 0"
    class="hidden-matches"
    :open="hiddenMatches[0]!.isNamed || availableMatches.length === 0"
  >
    <summary>{{ hiddenMatches.length }} not available with this target and version</summary>
    <ul>
      <li v-for="{ instruction, forms } in hiddenMatches" :key="instruction.mnemonic">
        <a :href="getInstructionHref(forms[0]!)"
          ><code>{{ instruction.mnemonic }}</code></a
        >:
        <CodeSpans :text="explainUnavailability(instruction, forms)" />
      </li>
    </ul>
  </details>
  <table v-if="availableMatches.length > 0">
    <thead>
      <tr>
        <th>Instruction</th>
        <th>Description</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ instruction, availableForms } in availableMatches" :key="instruction.mnemonic">
        <td>
          <a :href="getInstructionHref(availableForms[0]!)"
            ><code>{{ instruction.mnemonic }}</code></a
          >
        </td>
        <td>
          <div v-for="form in listFirstFormPerCategory(availableForms)" :key="form.category">
            <CodeSpans :text="`${form.summary} `" />
            <a class="category" :href="getInstructionHref(form)">{{
              categoryTitles[form.category]
            }}</a>
          </div>
        </td>
      </tr>
    </tbody>
  </table>
  <p v-else-if="hiddenMatches.length === 0">No instruction matches.</p>
</template>

<style scoped>
td:first-child {
  min-width: min(20em, 36vw);
  overflow-wrap: anywhere;
}

td:last-child {
  width: 100%;
  overflow-wrap: anywhere;
}

.hidden-matches {
  color: var(--vp-c-text-2);
  font-size: 14px;
}

summary {
  cursor: pointer;
}

.category {
  color: var(--vp-c-text-2);
  font-size: 12px;
  font-weight: 400;
}
</style>
