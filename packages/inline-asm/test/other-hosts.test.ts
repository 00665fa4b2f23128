import { describe, expect, test } from 'vitest';
import { lintInlineAsm } from '../src/index.ts';
import { findTemplates, applyLintFixes, lint } from './helpers.ts';

describe('Rust', () => {
  const options = { language: 'rust' };
  const wrapInFunction = (body) =>
    `unsafe fn f<'a>(x: &'a u32) { /* /* asm!("a") */ */ let c = '"'; ${body} }`;

  test.each([
    ['asm!("add.u32 {}, {}, {};", out(reg32) a, in(reg32) b, const N)', []],
    [
      'asm!("add.u64 {0}, {0}, {tid};", inout(reg64) a => b, tid = in(reg32) c)',
      ['operand-type {tid}'],
    ],
    [
      'asm!("{{", ".reg .pred p;", r#"mov.u32 {}, %tid.x;"#, "}}", out(reg32) a, options(nomem))',
      [],
    ],
    [
      'asm!(concat!("mov.", stringify!(u33), " {}, 1;"), out(reg32) a)',
      [expect.stringMatching(/^unknown-modifier/)],
    ],
    ['asm!("mov.u64 {}, {};", out(reg64) a, sym TABLE)', []],
    [
      'asm!("mov.b64 {}, { {}, {} };", out(reg64) a, in(reg32) b, in(reg32) c)',
      ['asm-operand-index {', 'asm-operand-index }'],
    ],
    ['asm!("mov.u32 {}, {};", out(reg32) a)', ['asm-operand-index {}']],
    ['asm!("add.u32 {0}, {0}, 1;", out(reg32) a)', ['asm-output-read {0}']],
    ['asm!("not.b32 {0}, {1};", "and.b32 {0}, {0}, {1};", out(reg32) a, in(reg32) b)', []],
    [
      'asm!("not.b32 {0}, {1};", "and.b32 {0}, {0}, {1};", lateout(reg32) a, in(reg32) b)',
      ['asm-early-clobber {0}'],
    ],
    ['asm!("mov {}, 5", out(reg) a); asm!("nop")', []],
  ])('%s', (body, expected) => {
    expect(lint(wrapInFunction(body), options)).toEqual(expected);
  });

  test('counts a template with a metavariable as unchecked', () => {
    const source = 'asm!(concat!("ld.", stringify!($t), " {}, [{}];"), out(reg32) a, in(reg64) p)';
    expect(findTemplates(source, options)).toEqual(['unresolved-template']);
  });

  test('fixes a missing semicolon', () => {
    expect(applyLintFixes('asm!("nanosleep.u32 {}", in(reg32) t)', options)).toBe(
      'asm!("nanosleep.u32 {};", in(reg32) t)',
    );
  });
});

describe('Python', () => {
  const options = { language: 'python' };

  test.each([
    ['tl.inline_asm_elementwise("ex2.approx.f32 $0, $1;", "=f,f", [x], tl.float32, True, 1)', []],
    [
      'tl.inline_asm_elementwise(constraints="=r,l", asm="""not.b32 $0, $1;""", args=[x])',
      ['operand-type $1'],
    ],
    ["llvm.inline_asm(T.i32(), [], 'mov.u32 $0, ' '%laneid;', '=r,~{memory}')", []],
    ['llvm.inline_asm(None, [a], "L${:uid}: bra L${:uid}; cp.async.wait_group ${0};", "n")', []],
    ['llvm.inline_asm(t, [a], "add.u32 $0, $0, $2;", "=r,0")', ['asm-operand-index $2']],
    ['llvm.inline_asm(t, [a], "add.u32 $0, $0, $1;", "=r,r")', ['asm-output-read $0']],
    ['ir.InlineAsm(t, "mov.u32 $0, $1;", "=r" + ",r" * 2)', ['asm-unused-operand r']],
    ['tl.inline_asm_elementwise("mov.u32 $0, $1;", "=r,r,r", [x], pack=2)', []],
    ['tl.inline_asm_elementwise("st.u32 [$1], 0;", "=r,l", [x], pack=1)', []],
    ['tl.inline_asm_elementwise("v_mov_b32 $0, $1", "=v,v", [x])', []],
    ['llvm.inline_asm(t, [], "mov.u33 $0, 1;", "=r")  # ptxkit-disable-line', []],
  ])('%s', (source, expected) => {
    expect(lint(source, options)).toEqual(expected);
  });

  test('resolves variables, f-strings and the branches of an if statement', () => {
    const source = `SHIFT = 2
def f(x):
    if is_wide(x):
        kind = "b64"
        constraints = ",".join(["=l", "l"])
    elif is_narrow(x):
        kind = "b32"
        constraints = "=r,r"
    else:
        raise TypeError()
    text = f"{{ shl.{kind} $0, $1, {SHIFT};"
    text += " }"
    return llvm.inline_asm(t, [x], text, constraints)`;
    expect(findTemplates(source, options)).toEqual([
      ['{ shl.b64 $0, $1, 2; }', '{ shl.b32 $0, $1, 2; }'],
    ]);
    expect(lintInlineAsm(source, options)).toEqual([]);
    expect(lint(source.replace('=r,r', '=r,h'), options)).toEqual(['operand-type $1']);
  });

  test('evaluates a condition whose value is known', () => {
    const source =
      'flags = []\nsuffix = "." + ".".join(flags) if flags else ""\ninline_asm(t, [], f"membar.gl{suffix};", "")';
    expect(findTemplates(source, options)).toEqual([['membar.gl;']]);
  });

  test.each([
    'kind = "b32"\ndef f(kind):\n  llvm.inline_asm(t, [], f"mov.{kind} $0, 1;", "=r")',
    'text = ""\nfor i in r:\n  text += "exit;"\nllvm.inline_asm(t, [], text, "")',
    'llvm.inline_asm(t, [], "mov.{} $0, 1;".format(kind), "=r")',
  ])('does not guess at %j', (source) => {
    expect(findTemplates(source, options)).toEqual(['unresolved-template']);
  });
});
