import { RangeSet, StateEffect, StateField, type Extension } from '@codemirror/state';
import { gutter, GutterMarker, type EditorView } from '@codemirror/view';

const countFormat = new Intl.NumberFormat('en', { notation: 'compact' });
const MAX_EXACT_COUNT = 99_999;

class CountMarker extends GutterMarker {
  readonly #count: number;

  constructor(count: number) {
    super();
    this.#count = count;
    this.elementClass = count > 0 ? 'executed' : '';
  }

  override toDOM(): Node {
    const count = this.#count;
    return Object.assign(document.createElement('span'), {
      textContent: count > MAX_EXACT_COUNT ? countFormat.format(count) : `${count}`,
      title: `Executions, summed over all threads: ${count}`,
    });
  }
}

const setMarkers = StateEffect.define<RangeSet<GutterMarker>>();

const markerField = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  // Any edit can change the counts, so it removes them.
  update: (markers, { docChanged, effects }) =>
    effects.findLast((effect) => effect.is(setMarkers))?.value ??
    (docChanged ? RangeSet.empty : markers),
});

/** A gutter that shows how often the last launch executed each line. */
export const executionGutter: Extension = [
  markerField,
  gutter({ class: 'cm-execution-counts', markers: (view) => view.state.field(markerField) }),
];

/** Replaces the counts in the gutter. The keys of `countsByLine` start at 1. */
export function showExecutionCounts(
  view: EditorView,
  countsByLine: ReadonlyMap<number, number>,
): void {
  const markers = Array.from(countsByLine, ([line, count]) =>
    new CountMarker(count).range(view.state.doc.line(line).from),
  );
  view.dispatch({ effects: setMarkers.of(RangeSet.of(markers, true)) });
}
