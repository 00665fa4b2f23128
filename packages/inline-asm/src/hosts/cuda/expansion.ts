import { createMappedText, MappedTextBuilder } from '../../mapped-text.ts';
import { decodeString } from '../strings.ts';
import type { Token } from '../tokens.ts';
import { IMPORTED_OFFSET, listConditions } from './directives.ts';
import type { Branch, Condition, CudaToken, Macro } from './directives.ts';

/** The most tokens that one statement or invocation may produce. Further macros stay unexpanded. */
const MAX_EXPANSION_LENGTH = 200_000;
const MAX_EXPANSION_DEPTH = 100;

/** Expands the macros of one file at one position, under one choice of `#if` branches. */
export class Expander {
  /** The conditions of the position, followed by those that were decided since. */
  readonly conditions: Condition[];
  /** The branches that were chosen, other than those that enclose the position. */
  readonly chosenBranches = new Set<Branch>();
  /** Whether a name is a macro only under conditions other than the chosen ones. */
  hasInactiveMacro = false;
  private readonly values = new Map<string, boolean>();
  private readonly activity = new Map<Branch, boolean>();
  private readonly activeMacros = new Set<string>();
  private readonly macros: ReadonlyMap<string, readonly Macro[]>;
  private readonly offset: number;
  private readonly decide: (condition: string) => boolean;
  private remainingLength = MAX_EXPANSION_LENGTH;
  private depth = 0;

  constructor(
    macros: ReadonlyMap<string, readonly Macro[]>,
    offset: number,
    branch: Branch | null,
    decide: (condition: string) => boolean,
  ) {
    this.macros = macros;
    this.offset = offset;
    this.decide = decide;
    this.conditions = listConditions(branch);
    for (const { key, expected } of this.conditions.toReversed()) this.values.set(key, expected);
    for (; branch; branch = branch.parent) this.activity.set(branch, true);
  }

  isActive(branch: Branch | null): boolean {
    if (!branch) return true;
    let isActive = this.activity.get(branch);
    if (isActive === undefined) {
      isActive =
        this.isActive(branch.parent) &&
        branch.conditions.every((condition) => this.isMet(condition));
      this.activity.set(branch, isActive);
      if (isActive) this.chosenBranches.add(branch);
    }
    return isActive;
  }

  private isMet(condition: Condition): boolean {
    const { key } = condition;
    if (!this.values.has(key)) {
      const value = /^\d+$/.test(key) ? Number(key) !== 0 : this.decide(key);
      this.values.set(key, value);
      this.conditions.push({ ...condition, expected: value });
    }
    return this.values.get(key) === condition.expected;
  }

  private findMacro(name: string): Macro | undefined {
    const definitions = this.macros.get(name);
    if (!definitions || this.activeMacros.has(name)) return undefined;
    const macro = definitions.findLast(
      ({ offset, branch }) => offset < this.offset && this.isActive(branch),
    );
    this.hasInactiveMacro ||= !macro && definitions[0]!.offset < this.offset;
    return macro?.body ? macro : undefined;
  }

  /** @param opaqueNames - Names that are not macros here: the parameters of an enclosing `#define`. */
  expand(tokens: readonly CudaToken[], opaqueNames: readonly string[] = []): readonly CudaToken[] {
    if (this.macros.size === 0 || this.depth >= MAX_EXPANSION_DEPTH) return tokens;
    for (const name of opaqueNames) this.activeMacros.add(name);
    this.depth++;
    const output: CudaToken[] = [];
    for (let index = 0; index < tokens.length; index++) {
      let token: CudaToken | undefined = tokens[index]!;
      while (token) {
        const canExpand: boolean = token.kind === 'name' && this.remainingLength > 0;
        const macro: Macro | undefined = canExpand ? this.findMacro(token.text) : undefined;
        const call = macro?.parameters ? readArguments(tokens, index + 1, macro) : undefined;
        if (!macro || (macro.parameters && !call)) {
          output.push(token);
          break;
        }
        index = call?.closeIndex ?? index;
        const body = this.substitute(macro, call?.values ?? [], token);
        this.remainingLength -= body.length + 1;
        this.activeMacros.add(macro.name);
        const expansion = this.expand(body);
        this.activeMacros.delete(macro.name);
        for (const expandedToken of expansion) output.push(expandedToken);
        // The expansion can end with the name of a function-like macro whose arguments follow it.
        const last = expansion.at(-1);
        const isCall: boolean =
          !!last && tokens[index + 1]?.text === '(' && last.text !== macro.name;
        token = isCall && this.findMacro(last!.text)?.parameters ? output.pop() : undefined;
      }
    }
    this.depth--;
    return output;
  }

