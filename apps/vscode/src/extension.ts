import { workspace, type ExtensionContext, type TextDocument } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';

const HOST_LANGUAGES = ['cuda-cpp', 'cpp', 'c', 'rust', 'python'];

const clients = new Map<string, LanguageClient>();

export function activate(context: ExtensionContext): void {
  function startClient(name: string, languages: string[], args: string[]): void {
    if (clients.has(name)) return;
    const server = {
      module: context.asAbsolutePath('dist/server.cjs'),
      transport: TransportKind.ipc,
      args,
    };
    const documentSelector = languages.map((language) => ({ language }));
    const client = new LanguageClient('ptx', name, server, {
      documentSelector,
      initializationOptions: () => ({ isWorkspaceTrusted: workspace.isTrusted }),
    });
    clients.set(name, client);
    void client.start();
  }

  // Source files get a server of their own, which does not offer formatting or navigation, and
  // which starts only when a file needs it.
  function startClientFor(document: TextDocument): void {
    if (document.languageId === 'ptx') startClient('PTX', ['ptx'], []);
    else if (
      !clients.has('Inline PTX') &&
      HOST_LANGUAGES.includes(document.languageId) &&
      workspace.getConfiguration('ptx').get('inlineAsm.enable') &&
      /asm/i.test(document.getText())
    ) {
      startClient('Inline PTX', HOST_LANGUAGES, ['--inline-asm']);
    }
  }

  workspace.textDocuments.forEach(startClientFor);
  context.subscriptions.push(
    workspace.onDidGrantWorkspaceTrust(() => clients.forEach((client) => void client.restart())),
    workspace.onDidOpenTextDocument(startClientFor),
    workspace.onDidChangeTextDocument(({ document }) => startClientFor(document)),
  );
}

export async function deactivate(): Promise<void> {
  await Promise.all([...clients.values()].map((client) => client.stop()));
}
