import { expect, test } from 'vitest';
import { serverPath, startServer } from './client.ts';

const SOURCE = '__device__ void f() {\n  asm("add.u32 %0, %0, 1;" : "=r"(x));\n}\n';
const createRange = (start, end) => ({
  start: { line: 1, character: start },
  end: { line: 1, character: end },
});

test('serves the asm strings of a source file, and nothing else in it', async () => {
  const codeActionLiteralSupport = { codeActionKind: { valueSet: ['quickfix'] } };
  const server = await startServer({ textDocument: { codeAction: { codeActionLiteralSupport } } });
  const file = await server.open('file:///a.cu', SOURCE, 'cuda-cpp');
  expect(file.diagnostics).toMatchObject([{ code: 'asm-output-read', range: createRange(19, 21) }]);
  const requestAtColumn = (method, character) =>
    file.sendRequest(method, { position: { line: 1, character } });
  expect(await requestAtColumn('hover', 8)).toMatchObject({ range: createRange(7, 10) });
  expect((await requestAtColumn('completion', 11)).items.map(({ label }) => label)).toContain(
    '.s32',
  );
  expect(await requestAtColumn('hover', 3)).toBeNull();
  expect((await requestAtColumn('completion', 3)).items).toEqual([]);
  expect(await file.sendRequest('formatting', { options: {} })).toBeNull();

  const [action] = await file.sendRequest('codeAction', {
    range: createRange(19, 19),
    context: { diagnostics: [] },
  });
  const [{ range, newText }] = action.edit.changes['file:///a.cu'];
  expect(await file.change({ range, text: newText })).toEqual([]);
  await server.stop();
});

test('with --inline-asm, advertises no feature of the host language server', async () => {
  const server = await startServer({}, serverPath, {}, ['--inline-asm']);
  expect(Object.keys(server.capabilities)).toEqual([
    'textDocumentSync',
    'codeActionProvider',
    'executeCommandProvider',
    'hoverProvider',
    'completionProvider',
    'signatureHelpProvider',
    'workspace',
  ]);
  const file = await server.open('file:///a.rs', 'asm!("membar.gl")', 'plaintext');
  expect(file.diagnostics).toMatchObject([{ code: 'missing-semicolon' }]);
  await server.stop();
});

test('checks a large source file in the worker', async () => {
  const server = await startServer();
  const file = await server.open('untitled:1', SOURCE + 'int x;\n'.repeat(40_000), 'cpp');
  expect(file.diagnostics).toMatchObject([{ code: 'asm-output-read' }]);
  expect(await file.change({ range: createRange(30, 31), text: '+' })).toEqual([]);
  await server.stop();
});
