import type { FileDirective } from './nodes/index.ts';

/**
 * Returns the path of a `.file` directive, decoding the octal escapes that nvcc emits for UTF-8.
 */
export function filePath({ path }: Pick<FileDirective, 'path'>): string {
  return path.replace(/(?:\\[23][0-7]{2})+/g, (run) => {
    const encoded = run.replace(/\\(\d+)/g, (_, octal) => `%${parseInt(octal, 8).toString(16)}`);
    try {
      return decodeURIComponent(encoded);
    } catch {
      // Invalid UTF-8 means that this is a Windows directory such as `\2024`.
      return run;
    }
  });
}
