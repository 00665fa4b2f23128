import { Command, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { commands } from './commands/index.ts';
import { getCommandName } from './framework/command-name.ts';
import type { CommandDefinition } from './framework/definition.ts';
import { describeError, ExitCode } from './framework/errors.ts';
import { writeIfOpen, type Host } from './framework/host.ts';
import type { CommonOptions } from './framework/job.ts';
import { Session } from './framework/session.ts';
import { toTerminalText } from './framework/style.ts';

const EXIT_CODE_HELP = `
Exit status:
  0  success
  1  errors or findings in the PTX, a difference, or an exceeded limit
  2  invalid arguments, or an input that cannot be read`;

/** Runs `ptxkit` with `args` and returns its exit code. */
export async function runCli(args: readonly string[], host: Host): Promise<number> {
  let exitCode: number = ExitCode.ok;
  const program = createProgram(host);
  const requestedName = getCommandName(args);
  try {
    for (const [name, { group, summary, load }] of commands) {
      const command = program
        .command(name)
        .summary(summary)
        .description(summary)
        .helpGroup(`${group}:`);
      // Loading only the requested command keeps start-up short.
      if (name !== requestedName) continue;
      const definition = (await load()).default;
      definition.configure(command);
      addCommonOptions(command, definition).action(async () => {
        exitCode = await executeCommand(definition, command, host);
      });
    }
    program.commandsGroup('Help:').helpCommand(true);
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? ExitCode.ok : ExitCode.usage;
    writeIfOpen(host.stderr, toTerminalText(`ptxkit: ${describeError(error)}\n`));
    return ExitCode.usage;
  }
}

function createProgram(host: Host): Command {
  return new Command('ptxkit')
    .description('Inspect, check, format, rewrite and run NVIDIA PTX.')
    .version(manifest.version)
    .enablePositionalOptions()
    .addHelpText('after', EXIT_CODE_HELP)
    .showHelpAfterError('(add --help for usage)')
    .exitOverride()
    .configureOutput({
      writeOut: (text) => writeIfOpen(host.stdout, text),
      outputError: (text, write) => write(text.replace(/^error:/, 'ptxkit:')),
      writeErr: (text) => writeIfOpen(host.stderr, toTerminalText(text)),
    });
}

function addCommonOptions(command: Command, { isOutputDirectory }: CommandDefinition): Command {
  if (isOutputDirectory) command.option('-o, --output <directory>', 'write files to a directory');
  else command.option('-o, --output <file>', 'write the result to a file');
  return command
    .option('--json', 'print the result as one JSON document')
    .option('--color', 'use colours even if the output is not a terminal')
    .option('--no-color', 'disable colours');
}

async function executeCommand(definition: CommandDefinition, command: Command, host: Host) {
  const options = command.opts<CommonOptions>();
  const output = definition.isOutputDirectory ? undefined : options.output;
  using session = new Session(command.name(), host, { ...options, output });
  await definition.execute(command.processedArgs, options, session);
  await session.commitOutput();
  return session.exitCode;
}
