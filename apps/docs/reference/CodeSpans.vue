<!-- Renders text in which backticks delimit code. -->
<script setup lang="ts">
defineProps<{ text: string }>();
</script>

<template>
  <template v-for="(segment, index) in text.split('`')" :key="index">
    <code v-if="index % 2">{{ segment }}</code>
    <template v-else>{{ segment }}</template>
  </template>
</template>
