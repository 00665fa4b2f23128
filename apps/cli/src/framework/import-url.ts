/** In the bundles, `launcher/import-url.ts` replaces this file. */
export function importUrl(url: string): Promise<Record<string, unknown>> {
  return import(/* @vite-ignore */ url);
}
