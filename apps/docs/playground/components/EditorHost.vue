<!-- Mounts an existing editor view, which outlives this component. -->
<script setup lang="ts">
import { EditorView } from '@codemirror/view';
import { onMounted, useTemplateRef } from 'vue';

const { view } = defineProps<{ view: EditorView }>();
const host = useTemplateRef('host');
onMounted(() => {
  host.value!.append(view.dom);
  // A detached element loses its scroll position.
  const { head } = view.state.selection.main;
  if (head > 0) view.dispatch({ effects: EditorView.scrollIntoView(head, { y: 'center' }) });
});
</script>

<template>
  <div ref="host" class="fill" />
</template>
