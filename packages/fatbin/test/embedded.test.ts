import { describe, expect, test } from 'vitest';
import { readFixture, readFixtures } from '../../../tools/testing/index.ts';
import { decodeText, detectContainer, findModules } from '../src/index.ts';
import { captureError, joinBytes, readBinary, readTexts } from './helpers.ts';

const { text: saxpy } = readFixture('saxpy.release.ptx');
const fatbin = readBinary('zstd.fatbin');
const fatbinTexts = readTexts(fatbin);
const HEADER = '.version 8.0\n.target sm_80\n';
const NO_PTX = 'no-ptx: the file contains no PTX and no other CUDA device code';

describe('data in a binary', () => {
  test('a DLL yields its text and its fatbin', () => {
    expect(detectContainer(readBinary('embedded.dll'))).toBe('pe');
    expect(readTexts(readBinary('embedded.dll'))).toEqual([saxpy, ...fatbinTexts]);
  });

  test('an ELF file yields its fatbin sections once, and then its other data', () => {
    const data = joinBytes(readBinary('saxpy.o'), '\0', saxpy, '\0', fatbin);
    expect(readTexts(data)).toEqual([...fatbinTexts, saxpy, ...fatbinTexts]);
  });

  test.each([1, 2, 3, 4, 5, 6, 7])('finds both signatures at offset %i', (offset) => {
    const text = `${HEADER}.entry k() { ret; }`;
    expect(readTexts(joinBytes('\0'.repeat(offset), text))).toEqual([text]);
    expect(readTexts(joinBytes('\0'.repeat(offset), fatbin))).toEqual(fatbinTexts);
  });

  test.each(readFixtures())('$name is delimited by NULs or by other strings', ({ text }) => {
    expect(readTexts(`x\0${text}\0y`)).toEqual([text]);
    expect(readTexts(`x\0src/main.rs${text}called unwrap() on {}; .rs`)).toEqual([text]);
  });

  test('separates adjacent modules and fatbins', () => {
    const data = joinBytes('\0', saxpy, saxpy, fatbin, saxpy);
    expect(readTexts(data)).toEqual([saxpy, saxpy, ...fatbinTexts, saxpy]);
  });

  test.each([
    '.version 7.0 .target sm_70, debug .address_size 64 .entry k() { ret; }',
    `/* a\n b */\n${HEADER}.file 1 "a}.cu"\n.global .b8 x[2] = {1, 2};\n.entry k() { /* } */ // }\n}\n`,
    `${HEADER}.entry a() { ret; }\nmisspelled\n.entry b() { ret; }\n`,
    `${HEADER}.entry a() { ret; }\n.entry truncated() { ret`,
    `// banner\n${HEADER}`,
    `${HEADER}// größe\n.entry k() { ret; }\n`.replaceAll('\n', '\r\n'),
  ])('keeps all of %j', (text) => expect(readTexts(`x\0${text}\0y`)).toEqual([text]));

  test('reports the header of a text module', () => {
    const [module] = findModules(joinBytes('\0.version 8.7 // c\n.target sm_90a, debug\n.func f;'));
    expect(module).toMatchObject({ version: '8.7', target: 'sm_90a', compression: 'none' });
  });

  test.each([
    'x\0.version %d.%d\n.target %s\n',
    'x\0.version 1.2 of the tool',
    joinBytes('\0', fatbin.subarray(0, 8), Buffer.alloc(100, 0x90)),
  ])('ignores a signature that starts no module', (data) => {
    expect(captureError(() => readTexts(data))).toBe(NO_PTX);
  });

  test.each([HEADER, `${HEADER}.visible .entry `])('%j is a fragment', (text) => {
    expect(captureError(() => readTexts(`\0${text}\0x`))).toContain('only fragments of PTX text');
  });

  test('a truncated fatbin is an error', () => {
    const data = joinBytes('\0', fatbin.subarray(0, -50));
    expect(captureError(() => readTexts(data))).toMatch(/^damaged: /);
  });
});

