import { defineConfig } from 'tsup';
import { writeDiagnosticPages } from '../language-server/write-diagnostic-pages.ts';

export default defineConfig({
  entry: { extension: 'src/extension.ts', server: '../language-server/src/ptx-language-server.ts' },
  format: 'cjs',
  // VS Code runs extensions on the Node.js of its Electron.
  target: 'node24',
  clean: true,
  // The bundle is also the entry point of the worker thread.
  splitting: false,
  shims: true,
  onSuccess: async () => writeDiagnosticPages('../../docs', 'dist/diagnostics'),
  external: ['vscode'],
});
