import { lookupTarget } from '@ptx/isa-table';
import { findClosingBracket, type Token } from '../tokens.ts';
import { listConditions, type Condition, type Macro } from './directives.ts';

/** `undefined` is a value that depends on other files or on compiler flags. */
type Value = number | undefined;

const BINARY_OPERATORS: readonly Readonly<
  Record<string, (a: number, b: number) => number | boolean>
>[] = [
  { '||': (a, b) => a !== 0 || b !== 0 },
  { '&&': (a, b) => a !== 0 && b !== 0 },
  { '==': (a, b) => a === b, '!=': (a, b) => a !== b },
  { '<': (a, b) => a < b, '>': (a, b) => a > b, '<=': (a, b) => a <= b, '>=': (a, b) => a >= b },
  { '+': (a, b) => a + b, '-': (a, b) => a - b },
  { '*': (a, b) => a * b, '/': (a, b) => Math.trunc(a / b), '%': (a, b) => a % b },
];

/** The macros of a current nvcc in device compilation. `null` is a macro that is not defined. */
const COMPILER_MACROS: readonly (readonly [RegExp, number | null])[] = [
  [/^(?:__CUDACC__|__NVCC__|__CUDA__|NV_IS_DEVICE|NV_ANY_TARGET|true)$/, 1],
  [/^(?:NV_IS_HOST|NV_NO_TARGET|false)$/, 0],
  [/^__cplusplus$/, 202002],
  [/^__CUDACC_VER_MAJOR__$/, 13],
  [/^__CUDACC_VER_MINOR__$/, 0],
  [/^CUDA(?:RT)?_VERSION$/, 13000],
  [/^(?:__HIP\w*|USE_ROCM|__CUDACC_RTC__)$/, null],
];

const MAX_DEPTH = 64;

/** Evaluates preprocessor conditions for one GPU target, in three-valued logic. */
export class ConditionEvaluator {
  private readonly macros: ReadonlyMap<string, readonly Macro[]>;
  private readonly target: string;
  private readonly results = new Map<readonly Token[], Value>();
  private depth = 0;

  constructor(macros: ReadonlyMap<string, readonly Macro[]>, target: string) {
    this.macros = macros;
    this.target = target;
  }

  /** Whether all `conditions` are met; `undefined` if that is unknown. */
  areMet(conditions: readonly Condition[]): boolean | undefined {
    let result: boolean | undefined = true;
    for (const { tokens, expected, offset } of conditions) {
      const value = this.evaluateCached(tokens, offset);
      if (value === undefined) result = undefined;
      else if ((value !== 0) !== expected) return false;
    }
    return result;
  }

  private evaluateCached(tokens: readonly Token[], offset: number): Value {
    if (!this.results.has(tokens)) {
      // The placeholder ends the recursion of a macro that references itself.
      this.results.set(tokens, undefined);
      this.results.set(tokens, this.evaluate(tokens, offset));
    }
    return this.results.get(tokens);
  }

  private evaluate(tokens: readonly Token[], offset: number): Value {
    if (this.depth >= MAX_DEPTH) return undefined;
    let index = 0;
    const readUnary = (): Value => {
      let negationCount = 0;
      for (; tokens[index]?.text === '!'; index++) negationCount++;
      const value = readPrimary();
      if (value === undefined || negationCount === 0) return value;
      return Number((value !== 0) === (negationCount % 2 === 0));
    };
    const readGroup = (): readonly Token[] => {
      const start = index + 1;
      index = findClosingBracket(tokens, index) + 1 || Infinity;
      return tokens.slice(start, index - 1);
    };
    const readPrimary = (): Value => {
      if (tokens[index]?.text === '(') return this.evaluate(readGroup(), offset);
      const token = tokens[index++];
      if (token?.kind === 'number') return parseInt(token.text);
      if (token?.kind !== 'name') return undefined;
      const callArguments = tokens[index]?.text === '(' ? readGroup() : undefined;
      if (token.text !== 'defined') {
        const value = callArguments ? undefined : this.getMacroValue(token.text, offset, false);
        return value === null ? 0 : value;
      }
      const name = (callArguments?.[0] ?? tokens[index++])?.text ?? '';
      const value = this.getMacroValue(name, offset, true);
      return value === undefined ? undefined : Number(value !== null);
    };
    const readBinary = (level: number): Value => {
      const operators = BINARY_OPERATORS[level];
      if (!operators) return readUnary();
      let left = readBinary(level + 1);
      while (Object.hasOwn(operators, tokens[index]?.text ?? '')) {
        const { text } = tokens[index++]!;
        const right = readBinary(level + 1);
        if (left !== undefined && right !== undefined) left = Number(operators[text]!(left, right));
        else if (text === '||') left = left || right ? 1 : undefined;
        else left = text === '&&' && (left === 0 || right === 0) ? 0 : undefined;
      }
      return left;
    };
    this.depth++;
    const value = readBinary(0);
    this.depth--;
    return index === tokens.length ? value : undefined;
  }

