import { expect, test } from 'vitest';
import { formatPrintf } from '../src/runtime/printf.ts';
import { runKernel } from './run-kernel.ts';

// prettier-ignore
test.each([
  ['%d|%5d|%-5d|%05d|%+d', [-1n, 2n, 3n, -4n, 5n], '-1|    2|3    |-0004|+5'],
  ['%u %x %#X %#o %hhd %lld', [-1n, 255n, 255n, 8n, 255n, -(2n ** 63n)], '4294967295 ff 0XFF 010 -1 -9223372036854775808'],
  ['%.3d|%.0d|%*d|%c%%', [7n, 0n, 3n, 1n, 65n], '007||  1|A%'],
  ['%f %.0f %.2f %.1f', [1.5, 0.5, 0.125, 1e22], '1.500000 0 0.12 10000000000000000000000.0'],
  ['%e %.1E %g %g %g %g', [12345.678, 9.96, 1e-5, 100000, 1e6, 0], '1.234568e+04 1.0E+01 1e-05 100000 1e+06 0'],
  ['%a %.1a %f %5F %f', [1.5, 0.1, -Infinity, NaN, -0], '0x1.8p+0 0x1.ap-4 -inf   NAN -0.000000'],
  ['%s|%.2s|%6s|%p', ['text', 'text', 'text', 0n], 'text|te|  text|(nil)'],
])('formats %s as C does', (format, values, expected) => {
  const readNext = () => values.shift();
  const readString = (text, maxLength) => text.slice(0, maxLength);
  expect(formatPrintf(format, { readInteger: readNext, readDouble: readNext, readString })[0]).toBe(expected);
});

const declareString = (name, text) =>
  `.global .b8 ${name}[] = {${[...new TextEncoder().encode(text), 0]}};`;

test('vprintf reads aligned arguments and decodes UTF-8', () => {
  const declarations = `.extern .func (.reg .s32 n) vprintf(.reg .u64 format, .reg .u64 list); ${declareString('text', 'é %d %.1f\n')}`;
  const body = `.local .align 8 .b8 list[16]; st.local.u32 [list], %t; st.local.f64 [list+8], 2.5;
    cvta.global.u64 %rd1, text; cvta.local.u64 %rd2, list; call (%r1), vprintf, (%rd1, %rd2); st.u32 [%mine], %r1;`;
  expect(runKernel(body, { declarations, block: 2 })).toMatchObject({
    output: 'é 0 2.5\né 1 2.5\n',
    values: [2, 2],
    codes: [],
  });
});

test('a failed assertion is a trap that names the condition', () => {
  const declarations = `.extern .func __assertfail(.reg .u64 a, .reg .u64 b, .reg .u32 c, .reg .u64 d, .reg .u64 e);
    ${declareString('condition', 'n > 0')} ${declareString('file', 'k.cu')}`;
  const body =
    'cvta.global.u64 %rd1, condition; cvta.global.u64 %rd2, file; call __assertfail, (%rd1, %rd2, 12, 0, 1);';
  expect(runKernel(body, { declarations }).diagnostics).toMatchObject([
    { code: 'trap', message: expect.stringContaining('`n > 0` failed at k.cu:12') },
  ]);
});
