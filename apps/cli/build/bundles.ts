import { pathToFileURL } from 'node:url';
import type * as CommandIndex from '../src/commands/index.ts';

// With a literal specifier, tsup would bundle every command into its configuration.
const { commands }: typeof CommandIndex = await import(pathToFileURL('src/commands/index.ts').href);

/** Commands that use mostly the same code share a bundle. Every other command has its own. */
const SHARED_BUNDLES: Readonly<Record<string, readonly string[]>> = {
  check: ['check', 'requires'],
  fmt: ['fmt', 'tokens', 'unpack'],
  info: ['info', 'stats', 'query', 'cfg', 'annotate', 'ast'],
  transform: ['transform', 'diff', 'extract', 'strip', 'retarget', 'link'],
};

export function getBundleName(commandName: string): string {
  const sharedBundle = Object.entries(SHARED_BUNDLES).find(([, names]) =>
    names.includes(commandName),
  );
  return sharedBundle?.[0] ?? commandName;
}

/** The command names of each bundle. */
export const bundles = Map.groupBy(commands.keys(), getBundleName);