  /** Returns the value of `name` at `offset`, or `null` if it is not defined. */
  private getMacroValue(name: string, offset: number, ignoresBody: boolean): Value | null {
    const targetValue = getTargetMacroValue(name, this.target);
    if (targetValue !== undefined) return targetValue;
    const definitions = this.macros.get(name);
    if (!definitions) return COMPILER_MACROS.find(([pattern]) => pattern.test(name))?.[1];
    // A name that the file defines only later, such as an include guard, is not defined yet.
    for (const macro of definitions.toReversed()) {
      const isActive = macro.offset < offset && this.areMet(listConditions(macro.branch));
      if (isActive === undefined) return undefined;
      if (!isActive) continue;
      return macro.body && (ignoresBody ? 1 : this.evaluateCached(macro.body, macro.offset));
    }
    return null;
  }
}

/** Returns the value of a macro that nvcc or `<nv/target>` derives from the target. */
function getTargetMacroValue(name: string, target: string): Value | null {
  const number = lookupTarget(target)?.number ?? parseInt(target.replace(/^\D+/, ''), 10);
  const suffix = /[af]$/.exec(target)?.[0];
  if (name === '__CUDA_ARCH__') return number * 10;
  if (name === '__CUDA_ARCH_SPECIFIC__') return suffix === 'a' ? number * 10 : null;
  if (name === '__CUDA_ARCH_FAMILY_SPECIFIC__') return suffix ? number * 10 : null;
  const [, prefix, digits, ending] =
    /^(__CUDA_ARCH_FEAT_SM|NV_(?:PROVIDES|IS_EXACTLY|HAS_FEATURE)_SM_)(\d+)(a|_ALL)?$/.exec(name) ??
    [];
  if (!prefix) return undefined;
  if (prefix === 'NV_PROVIDES_SM_') return Number(number >= Number(digits));
  return number === Number(digits) && (!ending || suffix === 'a') ? 1 : null;
}

const OTHER_PROCESSOR_MACRO =
  /^(?:defined )?(?:_*(?:x86_64|amd64|i[3-6]86|aarch64|arm|arm64|powerpc|powerpc64|ppc64|riscv|s390x?|mips|loongarch\w*|sparc|AMDGCN|gfx\w+)_*|__(?:ARM|AVX|SSE)\w*|_M_(?:X64|IX86|ARM\w*)|__HIP_PLATFORM_(?:AMD|HCC)__|USE_ROCM)$/i;

/** Whether a condition is true only when compiling for a processor other than an NVIDIA GPU. */
export function selectsOtherProcessor({ key, expected }: Condition): boolean {
  if (!expected) return /^(?:defined )?__CUDA_ARCH__$/.test(key);
  const matchesTerm = (term: string) =>
    OTHER_PROCESSOR_MACRO.test(term.replace(/^\(*(?:defined\s?)?\(*|\)+$/g, ''));
  return key.split('||').every((operand) => operand.split('&&').some(matchesTerm));
}
