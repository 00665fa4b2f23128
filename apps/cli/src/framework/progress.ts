import type { OutputStream } from './host.ts';

const REDRAW_INTERVAL_MS = 100;

/** A line that shows the number of processed files or blocks, on a terminal and in long runs only. */
export class ProgressLine {
  readonly #stream: OutputStream;
  readonly #totalCount: number;
  readonly #unit: string;
  #processedCount = 0;
  #hasStarted = false;
  #isVisible = false;
  #lastDrawTime = Date.now();

  constructor(stream: OutputStream, totalCount: number, unit = 'files') {
    this.#stream = stream;
    this.#totalCount = totalCount;
    this.#unit = unit;
  }

  incrementCount(): void {
    this.setCount(this.#processedCount + 1);
  }

  setCount(processedCount: number): void {
    this.#processedCount = processedCount;
    if (!this.#stream.isTerminal || this.#processedCount === this.#totalCount) return;
    const wasCleared = this.#hasStarted && !this.#isVisible;
    if (!wasCleared && Date.now() - this.#lastDrawTime < REDRAW_INTERVAL_MS) return;
    this.#stream.write(`\r${this.#processedCount} of ${this.#totalCount} ${this.#unit}`);
    this.#lastDrawTime = Date.now();
    this.#hasStarted = this.#isVisible = true;
  }

  clearLine(): void {
    if (this.#isVisible) this.#stream.write('\r\x1b[K');
    this.#isVisible = false;
  }
}
