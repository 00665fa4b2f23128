<script setup lang="ts">
import { computed } from 'vue';
import type { SourceEditor } from '../editor/source-editor.ts';
import { formatCount } from '../format-count.ts';
import DiagnosticList from './DiagnosticList.vue';

const { source } = defineProps<{ source: SourceEditor }>();
const { report, language } = source;

const summary = computed(() => {
  if (!report.value) return 'Checking…';
  const { errorCount, warningCount, diagnostics } = report.value;
  if (diagnostics.length === 0) return 'No problems';
  const counts = `${formatCount(errorCount, 'error')}, ${formatCount(warningCount, 'warning')}`;
  const isTruncated = diagnostics.length < errorCount + warningCount;
  return isTruncated ? `${counts}; ${diagnostics.length} are shown` : counts;
});
</script>

<template>
  <div class="problems stack">
    <div class="header">
      <span class="note grow" role="status" aria-label="Problems">{{ summary }}</span>
      <template v-if="language === 'ptx'">
        <button
          class="link"
          title="Go to definition (F12)"
          @click="source.runCommand('definition')"
        >
          Definition
        </button>
        <button class="link" title="F2" @click="source.runCommand('rename')">Rename</button>
        <button class="link" title="Shift+Alt+F" @click="source.runCommand('format')">
          Format
        </button>
      </template>
    </div>
    <DiagnosticList
      v-if="report?.diagnostics.length"
      label="Problem list"
      :diagnostics="report.diagnostics"
      shows-fixes
      @select="source.focusSpan($event, report.text)"
      @fix="source.applyFix($event, report.text)"
    />
  </div>
</template>

<style scoped>
.problems {
  flex: none;
  max-height: 30%;
  border-top: 1px solid var(--vp-c-divider);
  background: var(--vp-c-bg-soft);
}

.header {
  display: flex;
  align-items: center;
  padding: 0 6px 0 12px;
}

.header button {
  padding: 6px;
}

ul {
  overflow: auto;
}
</style>
