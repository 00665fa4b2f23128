import type { Span } from '@ptx/ast';
import type { HeaderOptions } from '../../types.ts';
import { enumerateDecisions, type ScannedSource, type ScannedVariant } from '../host.ts';
import { ScopeTracker, type Scope, type ScopeState } from '../scopes.ts';
import { findClosingBracket, type Token } from '../tokens.ts';
import { selectsOtherProcessor } from './conditions.ts';
import { ContextResolver } from './context.ts';
import { listConditions, readDirectives } from './directives.ts';
import type { Branch, CudaToken, Macro, PreprocessedSource } from './directives.ts';
import { Expander } from './expansion.ts';
import { readHeaderMacros } from './includes.ts';
import { parseStatementBody } from './statement.ts';

const KEYWORDS = ['asm', '__asm', '__asm__'];
const MAX_QUALIFIER_COUNT = 3;

/** Finds the `asm` statements of a C++ file, in all `#if` branches and in its macros. */
export function scanCuda(source: string, options: HeaderOptions): ScannedSource {
  const file = readDirectives(source);
  const triggers = findTriggers(file.macros);
  let variants = new Scanner(file, triggers).scan();
  // Headers are read only if they can resolve a statement.
  const macros =
    variants.some(({ uncheckedReason }) => uncheckedReason) && readHeaderMacros(source, options);
  if (macros && macros.size > 0) {
    for (const name of findTriggers(macros)) macros.delete(name);
    for (const [name, definitions] of file.macros)
      macros.set(name, [...(macros.get(name) ?? []), ...definitions]);
    variants = new Scanner({ ...file, macros }, triggers).scan();
  }
  let symbols: Set<string> | undefined;
  return {
    variants,
    comments: file.comments,
    declaresSymbol: (name) => (symbols ??= collectSymbols(file.tokens)).has(name),
  };
}

class Scanner {
  private readonly variants: ScannedVariant[] = [];
  private readonly doubtfulVariants = new Set<ScannedVariant>();
  private readonly file: PreprocessedSource;
  private readonly contexts: ContextResolver;
  /** The keywords, and the macros whose expansion can contain one. */
  private readonly triggers: ReadonlySet<string>;
  /** The offsets of the opening parentheses of the statements found so far. */
  private readonly statementOffsets = new Set<number>();

  constructor(file: PreprocessedSource, triggers: ReadonlySet<string>) {
    this.file = file;
    this.contexts = new ContextResolver(file.macros);
    this.triggers = triggers;
  }

  scan(): ScannedVariant[] {
    this.scanCode();
    this.scanUnusedMacros();
    // A branch that leaves the statement's macros undefined is not one in which it is compiled.
    const resolvedOffsets = new Set(
      this.variants.flatMap(({ statement, uncheckedReason }) =>
        uncheckedReason ? [] : statement.start,
      ),
    );
    return this.variants.filter(
      (variant) =>
        !this.doubtfulVariants.has(variant) || !resolvedOffsets.has(variant.statement.start),
    );
  }

  private isTrigger(token: Token): boolean {
    return (
      isKeyword(token) || (this.triggers.size > KEYWORDS.length && this.triggers.has(token.text))
    );
  }

  private scanCode(): void {
    const { tokens, branches, macros } = this.file;
    const tracker = new ScopeTracker(tokens);
    const groupStates = new Map<number, ScopeState>();
    let resumeIndex = 0;
    for (let index = 0; index < tokens.length; index++) {
      const token = tokens[index]!;
      const branch = branches[index]!;
      if (branch !== branches[index - 1])
        enterBranch(tracker, groupStates, branch, branches[index - 1], index);
      if (this.isTrigger(token) && !isDisabled(branch)) {
        // In `FOR_EACH(DEFINE_LOAD)`, the statement comes from the invocation that encloses the name.
        const { scope } = tracker;
        const isArgument =
          tokens[index + 1]?.text !== '(' &&
          macros.get(token.text)?.some(({ parameters }) => parameters) &&
          scope &&
          macros.has(tokens[scope.openIndex - 1]?.text ?? '');
        const start = isArgument ? scope.openIndex - 1 : index;
        if (start >= resumeIndex || branch !== branches[resumeIndex - 1]) {
          const scopes = tracker.listScopes(index);
          resumeIndex = this.scanSite(start, isArgument ? scopes.slice(0, -1) : scopes);
        }
      }
      tracker.advanceTo(index);
    }
  }

