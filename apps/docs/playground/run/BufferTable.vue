<!-- Lists one page of a buffer. The elements that the launch changed are highlighted. -->
<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { formatElement } from './elements.ts';
import type { BufferResult } from './buffer-result.ts';

const COLUMN_COUNT = 8;
const PAGE_LENGTH = 8 * COLUMN_COUNT;

const { buffer } = defineProps<{ buffer: BufferResult }>();
/** The page that contains this index is displayed. */
const selectedIndex = defineModel<number>({ required: true });

const pageStart = computed(() => selectedIndex.value - (selectedIndex.value % PAGE_LENGTH));
const rows = computed(() => {
  const length = Math.min(PAGE_LENGTH, buffer.after.length - pageStart.value);
  const cells = Array.from({ length }, (_, offset) => {
    const index = pageStart.value + offset;
    return {
      index,
      before: formatElement(buffer.type, buffer.before[index]!),
      after: formatElement(buffer.type, buffer.after[index]!),
    };
  });
  return Map.groupBy(cells, ({ index }) => index - (index % COLUMN_COUNT));
});

const indexText = ref('');
watch(selectedIndex, (index) => (indexText.value = `${index}`), { immediate: true });

function selectIndex(index: number): void {
  selectedIndex.value = Math.min(Math.max(Math.trunc(index) || 0, 0), buffer.after.length - 1);
}
</script>

<template>
  <div class="scroller">
    <table :aria-label="`Elements of ${buffer.name}`">
      <tbody>
        <tr v-for="[rowStart, cells] in rows" :key="rowStart">
          <th scope="row">{{ rowStart }}</th>
          <td
            v-for="{ index, before, after } in cells"
            :key="index"
            :class="{ changed: before !== after, selected: index === selectedIndex }"
            :title="`[${index}] before the launch: ${before}`"
          >
            {{ after }}
          </td>
        </tr>
      </tbody>
    </table>
  </div>
  <div class="pager note">
    <slot />
    <span class="grow" />
    <template v-if="buffer.after.length > PAGE_LENGTH">
      <button
        class="control"
        :disabled="pageStart === 0"
        @click="selectIndex(pageStart - PAGE_LENGTH)"
        aria-label="Previous page"
      >
        ‹
      </button>
      <label>
        Index
        <input
          v-model="indexText"
          class="control"
          inputmode="numeric"
          @input="indexText && selectIndex(Number(indexText))"
        />
      </label>
      <button
        class="control"
        :disabled="pageStart + PAGE_LENGTH >= buffer.after.length"
        aria-label="Next page"
        @click="selectIndex(pageStart + PAGE_LENGTH)"
      >
        ›
      </button></template
    >
  </div>
</template>

<style scoped>
.scroller {
  overflow-x: auto;
}

table {
  width: 100%;
  border-collapse: collapse;
  font: 12px / 20px var(--vp-font-family-mono);
}

th,
td {
  padding: 0 6px;
  text-align: right;
}

th {
  width: 1%;
  color: var(--vp-c-text-2);
  font-weight: 400;
}

td {
  width: 12%;
  border: 1px solid var(--vp-c-divider);
}

.changed {
  background: var(--vp-c-brand-soft);
}

.selected {
  box-shadow: inset 0 0 0 1px var(--vp-c-brand-1);
}

.pager {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}

.pager input {
  width: 84px;
}
</style>
