import { defineConfig } from 'tsup';
import { writeDiagnosticPages } from './write-diagnostic-pages.ts';

export default defineConfig({
  entry: ['src/ptx-language-server.ts'],
  format: 'esm',
  target: 'node26',
  clean: true,
  // The bundle is also the entry point of the worker thread.
  splitting: false,
  shims: true,
  onSuccess: async () => writeDiagnosticPages('../../docs', 'dist/diagnostics'),
  removeNodeProtocol: false,
});
