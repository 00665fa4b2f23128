import frameHtml from './frame.html?raw';
import type { SandboxMessage, VisitorRequest, VisitorResult } from './protocol.ts';

interface SandboxOptions {
  readonly signal: AbortSignal;
  readonly onLog?: (text: string) => void;
}

/**
 * Runs a visitor in a worker inside a new sandboxed frame. The frame's opaque origin denies access
 * to the site's storage, its content security policy denies the network, and removing it
 * terminates the worker. Plain messages are used because RPC would let the visitor call the page.
 *
 * @returns `undefined` if `signal` aborts the run.
 */
export async function runInSandbox(
  request: VisitorRequest,
  { signal, onLog }: SandboxOptions,
): Promise<VisitorResult | undefined> {
  const { default: script } = await import('./visitor.worker.ts?script-text');
  if (signal.aborted) return undefined;

  const { promise, resolve } = Promise.withResolvers<VisitorResult | undefined>();
  signal.addEventListener('abort', () => resolve(undefined));
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }: MessageEvent<SandboxMessage>) => {
    if (data.kind === 'log') onLog?.(String(data.text));
    else resolve(data);
  };

  const frame = Object.assign(document.createElement('iframe'), { hidden: true });
  frame.sandbox.add('allow-scripts');
  frame.srcdoc = frameHtml;
  frame.onload = () => frame.contentWindow!.postMessage({ script, request }, '*', [port2]);
  document.body.append(frame);

  const result = await promise;
  port1.close();
  frame.remove();
  return result;
}
