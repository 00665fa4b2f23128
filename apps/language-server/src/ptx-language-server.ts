#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { isMainThread } from 'node:worker_threads';
import manifest from '../package.json' with { type: 'json' };
import { startServer } from './server.ts';
import { serveJobs } from './worker.ts';

const USAGE = `Usage: ptx-language-server --stdio [--inline-asm]

A language server for NVIDIA PTX. An editor starts it and communicates with it over LSP.
With --inline-asm, it offers only the features for asm strings in C++, Rust and Python files.`;

// Not strict, because clients add their own flags, which the connection reads.
const { values } = parseArgs({ strict: false });

if (!isMainThread) {
  serveJobs();
} else if (values.version) {
  console.log(manifest.version);
} else if (values.help || values.h) {
  console.log(USAGE);
} else if (values.stdio || values['node-ipc']) {
  const serverInfo = { name: 'ptx-language-server', version: manifest.version };
  startServer(serverInfo, { isInlineAsmOnly: values['inline-asm'] === true });
} else {
  console.error(USAGE);
  process.exitCode = 2;
}
