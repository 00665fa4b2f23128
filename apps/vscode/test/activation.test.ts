import { expect, test, vi } from 'vitest';
import { activate } from '../src/extension.ts';

const { startedClients, openListeners } = vi.hoisted(() => ({
  startedClients: [],
  openListeners: [],
}));

vi.mock('vscode', () => ({
  workspace: {
    textDocuments: [{ languageId: 'python', getText: () => 'print(1)' }],
    getConfiguration: () => ({ get: () => true }),
    onDidOpenTextDocument: (listener) => openListeners.push(listener),
    onDidChangeTextDocument: () => {},
    onDidGrantWorkspaceTrust: () => {},
  },
}));

vi.mock('vscode-languageclient/node', () => ({
  TransportKind: { ipc: 1 },
  LanguageClient: class {
    constructor(_id, _name, { args }, { documentSelector }) {
      this.start = () => startedClients.push({ args, language: documentSelector[0].language });
    }
  },
}));

test('starts each server once, when a file needs it', () => {
  activate({ subscriptions: [], asAbsolutePath: (path) => path });
  expect(startedClients).toEqual([]);
  for (const languageId of ['rust', 'cpp', 'ptx', 'ptx', 'markdown'])
    openListeners[0]({ languageId, getText: () => 'asm' });
  expect(startedClients).toEqual([
    { args: ['--inline-asm'], language: 'cuda-cpp' },
    { args: [], language: 'ptx' },
  ]);
});
