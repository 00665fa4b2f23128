import { TextDocument } from 'vscode-languageserver-textdocument';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { tryRunProgram } from '../../../tools/testing/index.ts';
import { legend } from '../src/features/semantic-tokens.ts';
import { serverPath, startServer } from './client.ts';

const LINES = [
  '/* ptxkit-disable non-ascii-comment -- größe',
  '   重み */',
  '.version 8.7',
  '.target sm_75',
  '.address_size 64',
  '.file 1 "../src/scale #1.cu"',
  '.visible .entry scale(.param .u32 count)',
  '{',
  '\t.reg .b32 %r<3>;',
  '\t.loc 1 12 5',
  '\t/* 😀 */ ld.param.u32 %r1, [count];',
  '\t/* 😀 */ add.s32 %r2, %r1, %r1;',
  '\tret;',
  '}',
  '',
];

const findPosition = (line, word) => ({ line, character: LINES[line].indexOf(word) });
const findRange = (line, word) => {
  const start = findPosition(line, word);
  return { start, end: { line, character: start.character + word.length } };
};
const applyTextEdits = (text, edits) =>
  TextDocument.applyEdits(TextDocument.create('', '', 0, text), edits);

let server;
let fileCount = 0;
const createUri = () => `file:///project/build/${fileCount++}.ptx`;

beforeAll(async () => {
  server = await startServer({
    textDocument: {
      documentSymbol: { hierarchicalDocumentSymbolSupport: true },
      hover: { contentFormat: ['markdown'] },
      codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ['quickfix'] } } },
      signatureHelp: {
        signatureInformation: { parameterInformation: { labelOffsetSupport: true } },
      },
    },
  });
});
afterAll(async () => expect(await server.stop()).toBe(0));

