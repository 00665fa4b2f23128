<script setup lang="ts">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui';
import { onMounted, onUnmounted, ref } from 'vue';
import CodeSpans from '../reference/CodeSpans.vue';
import EditorHost from './components/EditorHost.vue';
import ProblemList from './components/ProblemList.vue';
import SourceToolbar from './components/SourceToolbar.vue';
import FormattedPane from './panes/FormattedPane.vue';
import GraphPane from './panes/GraphPane.vue';
import RunPane from './panes/RunPane.vue';
import TreePane from './panes/TreePane.vue';
import VisitorPane from './panes/VisitorPane.vue';
import './playground.css';
import { PANE_LABELS, workspace } from './workspace.ts';

const { source, visitor, runner, pane, notice, isReady, isViewingLink } = workspace;
const { language } = source;
const isDraggingFile = ref(false);

function handleDragOver(event: DragEvent): void {
  isDraggingFile.value = Boolean(event.dataTransfer?.types.includes('Files'));
  if (isDraggingFile.value) event.preventDefault();
}

function handleDrop(event: DragEvent): void {
  isDraggingFile.value = false;
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  void workspace.readFile(event.dataTransfer.files[0]);
}

const openLocation = () => workspace.openLocation(location.hash);
onMounted(() => {
  void openLocation();
  addEventListener('hashchange', openLocation);
});
onUnmounted(() => removeEventListener('hashchange', openLocation));
</script>

<template>
  <main
    v-if="isReady"
    class="playground"
    :class="{ dragging: isDraggingFile }"
    @dragover="handleDragOver"
    @dragleave="isDraggingFile = false"
    @drop="handleDrop"
  >
    <section class="stack" aria-label="Source">
      <SourceToolbar />
      <p v-if="notice" class="banner" role="alert">
        <span class="grow"><CodeSpans :text="notice" /></span>
        <button aria-label="Dismiss" @click="notice = ''">✕</button>
      </p>
      <p v-else-if="isViewingLink" class="banner info">
        <span class="grow">Opened from a link. Your edits are saved as a separate draft.</span>
        <button class="link" @click="workspace.openLastDraft()">Close the link</button>
      </p>
      <EditorHost :view="source.view" />
      <ProblemList :source="source" />
    </section>

    <TabsRoot v-model="pane" as="section" class="stack" aria-label="Views">
      <TabsList class="bar tabs">
        <TabsTrigger v-for="(label, id) in PANE_LABELS" :key="id" :value="id">{{
          label
        }}</TabsTrigger>
      </TabsList>
      <TabsContent :key="pane" :value="pane" class="fill stack" tabindex="-1">
        <p v-if="language !== 'ptx'" class="note message">
          The editor contains source code, and the PTX in its inline asm statements is checked. This
          tab needs a PTX module, such as the output of <code>nvcc -ptx</code>.
        </p>
        <TreePane v-else-if="pane === 'tree'" :source="source" />
        <FormattedPane v-else-if="pane === 'formatted'" :source="source" />
        <GraphPane v-else-if="pane === 'graph'" :source="source" />
        <RunPane v-else-if="pane === 'run'" :source="source" :runner="runner" />
        <VisitorPane
          v-else
          :source="source"
          :visitor="visitor"
          @pick-example="workspace.openVisitorExample($event)"
        />
      </TabsContent>
    </TabsRoot>
  </main>
</template>
