import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  decodeModule,
  disassemble,
  friendlyNames,
  printInstruction,
  printModule,
  SpirvDecodeError,
} from '../src/index.ts';
import { encodeBinary, encodeLiteralString, Op } from './encode-binary.ts';

const printLines = (instructions, options = {}) =>
  printModule(decodeModule(encodeBinary(instructions)), {
    header: false,
    indent: false,
    ...options,
  })
    .trimEnd()
    .split('\n');

const SAMPLE = [
  [Op.Capability, 1],
  [Op.ExtInstImport, 1, ...encodeLiteralString('GLSL.std.450')],
  [Op.Name, 7, ...encodeLiteralString('größe')],
  [Op.Decorate, 8, 11, 28],
  [Op.TypeFloat, 2, 32],
  [Op.TypeVector, 3, 2, 4],
  [Op.TypePointer, 4, 7, 3],
  [Op.Constant, 2, 5, 0xbfc00000],
  [Op.Variable, 4, 7, 7],
  [Op.ExtInst, 2, 9, 1, 31, 5],
  [Op.Store, 7, 8, 3, 16],
];

test('prints a module with friendly names, in either byte order', () => {
  const expected = `; SPIR-V
; Version: 1.6
; Generator: Khronos SPIR-V Tools Assembler; 0
; Bound: 100
; Schema: 0
               OpCapability Shader
          %1 = OpExtInstImport "GLSL.std.450"
               OpName %gr____e "größe"
               OpDecorate %gl_GlobalInvocationID BuiltIn GlobalInvocationId
      %float = OpTypeFloat 32
    %v4float = OpTypeVector %float 4
%_ptr_Function_v4float = OpTypePointer Function %v4float
 %float_n1_5 = OpConstant %float -1.5
    %gr____e = OpVariable %_ptr_Function_v4float Function
          %9 = OpExtInst %float %1 Sqrt %float_n1_5
               OpStore %gr____e %gl_GlobalInvocationID Volatile|Aligned 16
`;
  expect(printModule(decodeModule(encodeBinary(SAMPLE)))).toBe(expected);
  const swapped = decodeModule(encodeBinary(SAMPLE).swap32());
  expect(swapped.header.byteOrder).toBe('big');
  expect(printModule(swapped)).toBe(expected);
});

test('reads a view at any byte offset', () => {
  const shifted = Buffer.concat([Buffer.alloc(1), encodeBinary(SAMPLE)]).subarray(1);
  expect(decodeModule(shifted)).toEqual(decodeModule(encodeBinary(SAMPLE)));
});

test('records are plain data, and print one at a time', () => {
  const module = decodeModule(encodeBinary(SAMPLE));
  const sqrt = module.instructions[9];
  expect(sqrt).toEqual({
    offset: 40,
    opcode: 12,
    mnemonic: 'OpExtInst',
    resultType: 2,
    resultId: 9,
    operands: [
      { kind: 'id', value: 1 },
      { kind: 'enum', enumeration: 'GLSL.std.450', value: 31, text: 'Sqrt' },
      { kind: 'id', value: 5 },
    ],
  });
  expect(printInstruction(sqrt)).toBe('%9 = OpExtInst %2 %1 Sqrt %5');
  expect(printInstruction(sqrt, { name: friendlyNames(module) })).toBe(
    '%9 = OpExtInst %float %1 Sqrt %float_n1_5',
  );
  expect(printModule(JSON.parse(JSON.stringify(module)))).toBe(printModule(module));
});

test('every line of an annotation is printed as a comment', () => {
  const [ret] = decodeModule(encodeBinary([[Op.Return]])).instructions;
  const text = printInstruction({ ...ret, comment: 'hot\rOpKill' }, { annotate: () => 'twice' });
  expect(text.replace(/ +/g, ' ')).toBe('OpReturn ; hot\n ; OpKill ; twice');
});

