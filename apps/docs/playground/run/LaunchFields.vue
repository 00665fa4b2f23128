<script setup lang="ts">
import ArgumentFields from './ArgumentFields.vue';
import type { FormSignature } from './form-signature.ts';
import type { LaunchForm } from './launch-form.ts';
import { useFormFields } from './use-form-fields.ts';

defineProps<{ signature: FormSignature }>();
const form = defineModel<LaunchForm>({ required: true });
const fields = useFormFields(form);
</script>

<template>
  <div class="launch stack">
    <div class="shape note">
      <label>Grid <input v-model="fields.grid" class="control" title="x, y, z" /></label>
      <label>Block <input v-model="fields.block" class="control" title="x, y, z" /></label>
      <label
        >Cluster
        <input v-model="fields.cluster" class="control" title="x, y, z" placeholder="default"
      /></label>
      <label>
        Shared bytes
        <input
          v-model="fields.sharedBytes"
          class="control"
          title="Dynamic shared memory"
          inputmode="numeric"
        />
      </label>
      <label title="Detect data races and uninitialized reads">
        <input v-model="fields.sanitize" type="checkbox" /> Sanitize
      </label>
    </div>
    <ArgumentFields
      v-for="(parameter, index) in signature.parameters"
      :key="index"
      :parameter="parameter"
      :model-value="form.arguments[index]!"
      @update:model-value="fields.arguments = form.arguments.with(index, $event)"
    />
  </div>
</template>

<style scoped>
.launch {
  gap: 6px;
  padding: 10px 12px;
  border-bottom: 1px solid var(--vp-c-divider);
}

.shape {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px 10px;
  margin-bottom: 4px;
}

.shape .control {
  width: 66px;
  margin-left: 2px;
}
</style>
