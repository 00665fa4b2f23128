import { StateEffect, StateField, type Extension } from '@codemirror/state';
import {
  closeHoverTooltips,
  EditorView,
  hoverTooltip,
  showTooltip,
  type Tooltip,
} from '@codemirror/view';
import type { Hover, SignatureInfo } from '@ptx/language-service';
import type { LanguageClient } from '../language-client.ts';
import { createQueryPlugin } from './worker-sync.ts';

/** String children become text nodes, so PTX text is never interpreted as markup. */
function createElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/** Renders `text`, in which backticks delimit code. */
function renderParagraph(text: string): HTMLElement {
  const segments = text.split('`');
  return createElement(
    'p',
    ...segments.map((segment, index) => (index % 2 ? createElement('code', segment) : segment)),
  );
}

export function renderParagraphs(paragraphs: readonly string[]): HTMLElement {
  return createElement('div', ...paragraphs.map(renderParagraph));
}

export function renderLink(text: string, href: string): HTMLElement {
  return Object.assign(createElement('a', text), { href, target: '_blank', rel: 'noreferrer' });
}

function renderTooltip(code: HTMLElement, paragraphs: readonly string[]): HTMLElement {
  const tooltip = createElement('div', code, renderParagraphs(paragraphs));
  return Object.assign(tooltip, { className: 'ptx-tooltip' });
}

function renderHover({ code, paragraphs, url }: Hover): HTMLElement {
  const tooltip = renderTooltip(createElement('pre', code), paragraphs);
  if (url) tooltip.append(createElement('p', renderLink('PTX manual', url)));
  return tooltip;
}

function renderSignature({ label, parameters, activeParameter }: SignatureInfo): HTMLElement {
  const { start = 0, end = 0, documentation } = parameters[activeParameter] ?? {};
  const activeText = createElement('b', label.slice(start, end));
  const code = createElement('pre', label.slice(0, start), activeText, label.slice(end));
  return renderTooltip(code, documentation ? [documentation] : []);
}

export function createHoverExtension(client: LanguageClient): Extension {
  const hoverSource = hoverTooltip(
    async ({ state }, position, side) => {
      const offset = side < 0 ? position - 1 : position;
      const hover = await client.sendRequest(state.doc, (session) => session.getHover(offset));
      if (!hover) return null;
      return { pos: hover.start, end: hover.end, create: () => ({ dom: renderHover(hover) }) };
    },
    { hideOnChange: true },
  );
  // On a touch screen no pointer movement closes a tooltip; the theme lets taps pass through it.
  const closeOnPress = EditorView.domEventObservers({
    pointerdown: (_event, view) => view.dispatch({ effects: closeHoverTooltips }),
  });
  return [hoverSource, closeOnPress];
}

/** Shows the instruction's signature while its operands are typed. */
export function createSignatureExtension(client: LanguageClient): Extension {
  const setTooltip = StateEffect.define<Tooltip | null>();
  const field = StateField.define<{ isTyping: boolean; tooltip: Tooltip | null }>({
    create: () => ({ isTyping: false, tooltip: null }),
    update({ isTyping, tooltip }, transaction) {
      if (transaction.selection || transaction.docChanged) {
        isTyping = ['input.type', 'input.complete'].some((event) => transaction.isUserEvent(event));
      }
      for (const effect of transaction.effects) if (effect.is(setTooltip)) tooltip = effect.value;
      return { isTyping, tooltip: isTyping ? tooltip : null };
    },
    provide: (self) => showTooltip.from(self, ({ tooltip }) => tooltip),
  });
  const plugin = createQueryPlugin(
    {
      delayMs: 100,
      async fetchResult({ state }): Promise<Tooltip | null> {
        if (!state.field(field).isTyping) return null;
        const { head } = state.selection.main;
        const help = await client.sendRequest(state.doc, (session) =>
          session.getSignatureHelp(head),
        );
        const signature = help?.signatures[help.activeSignature];
        if (!signature) return null;
        const pos = state.doc.lineAt(head).from;
        return { pos, above: true, create: () => ({ dom: renderSignature(signature) }) };
      },
    },
    (view, tooltip) => view.dispatch({ effects: setTooltip.of(tooltip) }),
  );
  return [field, plugin];
}
