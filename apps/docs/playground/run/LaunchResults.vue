<script setup lang="ts">
import { computed } from 'vue';
import CodeSpans from '../../reference/CodeSpans.vue';
import DiagnosticList from '../components/DiagnosticList.vue';
import { getRuntimeDiagnosticHref } from '../diagnostic-links.ts';
import type { SourceEditor } from '../editor/source-editor.ts';
import { formatCount } from '../format-count.ts';
import BufferView from './BufferView.vue';
import type { Comparison, KernelRunner } from './kernel-runner.ts';

const COMPARISON_TEXTS: Record<Comparison['kind'], string> = {
  equal: "The visitor's result gives the same output.",
  different: "The visitor's result gives a different output.",
  failure: "The visitor's result cannot be compared.",
  unchanged: 'The visitor does not change this module.',
  unapproved: 'The visitor came with the link. Run it in the Visitor tab to compare its result.',
};

const { source, runner } = defineProps<{ source: SourceEditor; runner: KernelRunner }>();
const { status, progress, output, errorMessage, report, comparison } = runner;

const statusText = computed(() => {
  if (status.value === 'running') return `Running… ${progress.value}%`;
  if (!report.value)
    return status.value === 'stopped'
      ? 'Stopped'
      : errorMessage.value
        ? 'Failed'
        : 'Press Run to launch the kernel on the CPU.';
  const { instructionCount, errorCount, warningCount, text } = report.value;
  const findingCount = errorCount + warningCount;
  const findings = findingCount > 0 ? formatCount(findingCount, 'finding') : 'no findings';
  const summary =
    instructionCount !== undefined
      ? `Finished: ${formatCount(instructionCount, 'instruction')}, ${findings}.`
      : `Failed: ${formatCount(errorCount, 'error')}.`;
  return text === source.text.value ? summary : `${summary} The PTX has changed since.`;
});

const comparisonText = computed(() => {
  if (comparison.value) return COMPARISON_TEXTS[comparison.value.kind];
  if (status.value === 'comparing') return "Comparing with the visitor's result…";
  return status.value === 'stopped' && report.value ? 'The comparison was stopped.' : '';
});
const comparisonDetails = computed(() =>
  comparison.value && 'details' in comparison.value ? comparison.value.details : [],
);
</script>

<template>
  <div class="summary note">
    <p role="status" aria-label="Launch">{{ statusText }}</p>
    <p v-if="errorMessage" class="error" role="alert"><CodeSpans :text="errorMessage" /></p>
    <div role="status" aria-label="Comparison" :class="{ warning: comparisonDetails.length > 0 }">
      <p>{{ comparisonText }}</p>
      <p v-for="(detail, index) in comparisonDetails" :key="index"><CodeSpans :text="detail" /></p>
    </div>
  </div>
  <DiagnosticList
    v-if="report?.diagnostics.length"
    class="section"
    label="Findings"
    :help-href="report.hasStarted ? getRuntimeDiagnosticHref() : undefined"
    :diagnostics="report.diagnostics"
    @select="source.focusSpan($event, report.text)"
  />
  <pre v-if="output" class="message section output" role="log" aria-label="printf output">{{
    output
  }}</pre>
  <BufferView v-for="(buffer, index) in report?.buffers" :key="index" :buffer="buffer" />
</template>

<style scoped>
.summary {
  padding: 8px 12px;
  background: var(--vp-c-bg-soft);
  overflow-wrap: anywhere;
}

.summary p {
  line-height: inherit;
}

.summary,
.section {
  border-bottom: 1px solid var(--vp-c-divider);
}

.output {
  max-height: 200px;
}
</style>
