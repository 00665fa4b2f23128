<!-- A read-only editor for PTX or a unified diff. -->
<script setup lang="ts">
import { EditorState } from '@codemirror/state';
import { EditorView, lineNumbers } from '@codemirror/view';
import type { Span } from '@ptx/ast';
import { onUnmounted, watchEffect } from 'vue';
import { createBaseExtensions, replaceText, selectSpan } from '../editor/base-extensions.ts';
import { createPtxHighlighting, diffHighlighting } from '../editor/highlighting.ts';
import { LanguageClient } from '../language-client.ts';
import EditorHost from './EditorHost.vue';

const { text, label, isDiff, selection } = defineProps<{
  text: string;
  label: string;
  isDiff?: boolean;
  selection?: Span;
}>();

const client = isDiff ? undefined : new LanguageClient();
const view = new EditorView({
  extensions: [
    createBaseExtensions(label),
    EditorState.readOnly.of(true),
    client ? [lineNumbers(), createPtxHighlighting(client)] : diffHighlighting,
  ],
});

watchEffect(() => replaceText(view, text));
watchEffect(() => selection && selectSpan(view, selection), { flush: 'post' });
onUnmounted(() => {
  view.destroy();
  client?.releaseText();
});
</script>

<template>
  <EditorHost :view="view" />
</template>
