<script setup lang="ts">
import { ref } from 'vue';
import ExportButtons from '../components/ExportButtons.vue';
import { formatCount } from '../format-count.ts';
import BufferPlot from './BufferPlot.vue';
import BufferTable from './BufferTable.vue';
import { formatElement } from './elements.ts';
import type { BufferResult } from './buffer-result.ts';

const { buffer } = defineProps<{ buffer: BufferResult }>();
const selectedIndex = ref(buffer.firstChangedIndex);

function exportElements(): string {
  const { type, after } = buffer;
  return Array.from(after.keys(), (index) => `${formatElement(type, after[index]!)}\n`).join('');
}
</script>

<template>
  <details :open="buffer.changedCount > 0" :aria-label="`Buffer ${buffer.name}`">
    <summary>
      <code>{{ buffer.name }}</code>
      <span class="note">
        {{ buffer.type }}[{{ buffer.after.length }}],
        {{
          buffer.changedCount > 0
            ? `${formatCount(buffer.changedCount, 'element')} changed`
            : 'unchanged'
        }}
      </span>
    </summary>
    <div class="content stack">
      <BufferPlot :buffer="buffer" @select="selectedIndex = $event" />
      <BufferTable v-model="selectedIndex" :buffer="buffer">
        <ExportButtons :file-name="`${buffer.name}.csv`" :get-text="exportElements" />
      </BufferTable>
    </div>
  </details>
</template>

<style scoped>
details {
  border-bottom: 1px solid var(--vp-c-divider);
}

summary {
  padding: 6px 12px;
  font-size: 13px;
  overflow-wrap: anywhere;
  cursor: pointer;
}

code {
  margin-right: 8px;
}

.content {
  gap: 8px;
  padding: 0 12px 10px;
}
</style>
