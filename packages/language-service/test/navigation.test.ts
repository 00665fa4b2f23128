import { describe, expect, test } from 'vitest';
import {
  applyEdits,
  definition,
  references,
  renameEdits,
  RenameError,
  renameSpan,
} from '../src/index.ts';
import { parseMarkedText } from './marked-text.ts';

/** `«»` marks each expected span, and `‸` the cursor. */
function expectSpans(find, marked) {
  const [document, offset] = parseMarkedText(marked.replace(/[«»]/g, ''));
  const spans = [find(document, offset) ?? []].flat();
  const edits = spans.map((span) => ({
    ...span,
    text: `«${document.text.slice(span.start, span.end)}»`,
  }));
  expect(applyEdits(document.text, edits)).toBe(marked.replace('‸', ''));
}

test.each([
  '.entry k() { .reg .b32 «%r»<4>; mov.u32 %r‸3, 0; }',
  '.entry k() { .reg .b32 x; { .reg .b32 «x»; mov.u32 x‸, 0; } }',
  '.entry k() { .reg .b32 «%r»<4>; { .reg .b32 %r<2>; mov.u32 ‸%r3, 0; } }',
  '.entry k() { bra ‸end; «end»: ret; } .entry j() { end: ret; }',
  '.func f(); .entry k() { call ‸f; } .func «f»() { ret; }',
  '.global .u32 «__proto__»; .global .u64 p = ‸__proto__;',
  '.entry k() { mov.u32 x, ‸%tid.x; }',
])('definition in %s', (marked) => expectSpans(definition, marked));

test.each([
  '.entry k() { .reg .b32 «%r»<12>; add.s32 «%r‸1», %r11, «%r01»; }',
  '.entry k() { .reg .b32 «%r‸»<12>; add.s32 «%r1», «%r11», %r12; }',
  '.entry k() { .reg .b32 «x»; { .reg .b32 x; not.b32 x, x; } not.b32 «‸x», «x»; }',
  '.entry k() { .reg .b32 «‸add»;\nadd.s32 «add», «add»,\n@p add.s32 «add» «add»;\n}',
  '.global .u32 «‸g»; .entry k(.param .u32 g, .para) { mov.u32 x, g; } .func f() { mov.u32 x, «g»; }',
  '.entry k() { «‸a»: ret; } .section .debug_info { .b64 «a» }',
  '.entry k() { add.s32 x, «%tid‸».x, «%tid».y; }',
])('references in %s', (marked) => expectSpans(references, marked));

test('references distinguishes reads from writes', () => {
  const spans = references(...parseMarkedText('.entry k() { .reg .b32 ‸x; add.s32 x, x, 1; }'));
  expect(spans.map(({ role }) => role)).toEqual(['declaration', 'write', 'read']);
});

describe('rename', () => {
  function applyRename(marked, name) {
    const [document, offset] = parseMarkedText(marked);
    return applyEdits(document.text, renameEdits(document, offset, name));
  }
  const wrapInKernel = (text) => `.entry k() { ${text} }`;

  test.each([
    [
      '.reg .b32 ‸%r<4>; not.b32 %r1, %r3; // %r1',
      '%v',
      '.reg .b32 %v<4>; not.b32 %v1, %v3; // %r1',
    ],
    ['.reg .b32 %r<4>, y; add.s32 ‸%r1, %r3, y;', 'i', '.reg .b32 %r<4>, i, y; add.s32 i, %r3, y;'],
    [
      '.reg .b32 ‸x; { .reg .b32 y; not.b32 y, y; }',
      'y',
      '.reg .b32 y; { .reg .b32 y; not.b32 y, y; }',
    ],
    ['t: .branchtargets L<2>; L0: ‸L1: ret;', 'end', 't: .branchtargets L0, end; L0: end: ret;'],
    ['.reg .b32 ‸x; add.s32 x, x,', 'y', '.reg .b32 y; add.s32 y, y,'],
  ])('%s to %s', (before, name, after) => {
    expect(applyRename(wrapInKernel(before), name)).toBe(wrapInKernel(after));
  });

  test('a function, with its prototype and its calls', () => {
    expect(applyRename('.func f(); .entry k() { call ‸f; } .func f() { ret; }', 'g')).toBe(
      '.func g(); .entry k() { call g; } .func g() { ret; }',
    );
  });

  test.each([
    ['.reg .b32 ‸x, y;', 'y', 'conflicts with'],
    ['.reg .b32 %r<4>, ‸x;', '%r2', 'conflicts with'],
    ['.reg .b32 %r<4>; not.b32 ‸%r1, %r1;', '%r2', 'conflicts with'],
    ['.reg .b32 ‸%r<4>; not.b32 %r1, %r1;', '%v2', 'is not a valid name'],
    ['.reg .b32 ‸x; { .reg .b32 y; not.b32 x, x; }', 'y', 'conflicts with'],
    ['.reg .b32 x; { .reg .b32 ‸y; not.b32 x, x; }', 'x', 'conflicts with'],
    ['.reg .b32 ‸x;', '%tid', 'is a special register'],
    ['.reg .b32 ‸x;', 'y; exit', 'is not a valid name'],
    ['mov.u32 x, ‸%tid.x;', 'y', 'is a special register'],
    ['mov.u32 ‸x, 1;', 'y', 'is not declared'],
    ['t: .branchtargets ‸L<2>; L0: L1: ret;', 'M', 'multiple labels'],
  ])('rejects renaming %s to %s', (text, name, reason) => {
    expect(() => applyRename(wrapInKernel(text), name)).toThrow(reason);
  });

  test('renameSpan returns the span of the name', () => {
    expectSpans(renameSpan, wrapInKernel('.reg .b32 %r<4>; not.b32 «%‸r1», %r1;'));
    expect(() => renameSpan(...parseMarkedText(wrapInKernel('r‸et;')))).toThrow(RenameError);
  });
});
