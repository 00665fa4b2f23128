import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { createMessageConnection } from 'vscode-languageserver/node';
import type {
  ClientCapabilities,
  InitializeParams,
  InitializeResult,
  PublishDiagnosticsParams,
} from 'vscode-languageserver';

export const serverPath = fileURLToPath(new URL('../dist/ptx-language-server.js', import.meta.url));

/** Starts the built server and connects to its standard streams, without initializing it. */
export function spawnServer(script = serverPath, flags: readonly string[] = []) {
  const server = spawn(process.execPath, [script, '--stdio', ...flags], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const connection = createMessageConnection(server.stdout, server.stdin);
  connection.onClose(() => connection.dispose());
  connection.listen();
  return {
    connection,
    stdin: server.stdin,
    /** Sends `exit` and returns the exit status. */
    async exit(): Promise<number> {
      const exit = once(server, 'exit');
      await connection.sendNotification('exit');
      return (await exit)[0];
    },
  };
}

/** Starts and initializes the built server. */
export async function startServer(
  capabilities: ClientCapabilities = {},
  script = serverPath,
  initializeParams: Partial<InitializeParams> = {},
  flags: readonly string[] = [],
) {
  const { connection, exit } = spawnServer(script, flags);
  const publications: PublishDiagnosticsParams[] = [];
  const pendingResolvers = new Map<string, (params: PublishDiagnosticsParams) => void>();
  connection.onNotification(
    'textDocument/publishDiagnostics',
    (params: PublishDiagnosticsParams) => {
      publications.push(params);
      pendingResolvers.get(`${params.uri} ${params.version}`)?.(params);
    },
  );
  const initializeResult: InitializeResult = await connection.sendRequest('initialize', {
    processId: process.pid,
    rootUri: null,
    capabilities,
    ...initializeParams,
  });
  await connection.sendNotification('initialized', {});

  function waitForDiagnostics({ uri, version }: { uri: string; version?: number }) {
    return new Promise<PublishDiagnosticsParams['diagnostics']>((resolve) => {
      pendingResolvers.set(`${uri} ${version}`, ({ diagnostics }) => resolve(diagnostics));
    });
  }

  /** Sends a notification, and returns the first diagnostics that are published for it. */
  function sendNotification(
    method: string,
    textDocument: { uri: string; version?: number },
    rest = {},
  ) {
    void connection.sendNotification(`textDocument/${method}`, { textDocument, ...rest });
    return waitForDiagnostics(textDocument);
  }

  return {
    connection,
    publications,
    capabilities: initializeResult.capabilities,
    async open(uri: string, text: string, languageId = 'ptx') {
      let version = 1;
      const item = { uri, version, languageId, text };
      return {
        diagnostics: await sendNotification('didOpen', item),
        change: (...contentChanges: object[]) =>
          sendNotification('didChange', { uri, version: ++version }, { contentChanges }),
        waitForDiagnostics: () => waitForDiagnostics({ uri, version }),
        close: () => sendNotification('didClose', { uri }),
        sendRequest: (method: string, params = {}) =>
          connection.sendRequest(`textDocument/${method}`, { textDocument: { uri }, ...params }),
      };
    },
    /** Returns the exit status. */
    async stop(): Promise<number> {
      await connection.sendRequest('shutdown');
      return exit();
    },
  };
}
