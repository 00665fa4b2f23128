import { concatenateTexts, createMappedText, type MappedText } from '../mapped-text.ts';
import type { AsmOperand } from '../types.ts';
import type { HostContext, HostFunction, ScannedSource, ScannedVariant } from './host.ts';
import { formatHeader, getOpener, ScopeTracker, type Scope } from './scopes.ts';
import { decodeString } from './strings.ts';
import { findClosingBracket, getGroupContents, joinTokens, splitArguments } from './tokens.ts';
import { skipPast, skipPattern, skipQuoted, tokenize, type Syntax, type Token } from './tokens.ts';

const LINE_COMMENT = /\/\/.*/y;
const STRING_START = /[bc]?(?:r#*)?"/y;
const DIRECTIONS = new Map<string, AsmOperand['direction']>([
  ['in', 'input'],
  ['out', 'output'],
  ['lateout', 'output'],
  ['inout', 'inout'],
  ['inlateout', 'inout'],
]);

const syntax: Syntax = {
  skipComment(source, offset) {
    if (!source.startsWith('/*', offset)) return skipPattern(LINE_COMMENT, source, offset);
    // Block comments nest.
    const delimiter = /\/\*|\*\//g;
    delimiter.lastIndex = offset;
    for (let depth = 0, match; (match = delimiter.exec(source));) {
      depth += match[0] === '/*' ? 1 : -1;
      if (depth === 0) return delimiter.lastIndex;
    }
    return source.length;
  },
  skipString(source, offset) {
    const bodyStart = skipPattern(STRING_START, source, offset);
    if (bodyStart < 0) return -1;
    const hashes = /r(#*)/.exec(source.slice(offset, bodyStart))?.[1];
    return hashes === undefined
      ? skipQuoted(source, bodyStart, '"', true)
      : skipPast(source, bodyStart, `"${hashes}`);
  },
};

/** Finds the `asm!` and `global_asm!` invocations of a Rust file. */
export function scanRust(source: string): ScannedSource {
  const { tokens, comments } = tokenize(source, syntax);
  const tracker = new ScopeTracker(tokens);
  const functions = new Map<Scope, HostFunction>();
  const variants: ScannedVariant[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const { text, start } = tokens[index]!;
    const isInvocation =
      (text === 'asm' || text === 'global_asm') && tokens[index + 1]?.text === '!';
    const closeIndex = isInvocation ? findClosingBracket(tokens, index + 2) : -1;
    if (isInvocation && closeIndex < 0) break;
    if (closeIndex <= index + 2) {
      tracker.advanceTo(index);
      continue;
    }
    const context = createContext(tracker.listScopes(index), functions);
    variants.push({
      ...parseArguments(tokens.slice(index + 3, closeIndex)),
      statement: { start, end: tokens[closeIndex]!.end },
      context: text === 'asm' ? context : { ...context, function: null },
      branches: [],
      invocation: null,
    });
    index = closeIndex;
  }
  const isDeclaration = (index: number) =>
    tokens[index - 1]?.text === 'fn' ||
    tokens[index - (tokens[index - 1]?.text === 'mut' ? 2 : 1)]?.text === 'static';
  let symbols: Set<string> | undefined;
  const listSymbols = () => tokens.flatMap(({ text }, index) => (isDeclaration(index) ? text : []));
  const declaresSymbol = (name: string) => (symbols ??= new Set(listSymbols())).has(name);
  return { variants, comments, declaresSymbol };
}

function createContext(scopes: readonly Scope[], functions: Map<Scope, HostFunction>): HostContext {
  const headers = scopes.map(formatHeader);
  const depth = headers.findLastIndex((header) => header.includes(' fn '));
  const isNeverInlined = /"ptx-kernel"|\[ kernel |inline \( never/.test(headers[depth] ?? '');
  const isConditional = headers.some((header) => / cfg .*(?:target_feature|sm_)/.test(header));
  return {
    function: functions.getOrInsert(scopes.at(depth)!, { isNeverInlined, isDeviceOnly: false }),
    blockKey: String(getOpener(scopes.at(-2) ?? scopes[0]!).start),
    isRepeatable: headers
      .slice(depth + 1)
      .some((header) => / (?:for|while|loop|\|\|?) /.test(header)),
    isCompiledFor: () => (isConditional ? undefined : true),
  };
}

function parseArguments(tokens: readonly Token[]) {
  const lines: MappedText[] = [];
  const operands: AsmOperand[] = [];
  const options = new Set<string>();
  let uncheckedReason: ScannedVariant['uncheckedReason'] = null;
  for (const argument of splitArguments(tokens)) {
    const operand = parseOperand(argument);
    if (operand) operands.push(operand);
    else if (/^(?:options|clobber_abi)$/.test(argument[0]!.text))
      for (const { text } of argument) options.add(text);
    else if (operands.length > 0) uncheckedReason ??= 'unresolved-operands';
    else {
      const line = evaluateString(argument);
      const { end } = argument.at(-1)!;
      if (line) lines.push(line, createMappedText('\n', end - 1, end));
      else uncheckedReason = 'unresolved-template';
    }
  }
  const registers = operands.filter(({ kind }) => kind === 'register' || kind === 'unknown');
  const isPtx = registers.some(({ kind }) => kind === 'register');
  const isOther = registers.some(({ constraint }) => !/\(\$|\(reg\d/.test(constraint.text));
  return {
    template: concatenateTexts(lines.slice(0, -1)),
    operands,
    isVerbatim: options.has('raw'),
    clobbersMemory: !options.has('nomem'),
    uncheckedReason,
    processor: isPtx ? ('ptx' as const) : isOther ? ('other' as const) : undefined,
  };
}

/** Evaluates a literal, `concat!` or `stringify!`. */
function evaluateString(tokens: readonly Token[], depth = 0): MappedText | undefined {
  const first = tokens[0]!;
  if (tokens.length === 1 && first.kind === 'string') return decodeString(first, 'rust');
  if (tokens.length === 1 && first.kind === 'number')
    return createMappedText(first.text, first.start);
  const contents = tokens[1]?.text === '!' && depth < 32 ? getGroupContents(tokens, 2) : undefined;
  if (contents && first.text === 'concat') {
    const parts = splitArguments(contents).map((part) => evaluateString(part, depth + 1));
    return parts.every((part) => part !== undefined) ? concatenateTexts(parts) : undefined;
  }
  const [word] = contents?.length === 1 && first.text === 'stringify' ? contents : [];
  return word && !word.text.startsWith('$') ? createMappedText(word.text, word.start) : undefined;
}

/** Operand: [ name `=` ] ( direction `(` class `)` | `const` | `sym` ) expression */
function parseOperand(tokens: readonly Token[]): AsmOperand | undefined {
  const name = tokens[1]?.text === '=' ? tokens[0]!.text : null;
  const rest = name === null ? tokens : tokens.slice(2);
  const keyword = rest[0]?.text ?? '';
  const direction = DIRECTIONS.get(keyword);
  if (!direction && keyword !== 'const' && keyword !== 'sym') return undefined;
  const specification = rest.slice(0, direction ? 4 : 1);
  const bits = direction && /^reg(16|32|64)$/.exec(rest[2]?.text ?? '')?.[1];
  const registerKind = bits ? 'register' : 'unknown';
  return {
    start: tokens[0]!.start,
    end: tokens.at(-1)!.end,
    name,
    constraint: createMappedText(
      joinTokens(specification),
      rest[0]!.start,
      specification.at(-1)!.end,
    ),
    direction: direction ?? 'input',
    isEarlyClobber: keyword === 'out' || keyword === 'inout',
    kind: direction ? registerKind : keyword === 'const' ? 'constant' : 'symbol',
    dataType: bits ? `b${bits}` : null,
    tiedIndex: null,
    expression: joinTokens(rest.slice(specification.length)),
  };
}
