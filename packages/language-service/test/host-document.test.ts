import { describe, expect, test } from 'vitest';
import { createHostDocument } from '../src/index.ts';

/** `|` marks the cursor. */
function open(marked, language = 'cuda') {
  const text = marked.replace('|', '');
  return { text, offset: marked.indexOf('|'), document: createHostDocument(text, { language }) };
}

function getHoverAt(marked, language) {
  const { text, offset, document } = open(marked, language);
  const result = document.hover(offset);
  return result && { ...result, word: text.slice(result.start, result.end) };
}

function completeAt(marked, language) {
  const { text, offset, document } = open(marked, language);
  const { start, end, items } = document.complete(offset);
  return { prefix: text.slice(start, end), labels: items.map(({ label }) => label) };
}

test('reports diagnostics with host offsets', () => {
  const { text, document } = open('asm("add.u32 %0, %0, 1;" : "=r"(x));');
  expect(document.diagnose()).toMatchObject([
    { code: 'asm-output-read', start: text.lastIndexOf('%0') },
  ]);
});

describe('hover', () => {
  test('describes instructions, special registers and operands', () => {
    expect(getHoverAt('asm("\\t" "mem|bar.gl;");')).toMatchObject({
      word: 'membar',
      code: expect.stringContaining('membar'),
    });
    expect(getHoverAt('asm("mov.u32 %0, %%lan|eid;" : "=r"(x));')).toMatchObject({
      word: '%%laneid',
    });
    expect(getHoverAt('asm("bar.sync %|0;" :: "n"(ID));')).toMatchObject({
      word: '%0',
      code: '"n"(ID)',
      paragraphs: ['Input constant.'],
    });
    expect(getHoverAt('asm!("not.b32 {0}, {|0};", inout(reg32) x)', 'rust')).toMatchObject({
      code: 'inout(reg32) x',
      paragraphs: ['Input and output .b32 register.'],
    });
  });

  test('describes a register of an earlier statement', () => {
    const source = '__device__ void f() { asm("{ .reg .pred p;"); asm("@|p exit; }"); }';
    expect(getHoverAt(source).code).toContain('.pred');
  });

  test.each([
    'int ad|d; asm("exit;");',
    'puts("ad|d.u32"); asm("exit;");',
    'asm("ad|d %0, %0" : "+a"(x));',
  ])('returns nothing for %s', (source) => {
    expect(getHoverAt(source)).toBeUndefined();
    expect(completeAt(source).labels).toEqual([]);
  });
});

describe('complete', () => {
  test.each([
    ['__device__ void f() { asm("|"); }', '', 'wgmma'],
    ['__device__ void f() { asm("wg|"); }', 'wg', 'wgmma'],
    ['__device__ void f() { asm("ld.|"); }', '.', '.global'],
    ['asm("{ .reg .b32 tmp;\\n" "mov.u32 t|");', 't', 'tmp'],
    ['asm("mov.u32 %0, %%la|" : "=r"(x));', '%%la', '%%laneid'],
    ['asm("mov.u32 %0, %|" : "=r"(x) : [size] "n"(N));', '%', '%[size]'],
    ['asm("{ .reg .b32 t; mov.u32 t, %|");', '%', '%laneid'],
  ])('%s', (source, prefix, label) => {
    expect(completeAt(source)).toEqual({ prefix, labels: expect.arrayContaining([label]) });
  });

  test('uses the references of Rust and Python', () => {
    expect(completeAt('asm!("mov.u32 {|", a = out(reg32) x)', 'rust')).toEqual({
      prefix: '{',
      labels: expect.arrayContaining(['{a}']),
    });
    expect(completeAt('inline_asm(t, [], "mov.u32 $|", "=r")', 'python')).toEqual({
      prefix: '$',
      labels: expect.arrayContaining(['$0']),
    });
  });
});

test('shows the signature of the instruction', () => {
  const { offset, document } = open('asm("add.u32 %0, |" : "=r"(x));');
  expect(document.signatureHelp(offset).signatures[0]).toMatchObject({ activeParameter: 1 });
});
