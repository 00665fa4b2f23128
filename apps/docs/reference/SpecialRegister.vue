<script setup lang="ts">
import { formatAvailability, lookupSpecialRegister } from '@ptx/isa-table';
import CodeSpans from './CodeSpans.vue';
import { explainRequirement, isFeatureAvailable } from './platform.ts';

const { name } = defineProps<{ name: string }>();
const register = lookupSpecialRegister(name)!;
const requirement = formatAvailability(register);
</script>

<template>
  <p>
    <code>{{ register.vector ? `.v${register.vector}` : '' }}.{{ register.dataType }}</code>
    <template v-if="!isFeatureAvailable(register)">
      Not available with this target and version.
      <CodeSpans :text="explainRequirement([register])" />
    </template>
    <template v-else-if="requirement"> Since {{ requirement }}.</template>
    {{ ' ' }}<a :href="register.url" target="_blank" rel="noreferrer">NVIDIA's PTX ISA</a>
  </p>
</template>

<style scoped>
p {
  margin-top: -12px;
  color: var(--vp-c-text-2);
  font-size: 14px;
}
</style>
