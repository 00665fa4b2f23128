import { defineConfig } from 'tsup';

/** The build that every library shares. */
export default defineConfig({
  entry: ['src/index.ts'],
  format: 'esm',
  target: 'es2025',
  platform: 'neutral',
  clean: true,
  // Inlines numeric constants. The bundler emits them as `var`, which V8 reloads on every use.
  minifySyntax: true,
  // Without `paths`, declarations are checked against the built dependencies, as users get them.
  dts: { compilerOptions: { paths: {} } },
});
