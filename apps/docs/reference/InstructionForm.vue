<script setup lang="ts">
import {
  expandAvailability,
  formatAvailability,
  getLaterVersion,
  isAvailable,
} from '@ptx/isa-table';
import type { Availability, FormInfo } from '@ptx/isa-table';
import { computed } from 'vue';
import CodeSpans from './CodeSpans.vue';
import { formatRemoval, isFeatureAvailable } from './platform.ts';

const ROLE_NOTES: Record<string, string> = { write: '; written', readwrite: '; read and written' };

const { form } = defineProps<{ form: FormInfo }>();

const createLine = (text: string) => ({ text, isUnavailable: false });

/** Whether every platform that supports the form also meets `requirement`. */
function isImpliedByForm(requirement: Availability): boolean {
  return expandAvailability(form).every(({ version, targets }) =>
    targets.length === 0
      ? requirement.targets.length === 0 && isAvailable(requirement, { version })
      : targets.every((target) => isAvailable(requirement, { version, target })),
  );
}

const sections = computed(() =>
  Object.entries({
    Modifiers: form.slots.map(({ name, values }) =>
      createLine(`\`.${name}\` ${values.map((value) => `.${value}`).join(' ')}`),
    ),
    Operands: form.operands.map(({ name, role, takes, optional }) =>
      createLine(`\`${name}\` ${optional ? 'optional: ' : ''}${takes}${ROLE_NOTES[role] ?? ''}`),
    ),
    Rules: form.constraints.map(createLine),
    Requires: form.requirements
      .filter((requirement) => !isImpliedByForm(requirement))
      .map(({ feature, version, targets }) => {
        const requirement = { version: getLaterVersion(form.version, version), targets };
        const text = `${feature}: ${formatAvailability(requirement)}`;
        return { text, isUnavailable: !isFeatureAvailable(requirement) };
      }),
    Deprecations: form.retirements.map((removal) =>
      createLine(`${removal.feature}: ${formatRemoval(removal)}`),
    ),
    Effects: form.effects.map(createLine),
  }).filter(([, lines]) => lines.length > 0),
);
</script>

<template>
  <details class="form">
    <summary>
      <span class="requirement">{{ formatAvailability(form) }}</span>
      <span class="syntax">{{ form.syntax }}</span>
    </summary>
    <dl>
      <template v-for="[title, lines] in sections" :key="title">
        <dt>{{ title }}</dt>
        <dd>
          <component
            :is="isUnavailable ? 's' : 'div'"
            v-for="{ text, isUnavailable } in lines"
            :key="text"
          >
            <CodeSpans :text="text" />
          </component>
        </dd>
      </template>
      <dt>Manual</dt>
      <dd><a :href="form.url" target="_blank" rel="noreferrer">NVIDIA's PTX ISA</a></dd>
    </dl>
  </details>
</template>

<style scoped>
.form {
  margin: 8px 0;
  border: 1px solid var(--vp-c-divider);
  border-radius: 8px;
  font-size: 14px;
  overflow: hidden;
  overflow-wrap: anywhere;
}

.form summary {
  margin: 0;
  padding: 8px 12px;
  background: var(--vp-c-bg-soft);
  cursor: pointer;
}

.syntax {
  font-family: var(--vp-font-family-mono);
  font-size: 13px;
}

.requirement {
  float: right;
  margin-left: 12px;
  color: var(--vp-c-text-2);
  font-size: 12px;
}

dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 6px 16px;
  margin: 12px;
}

dt,
s {
  display: block;
  color: var(--vp-c-text-2);
}

dd {
  margin: 0;
}

@media (max-width: 640px) {
  .requirement {
    float: none;
    margin: 0;
  }

  .syntax,
  dl {
    display: block;
  }

  dt {
    margin-top: 8px;
  }
}
</style>