  /** Scans the statement or macro invocation at `start`, and returns the index after it. */
  private scanSite(start: number, scopes: readonly Scope[]): number {
    const { tokens, branches, macros } = this.file;
    const first = tokens[start]!;
    const ends = enumerateDecisions((decide) => {
      const expander = new Expander(macros, first.start, branches[start]!, decide);
      const site: Token[] = [first];
      let index = start + 1;
      for (let depth = 0; index < tokens.length; index++) {
        if (branches[index] !== branches[start] && !expander.isActive(branches[index]!)) continue;
        const token = tokens[index]!;
        const isQualifier =
          site.length <= MAX_QUALIFIER_COUNT && token.kind === 'name' && !this.isTrigger(token);
        if (depth === 0 && token.text !== '(' && !isQualifier) break;
        // An unclosed statement ends at the next one, so that the file is read once.
        if (isKeyword(first) && isKeyword(token)) break;
        site.push(token);
        if (token.text === '(') depth++;
        else if (token.text === ')' && --depth === 0) break;
      }
      const invocation = isKeyword(first) ? null : { start: first.start, end: site.at(-1)!.end };
      this.collectStatements(expander.expand(site), expander, scopes, {
        start: first.start,
        invocation,
      });
      return index;
    });
    return Math.min(...ends);
  }

  /** Scans the macros that the file defines but does not invoke, with their parameters unresolved. */
  private scanUnusedMacros(): void {
    const { macros } = this.file;
    for (const macro of [...macros.values()].flat()) {
      const { body, branch, parameters } = macro;
      const hasUnscannedStatement = body?.some((token, index) => {
        const openIndex = this.triggers.has(token.text) ? findOpenParenthesis(body, index) : -1;
        const startsStatement =
          isKeyword(token) || macros.get(token.text)?.some(({ parameters }) => !parameters);
        return (
          startsStatement && openIndex >= 0 && !this.statementOffsets.has(body[openIndex]!.start)
        );
      });
      if (!hasUnscannedStatement || isDisabled(branch)) continue;
      // The macros that the body uses can be defined later, up to where this one is undefined.
      const end = macros
        .get(macro.name)!
        .find(({ offset, body }) => offset > macro.offset && !body);
      enumerateDecisions((decide) => {
        const expander = new Expander(macros, end?.offset ?? Infinity, branch, decide);
        const tokens = expander.expand(body!, [macro.name, ...(parameters ?? [])]);
        this.collectStatements(tokens, expander, [], { start: -Infinity, invocation: null, macro });
      });
    }
  }

  private collectStatements(
    tokens: readonly CudaToken[],
    expander: Expander,
    outerScopes: readonly Scope[],
    site: { readonly start: number; readonly invocation: Span | null; readonly macro?: Macro },
  ): void {
    const { invocation, macro } = site;
    const tracker = new ScopeTracker(tokens);
    for (let index = 0; index < tokens.length; index++) {
      const keyword = tokens[index]!;
      const openIndex = isKeyword(keyword) ? findOpenParenthesis(tokens, index) : -1;
      const closeIndex = openIndex < 0 ? -1 : findClosingBracket(tokens, openIndex);
      if (closeIndex < 0) {
        tracker.advanceTo(index);
        continue;
      }
      const open = tokens[openIndex]!;
      const innerScopes = tracker.listScopes(index);
      const scopes = index === 0 && !macro ? outerScopes : [...outerScopes, ...innerScopes];
      const bodyTokens = tokens.slice(openIndex + 1, closeIndex);
      index = closeIndex;
      if (macro && (open.start < macro.offset || open.start > macro.body!.at(-1)!.end)) continue;
      const body = parseStatementBody(bodyTokens);
      const isStringified = macro && bodyTokens.some((token) => dependsOnParameter(token, macro));
      // The keyword is elsewhere if it comes from a macro such as `#define ASM asm volatile`.

      const start =
        [keyword.start, site.start].find(
          (offset) => offset < open.start && open.start - offset < 40,
        ) ?? open.start;
      this.statementOffsets.add(open.start);
      this.variants.push({
        ...body,
        statement: { start, end: Math.max(open.end, tokens[closeIndex]!.end) },
        uncheckedReason: isStringified ? 'unresolved-template' : body.uncheckedReason,
        processor: expander.conditions.some(selectsOtherProcessor) ? 'other' : body.processor,
        context: this.contexts.resolve(
          scopes,
          expander.conditions,
          macro !== undefined || !isModuleLevel(body.template.text),
        ),
        branches: [...expander.chosenBranches],
        invocation,
      });
      if (body.uncheckedReason && expander.hasInactiveMacro)
        this.doubtfulVariants.add(this.variants.at(-1)!);
    }
  }
}

