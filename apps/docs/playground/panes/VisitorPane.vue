<script setup lang="ts">
import type { Span } from '@ptx/ast';
import { computed, onUnmounted, ref, shallowRef, watch } from 'vue';
import DiagnosticList from '../components/DiagnosticList.vue';
import EditorHost from '../components/EditorHost.vue';
import ExportButtons from '../components/ExportButtons.vue';
import OutputText from '../components/OutputText.vue';
import PickerMenu from '../components/PickerMenu.vue';
import type { SourceEditor } from '../editor/source-editor.ts';
import type { VisitorEditor } from '../editor/visitor-editor.ts';
import { visitorExamples, type Example } from '../examples.ts';
import { formatCount } from '../format-count.ts';

const RERUN_DELAY_MS = 400;

const { source, visitor } = defineProps<{ source: SourceEditor; visitor: VisitorEditor }>();
defineEmits<{ pickExample: [example: Example] }>();

const { isUnapproved, status, log, result } = visitor;
const showsEntireResult = ref(false);
const selectedSpan = shallowRef<Span>();
/** True from an edit until the run that it triggers has started. */
const isRerunPending = ref(false);
const success = computed(() => (result.value?.kind === 'success' ? result.value : undefined));

const statusText = computed(() => {
  if (status.value === 'running') return 'Running…';
  if (status.value === 'stopped') return 'Stopped';
  if (!success.value) return result.value ? 'Failed' : '';
  const { diff, errorCount } = success.value;
  const lineCounts = diff?.text ? `+${diff.addedCount} −${diff.removedCount}` : 'No change';
  const changes = diff ? lineCounts : 'Too many changes to compare';
  return errorCount > 0
    ? `${changes}; the result has ${formatCount(errorCount, 'error')}`
    : changes;
});

function revealError({ start, end }: Span): void {
  showsEntireResult.value = true;
  selectedSpan.value = { start, end };
}

let rerunTimer: ReturnType<typeof setTimeout> | undefined;

function cancelRerun(): void {
  clearTimeout(rerunTimer);
  isRerunPending.value = false;
}

function scheduleRerun(): void {
  cancelRerun();
  selectedSpan.value = undefined;
  if (isUnapproved.value) return;
  isRerunPending.value = true;
  rerunTimer = setTimeout(startRun, RERUN_DELAY_MS);
}

function startRun(): void {
  cancelRerun();
  visitor.startRun().catch(reportError);
}

function stopRun(): void {
  cancelRerun();
  visitor.stopRun();
}

watch([source.text, visitor.code], scheduleRerun, { immediate: true });
onUnmounted(() => {
  cancelRerun();
  visitor.cancelRun();
});
</script>

<template>
  <div class="bar">
    <PickerMenu
      label="Visitors"
      :items="visitorExamples"
      @pick="$emit('pickExample', visitorExamples[$event]!)"
    />
    <span class="grow" />
    <button class="control" :disabled="status !== 'running'" @click="stopRun">Stop</button>
    <button class="control primary" title="Ctrl+Enter" @click="startRun">Run</button>
  </div>
  <p v-if="isUnapproved" class="banner" role="alert">
    This code came with the link and has not run. Press Run to run it in a sandbox that has no
    access to the network or to your saved work.
  </p>
  <EditorHost :view="visitor.view" />
  <div class="bar top-border">
    <span class="note status" role="status" aria-label="Result">{{ statusText }}</span>
    <template v-if="success">
      <label class="note"
        ><input v-model="showsEntireResult" type="checkbox" /> Entire result</label
      >
      <ExportButtons file-name="result.ptx" :get-text="() => success!.text" />
      <button
        class="control"
        :disabled="isRerunPending || status === 'running'"
        @click="source.loadText(success.text)"
      >
        Use as source
      </button>
    </template>
  </div>
  <div class="fill stack">
    <pre v-if="log" class="message details" role="log" aria-label="Console">{{ log }}</pre>
    <pre v-if="result?.kind === 'failure'" class="message error">{{ result.message }}</pre>
    <template v-if="success">
      <DiagnosticList
        v-if="success.errorCount > 0"
        class="details"
        label="Errors in the result"
        :diagnostics="success.errors"
        @select="revealError"
      />
      <OutputText
        v-if="success.diff && !showsEntireResult"
        :text="success.diff.text"
        label="Diff"
        is-diff
      />
      <OutputText v-else :text="success.text" :selection="selectedSpan" label="Resulting PTX" />
    </template>
  </div>
</template>

<style scoped>
.status {
  flex: 1 1 auto;
}

.details {
  flex: none;
  max-height: 40%;
  overflow: auto;
  border-bottom: 1px solid var(--vp-c-divider);
}

.details:only-child {
  max-height: 100%;
}
</style>
