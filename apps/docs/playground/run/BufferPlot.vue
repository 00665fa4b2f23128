<!-- Plots a buffer's values by index, before and after the launch. -->
<script setup lang="ts">
import { computed } from 'vue';
import { formatCount } from '../format-count.ts';
import { formatElement } from './elements.ts';
import type { BufferResult, PlotSeries } from './buffer-result.ts';

const { buffer } = defineProps<{ buffer: BufferResult }>();
const emit = defineEmits<{ select: [index: number] }>();

const extent = computed(() => {
  const ranges = [...buffer.seriesBefore.ranges, ...buffer.seriesAfter.ranges];
  return {
    min: Math.min(...ranges.map(({ min }) => min)),
    max: Math.max(...ranges.map(({ max }) => max)),
  };
});

/** Returns an SVG path in the unit square. A range without finite values leaves a gap. */
function createPath({ ranges }: PlotSeries): string {
  const { min: bottom, max: top } = extent.value;
  const getY = (value: number) =>
    top === bottom ? 0.5 : (top / 2 - value / 2) / (top / 2 - bottom / 2);
  const commands = ranges.map(({ min, max }, index) => {
    if (min > max) return '';
    const previousRange = ranges[index - 1];
    const command = previousRange && previousRange.min <= previousRange.max ? 'L' : 'M';
    return `${command}${(index + 0.5) / ranges.length} ${getY(min)}V${getY(max)}`;
  });
  return commands.join('');
}

function handleClick({ clientX, currentTarget }: MouseEvent): void {
  const { left, width } = (currentTarget as Element).getBoundingClientRect();
  const { length } = buffer.after;
  emit(
    'select',
    Math.min(Math.max(Math.floor(((clientX - left) / width) * length), 0), length - 1),
  );
}
</script>

<template>
  <figure>
    <template v-if="extent.min <= extent.max">
      <div class="axis">
        <span>{{ formatElement(buffer.type, extent.max) }}</span>
        <span>{{ formatElement(buffer.type, extent.min) }}</span>
      </div>
      <svg
        viewBox="0 -0.04 1 1.08"
        preserveAspectRatio="none"
        role="img"
        :aria-label="`Plot of ${buffer.name}`"
        @click="handleClick"
      >
        <path v-if="buffer.changedCount > 0" class="before" :d="createPath(buffer.seriesBefore)" />
        <path :d="createPath(buffer.seriesAfter)" />
      </svg>
    </template>
    <figcaption>
      <span>0</span>
      <span v-if="buffer.seriesAfter.nonFiniteCount > 0" class="warning">
        NaN or infinity in {{ formatCount(buffer.seriesAfter.nonFiniteCount, 'element') }}
      </span>
      <span v-else-if="buffer.changedCount > 0">gray: before the launch</span>
      <span>{{ buffer.after.length - 1 }}</span>
    </figcaption>
  </figure>
</template>

<style scoped>
figure {
  display: grid;
  grid-template-columns: auto 1fr;
  column-gap: 6px;
  color: var(--vp-c-text-2);
  font-size: 11px;
  line-height: 16px;
}

.axis,
figcaption {
  display: flex;
  justify-content: space-between;
}

.axis {
  flex-direction: column;
  text-align: right;
}

figcaption {
  grid-column: 2;
}

svg {
  width: 100%;
  height: 96px;
  border: solid var(--vp-c-divider);
  border-width: 0 0 1px 1px;
  cursor: crosshair;
}

path {
  fill: none;
  stroke: var(--vp-c-brand-1);
  stroke-width: 1.5;
  stroke-linecap: round;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}

.before {
  stroke: var(--vp-c-text-3);
  stroke-width: 1;
}
</style>
