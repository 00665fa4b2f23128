import { mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CancellationTokenSource, ErrorCodes, LSPErrorCodes } from 'vscode-languageserver';
import { serverPath, spawnServer, startServer } from './client.ts';

const HEADER = '.version 8.7\n.target sm_90\n.address_size 64\n';
const URI = 'file:///project/kernel.ptx';
const wrapInKernel = (body, name = 'k') =>
  `.entry ${name}() {\n.shared .b32 total; .reg .b32 %r<2>;\n${body}\n}\n`;
const UNINITIALIZED = HEADER + wrapInKernel('st.shared.u32 [total], %r0;');
const getCodes = (diagnostics) => diagnostics.map(({ code }) => code);
const createRange = (line, start, end = start) => ({
  start: { line, character: start },
  end: { line, character: end },
});

async function startTestServer(capabilities = {}, params = {}) {
  const server = await startServer(capabilities, serverPath, params);
  onTestFinished(async () => expect(await server.stop()).toBe(0));
  return server;
}

test('rejects requests before initialize and after shutdown', async () => {
  const { connection, exit } = spawnServer();
  const params = { textDocument: { uri: URI }, capabilities: {} };
  const getErrorCode = (method) => connection.sendRequest(method, params).catch(({ code }) => code);
  const textDocument = { uri: URI, version: 1, languageId: 'ptx', text: UNINITIALIZED };
  await connection.sendNotification('textDocument/didOpen', { textDocument });
  for (const method of ['textDocument/foldingRange', 'unknown'])
    expect(await getErrorCode(method)).toBe(ErrorCodes.ServerNotInitialized);

  await connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {} });
  expect(await connection.sendRequest('textDocument/foldingRange', params)).toBeNull();
  expect(await getErrorCode('initialize')).toBe(ErrorCodes.InvalidRequest);
  expect(await getErrorCode('unknown')).toBe(ErrorCodes.MethodNotFound);

  await connection.sendRequest('shutdown');
  expect(await getErrorCode('textDocument/foldingRange')).toBe(ErrorCodes.InvalidRequest);
  expect(await exit()).toBe(0);
});

test('exits with status 1 without shutdown', async () => {
  expect(await spawnServer().exit()).toBe(1);
});

test('sends only what a client without capabilities supports', async () => {
  const server = await startTestServer({ workspace: { applyEdit: true } });
  expect(server.capabilities).toMatchObject({ renameProvider: true, codeActionProvider: true });
  const file = await server.open(
    URI,
    HEADER + wrapInKernel('L: add.s32 %r0, totl, 1; .reg .b32 x, x;'),
  );
  expect(new Set(file.diagnostics.flatMap(Object.keys))).toEqual(
    new Set(['range', 'severity', 'source', 'code', 'message']),
  );

  const position = { line: 5, character: 16 };
  const { items } = await file.sendRequest('completion', { position });
  expect(Math.max(...items.map(({ kind }) => kind))).toBeLessThanOrEqual(18);
  expect(
    Math.max(...(await file.sendRequest('documentSymbol')).map(({ kind }) => kind)),
  ).toBeLessThanOrEqual(18);
  const [signature] = (await file.sendRequest('signatureHelp', { position })).signatures;
  expect(signature.parameters.map(({ label }) => label)).toEqual(['d', 'a', 'b']);
  expect(signature).not.toHaveProperty('activeParameter');

  const [command] = await file.sendRequest('codeAction', {
    range: createRange(5, 17),
    context: { diagnostics: [] },
  });
  const edits = [];
  server.connection.onRequest('workspace/applyEdit', ({ edit }) => ({
    applied: edits.push(edit) > 0,
  }));
  await server.connection.sendRequest('workspace/executeCommand', command);
  expect(edits).toEqual([
    { changes: { [URI]: [{ range: createRange(5, 16, 20), newText: 'total' }] } },
  ]);
});

test('formats with the tabSize and insertSpaces of the request', async () => {
  const file = await (await startTestServer()).open(URI, `${HEADER}.entry k() { ret; // a\tb\n}`);
  const [{ newText }] = await file.sendRequest('formatting', {
    options: { tabSize: 2, insertSpaces: true },
  });
  expect(newText).toMatch(/^ {2}ret; +\/\/ a\tb$/m);
});

test('publishes no diagnostics for the stale versions of a burst of edits', async () => {
  const server = await startTestServer();
  const file = await server.open(URI, UNINITIALIZED);
  await Array.from({ length: 50 }, () => file.change({ range: createRange(3, 0), text: ' ' })).at(
    -1,
  );
  expect(server.publications.length).toBeLessThan(10);
});