  private substitute(
    macro: Macro,
    values: readonly (readonly CudaToken[])[],
    name: Token,
  ): CudaToken[] {
    const body =
      macro.offset === IMPORTED_OFFSET
        ? macro.body!.map((token) => moveToken(token, name))
        : macro.body!;
    const output: CudaToken[] = [];
    const getValue = (token: Token | undefined) => {
      const index = token?.kind === 'name' ? (macro.parameters?.indexOf(token.text) ?? -1) : -1;
      return index < 0 ? undefined : (values[index] ?? []);
    };
    let previousLength = 0;
    for (let index = 0; index < body.length; index++) {
      const token = body[index]!;
      if (token.text === '##') continue;
      const isPasted = body[index - 1]?.text === '##';
      const stringified = token.text === '#' ? getValue(body[index + 1]) : undefined;
      let replacement = stringified ? [stringify(stringified, body[++index]!)] : getValue(token);
      if (replacement && !isPasted && body[index + 1]?.text !== '##')
        replacement = this.expand(replacement);
      replacement ??= [token];
      const left = isPasted && previousLength > 0 ? output.at(-1) : undefined;
      if (left?.text === ',' && replacement.length === 0) output.pop();
      else if (left && left.text !== ',' && replacement[0]) {
        output.pop();
        const text = left.text + replacement[0].text;
        replacement = [{ ...left, text }, ...replacement.slice(1)];
      }
      for (const replacementToken of replacement) output.push(replacementToken);
      previousLength = replacement.length + (isPasted ? previousLength : 0);
    }
    return output;
  }
}

/** Gives a token of another file the position of the macro name that it replaces. */
function moveToken(token: Token, { start, end }: Token): CudaToken {
  if (token.kind !== 'string') return { ...token, start, end };
  return {
    ...token,
    start,
    end,
    value: createMappedText(decodeString(token, 'cuda').text, start, end),
  };
}

function readArguments(tokens: readonly CudaToken[], openIndex: number, macro: Macro) {
  if (tokens[openIndex]?.text !== '(') return undefined;
  const values: CudaToken[][] = [[]];
  const maxCount = macro.isVariadic ? macro.parameters!.length : Infinity;
  for (let index = openIndex + 1, depth = 0; index < tokens.length; index++) {
    const token = tokens[index]!;
    // Only parentheses protect commas from the preprocessor.
    if (token.text === '(') depth++;
    else if (token.text === ')' && depth-- === 0) return { values, closeIndex: index };
    if (token.text === ',' && depth === 0 && values.length < maxCount) values.push([]);
    else values.at(-1)!.push(token);
  }
  return undefined;
}

/** Applies the `#` operator. Each character of the result maps to its token in the argument. */
function stringify(tokens: readonly CudaToken[], parameter: Token): CudaToken {
  const builder = new MappedTextBuilder();
  for (const [index, { text, start, end }] of tokens.entries()) {
    const previousEnd = tokens[index - 1]?.end ?? start;
    // Tokens from different macros have no whitespace between them that the offsets would show.
    const gap = start - previousEnd;
    const areWords = /\w$/.test(builder.text) && /^[\w%]/.test(text);
    if (gap !== 0 && (areWords || gap === 1)) builder.append(' ', previousEnd);
    builder.append(text, start, end);
  }
  return {
    ...parameter,
    kind: 'string',
    text: JSON.stringify(builder.text),
    value: builder.build(),
  };
}
