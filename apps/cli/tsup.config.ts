import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { defineConfig, type Options } from 'tsup';
import { bundles, getBundleName } from './build/bundles.ts';
import { lazyImportsPlugin } from './build/lazy-imports.ts';
import { listLibraryEntries } from './build/libraries.ts';
import { collectLicenses } from './build/licenses.ts';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

/** Excludes the other commands from a bundle, and links it to the launcher's `import-url.js`. */
function createExternalsPlugin(commandNames: readonly string[]): Plugin {
  return {
    name: 'externals',
    setup(build) {
      build.onResolve({ filter: /import-url\.ts$/ }, () => ({
        path: './import-url.js',
        external: true,
      }));
      build.onResolve({ filter: /^\.\/[\w-]+\.ts$/ }, ({ path, importer, kind }) => {
        const isCommand =
          kind === 'dynamic-import' && importer === resolve('src/commands/index.ts');
        return isCommand && !commandNames.includes(basename(path, '.ts'))
          ? { external: true }
          : null;
      });
    },
  };
}

/** Writes the licences of all packages that the builds sharing this plugin have included. */
function createLicensePlugin(outputPath: string): Plugin {
  const sourcePaths: string[] = [];
  return {
    name: 'licenses',
    setup(build) {
      build.onEnd(({ metafile }) => {
        sourcePaths.push(...Object.keys(metafile?.inputs ?? {}));
        writeFileSync(outputPath, collectLicenses(sourcePaths));
      });
    },
  };
}

export default defineConfig(({ outDir = 'dist' }): Options[] => {
  // The builds run concurrently in one directory, so none of them can use `clean`.
  rmSync(outDir, { recursive: true, force: true });
  mkdirSync(outDir, { recursive: true });
  writeFileSync(resolve(outDir, 'package.json'), '{ "type": "commonjs" }\n');
  const licensePlugin = createLicensePlugin(resolve(outDir, 'LICENSES.txt'));
  const commonOptions = { target: 'node26', minify: true, removeNodeProtocol: false };
  // Node accepts saved bytecode for a script, but not for an ES module.
  const scriptOptions: Options = {
    ...commonOptions,
    format: 'cjs',
    outExtension: () => ({ js: '.js' }),
  };
  const commandNames = [...bundles.values()].flat();

  const launcher: Options = {
    ...scriptOptions,
    entry: ['ptxkit', 'worker', 'import-url'].map((name) => `src/launcher/${name}.ts`),
    define: {
      BUNDLE_NAMES: JSON.stringify(
        Object.fromEntries(commandNames.map((name) => [name, getBundleName(name)])),
      ),
    },
  };
  const libraries: Options = {
    ...commonOptions,
    entry: listLibraryEntries(),
    format: 'esm',
    outExtension: () => ({ js: '.mjs' }),
    esbuildPlugins: [licensePlugin],
    esbuildOptions: (options) => void (options.outdir = resolve(outDir, 'libraries')),
  };
  const commandBundles = [...bundles].map(([bundleName, names]): Options => ({
    ...scriptOptions,
    entry: { [`${bundleName}.bundle`]: 'src/bundle.ts' },
    // These bindings are an ES module; requiring one at run time is slow.
    noExternal: [/^gecko-profiler-demangle\/index_bg\.js$/],
    // It is used only with `createRequire`, which also accepts a path.
    define: { 'import.meta.url': '__filename' },
    esbuildPlugins: [createExternalsPlugin(names), lazyImportsPlugin, licensePlugin],
    esbuildOptions: (options) => void (options.supported = { 'dynamic-import': false }),
    async onSuccess() {
      const bundlePath = resolve(outDir, `${bundleName}.bundle.js`);
      execFileSync(process.execPath, ['build/save-bytecode.ts', bundlePath, ...names]);
    },
  }));
  return [launcher, libraries, ...commandBundles];
});
