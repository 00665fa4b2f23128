/** The number of characters of console or `printf` output that one run displays. */
export const MAX_LOG_LENGTH = 20_000;

const TRUNCATION_NOTE = '\n… further output is omitted';

/** Returns a function that passes text to `writeText` until {@link MAX_LOG_LENGTH} is reached. */
export function createLogLimiter(writeText: (text: string) => void): (text: string) => void {
  let remainingLength = MAX_LOG_LENGTH - TRUNCATION_NOTE.length;
  return (text) => {
    if (remainingLength < 0 || text === '') return;
    writeText(
      text.length > remainingLength ? text.slice(0, remainingLength) + TRUNCATION_NOTE : text,
    );
    remainingLength -= text.length;
  };
}
