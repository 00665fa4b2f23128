import { defineConfig, type Options } from 'tsup';
import libraryConfig from '../../tsup.library.ts';

const { dts, ...options } = libraryConfig as Options;

export default defineConfig({
  ...options,
  // The declarations mention `Float16Array`, which a user's `lib` setting may not include.
  dts: { ...(dts as object), banner: '/// <reference lib="esnext.float16" />' },
});
