import { StateEffect, StateField, type Extension } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  ViewPlugin,
  type DecorationSet,
  type ViewUpdate,
} from '@codemirror/view';
import { createTaskScheduler } from '../task-scheduler.ts';

/** A worker request that is repeated after every change to the document. */
export interface WorkerQuery<Result> {
  readonly delayMs: number;
  /** Selects the updates that also invalidate the result, such as scrolling. */
  isInvalidatedBy?(update: ViewUpdate): boolean;
  fetchResult(view: EditorView): Promise<Result>;
}

/** Calls `applyResult` with each result of `query`, unless the document changed in the meantime. */
export function createQueryPlugin<Result>(
  query: WorkerQuery<Result>,
  applyResult: (view: EditorView, result: Result) => void,
): Extension {
  return ViewPlugin.define((view) => {
    let isDestroyed = false;
    const scheduleQuery = createTaskScheduler(async () => {
      if (isDestroyed) return;
      const { doc } = view.state;
      const result = await query.fetchResult(view);
      if (!isDestroyed && view.state.doc === doc) applyResult(view, result);
    }, query.delayMs);
    scheduleQuery();
    return {
      update(update) {
        if (update.docChanged || query.isInvalidatedBy?.(update)) scheduleQuery();
      },
      destroy: () => void (isDestroyed = true),
    };
  });
}

/** Stores the ranges that `query` returns, and maps them through edits until the next result. */
export function createRangeField(query: WorkerQuery<DecorationSet>): StateField<DecorationSet> {
  const setRanges = StateEffect.define<DecorationSet>();
  return StateField.define({
    create: () => Decoration.none,
    update: (ranges, { changes, effects }) =>
      effects.findLast((effect) => effect.is(setRanges))?.value ?? ranges.map(changes),
    provide: () =>
      createQueryPlugin(query, (view, ranges) => view.dispatch({ effects: setRanges.of(ranges) })),
  });
}

/** Renders the decorations that `query` returns. */
export function createDecorationField(query: WorkerQuery<DecorationSet>): Extension {
  const field = createRangeField(query);
  return [field, EditorView.decorations.from(field)];
}
