/** Thrown when the result of an analysis would exceed a documented size limit. */
export class AnalysisLimitError extends RangeError {
  override readonly name = 'AnalysisLimitError';
  readonly code = 'branch-table-limit';
  readonly limit: number;

  constructor(message: string, limit: number) {
    super(message);
    this.limit = limit;
  }
}

/** Shared tables and ranges such as `L<6000>` make the entry count quadratic in the file size. */
const MAX_BRANCH_TABLE_ENTRIES = 2_000_000;

/** Counts the `.branchtargets` entries that one call expands. */
export class BranchTableBudget {
  private entryCount = 0;

  /** @throws `AnalysisLimitError` if the total exceeds the limit. */
  addEntries(count: number, functionName: string): void {
    this.entryCount += count;
    if (this.entryCount <= MAX_BRANCH_TABLE_ENTRIES) return;
    throw new AnalysisLimitError(
      `Branch tables exceed the limit of ${MAX_BRANCH_TABLE_ENTRIES} entries and edges in function ${functionName}`,
      MAX_BRANCH_TABLE_ENTRIES,
    );
  }
}
