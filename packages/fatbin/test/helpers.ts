import { expect } from 'vitest';
import { readBinaryFixture } from '../../../tools/testing/index.ts';
import { FatbinError, findModules } from '../src/index.ts';

export const readBinary = (name) => readBinaryFixture(name).bytes;

export function readTexts(data, options?) {
  return [...findModules(typeof data === 'string' ? Buffer.from(data) : data, options)].map(
    (module) => module.text(),
  );
}

/** Concatenates strings and byte arrays. */
export const joinBytes = (...chunks) => Buffer.concat(chunks.map((chunk) => Buffer.from(chunk)));

/** Returns `code: message` of the `FatbinError` that `action` throws. */
export function captureError(action) {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(FatbinError);
    return `${error.code}: ${error.message}`;
  }
}

export function formatMemberHeader(name, size) {
  return `${name.padEnd(48)}${String(size).padEnd(10)}\`\n`;
}

export function createArchive(members) {
  const chunks = members.flatMap(([name, data]) => [
    formatMemberHeader(name, data.length),
    data,
    data.length % 2 ? '\n' : '',
  ]);
  return joinBytes('!<arch>\n', ...chunks);
}
