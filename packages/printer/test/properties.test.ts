import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cloneNode } from '@ptx/ast';
import { tokenize } from '@ptx/lexer';
import { parse, parseTolerant } from '@ptx/parser';
import { format, print } from '@ptx/printer';
import { transform } from '@ptx/visitor';
import { readFixtures } from '../../../tools/testing/index.ts';
import { module, statement } from './arbitraries.ts';

const scale = Number(process.env.PROPERTY_SCALE ?? 1);
const assertProperty = (numRuns, ...parts) =>
  fc.assert(fc.asyncProperty(...parts), { seed: 7, numRuns: numRuns * scale });

/** A tree without spans, added parentheses, or the choice between a number and its literal. */
function normalizeTree(node, withComments = false) {
  return JSON.stringify(node, (key, value) => {
    if (/^(start|end|source)$/.test(key) || (!withComments && /Comments?$/.test(key)))
      return undefined;
    while (value?.type === 'ParenthesizedExpression') value = value.expression;
    if (value?.type === 'IntegerLiteral' && /^(0|[1-9]\d*)$/.test(value.raw))
      return Number(value.raw);
    if (value?.type === 'UnaryExpression' && value.operator === '-' && value.argument.raw === '7')
      return -7;
    if (key === 'entries' && !withComments) return value.flatMap(splitDataValues);
    return value?.type ? Object.fromEntries(Object.entries(value).sort()) : value;
  });
}

const splitDataValues = (entry) => entry.values?.map((value) => [entry.dataType, value]) ?? entry;

const comments = (source) =>
  tokenize(source).flatMap(({ kind, text }) =>
    kind === 'comment' ? text.replace(/\r\n?/g, '\n') : [],
  );

/** A generated module with any spacing and comments between its tokens. */
const unformattedSource = fc
  .tuple(
    module,
    fc.array(fc.constantFrom('', '', '', '', ' ', '\t', '\n', '\n\n  ', ' /*c*/', ' //d\n'), {
      minLength: 7,
      maxLength: 23,
    }),
    fc.constantFrom('\n', '\r\n', '\r'),
    fc.boolean(),
  )
  .map(([tree, spacings, ending, isDense]) =>
    tokenize(print(tree))
      .map(({ kind, text }, index, all) => {
        if (kind === 'comment') return text;
        const squeezes = isDense && kind === 'whitespace' && all[index - 1]?.kind !== 'comment';
        return (squeezes ? ' ' : text) + spacings[index % spacings.length];
      })
      .join('')
      .replaceAll('\n', ending),
  );

test('any text round-trips through parseTolerant and print', () => {
  const words = [
    ...new Set(
      readFixtures(/written/).flatMap(({ text }) => tokenize(text).map((token) => token.text)),
    ),
  ];
  const noise = fc.oneof(
    fc.constantFrom(...words),
    fc.constantFrom(
      ...'{};"\n\r\0\uFEFF\uD800',
      '/*',
      '//',
      '\n#line 1 "a"\n',
      '.entry k(){',
      '.section .s{',
    ),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const splice = fc.tuple(fc.nat(), fc.nat(9), fc.array(noise, { maxLength: 8 }));
  const base = fc.constantFrom('', ...readFixtures(/written|saxpy/).map(({ text }) => text));
  return assertProperty(1500, base, fc.array(splice, { maxLength: 5 }), (text, splices) => {
    const source = splices.reduce((sofar, [place, length, parts]) => {
      const at = place % (sofar.length + 1);
      return sofar.slice(0, at) + parts.join('') + sofar.slice(at + length);
    }, text);
    const tree = parseTolerant(source).module;
    expect(print(tree)).toBe(source);
    expect(() => format(tree)).not.toThrow();
  });
});

test('a generated tree round-trips through print and parse, comments included', () => {
  return assertProperty(150, module, (tree) => {
    expect(normalizeTree(parse(print(tree)), true)).toBe(normalizeTree(tree, true));
  });
});

test('format preserves the tree and every comment, and is idempotent', () => {
  return assertProperty(150, unformattedSource, (source) => {
    const tree = parse(source);
    const formatted = format(tree);
    expect(print(tree)).toBe(source);
    expect(normalizeTree(parse(formatted))).toBe(normalizeTree(tree));
    expect(comments(formatted)).toEqual(comments(source));
    expect(format(parse(formatted))).toBe(formatted);
  });
});

test('the output of print parses to the edited tree', () => {
  const choices = fc.array(fc.nat(15), { minLength: 5, maxLength: 30 });
  return assertProperty(
    200,
    unformattedSource,
    unformattedSource,
    statement,
    choices,
    (source, other, built, plan) => {
      const foreign = parse(other).items.flatMap((item) => item.body?.statements ?? []);
      let step = 0;
      const readNextChoice = () => plan[step++ % plan.length];
      const editList = (list, extras) =>
        list.flatMap((node, index) => {
          const extra = extras[index % extras.length] ?? node;
          const results = [
            [],
            [extra],
            [extra, node],
            [node, extra],
            [cloneNode(node)],
            [list.at(-1 - index)],
            [{ ...node, start: extra.start, end: extra.end }],
            [
              {
                ...node,
                leadingComments: built.leadingComments,
                trailingComment: built.trailingComment,
              },
            ],
          ];
          return results[readNextChoice()] ?? [node];
        });
      const tree = transform(parse(source), {
        Identifier: (node, path) =>
          readNextChoice() < 4 && path.replaceWith({ ...node, name: 'z9' }),
        Guard: (_, path) => readNextChoice() < 8 && path.remove(),
        Block: {
          exit: (node, path) =>
            path.replaceWith({
              ...node,
              statements: editList(node.statements, [built, ...foreign]),
            }),
        },
        Module: {
          exit: (node, path) =>
            path.replaceWith({ ...node, items: editList(node.items, parse(other).items) }),
        },
      });
      expect(normalizeTree(parse(print(tree)))).toBe(normalizeTree(tree));
      expect(normalizeTree(parse(format(tree)))).toBe(normalizeTree(tree));
    },
  );
});
