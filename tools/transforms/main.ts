import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Module } from '@ptx/ast';
import { parse } from '@ptx/parser';
import { print } from '@ptx/printer';
import { diff, RewriteError, stripDebug } from '@ptx/rewrite';
import { program } from 'commander';
import { printTable } from '../bench/print.ts';
import { runPtxas, assemble } from '../testing/index.ts';
import { passes, type Pass } from './passes.ts';

const { assemble: generatesCode, only } = program
  .name('pnpm transforms')
  .description(
    'Runs every transform and example on each file that ptxas accepts, and validates the results',
  )
  .argument('<paths...>', 'PTX files, or directories of them')
  .option(
    '--assemble',
    'generate machine code, which is slow, and compare it for transforms that preserve it',
  )
  .option('--only <pattern>', 'the transforms to run', (text) => new RegExp(text), /./)
  .parse()
  .opts<{ assemble?: boolean; only: RegExp }>();

/** The cubin that ptxas generated, or its error output. */
type AssemblyResult = { readonly code: Buffer | undefined } | { readonly error: string };

function validateText(text: string): AssemblyResult {
  if (!generatesCode) {
    const { accepted, output } = runPtxas(text);
    return accepted ? { code: undefined } : { error: output };
  }
  let error = '';
  for (const flags of [[], ['-c']]) {
    try {
      return { code: assemble(text, flags) };
    } catch (failure) {
      error ||= String(failure);
    }
  }
  return { error };
}

/** With debug information the cubin contains the PTX text itself. */
const embedsText = (text: string): boolean => /^\s*\.(?:loc|section)\b|@@DWARF/m.test(text);

function findFailure(pass: Pass, module: Module, result: Module, code: Buffer | undefined) {
  const text = print(result);
  if (text === module.source) return undefined;
  const assembly = validateText(text);
  if ('error' in assembly)
    return /.*(?:error|fatal) .*/.exec(assembly.error)?.[0] ?? assembly.error;
  if (!pass.preservesMachineCode) return undefined;
  if (diff(module, parse(text)).length > 0) return 'diff finds a change';
  if (!code || !assembly.code) return undefined;
  const [before, after] = embedsText(text)
    ? [assembleStripped(module), assembleStripped(result)]
    : [code, assembly.code];
  return before && after?.equals(before) ? undefined : 'the machine code changed';
}

function assembleStripped(module: Module): Buffer | undefined {
  const assembly = validateText(print(stripDebug(module)));
  return 'code' in assembly ? assembly.code : undefined;
}

function listPtxFiles(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path, { recursive: true, encoding: 'utf8' });
  return names.flatMap((name) => (name.endsWith('.ptx') ? join(path, name) : [])).sort();
}

const selectedPasses = passes.filter(({ name }) => only.test(name));
const countsByPass = new Map(
  selectedPasses.map(({ name }) => [name, { valid: 0, rejected: 0, failed: 0 }]),
);

function runPass(pass: Pass, file: string, module: Module, code: Buffer | undefined): void {
  const counts = countsByPass.get(pass.name)!;
  const reportFailure = (reason: unknown): void => {
    counts.failed++;
    process.exitCode = 1;
    console.log(`${file}: ${pass.name}: ${reason}`);
  };
  try {
    for (const result of pass.run(module)) {
      const failure = findFailure(pass, module, result, code);
      if (failure === undefined) counts.valid++;
      else reportFailure(failure);
    }
  } catch (error) {
    if (pass.mayReject && error instanceof RewriteError) counts.rejected++;
    else reportFailure(error);
  }
}

for (const file of program.args.flatMap(listPtxFiles)) {
  const text = readFileSync(file, 'utf8');
  const original = validateText(text);
  if ('error' in original) continue;
  const module = parse(text);
  for (const pass of selectedPasses) runPass(pass, file, module, original.code);
}
printTable('Generated modules', [
  ['Transform', 'Valid', 'Rejected', 'Failed'],
  ...[...countsByPass].map(([name, counts]) => [name, ...Object.values(counts).map(String)]),
]);
