import type { Comment, Span } from '@ptx/ast';
import type { AsmOperand, AsmVariant, UncheckedReason } from '../types.ts';

/** The function that contains a statement. Statements of one function share the object. */
export interface HostFunction {
  /** A kernel or a `__noinline__` function, whose body is emitted once. */
  readonly isNeverInlined: boolean;
  /** Whether its declaration shows that it is compiled for the GPU only. */
  readonly isDeviceOnly: boolean;
}

/** The position of a statement in the structure of the host program. */
export interface HostContext {
  /** `null` at file scope. */
  readonly function: HostFunction | null;
  /** Statements with the same value are always compiled together. */
  readonly blockKey: string;
  /** In a loop or a closure, which the compiler can duplicate. */
  readonly isRepeatable: boolean;
  /** Whether the enclosing conditions select the statement for `target`; `undefined` if unknown. */
  isCompiledFor(target: string): boolean | undefined;
}

/** A variant as a host scanner returns it, before it is classified as PTX or other assembly. */
export interface ScannedVariant extends AsmVariant {
  readonly statement: Span;
  readonly context: HostContext;
  /** If set, `template` has only the parts that could be resolved. */
  readonly uncheckedReason: UncheckedReason | null;
  /** The conditional branches inside the statement that this variant takes. */
  readonly branches: readonly unknown[];
  /** The operands that the host API requires even if the template has no use for them. */
  readonly implicitOperands?: readonly AsmOperand[];
  /** What the host syntax shows about the processor, if anything. */
  readonly processor: 'ptx' | 'other' | undefined;
}

export interface ScannedSource {
  /** In the order in which the compiler encounters them. */
  readonly variants: readonly ScannedVariant[];
  readonly comments: readonly Comment[];
  /** Whether the host file declares a GPU variable or function that PTX can reference as `name`. */
  declaresSymbol(name: string): boolean;
}

/** The most variants that are resolved for one statement or macro invocation. */
const MAX_VARIANT_COUNT = 64;

/**
 * Calls `resolve` once for each combination of the conditions that it passes to `decide`.
 * Combinations are visited breadth first, so that each branch is taken before the limit applies.
 */
export function enumerateDecisions<T>(
  resolve: (chooseBranch: (condition: string) => boolean) => T,
): T[] {
  const queue = [new Map<string, boolean>()];
  const results: T[] = [];
  for (const decisions of queue) {
    const chooseBranch = (condition: string): boolean => {
      if (!decisions.has(condition)) {
        if (queue.length < MAX_VARIANT_COUNT) queue.push(new Map(decisions).set(condition, false));
        decisions.set(condition, true);
      }
      return decisions.get(condition)!;
    };
    results.push(resolve(chooseBranch));
  }
  return results;
}
