import { PtxRuntimeError } from '@ptx/interpreter';
import { Option } from 'commander';
import {
  appendValue,
  defineCommand,
  parseNonNegativeInteger,
  parsePositiveInteger,
  UsageError,
  type Session,
} from '../framework/index.ts';
import { ARGUMENT_HELP, parseArgument } from '../launch/argument-syntax.ts';
import { compareKernels } from '../launch/compare-kernels.ts';
import { readLaunchFile, type LaunchDescription } from '../launch/launch-file.ts';
import {
  createLaunchOptions,
  parseDimensions,
  parseTolerance,
  rewordOptionError,
  type RunOptions,
} from '../launch/launch-options.ts';
import { InvalidModuleError, loadKernel, type LoadedKernel } from '../launch/load-kernel.ts';
import { reportFailure } from '../launch/output.ts';
import { runKernel } from '../launch/run-kernel.ts';

export default defineCommand<[string, string[]], RunOptions>({
  configure: (command) =>
    command
      .argument('<input>', 'a file, a binary, or - for standard input')
      .argument('[arguments...]', "the kernel's arguments; see below")
      .option('-k, --kernel <name>', 'the PTX, C++ or Rust name; optional if there is one kernel')
      .option('-g, --grid <x[,y[,z]]>', 'the number of blocks (default: 1)', parseDimensions)
      .option(
        '-b, --block <x[,y[,z]]>',
        'the threads of a block (default: .reqntid, or 1)',
        parseDimensions,
      )
      .option('--cluster <x[,y[,z]]>', 'the blocks of a cluster', parseDimensions)
      .option(
        '--shared-bytes <count>',
        'the size of dynamic shared memory',
        parseNonNegativeInteger,
      )
      .option(
        '--set <name=argument>',
        'write a module variable first; may be repeated',
        appendValue,
      )
      .option('--launch <file>', 'read the launch from a JSON file; other options override it')
      .option('--seed <integer>', 'the seed of random buffers', parseNonNegativeInteger, 1)
      .option('--save <directory>', 'write each changed buffer to argument-N.npy')
      .option('--profile', 'list how often each instruction was executed')
      .addOption(
        new Option(
          '--compare <other>',
          'run another module too, and show the differences',
        ).conflicts(['save', 'profile']),
      )
      .option(
        '--tolerance <number>',
        'floats match within tolerance * (1 + |expected|)',
        parseTolerance,
      )
      .option('--no-sanitize', 'skip the race and initialization checks')
      .option(
        '--instruction-limit <count>',
        'stop if no block finishes within this many',
        parsePositiveInteger,
      )
      .option(
        '--stack-bytes <count>',
        'the stack of each thread, for recursion',
        parseNonNegativeInteger,
      )
      .addHelpText('after', ARGUMENT_HELP),

  async run([path, argumentTexts], options, session) {
    const launch = describeLaunch(argumentTexts, options, session);
    let kernel: LoadedKernel | undefined;
    try {
      kernel = await loadKernel(path, launch.kernel, launch.variables, session);
      const launchOptions = { ...options, ...createLaunchOptions(launch, kernel) };
      if (options.compare === undefined)
        await runKernel(kernel, launch, launchOptions, options, session);
      else
        compareKernels(
          kernel,
          await loadKernel(options.compare, kernel.name, launch.variables, session),
          launch,
          launchOptions,
          options,
          session,
        );
    } catch (error) {
      if (error instanceof InvalidModuleError)
        reportFailure(error.input, error.moduleDiagnostics, options, session);
      else if (error instanceof PtxRuntimeError)
        reportFailure(kernel!.input, error.diagnostics, options, session);
      else throw rewordOptionError(error);
    }
  },
});

function describeLaunch(
  argumentTexts: readonly string[],
  options: RunOptions,
  session: Session,
): LaunchDescription {
  const file =
    options.launch === undefined
      ? undefined
      : readLaunchFile(options.launch, options.seed, session);
  const parseAt = (text: string, index: number) =>
    parseArgument(text, { session, seed: options.seed + index });
  const variables = (options.set ?? []).map((assignment, index) => {
    const separator = assignment.indexOf('=');
    if (separator <= 0)
      throw new UsageError(`--set must be NAME=ARGUMENT, received '${assignment}'`);
    return [
      assignment.slice(0, separator),
      parseAt(assignment.slice(separator + 1), argumentTexts.length + index),
    ] as const;
  });
  return {
    ...file,
    ...options,
    arguments: argumentTexts.length === 0 && file ? file.arguments : argumentTexts.map(parseAt),
    variables: new Map([...(file?.variables ?? []), ...variables]),
  };
}
