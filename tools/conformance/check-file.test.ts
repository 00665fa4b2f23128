import { describe, expect, test } from 'vitest';
import {
  readFixture,
  readFixtures,
  hasPrograms,
  withTemporaryDirectory,
} from '../testing/index.ts';
import { checkFile, checkInstruction } from './check-file.ts';
import { collectInputs } from './records.ts';

const HEADER = '.version 8.0\n.target sm_80\n.address_size 64\n';
const getResults = (text, recorded) =>
  [...checkFile(text, recorded, false)].map(({ result }) => result);
const formatSyntaxError = (line) => `line ${line}; fatal : Parsing error near 'x': syntax error`;

test.each(readFixtures())('$name parses, prints back and formats stably', ({ text }) => {
  expect(getResults(text, '')).toEqual(['pass', 'pass', 'pass', 'pass']);
});

test('a number that touches the next directive formats stably', () => {
  expect(
    getResults(`${HEADER}.section .debug_info { .b8 1 .b8 0U.b8 2 .b8 0x0.b8 3 }`, ''),
  ).not.toContain('fail');
});

test('rejects a reserved word as a target', () => {
  expect(getResults('.version 8.0\n.target sm_80, inlined_at\n', formatSyntaxError(2))).toEqual([
    'pass',
    'pass',
  ]);
});

test('a file that ptxas accepts and the parser rejects fails', () => {
  expect(getResults(`${HEADER}.entry k( {}`, '')).toEqual(['pass', 'fail']);
});

test("a syntax error must be on ptxas's line, or just before it", () => {
  const text = `${HEADER}.entry k() {\nadd.s32 a, b, c\n\nret;\nret;\n}\n`;
  expect(getResults(text, formatSyntaxError(7))).toEqual(['pass', 'pass']);
  expect(getResults(text, formatSyntaxError(8))).toEqual(['pass', 'fail']);
  expect(getResults(HEADER, formatSyntaxError(2))).toEqual(['pass', 'fail']);
});

test('reads tables of verdicts and instructions', () => {
  const files = {
    'a.ptx': HEADER,
    'verdicts.tsv': 'file\tptxas\tmessage\r\na.ptx\treject\tline 1\r\n',
    'rows/cases.tsv':
      'ptxas\tversion\tinstruction\naccept\t8.0\tret;\nreject\t8.0\tret\naccept\t8.0\tret\n',
    'rows/template.ptx.txt': '.version {VERSION}\n.target sm_80\n.entry k() { {INSTRUCTION} }',
  };
  const { verdicts, instructions } = withTemporaryDirectory(files, (directory) =>
    collectInputs([directory]),
  );
  expect([...verdicts.values()]).toEqual(['line 1']);
  expect(instructions[0].module).toBe('.version 8.0\n.target sm_80\n.entry k() { ret; }');
  expect(instructions.map((row) => checkInstruction(row).result)).toEqual(['pass', 'fail']);
});

describe.skipIf(!hasPrograms('ptxas'))('with ptxas', () => {
  const getLastResult = (text) => [...checkFile(text, undefined, true)].at(-1);

  test.each(readFixtures(/release/))('$name gives the same cubin once formatted', ({ text }) => {
    expect(getLastResult(text)).toEqual({
      check: 'formatted text gives the same cubin',
      result: 'pass',
    });
  });

  test('line information is skipped', () => {
    expect(getLastResult(readFixture('saxpy.lineinfo.ptx').text).result).toBe('skip');
  });
});
