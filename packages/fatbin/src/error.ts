/**
 * - `no-ptx`: the file was read completely and contains no PTX.
 * - `damaged`: a header, a checksum or a compressed stream is inconsistent or truncated.
 * - `unsupported`: the format is not supported.
 * - `too-large`: the input exceeds a limit on size or nesting.
 */
export type FatbinErrorCode = 'no-ptx' | 'damaged' | 'unsupported' | 'too-large';

/** The error for any input that this package cannot read. */
export class FatbinError extends Error {
  /** Always `FatbinError`. */
  override readonly name = 'FatbinError';
  /** The kind of failure. */
  readonly code: FatbinErrorCode;

  /** Creates an error with the given `code`. */
  constructor(code: FatbinErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function createDamagedError(description: string): FatbinError {
  return new FatbinError('damaged', `${description} is damaged or truncated`);
}

/** Calls a third-party decoder, and converts the errors that it throws for invalid data. */
export function runDecoder<T>(description: string, decode: () => T): T {
  try {
    return decode();
  } catch (error) {
    throw error instanceof FatbinError ? error : createDamagedError(description);
  }
}
