import type { Guard, Instruction, Operand } from '@ptx/ast';
import { expectTypeOf } from 'vitest';
import { decode, encode, type Decoded } from '../src/index.ts';

declare const node: Instruction;
declare const r: Operand;

const view = decode(node);

switch (view?.mnemonic) {
  case 'mad.cc':
    expectTypeOf(view).toEqualTypeOf<Decoded<'mad.cc'>>();
    expectTypeOf(view.hilo).toEqualTypeOf<'hi' | 'lo'>();
    expectTypeOf(view.type).toEqualTypeOf<'u32' | 's32' | 'u64' | 's64'>();
    expectTypeOf(view.c).toEqualTypeOf<Operand>();
    expectTypeOf(view.guard).toEqualTypeOf<Guard | null>();
    expectTypeOf(view).not.toHaveProperty('rnd');
    break;
  case 'setp':
    expectTypeOf(view.q).toEqualTypeOf<Operand | undefined>();
    expectTypeOf(view.ftz).toEqualTypeOf<boolean | undefined>();
    break;
  case 'ld':
    expectTypeOf(view.a.type).toEqualTypeOf<'Address' | 'ArrayElement'>();
    encode({ ...view, space: 'global' });
    break;
  default:
}

if (view) encode(view);
encode({ mnemonic: 'ret' });
encode({ mnemonic: 'mad.cc', hilo: 'lo', type: 'u64', d: r, a: r, b: r, c: r });

// @ts-expect-error mad.cc has no .wide
encode({ mnemonic: 'mad.cc', hilo: 'wide', type: 'u32', d: r, a: r, b: r, c: r });
// @ts-expect-error mad.cc has no .f32
encode({ mnemonic: 'mad.cc', hilo: 'hi', type: 'f32', d: r, a: r, b: r, c: r });
// @ts-expect-error operand c is missing
encode({ mnemonic: 'mad.cc', hilo: 'hi', type: 'u32', d: r, a: r, b: r });
// @ts-expect-error not has no .sat
encode({ mnemonic: 'not', type: 'b32', sat: true, d: r, a: r });
// @ts-expect-error there is no such mnemonic
encode({ mnemonic: 'mull' });
