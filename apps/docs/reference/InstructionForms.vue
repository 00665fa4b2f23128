<script setup lang="ts">
import { lookupInstruction, type Category, type FormInfo } from '@ptx/isa-table';
import { computed } from 'vue';
import CodeSpans from './CodeSpans.vue';
import InstructionForm from './InstructionForm.vue';
import {
  explainUnavailability,
  formatAlternatives,
  formatRemoval,
  listAvailableForms,
} from './platform.ts';

const MAX_EXPANDED_FORMS = 3;

const { mnemonic, category } = defineProps<{ mnemonic: string; category: Category }>();

const instruction = lookupInstruction(mnemonic)!;
const allForms = instruction.forms.filter((form) => form.category === category);
const requirement = formatAlternatives(allForms);
const availableForms = computed(() => listAvailableForms(instruction, allForms));

/** The page's Markdown already contains the summary of the first form. */
const hasNewSummary = (form: FormInfo, index: number) =>
  form.summary !== (availableForms.value[index - 1] ?? allForms[0]!).summary;
</script>

<template>
  <p v-if="availableForms.length === 0" class="availability">
    Not available with this target and version.
    <CodeSpans :text="explainUnavailability(instruction, allForms)" />
  </p>
  <p v-else-if="requirement || instruction.removal" class="availability">
    <template v-if="requirement">Since {{ requirement }}. </template>
    <template v-if="instruction.removal">{{ formatRemoval(instruction.removal) }}</template>
  </p>
  <template v-for="(form, index) in availableForms" :key="allForms.indexOf(form)">
    <p v-if="hasNewSummary(form, index)"><CodeSpans :text="form.summary" /></p>
    <InstructionForm :form="form" :open="availableForms.length <= MAX_EXPANDED_FORMS" />
  </template>
  <p
    v-if="availableForms.length > 0 && availableForms.length < allForms.length"
    class="availability"
  >
    The filter hides {{ allForms.length - availableForms.length }} of {{ allForms.length }} forms.
  </p>
</template>

<style scoped>
.availability {
  color: var(--vp-c-text-2);
  font-size: 14px;
}
</style>