describe.each(['\n', '\r\n', '\r'])('with non-ASCII text and lines that end in %j', (lineEnd) => {
  const text = LINES.join(lineEnd);
  const uri = createUri();
  let file;
  beforeAll(async () => (file = await server.open(uri, text)));

  test('diagnostics follow edits, and a quick fix resolves one', async () => {
    const editedUri = createUri();
    const editedFile = await server.open(editedUri, text);
    expect(editedFile.diagnostics).toEqual([]);
    const editRange = findRange(10, 'count');
    const diagnostics = await editedFile.change({ range: editRange, text: 'conut' });
    expect(diagnostics).toMatchObject([{ range: editRange, severity: 1, source: 'ptx' }]);

    const [action] = await editedFile.sendRequest('codeAction', {
      range: editRange,
      context: { diagnostics },
    });
    expect(action).toMatchObject({ kind: 'quickfix', diagnostics });
    const [edit] = action.edit.changes[editedUri];
    expect(await editedFile.change({ range: edit.range, text: edit.newText })).toEqual([]);

    expect(await editedFile.change({ text: `${text}}` })).toHaveLength(1);
    expect(await editedFile.close()).toEqual([]);
    expect(await editedFile.sendRequest('hover', { position: editRange.start })).toBeNull();
  });

  test.each([
    [11, 'add', 'docs.nvidia.com'],
    [11, '.s32', '32-bit signed integer'],
    [10, 'count', '```ptx\n.param .u32 count\n```'],
  ])('hover on line %i at %s', async (line, word, content) => {
    expect(await file.sendRequest('hover', { position: findPosition(line, word) })).toEqual({
      range: findRange(line, word),
      contents: { kind: 'markdown', value: expect.stringContaining(content) },
    });
  });

  test('completion and signature help on an incomplete line', async () => {
    const editedFile = await server.open(createUri(), text);
    await editedFile.change({ range: findRange(11, 's32 %r2, %r1, %r1;'), text: '' });
    const cursor = findPosition(11, 's32');
    const { items } = await editedFile.sendRequest('completion', { position: cursor });
    expect(items.find(({ label }) => label === '.f16').textEdit).toEqual({
      range: findRange(11, '.'),
      newText: '.f16',
    });
    expect(items.map(({ label }) => label)).not.toContain('.bf16');

    await editedFile.change({ range: { start: cursor, end: cursor }, text: 's32 %r2, ' });
    const params = { position: findPosition(11, '%r1') };
    const names = await editedFile.sendRequest('completion', params);
    expect(names.items.map(({ label }) => label)).toEqual(expect.arrayContaining(['%r0', '%tid']));
    const { signatures, activeSignature, activeParameter } = await editedFile.sendRequest(
      'signatureHelp',
      params,
    );
    const { label, parameters } = signatures[activeSignature];
    expect(label.slice(...parameters[activeParameter].label)).toBe('a');
  });

  test('definition, references and highlights', async () => {
    const params = { position: findPosition(11, '%r2') };
    expect(await file.sendRequest('definition', params)).toEqual({
      uri,
      range: findRange(8, '%r'),
    });
    const context = { includeDeclaration: false };
    expect(await file.sendRequest('references', { ...params, context })).toEqual([
      { uri, range: findRange(11, '%r2') },
    ]);
    expect(await file.sendRequest('documentHighlight', params)).toEqual([
      { range: findRange(8, '%r'), kind: 1 },
      { range: findRange(11, '%r2'), kind: 3 },
    ]);
  });

  test('rename', async () => {
    const params = { position: findPosition(8, '%r') };
    expect(await file.sendRequest('prepareRename', params)).toEqual(findRange(8, '%r'));
    const { changes } = await file.sendRequest('rename', { ...params, newName: '%v' });
    expect(applyTextEdits(text, changes[uri])).toBe(text.replaceAll('%r', '%v'));
    await expect(file.sendRequest('rename', { ...params, newName: '1' })).rejects.toThrow(
      '`1` is not a valid name',
    );
  });

  test('symbols and folding', async () => {
    expect(await file.sendRequest('documentSymbol')).toMatchObject([
      {
        name: 'scale',
        selectionRange: findRange(6, 'scale'),
        children: [{ name: 'count' }, { name: '%r<3>' }],
      },
    ]);
    expect(await file.sendRequest('foldingRange')).toEqual([
      { startLine: 0, endLine: 1, kind: 'comment' },
      { startLine: 6, endLine: 12 },
    ]);
  });

  test('semantic tokens', async () => {
    function decodeTokens({ data }) {
      const tokens = [];
      for (let i = 0, line = 0, start = 0; i < data.length; i += 5) {
        line += data[i];
        start = data[i + 1] + (data[i] === 0 ? start : 0);
        tokens.push(
          `${LINES[line].slice(start, start + data[i + 2])} ${legend.tokenTypes[data[i + 3]]}`,
        );
      }
      return tokens;
    }
    const all = decodeTokens(await file.sendRequest('semanticTokens/full'));
    expect(all.slice(0, 3)).toEqual([
      `${LINES[0]} comment`,
      '   重み */ comment',
      '.version macro',
    ]);
    expect(
      decodeTokens(
        await file.sendRequest('semanticTokens/range', { range: findRange(10, LINES[10]) }),
      ),
    ).toEqual([
      '/* 😀 */ comment',
      'ld keyword',
      '.param modifier',
      '.u32 type',
      '%r1 variable',
      'count parameter',
    ]);
  });

  test('formatting keeps the line endings', async () => {
    const options = { tabSize: 8, insertSpaces: false };
    const unformatted = text.replace('%r2, %r1', '%r2  ,%r1');
    const editedFile = await server.open(createUri(), unformatted);
    const formatted = applyTextEdits(
      unformatted,
      await editedFile.sendRequest('formatting', { options }),
    );
    expect(formatted).toContain(`%r2, %r1, %r1;${lineEnd}`);
    expect(new Set(formatted.match(/\r\n?|\n/g))).toEqual(new Set([lineEnd]));
    await editedFile.change({ text: formatted });
    expect(await editedFile.sendRequest('formatting', { options })).toEqual([]);
  });

  test('`.loc` links to the source line', async () => {
    const source = 'file:///project/src/scale%20%231.cu';
    expect(await file.sendRequest('documentLink')).toContainEqual({
      range: findRange(9, '.loc 1 12 5'),
      target: `${source}#L12,5`,
    });
    const start = { line: 11, character: 4 };
    expect(await file.sendRequest('definition', { position: findPosition(9, '12') })).toEqual({
      uri: source,
      range: { start, end: start },
    });
  });
});

test('links target only local files', async () => {
  const paths = [
    '/\\303\\266.cu',
    'C:\\\\src\\\\a.cu',
    'command:run',
    '\\\\host\\a.cu',
    '//host/a.cu',
  ];
  const file = await server.open(
    createUri(),
    paths.map((path, i) => `.file ${i} "${path}"\n`).join(''),
  );
  expect((await file.sendRequest('documentLink')).map(({ target }) => target)).toEqual([
    'file:///%C3%B6.cu#L1,1',
    'file:///c%3A/src/a.cu#L1,1',
    'file:///project/build/command%3Arun#L1,1',
  ]);
});

test('backticks in a comment do not close the code block of a hover', async () => {
  const file = await server.open(createUri(), '.global .u32 g; /*\n```\n![](x) */');
  const { contents } = await file.sendRequest('hover', { position: { line: 0, character: 13 } });
  expect(contents.value).toMatch(/^````ptx\n.*\*\/\n````\n/s);
});

test('a simple client gets plain text and a flat outline', async () => {
  const minimalServer = await startServer({
    textDocument: { hover: { contentFormat: ['plaintext'] } },
  });
  const file = await minimalServer.open(createUri(), LINES.join('\n'));
  const { contents } = await file.sendRequest('hover', { position: findPosition(10, 'count') });
  expect(contents).toEqual({ kind: 'plaintext', value: expect.stringMatching(/^\.param/) });
  expect((await file.sendRequest('documentSymbol'))[1]).toMatchObject({ containerName: 'scale' });
  await minimalServer.stop();
});

test('prints the usage without a transport flag', () => {
  const { status, stderr } = tryRunProgram(process.execPath, [serverPath]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('ptx-language-server --stdio')]);
});
