export const WARP_SIZE = 32;

/** Deeper expressions are evaluated at once, which bounds the recursion of `getNumbers`. */
const MAX_LAZY_DEPTH = 100;

/** A function of up to three integers. It returns NaN if it cannot represent the result. */
export type IntegerFunction = (a: number, b: number, c: number) => number;

/** `offset`, plus the thread's element of `lanes`. */
export interface LaneSum {
  readonly offset: number;
  readonly lanes: Lanes | null;
}

const ZERO: LaneSum = { offset: 0, lanes: null };

/** One integer for each thread of a block. Most are never needed, so they are computed lazily. */
export class Lanes {
  /** The number of low bits that are zero in every element; a lower bound. */
  readonly zeroBits: number;
  private readonly firstNumber: number;
  private readonly depth: number;
  private readonly compute: IntegerFunction;
  private inputs: readonly LaneSum[];
  private numbers: readonly number[] | undefined;

  /** @param inputs - At least one must have `lanes`, unless `numbers` is passed. */
  constructor(
    compute: IntegerFunction,
    inputs: readonly LaneSum[],
    zeroBits = 0,
    numbers?: readonly number[],
  ) {
    this.compute = compute;
    this.inputs = inputs;
    this.zeroBits = zeroBits;
    this.numbers = numbers;
    this.firstNumber =
      numbers?.[0] ??
      applyToKnown(
        compute,
        getThreadNumber(inputs[0]!, 0),
        getThreadNumber(inputs[1] ?? ZERO, 0),
        getThreadNumber(inputs[2] ?? ZERO, 0),
      );
    let depth = 0;
    for (const { lanes } of inputs)
      if (lanes && !lanes.numbers) depth = Math.max(depth, lanes.depth);
    this.depth = depth + 1;
    if (depth >= MAX_LAZY_DEPTH) this.getNumbers();
  }

  static fromNumbers(numbers: readonly number[]): Lanes {
    return new Lanes(Number, [], 0, numbers);
  }

  /** Returns the elements by thread index; NaN represents an unknown one. */
  getNumbers(): readonly number[] {
    if (this.numbers) return this.numbers;
    const { compute } = this;
    const [a, b, c] = this.inputs.map(({ lanes }) => lanes?.getNumbers());
    const [x = 0, y = 0, z = 0] = this.inputs.map(({ offset }) => offset);
    const numbers = (a ?? b ?? c)!.slice();
    for (let thread = 0; thread < numbers.length; thread++) {
      numbers[thread] = applyToKnown(
        compute,
        a ? a[thread]! + x : x,
        b ? b[thread]! + y : y,
        c ? c[thread]! + z : z,
      );
    }
    this.inputs = [];
    return (this.numbers = numbers);
  }

  /** Returns the element of one thread. That of thread 0 is available without computing the others. */
  getNumber(thread: number): number {
    return thread === 0 ? this.firstNumber : this.getNumbers()[thread]!;
  }
}

export function getThreadNumber({ offset, lanes }: LaneSum, thread: number): number {
  return lanes ? offset + lanes.getNumber(thread) : offset;
}

export function addLanes(a: Lanes | null, b: Lanes | null): Lanes | null {
  if (!a || !b) return a ?? b;
  return new Lanes(
    addNumbers,
    [
      { offset: 0, lanes: a },
      { offset: 0, lanes: b },
    ],
    Math.min(a.zeroBits, b.zeroBits),
  );
}

export function scaleLanes(lanes: Lanes | null, factor: number): Lanes | null {
  if (!lanes) return null;
  const inputs = [
    { offset: 0, lanes },
    { offset: factor, lanes: null },
  ];
  return new Lanes(multiplyExactly, inputs, lanes.zeroBits + countZeroBits(factor));
}

function applyToKnown(compute: IntegerFunction, a: number, b: number, c: number): number {
  return Number.isNaN(a + b + c) ? NaN : compute(a, b, c);
}

const addNumbers: IntegerFunction = (a, b) => a + b;

export function multiplyExactly(a: number, b: number): number {
  return Number.isSafeInteger(a * b) ? a * b + 0 : NaN;
}

/** Returns the number of trailing zeros among the low 32 bits. */
export function countZeroBits(number: number): number {
  return (number | 0) === 0 ? 32 : 31 - Math.clz32(number & -number);
}
