import { decodeSingleByte, sliceBefore } from './bytes.ts';
import { findModuleRanges, startsWithVersion } from './module-range.ts';
import { createTextModule, type Entry } from './module.ts';
import { findLiterals, readIntegerArray } from './source-literals.ts';
import { decodeText, isText } from './text.ts';

/** nvcc's `.fatbin.c` files contain the fatbin as `.quad` directives in an `asm` string. */
const ASSEMBLER_DATA = /^\.quad(?= 0x)/m;

/**
 * Reads the modules in the arrays and the string literals of a source file.
 *
 * @param readBinary - Reads a literal that is not text, such as a fatbin.
 */
export function* readSource(
  bytes: Uint8Array,
  readBinary: (bytes: Uint8Array) => Iterable<Entry>,
): Generator<Entry> {
  for (const literal of findLiterals(decodeText(bytes).text)) {
    if (literal.isTemplate) continue;
    if (!isText(literal.bytes)) {
      yield* readBinary(literal.bytes);
      continue;
    }
    const content = sliceBefore(literal.bytes, 0);
    const text = decodeSingleByte(content);
    if (startsWithVersion(text)) {
      const [range] = findModuleRanges(text);
      // The entire literal is the module, so that trailing text is reported as a syntax error.
      if (range && !range.isFragment) yield createTextModule(content, range);
      continue;
    }
    const directive = ASSEMBLER_DATA.exec(text);
    if (directive)
      yield* readBinary(readIntegerArray(text, directive.index + directive[0].length).bytes);
  }
}
