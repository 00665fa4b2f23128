const DEFAULT_SAMPLE_COUNT = 5;
const SAMPLE_MS = 60;

export function computeMedian(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

export function computeGeometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

/** Returns the median of `sampleCount` timing samples of `run`, in milliseconds per call. */
export function measureMedianTime(run: () => unknown, sampleCount = DEFAULT_SAMPLE_COUNT): number {
  return computeMedian(collectSamples(run, sampleCount).map(({ time, calls }) => time / calls));
}

/** Returns the mean time of `run` in milliseconds, which includes infrequent major collections. */
export function measureMeanTime(run: () => unknown, sampleCount = DEFAULT_SAMPLE_COUNT): number {
  const samples = collectSamples(run, sampleCount);
  const totalTime = samples.reduce((sum, { time }) => sum + time, 0);
  return totalTime / samples.reduce((sum, { calls }) => sum + calls, 0);
}

/** Each sample is a run of consecutive calls, with no forced collection. One extra is a warm-up. */
function collectSamples(run: () => unknown, sampleCount: number) {
  const measureSample = () => {
    const start = performance.now();
    let calls = 0;
    do {
      run();
      calls++;
    } while (performance.now() - start < SAMPLE_MS);
    return { time: performance.now() - start, calls };
  };
  measureSample();
  return Array.from({ length: sampleCount }, measureSample);
}

/**
 * Returns the heap and buffer bytes that the result of `createValue` retains. Needs `--expose-gc`.
 */
export function measureRetainedBytes(createValue: () => unknown): number {
  const getUsedBytes = () => {
    // Unreachable buffers are freed only by the second collection.
    globalThis.gc!();
    globalThis.gc!();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = getUsedBytes();
  const retained = [createValue()];
  const after = getUsedBytes();
  retained.pop();
  return after - before;
}
