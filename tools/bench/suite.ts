/** A PTX file to measure on. */
export interface BenchInput {
  readonly name: string;
  readonly path: string;
  readonly text: string;
}

/** One thing to time. */
export interface Job {
  readonly name: string;
  /** The minimum multiple of ptxas's speed that the job should reach. */
  readonly goal?: number;
  /**
   * The URL of the job's suite, to time the job in a process of its own. Streaming jobs need that:
   * once another job has retained a tree, V8 allocates all nodes in the old generation.
   */
  readonly isolatedSuiteUrl?: string;
  /** Performs untimed setup, and returns the function to time. */
  prepare(input: BenchInput): () => unknown;
}

/** The default export of a file in `suites/`. */
export interface Suite {
  /** If true, the suite runs only with `--all` or `--only`. */
  readonly isSlow?: boolean;
  /** Timed on every input, beside ptxas. */
  readonly jobs?: readonly Job[];
  /** Custom measurements. Each prints its own table. */
  readonly reports?: readonly {
    readonly name: string;
    run(inputs: readonly BenchInput[]): void | Promise<void>;
  }[];
}
