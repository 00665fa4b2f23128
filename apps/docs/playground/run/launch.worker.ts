// Runs one launch. The page stops it by terminating this worker.
import { createLineIndex, type Instruction } from '@ptx/ast';
import {
  compareLaunches,
  loadProgram,
  PtxLoadError,
  PtxRuntimeError,
  readElements,
} from '@ptx/interpreter';
import type { LaunchOptions } from '@ptx/interpreter';
import { parse, PtxSyntaxError } from '@ptx/parser';
import { expose } from 'comlink';
import { createLogLimiter } from '../log-limiter.ts';
import { createDiagnosticReport, type DiagnosticReport } from '../worker/located-diagnostics.ts';
import { createBufferResult, type BufferResult } from './buffer-result.ts';
import type { FormSignature } from './form-signature.ts';
import type { LaunchForm } from './launch-form.ts';
import { parseLaunch } from './parse-launch.ts';

export interface LaunchRequest {
  readonly source: string;
  readonly form: LaunchForm;
  readonly signature: FormSignature;
}

export interface LaunchReport extends DiagnosticReport {
  /** False if the diagnostics are errors that prevent loading the module. */
  readonly hasStarted: boolean;
  /** `undefined` if an error prevented or ended the launch. */
  readonly instructionCount: number | undefined;
  readonly countsByLine: ReadonlyMap<number, number>;
  readonly buffers: readonly BufferResult[];
}

/** Sent during the launch, and before its report. */
export interface LaunchEvent {
  readonly event: { readonly output: string } | { readonly percentage: number };
}

const sendEvent = (event: LaunchEvent['event']) => postMessage({ event });

function runLaunch({ source, form, signature }: LaunchRequest): LaunchReport {
  const { options, buffers } = parseLaunch(form, signature);
  const initialElements = buffers.map(({ array, type }) => readElements(array, type).slice());
  const result = launchKernel(source, form.kernel, options);
  const isComplete = !(result instanceof Error);
  const hasStarted = isComplete || result instanceof PtxRuntimeError;
  return {
    ...createDiagnosticReport(source, result.diagnostics),
    hasStarted,
    instructionCount: isComplete ? result.instructionCount : undefined,
    countsByLine: isComplete ? groupCountsByLine(source, result.executionCounts!) : new Map(),
    buffers: (hasStarted ? buffers : []).map(({ name, type, array }, index) =>
      createBufferResult(name, type, initialElements[index]!, readElements(array, type)),
    ),
  };
}

/** Returns the launch's result, or an error that has diagnostics. */
function launchKernel(source: string, kernelName: string, options: LaunchOptions) {
  let lastPercentage = 0;
  try {
    return loadProgram(parse(source)).launchKernel(kernelName, {
      ...options,
      profile: true,
      onOutput: createLogLimiter((output) => sendEvent({ output })),
      onProgress(finishedBlockCount, totalBlockCount) {
        const percentage = Math.floor((100 * finishedBlockCount) / totalBlockCount);
        if (percentage > lastPercentage) sendEvent({ percentage: (lastPercentage = percentage) });
      },
    });
  } catch (error) {
    if (
      error instanceof PtxSyntaxError ||
      error instanceof PtxLoadError ||
      error instanceof PtxRuntimeError
    )
      return error;
    throw error;
  }
}

/** A line with several instructions gets the highest of their counts. */
function groupCountsByLine(
  source: string,
  counts: ReadonlyMap<Instruction, number>,
): Map<number, number> {
  const lineIndex = createLineIndex(source);
  const countsByLine = new Map<number, number>();
  for (const [{ start }, count] of counts) {
    const { line } = lineIndex.positionAt(start);
    countsByLine.set(line, Math.max(countsByLine.get(line) ?? 0, count));
  }
  return countsByLine;
}

/** Returns a message for each way in which `resultText` behaves differently in the same launch. */
function compareWithResult(
  { source, form, signature }: LaunchRequest,
  resultText: string,
): string[] {
  const { options } = parseLaunch(form, signature);
  const elementTypes = Object.fromEntries(
    form.arguments.flatMap(({ kind, type }, index) => (kind === 'buffer' ? [[index, type]] : [])),
  );
  const differences = compareLaunches(parse(source), parse(resultText), form.kernel, {
    ...options,
    elementTypes,
  });
  return differences.map(({ message }) => message);
}

const workerApi = { runLaunch, compareWithResult };
export type LaunchWorker = typeof workerApi;
expose(workerApi);