test('links a diagnostic to its documentation', async () => {
  const server = await startTestServer({
    textDocument: { publishDiagnostics: { codeDescriptionSupport: true } },
  });
  const [{ codeDescription }] = (await server.open(URI, HEADER + wrapInKernel('ret'))).diagnostics;
  expect(readFileSync(new URL(codeDescription.href), 'utf8')).toMatch(
    /^# `missing-semicolon`\n\n\S/,
  );
});

describe('config files', () => {
  const CONFIG = `import { defineConfig, defineRule } from '@ptx/lint';
    const code: string = 'no-stores';
    const rule = defineRule({ code, description: 'x', create: ({ report }) => ({ Instruction: (node) => report({ node, message: 'x' }) }) });
    export default defineConfig({ rules: [rule], severities: { 'uninitialized-register': 'off' }, ignores: ['ignored.ptx'] });`;

  async function startInWorkspace(config, initializationOptions) {
    const directory = mkdtempDisposableSync(join(tmpdir(), 'ptx-server-'));
    onTestFinished(() => directory.remove());
    writeFileSync(join(directory.path, 'ptxkit.config.ts'), config);
    const uri = pathToFileURL(directory.path).href;
    const server = await startTestServer(
      {},
      { workspaceFolders: [{ uri, name: 'test' }], initializationOptions },
    );
    return {
      server,
      getFileCodes: async (name) =>
        getCodes((await server.open(`${uri}/${name}`, UNINITIALIZED)).diagnostics),
    };
  }

  test.each([undefined, { isWorkspaceTrusted: false }])(
    'do not run with the options %j',
    async (options) => {
      const { getFileCodes } = await startInWorkspace(CONFIG, options);
      expect(await getFileCodes('a.ptx')).toEqual(['uninitialized-register']);
    },
  );

  test('apply to the files of a trusted workspace', async () => {
    const { getFileCodes } = await startInWorkspace(CONFIG, { isWorkspaceTrusted: true });
    expect(await getFileCodes('a.ptx')).toEqual(['no-stores']);
    expect(await getFileCodes('ignored.ptx')).toEqual([]);
    expect(await getFileCodes('../outside.ptx')).toEqual(['uninitialized-register']);
  });

  test('are reported if invalid, and the default rules apply', async () => {
    const { server, getFileCodes } = await startInWorkspace('export default { rule: 1 }', {
      isWorkspaceTrusted: true,
    });
    const messages = [];
    server.connection.onNotification(
      'window/showMessage',
      ({ message }) => void messages.push(message),
    );
    expect(await getFileCodes('a.ptx')).toEqual(['uninitialized-register']);
    expect(messages).toEqual([expect.stringContaining('ptxkit.config.ts')]);
  });
});

describe('a large file', () => {
  const filler = Array.from({ length: 300 }, (_, index) =>
    wrapInKernel('mov.b32 %r0, 0; '.repeat(50), `f${index}`),
  );
  const text = `${HEADER}.global .b32 g;\n${wrapInKernel('ret;')}${filler.join('')}${wrapInKernel('st.global.u32 [g], 0;', 'last')}`;

  test('gets the diagnostics of the edited item first, and then those of the entire file', async () => {
    const file = await (await startTestServer()).open(URI, text);
    expect(file.diagnostics).toEqual([]);
    expect(await file.change({ range: createRange(3, 13, 14), text: 'h' })).toEqual([]);
    expect(getCodes(await file.waitForDiagnostics())).toEqual(['undeclared-name']);
    expect(getCodes(await file.change({ range: createRange(6, 3, 4), text: '' }))).toEqual([
      'missing-semicolon',
      'undeclared-name',
    ]);
    expect(
      (await file.sendRequest('hover', { position: { line: 6, character: 1 } })).range,
    ).toEqual(createRange(6, 0, 3));
  });

  test('supports cancellation', async () => {
    const server = await startTestServer();
    const file = await server.open(URI, text);
    const source = new CancellationTokenSource();
    const symbols = file.sendRequest('documentSymbol');
    const tokens = server.connection.sendRequest(
      'textDocument/semanticTokens/full',
      { textDocument: { uri: URI } },
      source.token,
    );
    source.cancel();
    await expect(tokens).rejects.toMatchObject({ code: LSPErrorCodes.RequestCancelled });
    expect(await symbols).toContainEqual(expect.objectContaining({ name: 'last' }));
    await expect(
      file.sendRequest('rename', { position: { line: 3, character: 13 }, newName: '1' }),
    ).rejects.toMatchObject({ code: LSPErrorCodes.RequestFailed });
  });
});
