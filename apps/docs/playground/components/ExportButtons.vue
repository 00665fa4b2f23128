<script setup lang="ts">
import { ref } from 'vue';

const FEEDBACK_DURATION_MS = 1500;

const { fileName, getText } = defineProps<{
  fileName: string;
  getText: () => string | Promise<string>;
  isDownloadOnly?: boolean;
}>();
const isCopied = ref(false);

async function copyText(): Promise<void> {
  await navigator.clipboard.writeText(await getText());
  isCopied.value = true;
  setTimeout(() => (isCopied.value = false), FEEDBACK_DURATION_MS);
}

async function downloadText(): Promise<void> {
  const href = URL.createObjectURL(
    new Blob([await getText()], { type: 'application/octet-stream' }),
  );
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const handleCopy = () => copyText().catch(reportError);
const handleDownload = () => downloadText().catch(reportError);
</script>

<template>
  <button v-if="!isDownloadOnly" class="control" :title="`Copy ${fileName}`" @click="handleCopy">
    {{ isCopied ? 'Copied' : 'Copy' }}
  </button>
  <button class="control" :title="`Download ${fileName}`" @click="handleDownload">Download</button>
</template>
