<!-- A button that opens a list. Arrow keys only move the highlight; Enter or a click picks. -->
<script setup lang="ts">
import {
  ListboxContent,
  ListboxFilter,
  ListboxItem,
  ListboxRoot,
  PopoverContent,
  PopoverPortal,
  PopoverRoot,
  PopoverTrigger,
} from 'reka-ui';
import { computed, ref, watch } from 'vue';

const MAX_VISIBLE_ITEMS = 200;

const {
  items,
  selectedIndex = -1,
  emptyText = 'No matches.',
} = defineProps<{
  label: string;
  /** The search matches `title`, `detail` and `keywords`, which is not displayed. */
  items: readonly { title: string; detail?: string; keywords?: string }[];
  selectedIndex?: number;
  /** Displays the selected title on the button instead of `label`, and adds a search field. */
  showsSelection?: boolean;
  emptyText?: string;
}>();
const emit = defineEmits<{ pick: [index: number]; open: [] }>();

const isOpen = ref(false);
const query = ref('');

const matches = computed(() => {
  const terms = query.value.toLowerCase().split(/\s+/);
  return items.flatMap(({ title, detail = '', keywords = '' }, index) => {
    const text = `${title} ${detail} ${keywords}`.toLowerCase();
    return terms.every((term) => text.includes(term)) ? { title, detail, index } : [];
  });
});

function closeMenu(): void {
  isOpen.value = false;
}

function pickItem(index: number): void {
  closeMenu();
  emit('pick', index);
}

watch(isOpen, () => {
  if (!isOpen.value) return;
  query.value = '';
  emit('open');
});
</script>

<template>
  <PopoverRoot v-model:open="isOpen">
    <PopoverTrigger
      class="control picker-trigger"
      :class="{ grow: showsSelection }"
      :aria-label="label"
      :title="showsSelection ? items[selectedIndex]?.title : undefined"
      @keydown.down.prevent="isOpen = true"
    >
      <span>{{ (showsSelection && items[selectedIndex]?.title) || label }}</span>
    </PopoverTrigger>
    <PopoverPortal>
      <PopoverContent class="picker-menu" align="start" :side-offset="4" :collision-padding="8">
        <ListboxRoot :model-value="selectedIndex" highlight-on-hover>
          <ListboxFilter
            v-if="showsSelection"
            v-model="query"
            class="control"
            placeholder="Search"
            :aria-label="`Search ${label}`"
          />
          <ListboxContent :aria-label="label">
            <ListboxItem
              v-for="{ title, detail, index } in matches.slice(0, MAX_VISIBLE_ITEMS)"
              :key="index"
              :value="index"
              @select="pickItem(index)"
            >
              {{ title }} <small>{{ detail }}</small>
            </ListboxItem>
          </ListboxContent>
        </ListboxRoot>
        <p v-if="matches.length === 0">{{ emptyText }}</p>
        <p v-else-if="matches.length > MAX_VISIBLE_ITEMS">
          Showing {{ MAX_VISIBLE_ITEMS }} of {{ matches.length }}.
        </p>
        <slot name="footer" :close-menu="closeMenu" />
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style>
.picker-trigger {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 6px;

  span {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  &::after {
    content: '▾';
    color: var(--vp-c-text-2);
  }
}

.picker-menu {
  z-index: 40;
  min-width: max(220px, var(--reka-popover-trigger-width));
  max-width: min(640px, 100vw - 16px);
  padding: 6px;
  border: 1px solid var(--vp-c-divider);
  border-radius: 8px;
  background: var(--vp-c-bg-elv);
  box-shadow: var(--vp-shadow-3);
  font-size: 13px;
  line-height: 20px;

  .control {
    width: 100%;
    margin-block: 2px 4px;
  }

  [role='listbox'] {
    max-height: min(480px, var(--reka-popover-content-available-height) - 90px);
    overflow: auto;
    outline: none;
  }

  [role='option'] {
    padding: 4px 8px 4px 24px;
    border-radius: 4px;
    outline: none;
    overflow-wrap: anywhere;
    cursor: pointer;

    &[data-highlighted] {
      background: var(--vp-c-brand-soft);
    }

    &[aria-selected='true']::before {
      content: '✓' / '';
      float: left;
      margin-left: -18px;
      color: var(--vp-c-brand-1);
    }
  }

  small,
  p {
    color: var(--vp-c-text-2);
  }

  p {
    padding: 4px 8px;
  }
}
</style>
