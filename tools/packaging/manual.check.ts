// Follows the manual literally: runs its shell commands, and saves and runs each sample as it says.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { findRunInstruction, listMarkdownBlocks, type CodeBlock } from '../samples/code-blocks.ts';
import { root } from '../testing/index.ts';
import { runAsUser } from './published.ts';

const manualBlocks = listMarkdownBlocks().filter(({ file }) => file.startsWith('docs/'));
const samples = manualBlocks.filter(({ info }) => info === 'ts');
const parentDirectory = mkdtempSync(join(tmpdir(), 'ptx-manual-'));
let projectDirectory: string;

/** Returns the shell blocks in the section of Getting started that has this heading. */
function listShellScripts(heading: string): string[] {
  return manualBlocks
    .filter(({ file, info }) => file === 'docs/getting-started.md' && info === 'sh')
    .filter(({ precedingText }) => precedingText.match(/^## .*/gm)?.at(-1) === `## ${heading}`)
    .map(({ code }) => code.replaceAll('CHECKOUT', JSON.stringify(root)));
}

function runShellScript(cwd: string, script: string): string {
  return runAsUser(cwd, 'sh', '-ec', script);
}

/** Saves and runs `sample` as the last instruction before it says, and returns its output. */
function runSample(cwd: string, sample: CodeBlock): string {
  const { fileName, command } = findRunInstruction(sample)!;
  writeFileSync(join(cwd, fileName), sample.code, { flag: 'wx' });
  try {
    return runShellScript(cwd, command);
  } finally {
    rmSync(join(cwd, fileName));
  }
}

beforeAll(() => {
  // `pnpm test:packages` has already run the preceding section, which packs the tarballs.
  const script = [...listShellScripts('Create a project'), 'pwd'].join('\n');
  projectDirectory = runShellScript(parentDirectory, script).trimEnd().split('\n').at(-1)!;
});
afterAll(() => rmSync(parentDirectory, { recursive: true }));

test('the ptxkit commands of Getting started succeed', () => {
  const output = runShellScript(
    projectDirectory,
    listShellScripts('Use the command line').join('\n'),
  );
  expect(output).toContain('saxpy');
});

test.each(samples.map((sample) => [sample.location, sample] as const))(
  '%s runs in the project',
  (_, sample) => {
    const output = runSample(projectDirectory, sample);
    if (sample.expectedOutput !== undefined)
      expect(output.trimEnd()).toBe(sample.expectedOutput.trimEnd());
  },
);

test('the first sample of Getting started also runs in the checkout', () => {
  const sample = samples.find(({ file }) => file === 'docs/getting-started.md')!;
  expect(runSample(root, sample)).toBe(sample.expectedOutput);
});
