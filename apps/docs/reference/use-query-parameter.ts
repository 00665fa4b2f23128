import { onMounted, watch, type Ref } from 'vue';

/**
 * Keeps `value` in the URL's query parameter `name`, so that it survives reload and Back and can be
 * shared. `parseValue` returns `undefined` for invalid text, which is then ignored.
 */
export function useQueryParameter(
  name: string,
  value: Ref<string | undefined>,
  parseValue: (text: string) => string | undefined = (text) => text,
): void {
  function updateUrl(): void {
    const url = new URL(location.href);
    if (value.value) url.searchParams.set(name, value.value);
    else url.searchParams.delete(name);
    history.replaceState(history.state, '', url);
  }

  // The page is prerendered without a query, so the value is applied after hydration.
  onMounted(() => {
    const text = new URLSearchParams(location.search).get(name);
    if (text !== null) value.value = parseValue(text) ?? value.value;
    watch(value, updateUrl, { immediate: true });
  });
}
