import { alignUp } from '@ptx/analysis';
import type { ParameterFrame } from '../compile/parameter-frame.ts';
import { writeBits } from '../load/initializers.ts';
import { formatPrintf } from './printf.ts';
import type { Thread } from './thread.ts';

// Every runtime has this class, but the ECMAScript typings omit it.
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

/** Receives the call's arguments, and returns its result. */
type SystemCall = (thread: Thread, siteIndex: number, ...values: number[]) => number;

/** Returns one character for each byte of a null-terminated string. */
function readString(
  thread: Thread,
  siteIndex: number,
  address: number,
  maxLength = Infinity,
): string {
  if (address === 0) return '(null)';
  let text = '';
  while (text.length < maxLength) {
    const byte =
      thread.memory.bytes[thread.resolveAddress(siteIndex, address + text.length, 1, 1)]!;
    if (byte === 0) break;
    text += String.fromCharCode(byte);
  }
  return text;
}

function decodeText(text: string): string {
  return new TextDecoder().decode(Uint8Array.from(text, (character) => character.charCodeAt(0)));
}

function printFormatted(
  thread: Thread,
  siteIndex: number,
  formatAddress: number,
  listAddress: number,
): number {
  if (formatAddress === 0) return -1;
  const { memory } = thread;
  let offset = 0;
  const locateNext = (size: number) => {
    offset = alignUp(offset, size) + size;
    const address = listAddress + offset - size;
    const physicalAddress = thread.resolveAddress(siteIndex, address, size, 1);
    const shadow = physicalAddress + thread.cluster.shadowOffset;
    if (
      thread.hasShadow(address) &&
      memory.bytes.subarray(shadow, shadow + size).some((bits) => bits !== 0)
    )
      thread.launch.initialization.reportUse(thread, 'output');
    return physicalAddress;
  };
  const [text, argumentCount] = formatPrintf(readString(thread, siteIndex, formatAddress), {
    readInteger: (size) =>
      size === 8
        ? memory.view.getBigUint64(locateNext(8), true)
        : BigInt(memory.view.getUint32(locateNext(4), true)),
    readDouble: () => memory.view.getFloat64(locateNext(8), true),
    readString: (address, maxLength) => readString(thread, siteIndex, Number(address), maxLength),
  });
  const output = decodeText(text);
  thread.launch.reporter.appendOutput(thread, output);
  thread.launch.options.onOutput?.(output);
  return argumentCount;
}

function freeAllocation(thread: Thread, siteIndex: number, address: number): number {
  if (address === 0 || thread.launch.heap?.freeChunk(address)) return 0;
  const message = `\`free\` received 0x${address.toString(16)}, which is not a live result of \`malloc\``;
  return thread.launch.reporter.throwFault({
    code: 'out-of-bounds-access',
    message,
    thread,
    siteIndex,
  });
}

function failAssertion(
  thread: Thread,
  siteIndex: number,
  condition: number,
  file: number,
  line: number,
): never {
  const readText = (address: number) => decodeText(readString(thread, siteIndex, address));
  return thread.throwFault(
    'trap',
    `Assertion \`${readText(condition)}\` failed at ${readText(file)}:${line}`,
  );
}

/** Each with the number of parameters that it reads. */
const SYSTEM_CALLS = new Map<string, readonly [SystemCall, number]>([
  ['vprintf', [printFormatted, 2]],
  ['malloc', [(thread, _, size) => thread.launch.heap!.allocateChunk(size), 1]],
  ['free', [freeAllocation, 1]],
  ['__assertfail', [failAssertion, 3]],
]);

/** Returns the implementation of a function that the driver supplies, for a parameter frame at `start`. */
export function findSystemCall(
  name: string,
  { parameters, returns: [result] }: ParameterFrame,
): ((thread: Thread, start: number, siteIndex: number) => void) | undefined {
  const [implementation, parameterCount = 0] = SYSTEM_CALLS.get(name) ?? [];
  if (!implementation || parameters.length < parameterCount) return undefined;
  return (thread, start, siteIndex) => {
    const { memory } = thread;
    const values = parameters.map(({ offset, size }) =>
      size === 8 ? memory.readLong(start + offset) : memory.readWord(start + offset) >>> 0,
    );
    const value = implementation(thread, siteIndex, ...values);
    if (!result) return;
    writeBits(memory.bytes, start + result.offset, result.size, BigInt(value));
    if (thread.launch.sanitize)
      writeBits(memory.bytes, start + result.offset + thread.cluster.shadowOffset, result.size, 0n);
  };
}
