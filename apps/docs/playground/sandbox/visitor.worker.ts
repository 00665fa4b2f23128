import { createConsole } from './console.ts';
import type { SandboxMessage, VisitorRequest } from './protocol.ts';
import { runVisitor } from './run-visitor.ts';

const sendMessage: (message: SandboxMessage) => void = postMessage.bind(globalThis);

addEventListener('message', async ({ data }: MessageEvent<VisitorRequest>) => {
  // Each line is sent at once, so it is displayed even if the visitor never returns.
  globalThis.console = createConsole((text) => sendMessage({ kind: 'log', text }));
  sendMessage(await runVisitor(data));
});
