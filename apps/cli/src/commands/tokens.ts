import { createLineIndex } from '@ptx/ast';
import { iterateTokens, type Token } from '@ptx/lexer';
import { defineModuleCommand } from '../framework/index.ts';

interface Options {
  readonly trivia: boolean;
}

const isTrivia = ({ kind }: Token) => kind === 'whitespace' || kind === 'comment';

function* iterateLocatedTokens(source: string, { trivia }: Options) {
  const lines = createLineIndex(source);
  for (const token of iterateTokens(source)) {
    if (!trivia && isTrivia(token)) continue;
    const { line, column } = lines.positionAt(token.start);
    yield { kind: token.kind, text: token.text, start: token.start, end: token.end, line, column };
  }
}

function hasErrorToken(source: string): boolean {
  for (const { kind } of iterateTokens(source)) if (kind === 'error') return true;
  return false;
}

export default defineModuleCommand({
  configure: (command) => command.option('--no-trivia', 'omit whitespace and comments'),
  getHeapUsage: () => ({ factor: 0, bytesPerFunction: 0 }),
  run: ({ text }, options: Options) => ({
    tokens: iterateLocatedTokens(text, options),
    hasError: hasErrorToken(text),
  }),
  isFailure: ({ hasError }) => hasError,
  toJson: ({ tokens }) => ({ tokens }),
  *formatText({ tokens }, { input, hasMultipleModules, colors }) {
    if (hasMultipleModules) yield `${colors.bold(input.name)}\n`;
    for (const { kind, text, line, column } of tokens) {
      const applyStyle = kind === 'error' ? colors.red : colors.cyan;
      const position = colors.dim(`${line}:${column}`.padEnd(9));
      yield `${position} ${applyStyle(kind.padEnd(11))} ${JSON.stringify(text)}\n`;
    }
  },
});
