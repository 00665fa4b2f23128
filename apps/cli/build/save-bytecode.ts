// Usage: node save-bytecode.ts BUNDLE_PATH COMMAND_NAME...
// V8 compiles a function at its first call, so the commands run before the bytecode is saved.
import { writeFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { evaluateBundle, getBytecodePath } from '../src/launcher/load-bundle.ts';

const SAMPLE_PATH = '../../examples/ptx/kernels.ptx';
/** Together these cover calls, textures, line information and debug information. */
const INPUT_PATHS = [
  SAMPLE_PATH,
  ...['calls.debug', 'memory.lineinfo', 'textures.release', 'declarations.written'].map(
    (name) => `../../fixtures/ptx/${name}.ptx`,
  ),
];

/** The arguments of the commands that require more than input paths. */
const COMMAND_ARGUMENTS: Readonly<Record<string, readonly string[]>> = {
  diff: [SAMPLE_PATH, SAMPLE_PATH],
  explain: ['ld.global.f32'],
  extract: ['--kernel', 'blur', SAMPLE_PATH],
  link: [SAMPLE_PATH],
  query: ['ld', ...INPUT_PATHS],
  retarget: ['--target', 'sm_90', SAMPLE_PATH],
  run: [SAMPLE_PATH, '--kernel', 'blur', '--block', '128', 'range:f32:128', 'zeros:f32:128', '128'],
  transform: ['--pass', 'inline-calls', '--pass', 'eliminate-dead-code', ...INPUT_PATHS],
  unpack: ['../../fixtures/binaries'],
};

const [bundlePath, ...commandNames] = process.argv.slice(2);
const { bundle, script } = evaluateBundle(bundlePath!);
const nullStream = { isTerminal: false, write() {} };
const host = { ...bundle.createProcessHost(), stdout: nullStream, stderr: nullStream };
// A function compiled by Sparkplug here would be compiled by it at its first call in every run.
setFlagsFromString('--no-sparkplug');
for (const name of commandNames) {
  await bundle.runCli([name, ...(COMMAND_ARGUMENTS[name] ?? INPUT_PATHS)], host);
}
// V8 rejects bytecode that was saved under different flags.
setFlagsFromString('--sparkplug');
writeFileSync(getBytecodePath(bundlePath!), script.createCachedData());