test.each([
  [[Op.TypeInt, 1, 8, 1], [0xfffffffd], '-3', -3],
  [[Op.TypeInt, 1, 32, 0], [0xffffffff], '4294967295', 2 ** 32 - 1],
  [[Op.TypeInt, 1, 64, 1], [1, 0x80000000], '-9223372036854775807', -(2 ** 63)],
  [[Op.TypeInt, 1, 64, 0], [0xffffffff, 0xffffffff], '18446744073709551615', 2 ** 64],
  [[Op.TypeFloat, 1, 16], [0x3e00], '0x1.8p+0', 1.5],
  [[Op.TypeFloat, 1, 16], [0x8001], '-0x1p-24', -(2 ** -24)],
  [[Op.TypeFloat, 1, 16, 0], [0x4040], '0x1.8p+1', 3],
  [[Op.TypeFloat, 1, 8, 4214], [0x7e], '0x1.cp+8', 448],
  [[Op.TypeFloat, 1, 32], [0x80000000], '-0', -0],
  [[Op.TypeFloat, 1, 32], [0x3dcccccd], '0.100000001', Math.fround(0.1)],
  [[Op.TypeFloat, 1, 32], [0x3f804000], '1.00195312', 1.001953125],
  [[Op.TypeFloat, 1, 32], [0x4e6e6b28], '1e+09', 1e9],
  [[Op.TypeFloat, 1, 32], [0x7f800000], '0x1p+128', Infinity],
  [[Op.TypeFloat, 1, 32], [0x7fc00001], '0x1.800002p+128', NaN],
  [[Op.TypeFloat, 1, 64], [0x9999999a, 0x3fb99999], '0.10000000000000001', 0.1],
  [[Op.TypeFloat, 1, 64], [1, 0], '0x1p-1074', Number.MIN_VALUE],
])('a literal of type %j with words %j is %s', (type, words, text, value) => {
  const { instructions } = decodeModule(encodeBinary([type, [Op.Constant, 1, 2, ...words]]));
  expect(instructions[1].operands).toMatchObject([{ text, value }]);
});

test('case literals have the width and sign of the selector', () => {
  const module = [
    [Op.TypeInt, 1, 64, 1],
    [Op.Constant, 1, 2, 0, 0],
    [Op.Switch, 2, 3, 0xffffffff, 0xffffffff, 4, 0, 1, 5],
    [Op.SpecConstantOp, 1, 6, 128, 2, 2],
  ];
  expect(printLines(module, { rawId: true }).slice(2)).toEqual([
    'OpSwitch %2 %3 -1 %4 4294967296 %5',
    '%6 = OpSpecConstantOp %1 IAdd %2 %2',
  ]);
});

test('names are unique even if OpName repeats them', () => {
  const names = ['x', 'x', 'x_1', 'x', '__proto__', '', '9'];
  const module = [
    ...names.map((name, index) => [Op.Name, index + 1, ...encodeLiteralString(name)]),
    [Op.String, 9, 0],
  ];
  const name = friendlyNames(decodeModule(encodeBinary(module)));
  expect([1, 2, 3, 4, 5, 6, 7, 9].map(name).join(' ')).toBe('x x_0 x_1 x_2 __proto__ _ 9 9_0');
});

test('the names of nested types have a bounded length', () => {
  const arrays = Array.from({ length: 80 }, (_, index) => [
    Op.TypeArray,
    index + 2,
    index + 1,
    index + 1,
  ]);
  expect(printLines(arrays).join('\n').length).toBeLessThan(200_000);
});

test('strings preserve their bytes in any encoding', () => {
  for (const bytes of [Buffer.from('\ufeff𐂀 é'), Buffer.from('caf\xe9', 'latin1')]) {
    const text = Buffer.from(
      disassemble(encodeBinary([[Op.String, 1, ...encodeLiteralString(bytes)]])),
    );
    expect(text.subarray(text.indexOf('"') + 1, -2)).toEqual(bytes);
  }
  expect(printLines([[Op.String, 1, ...encodeLiteralString('a"b\\')]])).toEqual([
    '%1 = OpString "a\\"b\\\\"',
  ]);
});

