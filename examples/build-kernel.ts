// Generates a kernel that replaces each of `count` floats with the value of a polynomial at it. The
// coefficients (highest power first) become constants in the code.
import type { Module } from '@ptx/ast';
import { format } from '@ptx/printer';
import { ptx, ptxModule } from '@ptx/rewrite';

export function polynomialKernel(name: string, coefficients: readonly number[]): Module {
  const [leading = 0, ...rest] = coefficients;
  const horner = rest.map((coefficient) => ptx`fma.rn.f32 %y, %y, %x, ${coefficient};`);
  return ptxModule`
    .version 7.0
    .target sm_80
    .address_size 64

    .visible .entry ${name}(.param .u64 values, .param .u32 count) {
      .reg .pred %outside;
      .reg .u32 %block, %size, %thread, %count;
      .reg .u64 %index, %limit, %address;
      .reg .f32 %x, %y;

      mov.u32 %block, %ctaid.x;
      mov.u32 %size, %ntid.x;
      mov.u32 %thread, %tid.x;
      cvt.u64.u32 %index, %thread;
      mad.wide.u32 %index, %block, %size, %index;
      ld.param.u32 %count, [count];
      cvt.u64.u32 %limit, %count;
      setp.ge.u64 %outside, %index, %limit;
      @%outside ret;

      ld.param.u64 %address, [values];
      cvta.to.global.u64 %address, %address;
      mad.lo.u64 %address, %index, 4, %address;
      ld.global.f32 %x, [%address];
      mov.f32 %y, ${leading};
      ${horner}
      st.global.f32 [%address], %y;
      ret;
    }`;
}

if (import.meta.main) {
  process.stdout.write(format(polynomialKernel('cubic', [0.5, -2, 0, 1])));
}
