import { configFileNames } from '@ptx/lint/node';
import * as lsp from 'vscode-languageserver';
import { createConnection } from 'vscode-languageserver/node';
import { getServerCapabilities } from './capabilities.ts';
import { DiagnosticsPublisher, type Session } from './diagnostics-publisher.ts';
import { APPLY_EDIT_COMMAND } from './features/code-actions.ts';
import { FEATURES, type FeatureParams } from './features/index.ts';
import { createCancellationError, JobQueue } from './job-queue.ts';
import { OpenFile } from './open-file.ts';

type LifecycleState = 'uninitialized' | 'running' | 'shut-down';

/** Serves one client, on the transport that the command line selects, until it sends `exit`. */
export function startServer(
  serverInfo: lsp.InitializeResult['serverInfo'],
  { isInlineAsmOnly = false } = {},
): void {
  let state: LifecycleState = 'uninitialized';
  const connection = createConnection({
    messageStrategy: {
      handleMessage(message, next) {
        const isDropped =
          lsp.Message.isNotification(message) && state !== 'running' && message.method !== 'exit';
        return isDropped ? undefined : next(message);
      },
    },
  });
  const session: Session = { connection, jobs: new JobQueue(), client: {}, trustedFolders: [] };
  const publisher = new DiagnosticsPublisher(session);
  const files = new Map<string, OpenFile>();
  let isTrusted = false;

  function assertState(expected: LifecycleState): void {
    if (state === expected) return;
    if (state === 'uninitialized')
      throw new lsp.ResponseError(
        lsp.ErrorCodes.ServerNotInitialized,
        'The server is not initialized',
      );
    throw new lsp.ResponseError(
      lsp.ErrorCodes.InvalidRequest,
      `The server is already ${state === 'running' ? 'initialized' : 'shut down'}`,
    );
  }

  function recheckFiles(): void {
    for (const file of files.values()) {
      file.diagnosed = undefined;
      publisher.scheduleCheck(file);
    }
  }

  connection.onInitialize(({ capabilities, initializationOptions, workspaceFolders, rootUri }) => {
    assertState('uninitialized');
    state = 'running';
    session.client = capabilities;
    isTrusted = initializationOptions?.isWorkspaceTrusted === true;
    if (isTrusted)
      session.trustedFolders =
        workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    return { capabilities: getServerCapabilities(capabilities, isInlineAsmOnly), serverInfo };
  });
  connection.onInitialized(() => {
    if (!isTrusted || !session.client.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    const watchers = [{ globPattern: `**/{${configFileNames.join()}}` }];
    connection.client
      .register(lsp.DidChangeWatchedFilesNotification.type, { watchers })
      .catch((error: Error) =>
        connection.console.warn(`Cannot watch config files: ${error.message}`),
      );
  });
  connection.onShutdown(() => {
    assertState('running');
    state = 'shut-down';
    for (const uri of files.keys()) publisher.cancelCheck(uri);
  });
  connection.onRequest((method) => {
    assertState('running');
    throw new lsp.ResponseError(lsp.ErrorCodes.MethodNotFound, `Unhandled method ${method}`);
  });

  connection.onDidChangeWatchedFiles(recheckFiles);
  connection.onNotification(lsp.DidChangeWorkspaceFoldersNotification.type, ({ event }) => {
    if (!isTrusted) return;
    const retained = session.trustedFolders.filter(
      (folder) => !event.removed.some(({ uri }) => uri === folder),
    );
    session.trustedFolders = [...retained, ...event.added.map(({ uri }) => uri)];
    recheckFiles();
  });
  connection.onDidOpenTextDocument(({ textDocument }) => {
    const file = new OpenFile(textDocument);
    files.set(file.uri, file);
    publisher.scheduleCheck(file);
  });
  connection.onDidChangeTextDocument(({ textDocument, contentChanges }) => {
    const file = files.get(textDocument.uri);
    if (file === undefined) return;
    file.applyChanges(contentChanges, textDocument.version);
    publisher.scheduleCheck(file);
  });
  connection.onDidCloseTextDocument(({ textDocument: { uri } }) => {
    files.delete(uri);
    publisher.cancelCheck(uri);
    void connection.sendDiagnostics({ uri, diagnostics: [] });
  });

  for (const [method, feature] of Object.entries(FEATURES)) {
    connection.onRequest(
      `textDocument/${method}`,
      async (params: FeatureParams, token: lsp.CancellationToken) => {
        assertState('running');
        if (token.isCancellationRequested) throw createCancellationError();
        const file = files.get(params.textDocument.uri);
        if (file === undefined || (file.hostLanguage && !feature.supportsInlineAsm)) return null;
        const { client, jobs } = session;
        if (feature.readsEntireFile && file.isLarge)
          return (
            (await jobs.runJob(file, { kind: 'feature', method, params, client }, token)) ?? null
          );
        if (method === 'codeAction') await publisher.refreshDiagnostics(file);
        return feature.handle(file, params, client) ?? null;
      },
    );
  }
  connection.onExecuteCommand(async ({ command, arguments: [edit] = [] }) => {
    assertState('running');
    if (command !== APPLY_EDIT_COMMAND || !lsp.WorkspaceEdit.is(edit))
      throw new lsp.ResponseError(
        lsp.ErrorCodes.InvalidParams,
        `command must be ${APPLY_EDIT_COMMAND} with a WorkspaceEdit, received ${command}`,
      );
    await connection.workspace.applyEdit(edit);
  });

  connection.listen();
}
