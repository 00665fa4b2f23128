<script setup lang="ts">
import { computed, shallowRef, useTemplateRef } from 'vue';
import { hostLanguages } from '../editor/host-languages.ts';
import { sourceExamples } from '../examples.ts';
import { listDraftKeys, type DraftKey } from '../storage/drafts.ts';
import { workspace } from '../workspace.ts';
import ExportButtons from './ExportButtons.vue';
import PickerMenu from './PickerMenu.vue';

const { openFile, source, autosave } = workspace;
const { language } = source;
const fileInput = useTemplateRef('fileInput');
const draftKeys = shallowRef<DraftKey[]>([]);

const draftItems = computed(() =>
  draftKeys.value.map(([savedAt, title]) => ({
    title,
    detail: new Date(savedAt).toLocaleString(),
  })),
);
const currentDraftIndex = computed(() =>
  draftKeys.value.findIndex((key) => String(key) === String(autosave.draftKey)),
);

function loadDraftKeys(): void {
  autosave.flushChanges();
  listDraftKeys().then((keys) => (draftKeys.value = keys), reportError);
}

function openSelectedFile(): void {
  void workspace.readFile(fileInput.value!.files?.[0]);
  fileInput.value!.value = '';
}
</script>

<template>
  <div class="bar">
    <PickerMenu
      label="Examples"
      :items="sourceExamples"
      @pick="workspace.openExample(sourceExamples[$event]!)"
    />
    <PickerMenu
      label="Recent"
      :items="draftItems"
      :selected-index="currentDraftIndex"
      empty-text="Your edits are saved here."
      @open="loadDraftKeys"
      @pick="workspace.openDraft(draftKeys[$event]!)"
    >
      <template v-if="currentDraftIndex >= 0" #footer="{ closeMenu }">
        <button class="control" @click="(closeMenu(), workspace.deleteDraft())">
          Delete the open draft
        </button>
      </template>
    </PickerMenu>
    <button class="control" title="Or drop a file here" @click="fileInput!.click()">Open…</button>
    <input ref="fileInput" type="file" hidden @change="openSelectedFile" />
    <span class="grow" />
    <ExportButtons
      :file-name="language === 'ptx' ? 'module.ptx' : hostLanguages[language].fileName"
      :get-text="() => source.text.value.toString()"
      is-download-only
    />
    <button class="control" @click="workspace.shareLink()">Share</button>
  </div>
  <div v-if="openFile" class="bar">
    <span class="note"
      >Module {{ openFile.moduleIndex + 1 }} of {{ openFile.moduleTitles.length }}</span
    >
    <PickerMenu
      label="Modules"
      :items="openFile.moduleTitles.map((title) => ({ title }))"
      :selected-index="openFile.moduleIndex"
      shows-selection
      @pick="workspace.openModule($event)"
    />
  </div>
</template>
