/** A condition or a quantity in a clause. */
export type Expression =
  | { readonly kind: 'literal'; readonly value: number | string }
  | { readonly kind: 'name'; readonly name: string; readonly property: string | undefined }
  /** `type=u32|s32`; without a slot, `.u32|.s32`. */
  | { readonly kind: 'test'; readonly slot: string | undefined; readonly values: readonly string[] }
  | { readonly kind: 'not'; readonly argument: Expression }
  | {
      readonly kind: 'binary';
      readonly operator: string;
      readonly left: Expression;
      readonly right: Expression;
    }
  | {
      readonly kind: 'choice';
      readonly test: Expression;
      readonly consequent: Expression;
      readonly alternate: Expression;
    };

const TOKEN = /\.[^\s()]+|\w+!?=[^\s()=]+|'[^']*'|[\w.]+|[<>=!]=|\S/g;

/** Binary operators, lowest precedence first. */
const PRECEDENCE = new Map(
  ['or', 'and', '== != < <= > >=', '+ -', '* / %'].flatMap((operators, level) =>
    operators.split(' ').map((operator) => [operator, level] as const),
  ),
);

/** Entries repeat many conditions, and expressions are immutable, so each text is parsed once. */
const expressionCache = new Map<string, Expression>();

export function parseExpression(text: string): Expression {
  const cached = expressionCache.get(text);
  if (cached) return cached;
  const tokens = (text.match(TOKEN) ?? []).reverse();
  const expression = parseChoice(tokens);
  if (tokens.length > 0) throw new SyntaxError(`Unexpected "${tokens.at(-1) ?? ''}"`);
  expressionCache.set(text, expression);
  return expression;
}

export function negateExpression(argument: Expression): Expression {
  return argument.kind === 'not' ? argument.argument : { kind: 'not', argument };
}

export function conjoinExpressions(left: Expression, right: Expression | undefined): Expression {
  return right ? { kind: 'binary', operator: 'and', left, right } : left;
}

function parseChoice(tokens: string[]): Expression {
  const test = parseBinary(tokens, 0);
  if (tokens.at(-1) !== '?') return test;
  tokens.pop();
  const consequent = parseChoice(tokens);
  expectToken(tokens, ':');
  return { kind: 'choice', test, consequent, alternate: parseChoice(tokens) };
}

function parseBinary(tokens: string[], minLevel: number): Expression {
  let left = parsePrimary(tokens);
  for (;;) {
    const level = PRECEDENCE.get(tokens.at(-1) ?? '') ?? -1;
    if (level < minLevel) return left;
    const operator = tokens.pop() ?? '';
    left = { kind: 'binary', operator, left, right: parseBinary(tokens, level + 1) };
  }
}

function parsePrimary(tokens: string[]): Expression {
  const token = tokens.pop() ?? '';
  if (token === '!') return { kind: 'not', argument: parsePrimary(tokens) };
  if (token === '-') return { kind: 'literal', value: -Number(tokens.pop()) };
  if (token !== '(') return parseAtom(token);
  const inner = parseChoice(tokens);
  expectToken(tokens, ')');
  return inner;
}

function parseAtom(token: string): Expression {
  if (token.startsWith('.')) {
    return { kind: 'test', slot: undefined, values: token.slice(1).split(/\|\.?/) };
  }
  if (token.startsWith("'")) return { kind: 'literal', value: token.slice(1, -1) };
  if (token === 'unknown') return { kind: 'literal', value: NaN };
  if (/^\d/.test(token)) return { kind: 'literal', value: Number(token) };
  const [, name, property, negated, values] = /^(\w+)(?:\.(\w+)|(!?)=(.+))?$/.exec(token) ?? [];
  if (name === undefined) throw new SyntaxError(`Unexpected "${token}"`);
  if (values === undefined) return { kind: 'name', name, property };
  const test: Expression = { kind: 'test', slot: name, values: values.split('|') };
  return negated ? negateExpression(test) : test;
}

function expectToken(tokens: string[], token: string): void {
  if (tokens.pop() !== token) throw new SyntaxError(`Expected "${token}"`);
}
