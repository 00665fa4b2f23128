<script setup lang="ts">
import { listTargets, listVersions, lookupTarget, lookupVersion } from '@ptx/isa-table';
import { getScrollOffset } from 'vitepress';
import { onMounted, toRef } from 'vue';
import { selectedPlatform } from './platform.ts';
import { useQueryParameter } from './use-query-parameter.ts';

const targets = listTargets().toReversed();
const versions = listVersions().toReversed();

useQueryParameter('target', toRef(selectedPlatform, 'target'), (text) => lookupTarget(text)?.name);
useQueryParameter(
  'version',
  toRef(selectedPlatform, 'version'),
  (text) => lookupVersion(text)?.version,
);

/** Filtering moves the headings after the browser and the router have computed the scroll position. */
function scrollToFragment(): void {
  const heading = document.getElementById(location.hash.slice(1));
  if (!heading) return;
  const padding = parseFloat(getComputedStyle(heading).paddingTop);
  scrollBy(0, heading.getBoundingClientRect().top + padding - getScrollOffset());
}

// The router scrolls in the next frame, so this scrolls in the one after.
onMounted(() => requestAnimationFrame(() => requestAnimationFrame(scrollToFragment)));
</script>

<template>
  <div class="filter">
    <select v-model="selectedPlatform.target" class="control" aria-label="Target">
      <option :value="undefined">Any target</option>
      <option v-for="{ name, generation } in targets" :key="name" :value="name">
        {{ name }} ({{ generation }})
      </option>
    </select>
    <select v-model="selectedPlatform.version" class="control" aria-label="PTX version">
      <option :value="undefined">Any version</option>
      <option v-for="{ version, cuda } in versions" :key="version" :value="version">
        PTX {{ version }}{{ cuda ? ` (CUDA ${cuda})` : '' }}
      </option>
    </select>
    <slot />
  </div>
</template>

<style scoped>
.filter {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px;
  margin: 20px 0;
  padding: 12px;
  border-radius: 8px;
  background: var(--vp-c-bg-soft);
  font-size: 13px;
}
</style>
