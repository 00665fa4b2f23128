<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import ExportButtons from '../components/ExportButtons.vue';
import FunctionPicker from '../components/FunctionPicker.vue';
import type { SourceEditor } from '../editor/source-editor.ts';
import { createTaskScheduler } from '../task-scheduler.ts';
import { useFunctions } from '../use-functions.ts';
import type { GraphLayout } from '../worker/graph-layout.ts';
import GraphCanvas from './GraphCanvas.vue';

const ZOOM_STEP = 1.25;

const { source } = defineProps<{ source: SourceEditor }>();
const canvas = useTemplateRef('canvas');
const layout = shallowRef<GraphLayout>();
const { functions, functionAtCursor } = useFunctions(source);

const pageIndexAtCursor = computed(() =>
  layout.value?.pages.findLastIndex(({ start }) => start <= source.cursor.value.offset),
);
const selectedNode = computed(() => {
  const { offset } = source.cursor.value;
  return layout.value?.nodes.find(({ start, end }) => start <= offset && offset <= end);
});

const scheduleLayout = createTaskScheduler(async () => {
  const { offset } = source.cursor.value;
  layout.value = await source.sendRequest((session) => session.layOutGraph(offset));
}, 50);
// `functions` is replaced after every edit.
watch([functions, functionAtCursor, pageIndexAtCursor], scheduleLayout);

function selectPage({ target }: Event): void {
  source.moveCursor(layout.value!.pages[(target as HTMLSelectElement).selectedIndex]!.start);
}

const exportGraph = () =>
  source.sendRequest((session) => session.exportGraph(source.cursor.value.offset));
</script>

<template>
  <p v-if="functions?.length === 0" class="note message">The module has no function with a body.</p>
  <template v-else-if="functions && layout">
    <div class="bar">
      <FunctionPicker
        label="Function"
        :source="source"
        :functions="functions"
        :selected-name="layout.functionName"
      />
      <select
        v-if="layout.pages.length > 1"
        class="control"
        aria-label="Blocks"
        :value="layout.pageIndex"
        @change="selectPage"
      >
        <option v-for="({ title }, index) in layout.pages" :key="index" :value="index">
          {{ title }}
        </option>
      </select>
      <ExportButtons file-name="graph.dot" :get-text="exportGraph" />
    </div>
    <GraphCanvas
      ref="canvas"
      :layout="layout"
      :selected-node="selectedNode"
      @select="source.revealSpan($event)"
    />
    <div class="bar top-border legend">
      <span class="note grow">Solid: branch. Dashed: fall-through. Tinted: in a loop.</span>
      <button class="control" aria-label="Zoom out" @click="canvas!.zoomBy(1 / ZOOM_STEP)">
        −
      </button>
      <button class="control" aria-label="Zoom in" @click="canvas!.zoomBy(ZOOM_STEP)">+</button>
      <button class="control" title="Show the entire graph" @click="canvas!.zoomToFit()">
        Fit
      </button>
    </div>
  </template>
</template>

<style scoped>
.legend.bar {
  border-bottom: none;
}
</style>
