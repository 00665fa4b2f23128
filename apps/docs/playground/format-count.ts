/** Formats a count with a regular noun: `1 error`, `1,200 errors`. */
export function formatCount(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
