// Runs ptxkit from source, without worker threads.
import { createProcessHost } from './framework/host.ts';
import { runCli } from './main.ts';

process.exitCode = await runCli(process.argv.slice(2), createProcessHost());