describe('instructions outside the grammar', () => {
  const printLastLine = (instructions) => printLines(instructions).at(-1).replace(/ +;/, ' ;');

  test.each([
    [[[65000, 1, 2]], 'OpUnknown(65000, 3) 1 2 ; unknown opcode'],
    [
      [[Op.Capability, 99999]],
      'OpUnknown(17, 2) 99999 ; OpCapability with unknown Capability 99999',
    ],
    [
      [[Op.Store, 1, 2, 2 ** 31]],
      'OpUnknown(62, 4) 1 2 2147483648 ; OpStore with unknown MemoryAccess bit 2147483648',
    ],
    [
      [
        [Op.ExtInstImport, 1, ...encodeLiteralString('Vendor.set')],
        [Op.ExtInst, 2, 3, 1, 4, 0],
      ],
      'OpUnknown(12, 6) 2 3 1 4 0 ; OpExtInst with unknown extended instruction 4',
    ],
    [
      [
        [65000, 1],
        [Op.Constant, 1, 2, 3],
      ],
      'OpUnknown(43, 4) 1 2 3 ; OpConstant with an operand that depends on an unknown instruction',
    ],
  ])('%j is shown as raw words', (instructions, text) => {
    expect(printLastLine(instructions)).toBe(text);
  });

  test('a non-semantic instruction is shown by number', () => {
    const imported = [Op.ExtInstImport, 1, ...encodeLiteralString('NonSemantic.Mine')];
    expect(printLastLine([imported, [Op.ExtInst, 2, 3, 1, 4, 5]])).toBe(
      '%3 = OpExtInst %2 %1 4 %5',
    );
  });
});

describe('a damaged file', () => {
  const replaceWord = (index, word) => {
    const bytes = encodeBinary(SAMPLE);
    bytes.writeUInt32LE(word, index * 4);
    return bytes;
  };

  test.each([
    ['word 0: the file is too short to be SPIR-V', Buffer.alloc(0)],
    ['word 0: not SPIR-V: the magic number is 0x00000001, not 0x07230203', replaceWord(0, 1)],
    ['word 1: 0x00000007 is not a SPIR-V 1.x version', replaceWord(1, 7)],
    ['word 3: the file ends inside its header', encodeBinary([]).subarray(0, 12)],
    ['word 6: the file ends in the middle of a word', encodeBinary(SAMPLE).subarray(0, 26)],
    ['word 5: OpCapability has a word count of 0', replaceWord(5, Op.Capability)],
    [
      'word 7: OpExtInstImport has 6 words, but the file ends after 3',
      encodeBinary(SAMPLE).subarray(0, 40),
    ],
    ['word 7: OpTypeInt ends before its last operand', encodeBinary([[Op.TypeInt, 1, 32]])],
    ['word 6: OpReturn has more words than operands', encodeBinary([[Op.Return, 1]])],
    ['word 7: OpName has an unterminated string', encodeBinary([[Op.Name, 1, 0x41414141]])],
    ['word 6: OpTypeVoid uses the id 0', encodeBinary([[Op.TypeVoid, 0]])],
    ['word 8: OpTypeVoid defines %1 twice', encodeBinary(Array(2).fill([Op.TypeVoid, 1]))],
    ['word 8: OpExtInst has a set that is not imported', encodeBinary([[Op.ExtInst, 1, 2, 3, 4]])],
    [
      'word 8: OpSpecConstantOp cannot apply OpStore',
      encodeBinary([[Op.SpecConstantOp, 1, 2, 62]]),
    ],
    [
      'word 8: OpConstant has a literal whose type is not a number type',
      encodeBinary([[Op.Constant, 1, 2, 3]]),
    ],
  ])('%s', (message, bytes) => {
    const offset = Number(/\d+/.exec(message));
    expect(() => decodeModule(bytes)).toThrow(expect.objectContaining({ message, offset }));
  });

  test('either prints or throws SpirvDecodeError', () => {
    const index = fc.nat(encodeBinary(SAMPLE).length / 4 - 1);
    const word = fc.oneof(fc.nat(400), fc.nat(0x7ffff), fc.nat(2 ** 32 - 1));
    const property = fc.asyncProperty(index, word, (wordIndex, value) => {
      try {
        return printModule(decodeModule(replaceWord(wordIndex, value))).endsWith('\n');
      } catch (error) {
        return error instanceof SpirvDecodeError;
      }
    });
    return fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});
