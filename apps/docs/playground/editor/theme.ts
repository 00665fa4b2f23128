import { EditorView } from '@codemirror/view';

const border = '1px solid var(--vp-c-divider)';
const elevated = { background: 'var(--vp-c-bg-elv)', color: 'var(--vp-c-text-1)' };
const muted = { color: 'var(--vp-c-text-2)' };

/** Uses only the site's CSS variables, so the editor switches with the light and dark themes. */
export const editorTheme = EditorView.theme({
  '&': { height: '100%', fontSize: '13px', color: 'var(--vp-c-text-1)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--vp-font-family-mono)', lineHeight: '20px' },
  '.cm-cursor': { borderLeftColor: 'var(--vp-c-text-1)' },
  '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground':
    { background: 'var(--selection)' },
  '.cm-gutters': { background: 'var(--vp-c-bg)', color: 'var(--vp-c-text-3)', border: 'none' },
  '.cm-activeLineGutter': { background: 'none', color: 'var(--vp-c-text-1)' },
  '.cm-foldPlaceholder': { background: 'var(--vp-c-default-soft)', border: 'none', ...muted },
  '.cm-panels': { ...elevated, zIndex: 1 },
  '.cm-panels-top': { borderBottom: border },
  '.cm-textfield, .cm-button': { ...elevated, border, borderRadius: '4px', fontSize: '12px' },
  '.cm-tooltip': {
    ...elevated,
    border,
    maxWidth: 'min(560px, 92vw)',
    borderRadius: '6px',
    boxShadow: 'var(--vp-shadow-2)',
  },
  '.cm-tooltip-autocomplete ul li[aria-selected]': {
    background: 'var(--selection)',
    color: 'inherit',
  },
  '.cm-completionDetail': { ...muted, fontStyle: 'normal' },
  '.cm-diagnostic': { padding: '6px 10px' },
  '.cm-diagnosticAction': {
    background: 'var(--vp-c-brand-3)',
    margin: '4px 8px 0 0',
    padding: '0 8px',
  },
  '.ptx-tooltip': { maxHeight: '300px', padding: '6px 10px', overflow: 'auto', lineHeight: '20px' },
  '.ptx-tooltip pre': { margin: 0, whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' },
  '.ptx-tooltip p': { marginTop: '4px', lineHeight: 'inherit', ...muted },
  '.ptx-tooltip :is(a, b)': { color: 'var(--vp-c-brand-1)' },
  '.cm-diagnostic a': { ...muted, fontSize: '12px', textDecoration: 'underline' },
  // Where tooltips cover much of the text, only their links and buttons receive taps.
  '@media (hover: none), (max-width: 800px)': {
    '.cm-tooltip-hover, .ptx-tooltip': { pointerEvents: 'none' },
    '.cm-tooltip-hover :is(a, button)': { pointerEvents: 'auto' },
  },
  '.cm-execution-counts .cm-gutterElement': {
    padding: '0 6px',
    textAlign: 'right',
    fontSize: '11px',
    ...muted,
  },
  '.cm-execution-counts .executed': { background: 'var(--vp-c-brand-soft)' },
  '.reference': { background: 'var(--vp-c-default-soft)', borderRadius: '2px' },
  '.added': { background: 'var(--vp-c-green-soft)' },
  '.removed': { background: 'var(--vp-c-red-soft)' },
  '.hunk': { background: 'var(--vp-c-bg-soft)', ...muted },
});
