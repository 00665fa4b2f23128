import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Cursor, iterateTokens, readLineMarker, tokenize, tokensToText } from '@ptx/lexer';

const listTokenPairs = (source, options?) =>
  tokenize(source, options)
    .filter(({ kind }) => kind !== 'whitespace')
    .map(({ kind, text }) => `${kind} ${text}`);

describe('tokenize', () => {
  test('returns every token with its span', () => {
    expect(tokenize('ld.u32 %r1; // é😀\n')).toEqual([
      { kind: 'name', text: 'ld', start: 0, end: 2 },
      { kind: 'directive', text: '.u32', start: 2, end: 6 },
      { kind: 'whitespace', text: ' ', start: 6, end: 7 },
      { kind: 'name', text: '%r1', start: 7, end: 10 },
      { kind: 'punctuation', text: ';', start: 10, end: 11 },
      { kind: 'whitespace', text: ' ', start: 11, end: 12 },
      { kind: 'comment', text: '// é😀', start: 12, end: 18 },
      { kind: 'whitespace', text: '\n', start: 18, end: 19 },
    ]);
  });

  test.each([
    ['integer', '0 42 017 0xFF 0X1f 0b101 4U 18446744073709551615'],
    ['float', '1. 1.5 .5 1e3 1.e-3 .5E+2 0f3F800000 0D3FF0000000000000'],
    ['name', 'a A9_$ %r1 $L__BB0_2 _x %0 WARP_SZ'],
    ['directive', '.b8 .1d .16x64b .L2::cache_hint .shared::cta .const[2] .4byte'],
    ['punctuation', '<< >> <= >= == != && || ! < > = | & / % _ @ @@DWARF ~ ? : ^'],
    ['error', '08 1u 1.0f 0x 0f3F80 ` \\ é 😀 $ .'],
  ])('reads each %s', (kind, texts) => {
    expect(listTokenPairs(texts)).toEqual(texts.split(' ').map((text) => `${kind} ${text}`));
  });

  test('strings have no escapes and may span lines', () => {
    expect(listTokenPairs('"C:\\dir\\" "a\nb"')).toEqual(['string "C:\\dir\\"', 'string "a\nb"']);
  });

  test('an unclosed string ends with its line, an unclosed comment with the text', () => {
    expect(listTokenPairs('"a\nret /* b\nc')).toEqual(['error "a', 'name ret', 'error /* b\nc']);
  });

  test('a string cannot contain a NUL', () => {
    expect(listTokenPairs('"a\0"')).toEqual(['error "a\0"']);
  });

  test('only a leading BOM and trailing NULs are white space', () => {
    expect(listTokenPairs('\uFEFFa // b\0\0')).toEqual(['name a', 'comment // b']);
    expect(listTokenPairs('a\0b\uFEFF')).toEqual(['name a', 'error \0', 'name b', 'error \uFEFF']);
  });

  test('a lone CR ends a comment only where lines end in CR', () => {
    expect(listTokenPairs('// a\rb\r')).toEqual(['comment // a', 'name b']);
    expect(listTokenPairs('// a\r\nb')).toEqual(['comment // a', 'name b']);
    expect(listTokenPairs('// a\rb\nc\n')).toEqual(['comment // a\rb', 'name c']);
  });

  test('reads line markers, and no other use of #', () => {
    expect(listTokenPairs('#line 3 "a"\n# 4 "b" 1 2\n#define X')).toEqual([
      'line-marker #line 3 "a"',
      'line-marker # 4 "b" 1 2',
      'error #define X',
    ]);
    expect(readLineMarker('# 4 "b" 1 2\n', 0)).toEqual({
      line: 4,
      path: 'b',
      flags: [1, 2],
      end: 11,
    });
  });

  test('keeps intermediate source as one token', () => {
    expect(listTokenPairs('.source_begin " /* .source_end }')).toEqual([
      'text .source_begin " /* .source_end',
      'punctuation }',
    ]);
  });

  test('reads inline assembly placeholders with options.placeholders', () => {
    expect(listTokenPairs('%%tid ${0:x} loop%= %0', { placeholders: true })).toEqual([
      'placeholder %%tid',
      'placeholder ${0:x}',
      'placeholder loop%=',
      'name %0',
    ]);
  });

  test('covers any text', () => {
    const unit = fc.oneof(fc.constantFrom(...'/*"#.0xfe:\r\n\0\uFEFF\uD800 %'), fc.string());
    const text = fc.array(unit).map((parts) => parts.join(''));
    return fc.assert(
      fc.asyncProperty(text, (source) => {
        const tokens = tokenize(source);
        expect(tokensToText(tokens)).toBe(source);
        expect([...iterateTokens(source)]).toEqual(tokens);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

test('findBlockEnd skips braces in strings and comments', () => {
  const source = '{ {a} "}" /* } */ // }\n } b';
  expect(new Cursor(source).findBlockEnd(1)).toBe(source.length - 2);
  expect(new Cursor('{ {a}').findBlockEnd(1)).toBe(-1);
});
