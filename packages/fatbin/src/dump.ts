import { decodeBytes, decodeSingleByte, hasPrefix } from './bytes.ts';
import { createDamagedError } from './error.ts';
import { assertModuleSize } from './limits.ts';
import { findModuleRanges } from './module-range.ts';
import type { Entry } from './module.ts';
import { decodeText, UTF8_BYTE_ORDER_MARK } from './text.ts';

// The output of cuobjdump:
//
//   member libk.a:k.o:      (in an archive)
//
//   Fatbin ptx code:
//   ================
//   arch = sm_80
//   code version = [9,0]
//   <more lines that start with a letter>
//   <the module>
//   <two line endings added by cuobjdump; one at the end of the output>
const HEADING_LINE = /^Fatbin ([\w ]+) code:\s*$/;
const MEMBER_LINE = /^member .*:([^:]*):\s*$/;
const MAX_LINE_LENGTH = 8192;
const LF = 0x0a;
const CR = 0x0d;
const SPACE = 0x20;

/** A heading line or a member line. */
interface Marker {
  readonly start: number;
  readonly line: string;
}

/** Any text can precede the first marker, such as a shell prompt, warnings or a build log. */
export function isDump(bytes: Uint8Array): boolean {
  return findMarker(bytes, skipByteOrderMark(bytes)) !== undefined;
}

export function* readDump(bytes: Uint8Array): Generator<Entry> {
  let member: string | undefined;
  let marker = findMarker(bytes, skipByteOrderMark(bytes));
  while (marker) {
    const start = findNextLine(bytes, marker.start);
    const nextMarker = findMarker(bytes, start);
    const kind = HEADING_LINE.exec(marker.line)?.[1];
    if (kind === undefined) {
      member = MEMBER_LINE.exec(marker.line)![1];
    } else {
      const section = trimLineEnding(bytes.subarray(start, nextMarker?.start));
      yield readEntry(kind, nextMarker ? trimLineEnding(section) : section, member);
    }
    marker = nextMarker;
  }
}

function readEntry(kind: string, section: Uint8Array, member: string | undefined): Entry {
  let start = 0;
  while (/[A-Za-z=]/.test(String.fromCharCode(section[start] ?? 0))) {
    start = findNextLine(section, start);
  }
  const header = decodeBytes(section.subarray(0, Math.min(start, MAX_LINE_LENGTH)));
  const target = /^arch = (\w+)/m.exec(header)?.[1];
  if (kind === 'elf') return { kind: 'machine code', target };
  if (kind !== 'ptx') return { kind: kind === 'nvvm' ? 'NVVM IR' : 'unknown device code', target };

  const version = /^code version = \[(\d+),(\d+)\]/m.exec(header)?.slice(1).join('.');
  if (!target || !version) throw createDamagedError('the dump');
  const body = section.subarray(start);
  if (body.every((byte) => byte <= SPACE)) return { kind: 'dump headings', target };
  const text = () => decodeText(trimTrailingLog(body)).text;
  return { target, version, member, compression: 'none', text };
}

/** Removes the prompt or the log lines that follow the output of cuobjdump. */
function trimTrailingLog(body: Uint8Array): Uint8Array {
  assertModuleSize(body.length);
  const text = decodeSingleByte(body);
  const [range] = findModuleRanges(text);
  // Code in the remainder means that the module has a syntax error, which must be reported.
  if (!range || range.end === body.length || /^[ \t]*\.[a-z]+\s/m.test(text.slice(range.end))) {
    return body;
  }
  return trimLineEnding(body.subarray(0, range.end));
}

function findMarker(bytes: Uint8Array, offset: number): Marker | undefined {
  for (let start = offset; start < bytes.length; start = findNextLine(bytes, start)) {
    if (!hasPrefix(bytes, 'Fatbin ', start) && !hasPrefix(bytes, 'member ', start)) continue;
    const end = Math.min(findLineEnd(bytes, start), start + MAX_LINE_LENGTH);
    const line = decodeBytes(bytes.subarray(start, end));
    if (HEADING_LINE.test(line) || MEMBER_LINE.test(line)) return { start, line };
  }
  return undefined;
}

function skipByteOrderMark(bytes: Uint8Array): number {
  return hasPrefix(bytes, UTF8_BYTE_ORDER_MARK) ? UTF8_BYTE_ORDER_MARK.length : 0;
}

function findLineEnd(bytes: Uint8Array, start: number): number {
  let offset = start;
  while (offset < bytes.length && bytes[offset] !== LF && bytes[offset] !== CR) offset++;
  return offset;
}

function findNextLine(bytes: Uint8Array, start: number): number {
  const end = findLineEnd(bytes, start);
  return end + (hasPrefix(bytes, '\r\n', end) ? 2 : 1);
}

function trimLineEnding(bytes: Uint8Array): Uint8Array {
  const remainder = bytes.at(-1) === LF ? bytes.subarray(0, -1) : bytes;
  return remainder.at(-1) === CR ? remainder.subarray(0, -1) : remainder;
}
