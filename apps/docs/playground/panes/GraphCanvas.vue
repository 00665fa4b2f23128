<!-- Renders a graph layout. Dragging and the wheel pan; pinching and Ctrl+wheel zoom. -->
<script setup lang="ts">
import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import { onMounted, shallowRef, useTemplateRef, watch } from 'vue';
import type { GraphLayout, GraphNode } from '../worker/graph-layout.ts';
import { FONT_SIZE, LINE_HEIGHT, PADDING } from '../worker/graph-metrics.ts';

/** The smallest scale at which a graph opens; its text is then about 11 px high. */
const MIN_INITIAL_SCALE = 0.9;
const MARGIN = 16;

const { layout, selectedNode } = defineProps<{ layout: GraphLayout; selectedNode?: GraphNode }>();
const emit = defineEmits<{ select: [node: GraphNode] }>();

const svg = useTemplateRef('svg');
const transform = shallowRef(zoomIdentity);
const selectSvg = () => select(svg.value!);

const zoomBehavior = zoom<SVGSVGElement, unknown>()
  .scaleExtent([0.02, 3])
  .clickDistance(4)
  .filter((event: MouseEvent) => (event.type === 'wheel' ? event.ctrlKey : !event.button))
  .wheelDelta(({ deltaY }: WheelEvent) => -Math.sign(deltaY) * Math.min(Math.abs(deltaY) / 50, 0.3))
  .on('zoom', (event: D3ZoomEvent<SVGSVGElement, unknown>) => (transform.value = event.transform));

function zoomBy(factor: number): void {
  zoomBehavior.scaleBy(selectSvg(), factor);
}

function zoomToFit(): void {
  const { clientWidth, clientHeight } = svg.value!;
  setScale(Math.min(clientWidth / layout.width, clientHeight / layout.height, 1));
}

/** Sets the scale, centers the graph horizontally and aligns its top edge. */
function setScale(scale: number): void {
  const left = (svg.value!.clientWidth - layout.width * scale) / 2;
  zoomBehavior.transform(selectSvg(), zoomIdentity.translate(left, 0).scale(scale));
}

function resetView(): void {
  const widthScale = svg.value!.clientWidth / layout.width;
  setScale(Math.min(Math.max(widthScale, MIN_INITIAL_SCALE), 1));
  revealNode(selectedNode ?? layout.nodes.find(({ kind }) => kind !== 'external'));
}

/** Pans to `node` unless it is entirely visible. */
function revealNode(node: GraphNode | undefined): void {
  if (!node || !svg.value) return;
  const { clientWidth, clientHeight } = svg.value;
  const [left, top] = transform.value.apply([node.x, node.y]);
  const [right, bottom] = transform.value.apply([node.x + node.width, node.y + node.height]);
  const deltaX = left < 0 || right > clientWidth ? (clientWidth - left - right) / 2 : 0;
  const deltaY =
    top < 0 || bottom > clientHeight
      ? Math.max((clientHeight - bottom + top) / 2, MARGIN) - top
      : 0;
  panBy(deltaX, deltaY);
}

function panBy(deltaX: number, deltaY: number): void {
  const scale = transform.value.k;
  zoomBehavior.translateBy(selectSvg(), deltaX / scale, deltaY / scale);
}

function handleWheel({ ctrlKey, shiftKey, deltaX, deltaY }: WheelEvent): void {
  if (ctrlKey) return;
  if (shiftKey) panBy(-(deltaX || deltaY), 0);
  else panBy(-deltaX, -deltaY);
}

const getNodeLabel = ({ title, kind }: GraphNode) =>
  kind === 'normal' ? title : `${title} (${kind})`;

onMounted(() => {
  selectSvg().call(zoomBehavior);
  resetView();
});
watch([() => layout.functionName, () => layout.pageIndex], resetView, { flush: 'post' });
watch(
  () => selectedNode?.title,
  () => revealNode(selectedNode),
  { flush: 'post' },
);
defineExpose({ zoomBy, zoomToFit });
</script>

<template>
  <svg
    ref="svg"
    class="fill"
    aria-label="Control-flow graph"
    :font-size="FONT_SIZE"
    @wheel.prevent="handleWheel"
  >
    <marker
      id="arrowhead"
      viewBox="0 0 8 8"
      refX="7"
      refY="4"
      markerWidth="6"
      markerHeight="6"
      orient="auto"
    >
      <path d="M0 0L8 4L0 8z" />
    </marker>
    <g :transform="transform.toString()">
      <path
        v-for="({ kind, from, to, path }, index) in layout.edges"
        :key="index"
        class="edge"
        :class="kind"
        :d="path"
      >
        <title>B{{ from }} to B{{ to }}: {{ kind }}</title>
      </path>
      <g
        v-for="node in layout.nodes"
        :key="node.title"
        role="button"
        tabindex="0"
        :aria-label="getNodeLabel(node)"
        class="node"
        :class="[node.kind, { selected: node === selectedNode }]"
        :transform="`translate(${node.x} ${node.y})`"
        @click="emit('select', node)"
        @keydown.enter="emit('select', node)"
        @keyup.tab="revealNode(node)"
      >
        <rect :width="node.width" :height="node.height" rx="6" />
        <text
          v-for="(line, index) in [node.title, ...node.lines]"
          :key="index"
          :x="PADDING"
          :y="PADDING + FONT_SIZE + index * LINE_HEIGHT"
          v-text="line"
        />
      </g>
    </g>
  </svg>
</template>

<style scoped>
svg {
  width: 100%;
  font-family: var(--vp-font-family-mono);
  cursor: grab;
  touch-action: none;
}

marker {
  fill: var(--vp-c-text-2);
}

.edge {
  fill: none;
  stroke: var(--vp-c-text-2);
  stroke-width: 1.4;
  marker-end: url(#arrowhead);
}

.fallthrough,
.external rect {
  stroke-dasharray: 4 3;
}

.node {
  cursor: pointer;
}

.node:not(:focus-visible) {
  outline: none;
}

rect {
  fill: var(--vp-c-bg-soft);
  stroke: var(--vp-c-border);
}

.loop rect {
  fill: var(--vp-c-brand-soft);
}

.selected rect {
  stroke: var(--vp-c-brand-1);
  stroke-width: 2;
}

.unreachable {
  opacity: 0.5;
}

text {
  fill: var(--vp-c-text-1);
}

text:first-of-type {
  fill: var(--label);
  font-weight: 600;
}
</style>
