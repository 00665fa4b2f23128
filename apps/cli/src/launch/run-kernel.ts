import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { compareElements, readElements } from '@ptx/interpreter';
import type { LaunchOptions, LaunchResult, Program } from '@ptx/interpreter';
import { ExitCode, formatCount, locateDiagnostics, type Session } from '../framework/index.ts';
import {
  createProfile,
  formatChangedArray,
  formatProfile,
  summarizeChange,
} from '../views/launch-result.ts';
import { isBufferArgument } from './argument-syntax.ts';
import type { LaunchDescription } from './launch-file.ts';
import type { RunOptions } from './launch-options.ts';
import type { LoadedKernel } from './load-kernel.ts';
import { encodeNpy } from './npy.ts';
import { printDiagnostics, showProgress, toJsonDifference } from './output.ts';

function copyVariables(program: Program) {
  return program.variableNames.map((name) => ({ name, bytes: program.readVariable(name) }));
}

/** Launches the kernel, and prints or saves what it changed. */
export async function runKernel(
  { input, name, program }: LoadedKernel,
  launch: LaunchDescription,
  launchOptions: LaunchOptions,
  options: RunOptions,
  session: Session,
) {
  const { parameters } = program.getSignature(name);
  const buffers = launch.arguments.flatMap((argument, index) =>
    isBufferArgument(argument) && launch.arguments.indexOf(argument) === index
      ? {
          ...argument,
          index,
          before: new Uint8Array(
            argument.data.buffer,
            argument.data.byteOffset,
            argument.data.byteLength,
          ).slice(),
        }
      : [],
  );
  const variables = copyVariables(program);
  const result: LaunchResult = showProgress(session, (onProgress, clearLine) => {
    const onOutput = (text: string) => (clearLine(), session.print(text));
    return program.launchKernel(name, {
      ...launchOptions,
      onProgress,
      onOutput: options.json ? undefined : onOutput,
    });
  });
  const changedBuffers = buffers.flatMap((buffer) => {
    const change = summarizeChange(buffer.before, buffer.data, buffer.type);
    return change
      ? {
          buffer,
          summary: { name: parameters[buffer.index]!.name, argumentIndex: buffer.index, ...change },
        }
      : [];
  });
  const changedVariables = variables.flatMap(({ name: variableName, bytes }) => {
    const change = summarizeChange(
      bytes,
      program.readVariable(variableName),
      program.getVariableType(variableName),
    );
    return change ? { name: variableName, ...change } : [];
  });
  const differences = buffers.flatMap(({ index, data, type, expected }) => {
    const difference =
      expected &&
      compareElements(readElements(expected, type), readElements(data, type), launch.tolerance);
    return difference
      ? { argumentIndex: index, ...difference, message: `Argument ${index}: ${difference.message}` }
      : [];
  });
  if (options.save !== undefined) {
    mkdirSync(options.save, { recursive: true });
    for (const { buffer } of changedBuffers)
      await session.writeFile(
        join(options.save, `argument-${buffer.index}.npy`),
        encodeNpy(buffer),
      );
  }
  const { output, instructionCount, executionCounts } = result;
  const changes = [...changedBuffers.map(({ summary }) => summary), ...changedVariables];
  const profile = executionCounts && createProfile(input, executionCounts);
  if (differences.length > 0) session.setExitCode(ExitCode.findings);
  printDiagnostics(input, result.diagnostics, options, session);
  if (options.json) {
    const diagnostics = locateDiagnostics(input, result.diagnostics);
    return session.printJson({
      module: input.name,
      isComplete: true,
      diagnostics,
      kernel: name,
      output,
      instructionCount,
      changes,
      differences: differences.map(toJsonDifference),
      profile,
    });
  }
  if (output !== '' && !output.endsWith('\n')) session.print('\n');
  if (profile) session.print(formatProfile(profile));
  for (const change of changes) session.print(formatChangedArray(change, session.colors));
  for (const { message } of differences) session.print(`${session.colors.red(message)}\n`);
  const verdict =
    buffers.some(({ expected }) => expected) && differences.length === 0
      ? ', outputs as expected'
      : '';
  session.print(
    `${formatCount(instructionCount, 'instruction')} executed, ${formatCount(result.diagnostics.length, 'error')}${verdict}\n`,
  );
}
