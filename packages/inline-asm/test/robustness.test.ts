import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyzeInlineAsm, asmRules } from '../src/index.ts';

const SEEDS = {
  cuda: `#define S(x) #x\n#if A\n#define F(a, ...) asm(S(a) "{ L%=: bra L%=; .reg .b32 t<2>;" __VA_ARGS__)\n#endif
F(exit;, : : "n"(N));\n${asmRules.map(({ examples }) => examples.wrong).join('\n')}`,
  rust: 'fn f() { asm!("{{", concat!("add.u32 {}, {a}, ", 1), r#"; }}"#, lateout(reg32) x, a = const N); }',
  python:
    'def f(x):\n if x:\n  a = "b32"\n a += f"{a}"\n inline_asm(t, [], f"{{mov.{a} $0, $1;}}", ",".join(["=r"] * 2))',
};

test.each(Object.entries(SEEDS))(
  'damaged %s source yields spans inside the file',
  (language, seed) => {
    const edit = fc.tuple(
      fc.nat(seed.length),
      fc.nat(12),
      fc.constantFrom(...'"\'(){}[]%$#\\\n:,;', '', '/*', '%9'),
    );
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 4 }), (edits) => {
        const source = edits.reduce(
          (text, [start, length, insertion]) =>
            text.slice(0, start) + insertion + text.slice(start + length),
          seed,
        );
        const { diagnostics } = analyzeInlineAsm(source, { language, target: 'sm_80' });
        for (const { start, end } of diagnostics.flatMap((entry) => [
          entry,
          ...(entry.fixes ?? []),
          ...(entry.related ?? []),
        ]))
          expect(0 <= start && start <= end && end <= source.length).toBe(true);
      }),
      { seed: 1, numRuns: 400 },
    );
  },
);

test('a macro with exponential expansion is unchecked', () => {
  const macros = Array.from(
    { length: 60 },
    (_, index) => `#define M${index + 1} M${index} M${index}\n`,
  ).join('');
  const report = analyzeInlineAsm(`#define M0 "exit;"\n${macros}asm(M60);`, { language: 'cuda' });
  expect(report.uncheckedStatements).toHaveLength(1);
});
