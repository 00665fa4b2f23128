import type { Module } from '@ptx/ast';
import { parse } from '@ptx/parser';
import { print } from '@ptx/printer';
import { applyPasses, dropUnused, eliminateDeadCode, inlineCalls } from '@ptx/rewrite';
import { normalize, stripDebug, type Pass } from '@ptx/rewrite';
import { appendValue, defineRewriteCommand, describeError } from '../framework/index.ts';
import { importUserModule, InputError, UsageError } from '../framework/index.ts';

interface Options {
  readonly pass: readonly string[];
}

interface LoadedPass {
  readonly name: string;
  readonly run: (module: Module) => Module;
}

const BUILTIN_PASSES = new Map<string, LoadedPass['run']>([
  ['inline-calls', inlineCalls],
  ['eliminate-dead-code', eliminateDeadCode],
  ['drop-unused', dropUnused],
  ['strip-debug', stripDebug],
  ['normalize', normalize],
]);

const formatBuiltinNames = (): string => [...BUILTIN_PASSES.keys()].join(', ');

/** Accepts the name of the exported function too: `inlineCalls` for `inline-calls`. */
function findBuiltinPass(name: string): LoadedPass['run'] | undefined {
  return BUILTIN_PASSES.get(name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`));
}

export default defineRewriteCommand<Options, readonly LoadedPass[]>({
  configure: (command) =>
    command.requiredOption(
      '-p, --pass <file|name>',
      `a file whose default export is a pass, or one of ${formatBuiltinNames()}; may be repeated`,
      appendValue,
    ),

  // The input, the result of the previous pass and that of the current one are live together.
  getHeapUsage: () => ({ factor: 4 }),

  async prepare({ pass: names }) {
    const passes: LoadedPass[] = [];
    for (const name of names)
      passes.push({ name, run: findBuiltinPass(name) ?? (await loadPass(name)) });
    return passes;
  },

  selectFiles(files, { pass: names }, _passes, session) {
    for (const name of names) if (!findBuiltinPass(name)) session.registerInput(name);
    return files;
  },

  rewrite: ({ text }, _options, passes) => print(passes.reduce(runPass, parse(text))),
});

async function loadPass(path: string): Promise<LoadedPass['run']> {
  if (!/[./\\]/.test(path)) {
    throw new UsageError(
      `--pass must be a file or one of ${formatBuiltinNames()}, received '${path}'`,
    );
  }
  const { default: pass } = await importUserModule(path);
  if (typeof pass === 'function' || (typeof pass === 'object' && pass !== null)) {
    return (module) => applyPasses(module, [pass as Pass]);
  }
  throw new UsageError(
    `the default export of ${path} must be a function or a visitor, received ${String(pass)}`,
  );
}

function runPass(module: Module, { name, run }: LoadedPass): Module {
  try {
    return run(module);
  } catch (error) {
    throw new InputError(`${name}: ${describeError(error)}`, { cause: error });
  }
}
