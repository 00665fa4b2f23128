import type { Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

/** The decompressors build their tables when evaluated, which would delay every run on plain PTX. */
const LAZY_EXPORTS: Readonly<Record<string, readonly string[]>> = {
  'fflate/browser': ['Gunzip', 'unzipSync'],
  'crc-32': ['buf'],
  fzstd: ['decompress'],
  lz4js: ['decompressBlock'],
};
const NAMESPACE = 'lazy';

/** Defers the evaluation of each package in `LAZY_EXPORTS` until one of its exports is read. */
export const lazyImportsPlugin: Plugin = {
  name: 'lazy-imports',
  setup(build) {
    const filter = new RegExp(`^(${Object.keys(LAZY_EXPORTS).join('|')})$`);
    build.onResolve({ filter, namespace: 'file' }, ({ path, resolveDir }) => ({
      path,
      namespace: NAMESPACE,
      pluginData: resolveDir,
    }));
    build.onLoad({ filter, namespace: NAMESPACE }, ({ path, pluginData }) => {
      const getters = LAZY_EXPORTS[path]!.map(
        (name) => `get ${name}() { return require('${path}').${name}; }`,
      );
      return { contents: `module.exports = { ${getters.join(', ')} };`, resolveDir: pluginData };
    });
  },
};