/** Whether `token` is a parameter of `macro` that another macro converted to a string. */
function dependsOnParameter({ value }: CudaToken, { parameters }: Macro): boolean {
  return value !== undefined && (parameters ?? []).some((name) => value.text.includes(name));
}

/** Returns the index of the `(` after the keyword at `index` and its qualifiers, or -1. */
function findOpenParenthesis(tokens: readonly Token[], index: number): number {
  const limit = index + MAX_QUALIFIER_COUNT + 1;
  while (++index < limit && tokens[index]?.kind === 'name');
  return tokens[index]?.text === '(' ? index : -1;
}

/** Comparing is faster than hashing, as most tokens differ in length. */
function isKeyword({ text }: Token): boolean {
  return text === 'asm' || text === '__asm' || text === '__asm__';
}

function isDisabled(branch: Branch | null): boolean {
  return listConditions(branch).some(({ key, expected }) => key === (expected ? '0' : '1'));
}

/** Starts each branch of an `#if` group with the brackets that were open before the group. */
function enterBranch(
  tracker: ScopeTracker,
  groupStates: Map<number, ScopeState>,
  branch: Branch | null,
  previousBranch: Branch | null | undefined,
  index: number,
): void {
  const previousBranches = new Set<Branch>();
  for (; previousBranch; previousBranch = previousBranch.parent)
    previousBranches.add(previousBranch);
  const enteredBranches: Branch[] = [];
  for (; branch && !previousBranches.has(branch); branch = branch.parent)
    enteredBranches.unshift(branch);
  for (const { groupOffset } of enteredBranches) {
    const { scope, headerIndex } = tracker;
    const state = groupStates.getOrInsert(groupOffset, { scope, headerIndex });
    if (state.scope === scope) continue;
    tracker.scope = state.scope;
    tracker.headerIndex = index;
  }
}

function findTriggers(macros: PreprocessedSource['macros']): Set<string> {
  const usersByName = new Map<string, string[]>();
  for (const { name, body } of [...macros.values()].flat())
    for (const { kind, text } of body ?? [])
      if (kind === 'name') usersByName.getOrInsert(text, []).push(name);
  const triggers = new Set(KEYWORDS);
  for (const name of triggers) for (const user of usersByName.get(name) ?? []) triggers.add(user);
  return triggers;
}

/** Returns the names in declarations of GPU variables and functions, outside parameter lists. */
function collectSymbols(tokens: readonly Token[]): Set<string> {
  const symbols = new Set<string>();
  let isDeclaration = false;
  let depth = 0;
  for (const { text } of tokens) {
    if (/^(?:__(?:device|shared|constant|managed|global)__|extern)$/.test(text)) {
      isDeclaration = true;
      depth = 0;
    } else if (text === ';' || text === '{') isDeclaration = false;
    else if (text === '(' || text === ')') depth += text === '(' ? 1 : -1;
    else if (isDeclaration && depth === 0) symbols.add(text);
  }
  return symbols;
}

/** A statement outside any function is an excerpt, unless it starts with a module-level directive. */
function isModuleLevel(template: string): boolean {
  return /^(?:\s|\/\/.*\n)*\.(?!reg|local|param)/.test(template);
}
