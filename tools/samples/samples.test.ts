import { Console } from 'node:console';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, parseFragment } from '@ptx/parser';
import ts from 'typescript';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { root } from '../testing/index.ts';
import { findRunInstruction, listExampleTags, listMarkdownBlocks } from './code-blocks.ts';

const exampleTags = listExampleTags();
const codeBlocks = [...listMarkdownBlocks(), ...exampleTags.flatMap(({ blocks }) => blocks)];

/** Returns the test cases for one info string. `%s` in a title is not truncated, as `$name` is. */
function listTestCases(info) {
  return codeBlocks.filter((block) => block.info === info).map((block) => [block.location, block]);
}

function createProgram(files) {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.base.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, root);
  return ts.createProgram(files, {
    ...options,
    types: ['node'],
    typeRoots: [join(root, 'node_modules/@types')],
    moduleDetection: ts.ModuleDetectionKind.Force,
    baseUrl: root,
  });
}

async function captureOutput(file) {
  let output = '';
  const writeSpy = vi.spyOn(process.stdout, 'write').mockImplementation((text) => {
    output += text;
    return true;
  });
  vi.stubGlobal('console', new Console({ stdout: process.stdout, colorMode: false }));
  try {
    await import(file);
    return output;
  } finally {
    writeSpy.mockRestore();
    vi.unstubAllGlobals();
  }
}

describe('TypeScript samples', () => {
  const testCases = listTestCases('ts');
  const getSamplePath = (location) => join(directory, `${location.replace(/\W/g, '-')}.ts`);
  let directory;
  let program;

  beforeAll(() => {
    mkdirSync(join(root, '.cache'), { recursive: true });
    directory = mkdtempSync(join(root, '.cache', 'samples-'));
    for (const [location, { code }] of testCases) writeFileSync(getSamplePath(location), code);
    program = createProgram(testCases.map(([location]) => getSamplePath(location)));
  });
  afterAll(() => rmSync(directory, { recursive: true }));

  test.each(testCases)('%s compiles and prints the documented output', async (location, block) => {
    const sourceFile = program.getSourceFile(getSamplePath(location));
    const errorMessages = [
      ...program.getSyntacticDiagnostics(sourceFile),
      ...program.getSemanticDiagnostics(sourceFile),
    ].map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));
    expect(errorMessages).toEqual([]);

    const output = await captureOutput(getSamplePath(location));
    if (block.expectedOutput !== undefined) {
      expect(output.trimEnd()).toBe(block.expectedOutput.trimEnd());
    }
  });
});

test.each(listTestCases('ptx'))('%s parses as a module or as statements', (_, { code }) => {
  const errorMessages = [parse, parseFragment].map((parseText) => {
    try {
      return void parseText(code);
    } catch (error) {
      return error.message;
    }
  });
  expect(errorMessages).toContain(undefined);
});

test('no JavaScript or TypeScript block has an info string that these tests skip', () => {
  const skipped = codeBlocks.filter(({ info }) => /^(js|javascript|typescript|mjs)\b/.test(info));
  expect(skipped.map(({ location }) => location)).toEqual([]);
});

test('every @example tag contains a runnable ts block', () => {
  const skipped = exampleTags.filter(({ blocks }) => !blocks.some(({ info }) => info === 'ts'));
  expect(skipped.map(({ location }) => location)).toEqual([]);
});

test('every page of the manual names the file to save and the command to run', () => {
  const samples = codeBlocks.filter(({ file, info }) => file.startsWith('docs/') && info === 'ts');
  const unexplained = samples.filter((sample) => !findRunInstruction(sample));
  expect([...new Set(unexplained.map(({ file }) => file))]).toEqual([]);
});
