<script setup lang="ts">
import { computed } from 'vue';
import { getDisplayName } from '../demangle-client.ts';
import type { SourceEditor } from '../editor/source-editor.ts';
import type { FunctionEntry } from '../worker/session.ts';
import PickerMenu from './PickerMenu.vue';

const { source, functions, selectedName } = defineProps<{
  source: SourceEditor;
  label: string;
  functions: readonly FunctionEntry[];
  selectedName: string | undefined;
}>();

const items = computed(() =>
  functions.map(({ name, isKernel }) => ({
    title: getDisplayName(name),
    detail: isKernel ? 'kernel' : 'function',
    keywords: name,
  })),
);
const selectedIndex = computed(() => functions.findIndex(({ name }) => name === selectedName));
</script>

<template>
  <PickerMenu
    :label="label"
    :items="items"
    :selected-index="selectedIndex"
    shows-selection
    @pick="source.moveCursor(functions[$event]!.start)"
  />
</template>
