import { build, spelling } from '@ptx/ast';
import { parse } from '@ptx/parser';
import { print } from '@ptx/printer';
import { walk } from '@ptx/visitor';
import { describe, expect, test } from 'vitest';
import { readFixtures } from '../../../tools/testing/index.ts';
import { decode, encode } from '../src/index.ts';
import { parseInstruction, printFields } from './instruction.ts';

const decodeText = (text) => printFields(decode(parseInstruction(text)));
const [d, a, b] = ['d', 'a', 'b'].map((name) => build.identifier(name));

describe('decode', () => {
  test('names modifiers and operands', () => {
    expect(decodeText('@!p mad.hi.cc.u32 d, a, b, 4;')).toStrictEqual({
      mnemonic: 'mad.cc',
      hilo: 'hi',
      type: 'u32',
      d: 'd',
      a: 'a',
      b: 'b',
      c: '4',
      guard: '@!p',
    });
  });

  test('decodes flags as true and omits absent fields', () => {
    expect(decodeText('add.sat.f32 d, a, b;')).toStrictEqual({
      ...{ mnemonic: 'add', sat: true, type: 'f32' },
      ...{ d: 'd', a: 'a', b: 'b', guard: null },
    });
  });

  test('splits pairs and compound addresses', () => {
    expect(decodeText('setp.lt.and.s32 p|q, a, b, !c;')).toMatchObject({ p: 'p', q: 'q', c: '!c' });
    const fields = Object.values(decodeText('tex.1d.v4.f32.s32 {r, g, b, a}, [t, s, {x}];'));
    expect(fields).toEqual(expect.arrayContaining(['t', 's', '{x}']));
  });

  test.each([
    ['add.rn.ftz.f32 d, a, b;', 'add.f32.ftz.rn d, a, b;'],
    ['ld.global.nc.v2.u32 {x, y}, [a];', 'ld.u32.nc.v2.global {x, y}, [a];'],
    ['add.sat.s32 d, a, b;', 'add.sat.s32.sat d, a, b;'],
    ['add.cc.u32 d, a, b;', 'add.u32.cc d, a, b;'],
  ])('decodes %s and %s to equal fields', (usual, other) => {
    expect(decodeText(usual)).toBeDefined();
    expect(decodeText(other)).toStrictEqual(decodeText(usual));
  });

  test('keeps the order of types', () => {
    expect(decodeText('cvt.rn.f32.s32 d, a;')).toMatchObject({ dtype: 'f32', atype: 's32' });
    expect(decodeText('cvt.s32.rzi.f32 d, a;')).toMatchObject({ dtype: 's32', atype: 'f32' });
  });

  test.each([
    'mull.lo.s32 d, a, b;',
    'constructor.u32 d;',
    'add.__proto__ d, a, b;',
    'add.b32 d, a, b;',
    'add.sat.u16 d, a, b;',
    'add.ftz.ftz.f32 d, a, b;',
    'mad.cc.lo.u32 d, a, b, c;',
    'add.s32 d, a;',
    'add.s32 d, [a], b;',
    'add.s32 1, a, b;',
    'ld.v2.u32 {x, y, z}, [a];',
    'setp.eq.s32 p, a, b, c;',
  ])('returns undefined for %s', (text) => {
    expect(decode(parseInstruction(text))).toBeUndefined();
  });

  test('returns a new object that reflects edits to the node', () => {
    const node = parseInstruction('add.s32 d, a, b;');
    Object.assign(decode(node), { type: 'f32' });
    expect(decode(node).type).toBe('s32');
    Object.assign(node, { opcode: 'sub' }).modifiers[0] = 'u64';
    expect(decode(node)).toMatchObject({ mnemonic: 'sub', type: 'u64' });
  });

  test('handles very long modifier lists and many distinct modifiers', () => {
    const node = parseInstruction('add.s32 d, a, b;');
    const repeated = { ...node, modifiers: [...Array(60_000).fill('sat'), 's32'] };
    expect(decode(repeated)).toMatchObject({ sat: true });
    expect(decode(node)).toMatchObject({ mnemonic: 'add', type: 's32' });
  });
});

describe('encode', () => {
  const encodeText = (fields) => print(encode(fields)).trim().replace(/\s+/g, ' ');

  test("writes modifiers in the manual's order", () => {
    const fields = { mnemonic: 'add', type: 'f32', ftz: true, sat: false, rnd: 'rz', d, a, b };
    expect(encodeText(fields)).toBe('add.rz.ftz.f32 d, a, b;');
    expect(encodeText({ ...fields, rnd: undefined, guard: build.guard('p', true) })).toBe(
      '@!p add.ftz.f32 d, a, b;',
    );
  });

  test('preserves the legacy unbracketed tex syntax', () => {
    const old = 'tex.2d.v4.f32.f32 {r, g, b, a}, t, {x, y, z, w};';
    expect(encodeText(decode(parseInstruction(old)))).toBe(old);
  });

  test('joins a pair', () => {
    const fields = { mnemonic: 'setp', cmp: 'eq', type: 'b32', p: d, q: build.sink(), a, b };
    expect(encodeText(fields)).toBe('setp.eq.b32 d|_, a, b;');
  });

  test.each([
    [{ mnemonic: 'nope' }, 'there is no such mnemonic'],
    [{ mnemonic: 'not', type: 'f32', d, a }, '`type` must be pred, b16, b32 or b64'],
    [{ mnemonic: 'not', type: 'b32', d, a, b }, 'it has no field `b`'],
    [{ mnemonic: 'not', type: 'b32', d, a: 'a' }, '`a` must be an operand node'],
    [{ mnemonic: 'not', type: 'b32', d }, 'its operands are `d, a`'],
    [{ mnemonic: 'not', d, a }, '`not` needs a type: `.pred`, `.b16`, `.b32` or `.b64`'],
    [
      { mnemonic: 'mul', mode: 'wide', type: 'u64', d, a, b },
      '`.wide` cannot be combined with `.u64` in `mul`',
    ],
  ])('rejects %j', (fields, cause) => {
    expect(() => encode(fields)).toThrow(
      new TypeError(`Cannot encode \`${fields.mnemonic}\`: ${cause}`),
    );
  });

  test.each(readFixtures(/release|written/))(
    'round-trips each instruction of $name',
    ({ text }) => {
      const normalizeInstruction = (node) => [
        node.opcode,
        node.modifiers.toSorted(),
        node.operands.map((it) => print(it)),
      ];
      walk(parse(text), {
        Instruction(node) {
          const decoded = decode(node);
          expect(decoded, spelling(node)).toBeDefined();
          expect(normalizeInstruction(encode(decoded))).toEqual(normalizeInstruction(node));
        },
      });
    },
  );
});