describe('source files', () => {
  const lines = saxpy.split(/(?<=\n)/).map((line) => JSON.stringify(line));
  const bytes = [...Buffer.from(saxpy)];
  const hexBytes = bytes.map((byte) => byte.toString(16).padStart(2, '0'));

  test('bin2c arrays of bytes and of 64-bit words', () => {
    expect(detectContainer(readBinary('embedded.c'))).toBe('source');
    expect(readTexts(readBinary('embedded.c'))).toEqual([saxpy, ...fatbinTexts]);
  });

  test.each(
    Object.entries({
      'a bare xxd list': `  ${hexBytes.map((digits) => `0x${digits}`).join(', ')}\n`,
      'a decimal array': `static PTX: [u8; 9] = [${bytes.join(', ')},];`,
      'a Java array': `byte[] p = {${hexBytes.map((digits) => `(byte) 0X${digits}`)}};`,
      'adjacent literals': `// it's "\nchar q = '"'; load(${lines.join(' // c\n')}, "saxpy");`,
      'a macro': `#define PTX \\\n${lines.join(' \\\r\n')}\n`,
      'line continuations': `char *p = "${lines.map((line) => line.slice(1, -1)).join('\\\n')}";`,
      'hexadecimal escapes': `p = b'${hexBytes.map((digits) => `\\x${digits}`).join('')}'`,
      'a C++ raw string': `/* " */ auto p = R"ptx(${saxpy})ptx";`,
      'a Rust raw string': `const P: &'static str = r#"${saxpy}"#; // it's`,
      'a Rust concat!': `const P: &str = concat!(${lines.join(',\n')});`,
      'a Python string': `"""Doc's."""\n# don't "\nPTX = '''${saxpy}'''\n`,
      'a Python f-string': `PTX = f"""${saxpy.replace(/[{}]/g, '$&$&')}"""`,
      'a Go raw string': `const ptx = \`${saxpy}\``,
      'a Java concatenation': `String p = ${lines.join(' +\n')};`,
      JSON: JSON.stringify({ name: 'saxpy', ptx: saxpy, target: 'sm_80' }),
      'UTF-16': Buffer.from(`\ufeffauto p = R"(${saxpy})";`, 'utf16le'),
    }),
  )('%s', (_, source) => expect(readTexts(source)).toEqual([saxpy]));

  test('the .quad directives that nvcc generates', () => {
    const words = [...new BigUint64Array(Uint8Array.from(fatbin).buffer)];
    const directives = words.map((word) => `".quad 0x${word.toString(16).padStart(16, '0')}\\n"`);
    const source = `asm(".align 8\\n"\n"fatbinData:\\n"\n${directives.join('\n')}\n".text\\n");`;
    expect(readTexts(source)).toEqual(fatbinTexts);
  });

  test('a literal keeps its syntax errors and non-ASCII text', () => {
    const text = `${HEADER}// größe\n.entry k() { ret; }\noops`;
    expect(readTexts(`p = ${JSON.stringify(text)}`)).toEqual([text]);
  });

  test.each([
    `std::string p = ${JSON.stringify(`${HEADER}.visible .entry `)} + name + "() { ret; }";`,
    `p = f"""${HEADER}.entry {name}() {{ ret; }}"""`,
    'asm("add.s32 %0, %1, %2; // a long instruction" : "=r"(x));',
    `int table[] = {${Array.from({ length: 99 }, (_, index) => index)}};`,
    `typo\n${saxpy}`,
    `${saxpy}\0`,
  ])('text without an embedded module is not a container', (source) => {
    expect(detectContainer(Buffer.from(source))).toBeUndefined();
  });
});

describe('text as it is saved', () => {
  const dump = String(readBinary('dump.txt'));
  const dumpTexts = readTexts(dump);

  test('dumps between shell prompts and log lines', () => {
    const prompt = 'user@host:~$ cuobjdump -ptx libkernels.a\n';
    const session = `[1/2] Linking\n${prompt}${dump}${prompt}${dump}user@host:~$ `;
    expect(readTexts(session)).toEqual([...dumpTexts, ...dumpTexts]);
  });

  test('a UTF-16 dump', () => {
    const bytes = Buffer.from(`\ufeff${dump}`, 'utf16le');
    expect(readTexts(bytes)).toEqual(dumpTexts);
    expect(readTexts(bytes.swap16())).toEqual(dumpTexts);
  });

  test.each([
    ['utf-8', Buffer.from('// größe'), '// größe'],
    ['utf-8', Buffer.from('\ufeff// größe'), '\ufeff// größe'],
    ['utf-16le', Buffer.from('\ufeff// größe', 'utf16le'), '// größe'],
    ['utf-16be', Buffer.from('\ufeff// größe', 'utf16le').swap16(), '// größe'],
    ['windows-1252', Buffer.from('// größe \x80', 'latin1'), '// größe €'],
    ['windows-1252', Buffer.from('\xef\xbb\xbf// größe', 'latin1'), '\ufeff// größe'],
  ])('decodeText detects %s', (encoding, bytes, text) => {
    expect(decodeText(bytes)).toEqual({ text, encoding });
    expect(detectContainer(bytes)).toBeUndefined();
  });

  test('UTF-16 of odd length is an error', () => {
    expect(captureError(() => decodeText(Buffer.from('\xff\xfea', 'latin1')))).toBe(
      'damaged: the UTF-16 text is damaged or truncated',
    );
  });
});
