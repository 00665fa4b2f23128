import { build, type Module } from '@ptx/ast';
import type { Layout } from './layout.ts';
import type { PrintOptions } from './options.ts';

/** A layout that reads the source of its module. */
export type SourceLayoutClass = new (module: Module, options: PrintOptions) => Layout;

const retainedLayouts = /* @__PURE__ */ new Map<SourceLayoutClass, Layout>();

/**
 * Retains one empty instance of `LayoutClass`. If a major collection finds none alive, V8 discards
 * the hidden class and all optimized code that depends on it, and the next call is several times slower.
 */
export function retainLayoutClass(LayoutClass: SourceLayoutClass): void {
  if (retainedLayouts.has(LayoutClass)) return;
  retainedLayouts.set(LayoutClass, new LayoutClass(build.module([]), {}));
}
