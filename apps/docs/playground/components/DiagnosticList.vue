<script setup lang="ts">
import type { Fix, Span } from '@ptx/ast';
import CodeSpans from '../../reference/CodeSpans.vue';
import { getDiagnosticHref } from '../diagnostic-links.ts';
import type { LocatedDiagnostic } from '../worker/located-diagnostics.ts';

defineProps<{
  label: string;
  diagnostics: readonly LocatedDiagnostic[];
  showsFixes?: boolean;
  /** The link of every code, instead of its own entry in the manual. */
  helpHref?: string;
}>();
defineEmits<{ select: [span: Span]; fix: [fix: Fix] }>();
</script>

<template>
  <ul :aria-label="label">
    <li v-for="(diagnostic, index) in diagnostics" :key="index">
      <button class="row" @click="$emit('select', diagnostic)">
        <b :class="diagnostic.severity">{{ diagnostic.line }}: {{ diagnostic.severity }}</b>
        <span><CodeSpans :text="diagnostic.message" /></span>
      </button>
      <span class="actions">
        <template v-if="showsFixes">
          <button
            v-for="fix in diagnostic.fixes"
            :key="fix.title"
            class="link"
            @click="$emit('fix', fix)"
          >
            <CodeSpans :text="fix.title" />
          </button>
        </template>
        <a :href="helpHref ?? getDiagnosticHref(diagnostic)" target="_blank">{{
          diagnostic.code
        }}</a>
      </span>
      <button
        v-for="(related, relatedIndex) in diagnostic.related"
        :key="relatedIndex"
        class="row related"
        @click="$emit('select', related)"
      >
        <b>{{ related.line }}:</b>
        <span><CodeSpans :text="related.message" /></span>
      </button>
    </li>
  </ul>
</template>

<style scoped>
li {
  display: flex;
  flex-wrap: wrap;
  column-gap: 10px;
  padding: 3px 12px;
  font-size: 13px;
  line-height: 20px;
}

li:hover {
  background: var(--vp-c-default-soft);
}

button {
  font-size: inherit;
  line-height: inherit;
  text-align: left;
  overflow-wrap: anywhere;
}

.row {
  display: flex;
  flex: 1 1 auto;
  gap: 10px;
}

.related {
  width: 100%;
  padding-left: 16px;
  color: var(--vp-c-text-2);
}

.actions {
  display: flex;
  flex-wrap: wrap;
  column-gap: 10px;
  margin-left: auto;
}

a {
  color: var(--vp-c-text-2);
  font-size: 12px;
  text-decoration: underline;
}

b {
  flex: none;
  font-weight: 600;
}
</style>
