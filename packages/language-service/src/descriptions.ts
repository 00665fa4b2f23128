import {
  lookupDirective,
  lookupStateSpace,
  lookupType,
  type Availability,
  type DataType,
} from '@ptx/isa-table';

/** The modifiers that have the same meaning on every instruction. */
const MODIFIERS: readonly (readonly [name: string, summary: string])[] = [
  ['rn', 'Rounds to the nearest value, ties to even.'],
  ['rna', 'Rounds to the nearest value, ties away from zero.'],
  ['rz', 'Rounds towards zero.'],
  ['rm', 'Rounds towards negative infinity.'],
  ['rp', 'Rounds towards positive infinity.'],
  ['rs', 'Rounds stochastically, with the random bits of an operand.'],
  ['rni', 'Rounds to the nearest integer, ties to even.'],
  ['rzi', 'Rounds to an integer, towards zero.'],
  ['rmi', 'Rounds to an integer, towards negative infinity.'],
  ['rpi', 'Rounds to an integer, towards positive infinity.'],
  ['ftz', 'Subnormal inputs and results become zero, with their sign.'],
  ['sat', 'Clamps the result: an integer to the range of its type, a float to 0.0 to 1.0.'],
  ['satfinite', 'A result out of range becomes the largest finite value, with its sign.'],
  ['relu', 'A negative result becomes zero.'],
  ['approx', 'A fast approximation, with less accuracy.'],
  ['wide', 'The result is twice as wide as the factors.'],
  ['cc', 'Writes the carry flag.'],
  ['eq', 'Equal; false if either is NaN.'],
  ['ne', 'Not equal; false if either is NaN.'],
  ['lt', 'Less than; false if either is NaN.'],
  ['le', 'Less than or equal; false if either is NaN.'],
  ['gt', 'Greater than; false if either is NaN.'],
  ['ge', 'Greater than or equal; false if either is NaN.'],
  ['equ', 'Equal, or either is NaN.'],
  ['neu', 'Not equal, or either is NaN.'],
  ['ltu', 'Less than, or either is NaN.'],
  ['leu', 'Less than or equal, or either is NaN.'],
  ['gtu', 'Greater than, or either is NaN.'],
  ['geu', 'Greater than or equal, or either is NaN.'],
  ['uni', 'Promises that all active threads of the warp go the same way.'],
  ['aligned', 'All threads of the warp must run this same instruction.'],
  ['weak', 'An ordinary access, which synchronises with nothing.'],
  ['volatile', 'An access that is neither merged nor removed.'],
  ['relaxed', 'Atomic within its scope, without ordering other accesses.'],
  ['acquire', 'Later accesses stay after this one.'],
  ['release', 'Earlier accesses stay before this one.'],
  ['acq_rel', 'Both `.acquire` and `.release`.'],
  ['cta', 'The scope is the threads of this block.'],
  ['cluster', 'The scope is the threads of this cluster.'],
  ['gpu', 'The scope is the threads of this device.'],
  ['sys', 'The scope is the threads of all devices and the host.'],
  ['nc', 'Reads through the non-coherent, read-only cache.'],
  ['ca', 'Caches at all levels.'],
  ['cg', 'Caches in L2 but not in L1.'],
  ['cs', 'Caches for streaming: the data is likely to be used once.'],
  ['lu', 'The last use: the cache line need not be kept.'],
  ['cv', 'Fetches again, treating cached lines of system memory as stale.'],
  ['wb', 'Writes back at all coherent levels of cache.'],
  ['wt', 'Writes through L2 to system memory.'],
  ['v2', 'A vector of two elements.'],
  ['v4', 'A vector of four elements.'],
  ['v8', 'A vector of eight elements.'],
];

const TYPE_NOUNS: Record<DataType['kind'], string> = {
  bits: 'untyped value',
  unsigned: 'unsigned integer',
  signed: 'signed integer',
  float: 'float',
  predicate: 'predicate',
  opaque: 'opaque handle',
};

/** Returns the description of a data type or state space. */
function describeWord(word: string): string | undefined {
  const type = lookupType(word);
  if (!type) return lookupStateSpace(word)?.summary;
  const { kind, bits, lanes } = type;
  if (kind === 'predicate') return 'A predicate: true or false.';
  if (kind === 'opaque') return `An ${TYPE_NOUNS[kind]}.`;
  const noun = TYPE_NOUNS[kind];
  const size = lanes > 1 ? `${lanes} ${noun}s, packed in ${bits} bits` : `${bits}-bit ${noun}`;
  const [, exponent, fraction] =
    /e(\d)m(\d+)/.exec(word.replace('bf16', 'e8m7').replace('tf32', 'e8m10')) ?? [];
  return exponent
    ? `${size}, with ${exponent} exponent and ${fraction} fraction bits.`
    : `${size}.`;
}

export function describeDirective(word: string): string | undefined {
  // `.b8` to `.b64` are also the data directives of a section.
  return (lookupType(word) ? undefined : lookupDirective(word)?.summary) ?? describeWord(word);
}

export function describeModifier(word: string): string | undefined {
  return MODIFIERS.find(([name]) => name === word)?.[1] ?? describeWord(word);
}

/** Returns text such as `PTX 7.8 and sm_90 or later`. */
export function describeAvailability({ version, targets }: Availability): string {
  const names = targets.map((name) => (/\d$/.test(name) ? `${name} or later` : name));
  return names.length === 0 ? `PTX ${version}` : `PTX ${version} and ${names.join(' or ')}`;
}

export function toSentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}
