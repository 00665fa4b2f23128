<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import FunctionPicker from '../components/FunctionPicker.vue';
import type { SourceEditor } from '../editor/source-editor.ts';
import type { KernelRunner } from '../run/kernel-runner.ts';
import type { FormSignature } from '../run/form-signature.ts';
import { completeLaunchForm } from '../run/launch-form.ts';
import LaunchFields from '../run/LaunchFields.vue';
import LaunchResults from '../run/LaunchResults.vue';
import { createTaskScheduler } from '../task-scheduler.ts';
import { useFunctions } from '../use-functions.ts';

const { source, runner } = defineProps<{ source: SourceEditor; runner: KernelRunner }>();
const { functions, functionAtCursor } = useFunctions(source);
const signature = shallowRef<FormSignature>();

const kernels = computed(() => functions.value?.filter(({ isKernel }) => isKernel));
const isBusy = computed(() => ['running', 'comparing'].includes(runner.status.value));
const form = computed(() => {
  const savedForm = runner.launches.value.find(({ kernel }) => kernel === signature.value?.name);
  return signature.value && completeLaunchForm(signature.value, savedForm);
});

/** Outside a kernel, as after a jump to a finding in a callee, the selection does not change. */
async function fetchSignature(): Promise<void> {
  const previousName = signature.value?.name ?? runner.report.value?.kernel;
  const kernel = functionAtCursor.value?.isKernel
    ? functionAtCursor.value
    : (kernels.value?.find(({ name }) => name === previousName) ?? kernels.value?.[0]);
  signature.value =
    kernel && (await source.sendRequest((session) => session.getFormSignature(kernel.name)));
}

async function startLaunch(): Promise<void> {
  // The parameters may have been edited since the last refresh.
  await fetchSignature();
  if (form.value) await runner.startLaunch(form.value, signature.value!);
}

watch([functions, functionAtCursor], createTaskScheduler(fetchSignature));
</script>

<template>
  <p v-if="kernels?.length === 0" class="note message">
    The module has no kernel (<code>.entry</code>).
  </p>
  <template v-else-if="kernels && signature && form">
    <div class="bar">
      <FunctionPicker
        label="Kernel"
        :source="source"
        :functions="kernels"
        :selected-name="signature.name"
      />
      <button class="control" :disabled="!isBusy" @click="runner.stopLaunch()">Stop</button>
      <button class="control primary" @click="startLaunch">Run</button>
    </div>
    <div class="fill scroller">
      <LaunchFields
        :model-value="form"
        :signature="signature"
        @update:model-value="runner.saveLaunch($event)"
        @keydown.enter="startLaunch"
      />
      <LaunchResults :source="source" :runner="runner" />
    </div>
  </template>
</template>

<style scoped>
.scroller {
  overflow: auto;
}
</style>
