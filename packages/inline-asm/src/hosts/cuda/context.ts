import type { HostContext, HostFunction } from '../host.ts';
import { formatHeader, getHeader, getOpener, type Scope } from '../scopes.ts';
import { findClosingBracket, splitTokens, type Token } from '../tokens.ts';
import { ConditionEvaluator } from './conditions.ts';
import type { Condition, Macro } from './directives.ts';

const FUNCTION_HEADER = /\) (?:(?:const|noexcept|override|final|&|&&) )*(?:-> .*)?$/;
const NAMESPACE_HEADER = / namespace | extern "C(?:\+\+)?" $/;
const REPEATABLE_HEADER = / (?:for|while|do) |\] (?:[(<]|(?:mutable |__device__ .*)?$)/;
const MAX_CHAIN_LENGTH = 32;
const TARGET_MACRO = /^NV_(?:IF|IF_ELSE|DISPATCH)_TARGET$/;

/** Derives the context of the statements of one file from their enclosing brackets. */
export class ContextResolver {
  private readonly macros: ReadonlyMap<string, readonly Macro[]>;
  private readonly headers = new Map<Scope, string>();
  private readonly functions = new Map<Scope, HostFunction>();
  private readonly evaluators = new Map<string, ConditionEvaluator>();

  constructor(macros: ReadonlyMap<string, readonly Macro[]>) {
    this.macros = macros;
  }

  /** @param scopes - The result of `ScopeTracker.listScopes`. */
  resolve(
    scopes: readonly Scope[],
    conditions: readonly Condition[],
    impliesFunction: boolean,
  ): HostContext {
    const getText = (scope: Scope) => this.headers.getOrInsertComputed(scope, formatHeader);
    const brackets = scopes.slice(0, -1);
    const functionScope =
      brackets.find(
        (scope) =>
          getOpener(scope).text === '{' &&
          FUNCTION_HEADER.test(getText(scope)) &&
          !NAMESPACE_HEADER.test(getText(scope)),
      ) ??
      brackets.findLast((scope) => !NAMESPACE_HEADER.test(getText(scope))) ??
      (impliesFunction ? scopes.at(-1) : undefined);
    const innerScopes = functionScope ? scopes.slice(scopes.indexOf(functionScope) + 1) : [];
    const hostFunction =
      functionScope &&
      this.functions.getOrInsertComputed(functionScope, (scope) => createFunction(getText(scope)));
    const statement = scopes.at(-1)!;
    // A statement after `if` or `else` without braces is a block of its own.
    const block = statement.headerIndex < statement.openIndex ? statement : brackets.at(-1);
    const conditionKeys = conditions.map(({ key, expected }) => `${expected} ${key}`);
    return {
      function: hostFunction ?? null,
      blockKey: `${block && getOpener(block).start} ${conditionKeys.join()}`,
      isRepeatable: innerScopes.some((scope) => REPEATABLE_HEADER.test(getText(scope))),
      isCompiledFor: (target) =>
        this.evaluators
          .getOrInsertComputed(target, () => new ConditionEvaluator(this.macros, target))
          .areMet([...conditions, ...findGuards(scopes)]),
    };
  }
}

function createFunction(header: string): HostFunction {
  return {
    isNeverInlined: / (?:__global__|__noinline__|noinline|\w+_(?:GLOBAL|KERNEL\w*)) /.test(header),
    isDeviceOnly: / __(?:global|device)__ /.test(header) && !header.includes('__host__'),
  };
}

/** Returns the target conditions in C++ code: `if constexpr`, and the macros of `<nv/target>`. */
function findGuards(scopes: readonly Scope[]): Condition[] {
  return scopes.flatMap((scope, depth) => {
    const header = getHeader(scope);
    const inner = scopes[depth + 1];
    if (!TARGET_MACRO.test(header.at(-1)?.text ?? '')) return findIfGuards(scope);
    const end = inner?.tokens === scope.tokens ? inner.openIndex : scope.openIndex + 1;
    const macroArguments = splitTokens(scope.tokens.slice(scope.openIndex + 1, end), ',');
    const position = macroArguments.length - 1;
    if (header.at(-1)!.text !== 'NV_DISPATCH_TARGET')
      return createGuard(macroArguments[0]!, position === 1);
    return macroArguments.flatMap((tokens, index) =>
      index % 2 === 0 && index < position ? createGuard(tokens, index === position - 1) : [],
    );
  });
}

/** Returns the conditions of the `if` chain that leads to `scope`, if they test the architecture. */
function findIfGuards({ tokens, headerIndex, openIndex }: Scope): Condition[] {
  const guards: Condition[] = [];
  let chainStart = headerIndex;
  for (let count = 0; count < MAX_CHAIN_LENGTH && tokens[chainStart]?.text === 'else'; count++)
    chainStart = findPreviousStatement(tokens, chainStart);
  for (let index = chainStart; index < openIndex; index++) {
    if (tokens[index]!.text === '{') index = Math.max(index, findClosingBracket(tokens, index));
    if (tokens[index]!.text !== 'if') continue;
    const open = index + (tokens[index + 1]?.text === 'constexpr' ? 2 : 1);
    const condition = tokens.slice(open, findClosingBracket(tokens, open) + 1);
    if (condition.some(({ text }) => /arch|^sm_?(?:\d|ver|$)|^cc$/i.test(text)))
      guards.push(createGuard(condition, index >= headerIndex));
  }
  return guards;
}

/** Returns the start of the statement that ends before `index`. */
function findPreviousStatement(tokens: readonly Token[], index: number): number {
  let depth = tokens[--index]?.text === '}' ? 1 : 0;
  for (; index > 0; index--) {
    const { text } = tokens[index - 1]!;
    if (depth === 0 && (text === ';' || text === '{' || text === '}')) break;
    depth += text === '}' ? 1 : text === '{' ? -1 : 0;
  }
  return index;
}

function createGuard(tokens: readonly Token[], expected: boolean): Condition {
  return { key: '', tokens, expected, offset: tokens[0]?.start ?? 0 };
}
