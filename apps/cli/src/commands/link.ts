import { print } from '@ptx/printer';
import { linkModules, RewriteError } from '@ptx/rewrite';
import { defineCommand, ExitCode, readInputs, UsageError } from '../framework/index.ts';
import type { Input, Session } from '../framework/index.ts';
import { parseInputs } from '../framework/parse-inputs.ts';

interface Options {
  readonly target?: string;
}

/** Each input is parsed and then cloned. */
const HEAP_USAGE = { factor: 3 };

export default defineCommand<[string[]], Options>({
  configure: (command) =>
    command
      .argument('<input...>', 'PTX files, binaries, directories, globs, or - for standard input')
      .option('-t, --target <sm>', 'of the modules in binaries, link only those for this target'),

  async run([paths], { json, target }, session) {
    const inputs = await selectInputs(paths, target, session);
    const names = inputs.map(({ name }) => name);
    const { modules, errors } = parseInputs(inputs, HEAP_USAGE, session);
    let text: string | undefined;
    try {
      if (errors.length === 0) text = print(linkModules(modules, { names }));
    } catch (error) {
      if (!(error instanceof RewriteError)) throw error;
      errors.push({ message: error.message });
      session.setExitCode(ExitCode.findings);
      session.printError(`${session.errorColors.red('error:')} ${error.message}\n`);
      const targets = listEmbeddedTargets(inputs);
      if (targets.length > 1) {
        const hint = `the binaries have modules for ${targets.join(', ')}; select one with --target`;
        session.printError(`${session.errorColors.cyan('note:')} ${hint}\n`);
      }
    }
    if (json) session.printJson({ modules: names, text, errors });
    else if (text === undefined) session.discardOutput();
    else session.printPtx(text);
  },
});

async function selectInputs(
  paths: readonly string[],
  target: string | undefined,
  session: Session,
) {
  const inputsByName = new Map<string, Input>();
  for (const path of paths) {
    const inputs = await readInputs(path, session);
    const targets = listEmbeddedTargets(inputs);
    if (target !== undefined && targets.length > 0 && !targets.includes(target)) {
      throw new UsageError(
        `${path} has no module for --target ${target}, only for ${targets.join(', ')}`,
      );
    }
    for (const input of inputs) {
      if (target === undefined || (input.embeddedTarget ?? target) === target)
        inputsByName.set(input.name, input);
    }
  }
  return [...inputsByName.values()];
}

function listEmbeddedTargets(inputs: readonly Input[]): string[] {
  return [...new Set(inputs.flatMap(({ embeddedTarget }) => embeddedTarget ?? []))];
}
