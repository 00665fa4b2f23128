<script setup lang="ts">
import { listElementTypes } from '@ptx/interpreter';
import { computed } from 'vue';
import { getElementSize } from './elements.ts';
import type { FormParameter } from './form-signature.ts';
import {
  BUFFER_FILLS,
  createDefaultArgument,
  listArgumentKinds,
  type ArgumentForm,
} from './launch-form.ts';
import { useFormFields } from './use-form-fields.ts';

const { parameter } = defineProps<{ parameter: FormParameter }>();
const form = defineModel<ArgumentForm>({ required: true });
const fields = useFormFields(form);

const kind = computed({
  get: () => form.value.kind,
  set: (newKind) => (form.value = createDefaultArgument(parameter, newKind)),
});
const types = computed(() =>
  listElementTypes().filter(
    (type) => kind.value === 'buffer' || getElementSize(type) === parameter.size,
  ),
);
</script>

<template>
  <div class="argument" role="group" :aria-label="parameter.label">
    <span class="name" :title="`.${parameter.type} ${parameter.name}`">
      <code>{{ parameter.label }}</code> <small class="note">.{{ parameter.type }}</small>
    </span>
    <select v-model="kind" class="control" aria-label="Kind">
      <option v-for="name in listArgumentKinds(parameter)" :key="name">{{ name }}</option>
    </select>
    <select v-if="kind !== 'struct'" v-model="fields.type" class="control" aria-label="Type">
      <option v-for="type in types" :key="type">{{ type }}</option>
    </select>
    <template v-if="kind === 'buffer'">
      <input
        v-model="fields.length"
        class="control length"
        aria-label="Length"
        title="Element count"
        inputmode="numeric"
      />
      <select v-model="fields.fill" class="control" aria-label="Content">
        <option v-for="fill in BUFFER_FILLS" :key="fill">{{ fill }}</option>
      </select>
    </template>
    <input
      v-if="kind !== 'buffer' || fields.fill === 'values'"
      v-model="fields.value"
      class="control value"
      aria-label="Value"
      spellcheck="false"
      :placeholder="{ scalar: '', buffer: '1, 2, 3', struct: 's32 2, f32[64] range' }[kind]"
    />
  </div>
</template>

<style scoped>
.argument {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px 6px;
}

.name {
  flex: 0 0 170px;
  overflow: hidden;
  font-size: 13px;
  white-space: nowrap;
  text-overflow: ellipsis;
}

.length {
  width: 76px;
}

.value {
  flex: 1 1 60px;
  width: 60px;
}

@media (max-width: 1100px) {
  .name {
    flex-basis: 100%;
  }
}
</style>
