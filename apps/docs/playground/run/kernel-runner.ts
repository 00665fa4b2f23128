import type { Text } from '@codemirror/state';
import { wrap, type Remote } from 'comlink';
import { ref, shallowRef, watch } from 'vue';
import { showExecutionCounts } from '../editor/execution-gutter.ts';
import type { SourceEditor } from '../editor/source-editor.ts';
import type { VisitorEditor } from '../editor/visitor-editor.ts';
import { getErrorMessage } from '../error-message.ts';
import { runInSandbox } from '../sandbox/sandbox.ts';
import type { FormSignature } from './form-signature.ts';
import type { LaunchForm } from './launch-form.ts';
import type { LaunchEvent, LaunchReport, LaunchRequest, LaunchWorker } from './launch.worker.ts';

/** How the visitor's result behaves in the same launch. */
export type Comparison =
  | { readonly kind: 'unapproved' | 'unchanged' | 'equal' }
  | { readonly kind: 'different' | 'failure'; readonly details: readonly string[] };

/** The saved launch forms, and the state of the latest launch. */
export class KernelRunner {
  /** The forms that the user has edited, at most one per kernel. */
  readonly launches = shallowRef<readonly LaunchForm[]>([]);
  readonly status = ref<'idle' | 'running' | 'comparing' | 'stopped'>('idle');
  /** The percentage of the grid's blocks that have finished. */
  readonly progress = ref(0);
  /** What `printf` has written so far. */
  readonly output = ref('');
  readonly errorMessage = ref('');
  /** `text` is the version of the document that was launched. */
  readonly report = shallowRef<LaunchReport & { readonly kernel: string; readonly text: Text }>();
  readonly comparison = shallowRef<Comparison>();
  readonly #source: SourceEditor;
  readonly #visitor: VisitorEditor;
  #abortController: AbortController | undefined;

  constructor(source: SourceEditor, visitor: VisitorEditor) {
    this.#source = source;
    this.#visitor = visitor;
    watch(visitor.code, () => (this.comparison.value = undefined));
  }

  loadLaunches(launches: readonly LaunchForm[]): void {
    this.#resetState();
    this.launches.value = launches;
  }

  saveLaunch(form: LaunchForm): void {
    const otherForms = this.launches.value.filter(({ kernel }) => kernel !== form.kernel);
    this.launches.value = [...otherForms, form];
  }

  /** Launches the kernel, and then the same kernel of the visitor's result. */
  async startLaunch(form: LaunchForm, signature: FormSignature): Promise<void> {
    this.#resetState();
    const { signal } = (this.#abortController = new AbortController());
    const worker = new Worker(new URL('./launch.worker.ts', import.meta.url), { type: 'module' });
    // A terminated worker never responds, so an aborted launch does not continue past its `await`.
    signal.addEventListener('abort', () => worker.terminate());
    worker.addEventListener(
      'message',
      ({ data: { event } }: MessageEvent<Partial<LaunchEvent>>) => {
        if (event && 'output' in event) this.output.value += event.output;
        else if (event) this.progress.value = event.percentage;
      },
    );
    const remote = wrap<LaunchWorker>(worker);
    const text = this.#source.text.value;
    const request = { source: text.toString(), form, signature };
    this.status.value = 'running';
    try {
      const report = await remote.runLaunch(request);
      this.report.value = { ...report, kernel: form.kernel, text };
      if (text === this.#source.text.value)
        showExecutionCounts(this.#source.view, report.countsByLine);
      if (report.instructionCount !== undefined) {
        this.status.value = 'comparing';
        const comparison = await this.#compareWithVisitor(remote, request, signal);
        if (signal.aborted) return;
        this.comparison.value = comparison;
      }
    } catch (error) {
      this.errorMessage.value = getErrorMessage(error);
    }
    worker.terminate();
    this.status.value = 'idle';
  }

  stopLaunch(): void {
    this.#abortController?.abort();
    this.status.value = 'stopped';
  }

  async #compareWithVisitor(
    remote: Remote<LaunchWorker>,
    request: LaunchRequest,
    signal: AbortSignal,
  ): Promise<Comparison | undefined> {
    if (this.#visitor.isUnapproved.value) return { kind: 'unapproved' };
    const { source } = request;
    const result = await runInSandbox({ code: this.#visitor.code.value, source }, { signal });
    if (!result) return undefined;
    if (result.kind === 'failure') return { kind: 'failure', details: [result.message] };
    if (result.text === source) return { kind: 'unchanged' };
    try {
      const details = await remote.compareWithResult(request, result.text);
      return details.length > 0 ? { kind: 'different', details } : { kind: 'equal' };
    } catch (error) {
      return { kind: 'failure', details: [getErrorMessage(error)] };
    }
  }

  #resetState(): void {
    this.#abortController?.abort();
    this.status.value = 'idle';
    this.progress.value = 0;
    this.errorMessage.value = this.output.value = '';
    this.report.value = this.comparison.value = undefined;
    showExecutionCounts(this.#source.view, new Map());
  }
}
