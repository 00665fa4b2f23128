<script setup lang="ts">
import { ref, watch } from 'vue';
import ExportButtons from '../components/ExportButtons.vue';
import OutputText from '../components/OutputText.vue';
import type { SourceEditor } from '../editor/source-editor.ts';
import { createTaskScheduler } from '../task-scheduler.ts';

const { source } = defineProps<{ source: SourceEditor }>();
const formattedText = ref('');

const fetchText = () => source.sendRequest((session) => session.getFormattedText());
const scheduleRefresh = createTaskScheduler(async () => {
  formattedText.value = await fetchText();
}, 250);
watch(source.text, scheduleRefresh, { immediate: true });
</script>

<template>
  <div class="bar">
    <span class="note grow"><code>ptxkit fmt</code></span>
    <ExportButtons file-name="formatted.ptx" :get-text="fetchText" />
    <button class="control" @click="source.runCommand('format')">Use as source</button>
  </div>
  <OutputText :text="formattedText" label="Formatted PTX" />
</template>
