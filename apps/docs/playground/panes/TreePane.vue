<!-- Renders only the visible rows; the syntax tree stays in the worker. -->
<script setup lang="ts">
import { onMounted, onUnmounted, ref, shallowRef, useTemplateRef, watch } from 'vue';
import ExportButtons from '../components/ExportButtons.vue';
import type { SourceEditor } from '../editor/source-editor.ts';
import { createTaskScheduler } from '../task-scheduler.ts';
import type { TreeRow } from '../worker/tree-view.ts';

const ROW_HEIGHT = 22;
const OVERSCAN_ROW_COUNT = 20;

const { source } = defineProps<{ source: SourceEditor }>();
const scroller = useTemplateRef('scroller');
const renderedRange = shallowRef({ totalCount: 0, rows: [] as TreeRow[] });
const selectedIndex = ref(0);

async function fetchRows(scrollTop = scroller.value?.scrollTop ?? 0): Promise<void> {
  const firstIndex = Math.max(Math.floor(scrollTop / ROW_HEIGHT) - OVERSCAN_ROW_COUNT, 0);
  const visibleCount = Math.ceil((scroller.value?.clientHeight ?? 0) / ROW_HEIGHT);
  renderedRange.value = await source.sendRequest((session) =>
    session.getTreeRows(firstIndex, visibleCount + 2 * OVERSCAN_ROW_COUNT),
  );
}

async function scrollToRow(index: number): Promise<void> {
  const { scrollTop = 0, clientHeight = 0 } = scroller.value ?? {};
  const rowTop = index * ROW_HEIGHT;
  const isVisible = rowTop >= scrollTop && rowTop + ROW_HEIGHT <= scrollTop + clientHeight;
  const top = isVisible ? scrollTop : Math.max(rowTop - clientHeight / 2, 0);
  await fetchRows(top);
  selectedIndex.value = index;
  // The list must be rendered at its new height before it can scroll there.
  requestAnimationFrame(() => scroller.value?.scrollTo({ top }));
}

async function selectRow(index: number): Promise<void> {
  const [row] = (await source.sendRequest((session) => session.getTreeRows(index, 1))).rows;
  if (!row) return;
  source.revealSpan(row);
  await scrollToRow(index);
}

async function toggleRow(index: number): Promise<void> {
  await source.sendRequest((session) => session.toggleTreeRow(index));
  await selectRow(index);
}

/** Expands or collapses the selected row, or moves to its neighbor if that changes nothing. */
function handleHorizontalKey(action: 'expand' | 'collapse'): Promise<void> {
  const row = renderedRange.value.rows.find(({ index }) => index === selectedIndex.value);
  if (row?.isExpanded === (action === 'collapse')) return toggleRow(row.index);
  return selectRow(selectedIndex.value + (action === 'expand' ? 1 : -1));
}

const exportTree = () => source.sendRequest((session) => session.exportTree());
const scheduleFetch = createTaskScheduler(fetchRows);
const scheduleCursorSync = createTaskScheduler(async () => {
  const { offset } = source.cursor.value;
  await scrollToRow(await source.sendRequest((session) => session.revealTreeNode(offset)));
}, 60);

watch(source.cursor, ({ isSetByPane }) => isSetByPane || scheduleCursorSync());
const resizeObserver = new ResizeObserver(scheduleFetch);
onMounted(() => {
  resizeObserver.observe(scroller.value!);
  scheduleCursorSync();
});
onUnmounted(() => resizeObserver.disconnect());
</script>

<template>
  <div class="bar">
    <span class="note grow">The syntax tree</span>
    <ExportButtons file-name="tree.json" :get-text="exportTree" />
  </div>
  <div
    ref="scroller"
    class="fill tree"
    role="tree"
    aria-label="Syntax tree"
    tabindex="0"
    :aria-activedescendant="`tree-row-${selectedIndex}`"
    @scroll="scheduleFetch"
    @keydown.down.prevent="selectRow(selectedIndex + 1)"
    @keydown.up.prevent="selectRow(selectedIndex - 1)"
    @keydown.right.prevent="handleHorizontalKey('expand')"
    @keydown.left.prevent="handleHorizontalKey('collapse')"
  >
    <div :style="{ height: `${renderedRange.totalCount * ROW_HEIGHT}px` }" />
    <div
      v-for="row in renderedRange.rows"
      :id="`tree-row-${row.index}`"
      :key="row.index"
      role="treeitem"
      :aria-level="row.depth + 1"
      :aria-expanded="row.isExpanded"
      :aria-selected="row.index === selectedIndex"
      :style="{ top: `${row.index * ROW_HEIGHT}px`, paddingLeft: `${row.depth * 14 + 4}px` }"
      @click="selectRow(row.index)"
      @dblclick="toggleRow(row.index)"
    >
      <span class="expander" @click.stop="toggleRow(row.index)" @dblclick.stop />
      <span v-if="row.field" class="ptx-comment">{{ row.field }}: </span>
      <b :class="row.type === 'Invalid' ? 'error' : 'ptx-opcode'">{{ row.type }}</b>
      <template v-for="[name, value] in row.values" :key="name">
        <span class="ptx-comment">{{ ` ${name}=` }}</span>
        <span class="ptx-string">{{ value }}</span>
      </template>
    </div>
  </div>
</template>

<style scoped>
.tree {
  position: relative;
  overflow: auto;
  font: 12.5px / v-bind('`${ROW_HEIGHT}px`') var(--vp-font-family-mono);
  outline: none;
}

[role='treeitem'] {
  position: absolute;
  min-width: 100%;
  padding-right: 12px;
  white-space: pre;
  cursor: pointer;
}

[role='treeitem']:hover {
  background: var(--vp-c-default-soft);
}

[role='treeitem'][aria-selected='true'] {
  background: var(--selection);
}

.tree:focus-visible [aria-selected='true'] {
  box-shadow: inset 0 0 0 1px var(--vp-c-brand-1);
}

.expander {
  display: inline-block;
  width: 18px;
  color: var(--vp-c-text-2);
  text-align: center;
}

[aria-expanded='false'] .expander::before {
  content: '▸';
}

[aria-expanded='true'] .expander::before {
  content: '▾';
}
</style>
