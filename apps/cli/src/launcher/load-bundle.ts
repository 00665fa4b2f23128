import { existsSync, readFileSync } from 'node:fs';
import { createRequire, enableCompileCache } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';
import type * as Bundle from '../bundle.ts';

/** Maps each command name to the name of its bundle. Defined by the build. */
declare const BUNDLE_NAMES: Readonly<Record<string, string>>;

/**
 * Loads the bundle that contains `commandName`, using the bytecode that the build saved. Unlike
 * `enableCompileCache`, that covers lazily compiled functions, which dominate a short run.
 */
export function loadBundle(directory: string, commandName = ''): typeof Bundle {
  const bundleName = Object.hasOwn(BUNDLE_NAMES, commandName) ? BUNDLE_NAMES[commandName] : 'fmt';
  const path = join(directory, `${bundleName}.bundle.js`);
  const bytecodePath = getBytecodePath(path);
  if (existsSync(bytecodePath)) return evaluateBundle(path, readFileSync(bytecodePath)).bundle;
  enableCompileCache();
  return createRequire(path)(path);
}

/** Bytecode is specific to one build of Node. */
export function getBytecodePath(bundlePath: string): string {
  return bundlePath.replace(
    /js$/,
    `${process.platform}-${process.arch}-${process.version}.bytecode`,
  );
}

export function evaluateBundle(filename: string, cachedData?: Buffer) {
  const source = `(function (module, require, __filename) {${readFileSync(filename, 'utf8')}\n})`;
  const script = new Script(source, { filename, cachedData });
  const module = { exports: {} };
  script.runInThisContext()(module, createRequire(filename), filename);
  return { bundle: module.exports as typeof Bundle, script };
}
