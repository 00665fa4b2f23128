import { parse } from '@ptx/parser';
import { format } from '@ptx/printer';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFixture } from '../../../tools/testing/index.ts';
import * as service from '../src/index.ts';
import { wrapInKernel, wrapInModule } from './marked-text.ts';

const { applyEdits, createDocument } = service;
const getSpanText = (text, { start, end }) => text.slice(start, end);

test('diagnostics come from the parser and the checker, with fixes', () => {
  const text = wrapInKernel('mov.u32 %r0, tabel;\n  ret');
  const diagnostics = service.diagnose(createDocument(text));
  expect(diagnostics).toHaveLength(2);
  const fixed = applyEdits(
    text,
    diagnostics.map(({ fixes }) => fixes[0]),
  );
  expect(fixed).toBe(wrapInKernel('mov.u32 %r0, table;\n  ret;'));
});

test('highlight classifies each token', () => {
  const text = `.global .u32 g; /* é */
.entry k(.param .u32 n) { .reg .b32 %r<2>;
add: @%r0 add.sat.s32 %r1, %tid.x, 0f3F800000; ld.global. n, g`;
  const words = service.highlight(createDocument(text)).map((span) => {
    return `${getSpanText(text, span)} ${span.kind}${span.declaration ? '!' : ''}`;
  });
  expect(words.join(', ')).toBe(
    '.global directive, .u32 type, g variable!, /* é */ comment, .entry directive, k function!, ' +
      '.param directive, .u32 type, n parameter!, .reg directive, .b32 type, %r register!, ' +
      '2 number, add label!, %r0 register, add opcode, .sat modifier, .s32 type, %r1 register, ' +
      '%tid special-register, .x special-register, 0f3F800000 number, ld opcode, ' +
      '.global modifier, n parameter, g variable',
  );
});

test('highlight of a span returns the overlapping highlights of the document', () => {
  const document = createDocument(readFixture('calls.debug.ptx').text);
  const all = service.highlight(document);
  const property = fc.asyncProperty(fc.nat(document.text.length), (start) => {
    const end = start + 300;
    const overlapping = all.filter((span) => span.end > start && span.start < end);
    expect(service.highlight(document, { start, end })).toEqual(overlapping);
  });
  return fc.assert(property, { seed: 1, numRuns: 200 });
});

test('the outline nests locals in their function', () => {
  const text =
    wrapInKernel('{ .param .b32 temporary; inner: }') + '.section .debug_str { a: .b8 0 }';
  const formatOutline = (symbols) =>
    symbols.map((span) => [span.name, span.kind, ...formatOutline(span.children)]);
  expect(formatOutline(service.symbols(createDocument(text)))).toEqual([
    ['table', 'variable'],
    ['plus', 'function', ['sum', 'parameter'], ['a', 'parameter'], ['b', 'parameter']],
    [
      'kernel',
      'function',
      ['n', 'parameter'],
      ['data', 'parameter'],
      ['%r<3>', 'register'],
      ['%p', 'register'],
      ['pair', 'register'],
      ['inner', 'label'],
      ['done', 'label'],
    ],
    ['.debug_str', 'section'],
  ]);
});

test('folding', () => {
  const text = '// a\n// b\n\n// c\n.entry k()\n{\n{\nret; // d\n// e\n}\nL:\nret;\nM: ret;\n}\n';
  expect(
    service.foldingRanges(createDocument(text)).map((span) => getSpanText(text, span)),
  ).toEqual([
    '// a\n// b',
    text.slice(text.indexOf('.entry'), -3),
    '{\nret; // d\n// e',
    'L:\nret;',
  ]);
});

test.each(['\n', '\r\n'])('formatting a file with %j edits only the lines that change', (end) => {
  const formatted = format(parse(wrapInKernel('ret; // 😀'))).replaceAll('\n', end);
  expect(service.formatEdits(createDocument(formatted))).toEqual([]);
  const unformatted = formatted.replace('%r0, 1', '%r0  ,1');
  const edits = service.formatEdits(createDocument(unformatted));
  expect(applyEdits(unformatted, edits)).toBe(formatted);
  expect(getSpanText(unformatted, edits[0])).toMatch(/^\s+add\.s32.*\r?\n$/);
});

test('formatting a CRLF file leaves the line feed in a string', () => {
  const text = '.version 8.0\r\n.pragma   "a\nb";\r\n';
  const formatted = applyEdits(text, service.formatEdits(createDocument(text)));
  expect(formatted).toBe('.version 8.0\r\n\r\n.pragma "a\nb";\r\n');
});

test('formatting preserves the text of an incomplete statement', () => {
  const text = wrapInKernel('ld.global.  %r0 ,,  "é"');
  const formatted = applyEdits(text, service.formatEdits(createDocument(text)));
  expect(formatted.replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
});

test('source links', () => {
  const text = wrapInModule(`.entry k() {
.loc 1 7 3, function_name .debug_str, inlined_at 2 20 0
.loc 1 0 3
.loc 9 1 1
ret; }
.file 1 "a.cuh"
.file 2 "b.cu"`);
  const links = service.sourceLinks(createDocument(text));
  expect(links.map((span) => [getSpanText(text, span), span.path, span.line, span.column])).toEqual(
    [
      ['.loc 1 7 3', 'a.cuh', 7, 3],
      ['inlined_at 2 20 0', 'b.cu', 20, 1],
      ['.file 1 "a.cuh"', 'a.cuh', 1, 1],
      ['.file 2 "b.cu"', 'b.cu', 1, 1],
    ],
  );
});

test('every feature accepts corrupted text and returns spans within it', () => {
  const { text: validText } = readFixture('calls.lineinfo.ptx');
  const typed = fc.constantFrom('', '.', '{', '}', '(', '"', '/*', '@', '\r', '😀', '%', ':', ',');
  const removed = fc.constantFrom(0, 1, 7, 60, Infinity);
  const property = fc.asyncProperty(
    fc.nat(validText.length),
    removed,
    typed,
    (start, length, added) => {
      const text = validText.slice(0, start) + added + validText.slice(start + length);
      const document = createDocument(text);
      const offset = start + added.length;
      const { diagnose, highlight, symbols, foldingRanges, formatEdits, sourceLinks } = service;
      const { hover, complete, definition, references } = service;
      const spans = [
        [diagnose, highlight, symbols, foldingRanges, formatEdits, sourceLinks].map((f) =>
          f(document),
        ),
        [hover, complete, definition, references].map((f) => f(document, offset) ?? []),
      ].flat(2);
      service.signatureHelp(document, offset);
      return spans.every(
        (span) => 0 <= span.start && span.start <= span.end && span.end <= text.length,
      );
    },
  );
  return fc.assert(property, { seed: 1, numRuns: 200 });
});

test('edits apply in any order, and must not overlap', () => {
  const edits = [
    { start: 4, end: 5, text: 'X' },
    { start: 0, end: 1, text: 'Y' },
  ];
  expect(applyEdits('abcdef', edits)).toBe('YbcdXf');
  expect(() => applyEdits('abcdef', [...edits, { start: 0, end: 2, text: '' }])).toThrow('overlap');
});

test('rejects a string passed as the document', () => {
  expect(() => service.diagnose('ret;')).toThrow('createDocument');
  expect(() => service.hover('ret;', 0)).toThrow('createDocument');
});
