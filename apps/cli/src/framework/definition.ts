import type { Command } from 'commander';
import type { CommonOptions, FileOptions, FileProcessor } from './job.ts';
import type { Session } from './session.ts';

/** The default export of a file in `commands/`. */
export interface CommandDefinition {
  /** If true, `--output` names a directory that the command fills, and it reports on stdout. */
  readonly isOutputDirectory?: boolean;
  configure(command: Command): void;
  execute(args: readonly unknown[], options: CommonOptions, session: Session): Promise<void>;
  /** Creates the function that processes one file. Called once in each worker thread. */
  createProcessor?(options: FileOptions): Promise<FileProcessor>;
}

/** Defines a command that reads its own inputs. `args` contains the positional arguments. */
export function defineCommand<Args extends readonly unknown[], Options = object>(command: {
  configure(command: Command): void;
  run(args: Args, options: Options & CommonOptions, session: Session): void | Promise<void>;
}): CommandDefinition {
  return {
    configure: command.configure,
    execute: async (args, options, session) =>
      command.run(args as Args, options as Options & CommonOptions, session),
  };
}
