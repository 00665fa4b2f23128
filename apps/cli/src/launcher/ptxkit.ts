#!/usr/bin/env node
import { join } from 'node:path';
import { getCommandName } from '../framework/command-name.ts';
import { loadBundle } from './load-bundle.ts';

const args = process.argv.slice(2);
const { runCli, createProcessHost } = loadBundle(__dirname, getCommandName(args));

void runCli(args, createProcessHost(join(__dirname, 'worker.js'))).then((exitCode) => {
  process.exitCode = exitCode;
});
