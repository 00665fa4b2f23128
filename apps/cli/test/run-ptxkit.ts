import { ClosedPipeError } from '../src/framework/errors.ts';
import { runCli } from '../src/main.ts';

interface ProcessOptions {
  stdin?: string | Uint8Array;
  /** Whether both output streams are terminals. */
  isTerminal?: boolean;
  /** If true, writing to standard output fails as it does on a closed pipe. */
  isStdoutClosed?: boolean;
  env?: Record<string, string>;
}

/** Runs `ptxkit` from source, in this process. */
export async function runPtxkit(
  args: string[],
  { stdin = '', isTerminal = false, isStdoutClosed = false, env = {} }: ProcessOptions = {},
) {
  const result = { status: 0, stdout: '', stderr: '' };
  result.status = await runCli(args, {
    stdout: {
      isTerminal,
      write(data) {
        if (isStdoutClosed) throw new ClosedPipeError();
        result.stdout += Buffer.from(data);
      },
    },
    stderr: { isTerminal, write: (data) => void (result.stderr += Buffer.from(data)) },
    env,
    readStdin: async () => Buffer.from(stdin),
  });
  return result;
}
