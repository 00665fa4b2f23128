import { styleText } from 'node:util';

const STYLE_NAMES = ['bold', 'dim', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan'] as const;

export type ApplyStyle = (text: string) => string;
export type Colors = Record<(typeof STYLE_NAMES)[number], ApplyStyle>;

/**
 * Represents ESC in generated colour codes until `toTerminalText` has escaped all other control
 * characters. It is random so that input text cannot forge it.
 */
const ESCAPE_PLACEHOLDER = `\0${Math.random().toString(36).slice(2)}`;
const COLOR_CODE = new RegExp(`${ESCAPE_PLACEHOLDER}\\[\\d+m`, 'g');

/** C0 and C1 controls except tab and line endings, and bidirectional formatting characters. */
// eslint-disable-next-line no-control-regex
const CONTROL_CHARACTER = /[\0-\x08\v\f\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|\r(?!\n)/g;

const NON_PRINTABLE_ASCII = /[^ -~]/;

export function createColors(isEnabled: boolean): Colors {
  const createStyle = (name: keyof Colors): ApplyStyle => {
    if (!isEnabled) return (text) => text;
    const [prefix, suffix] = styleText(name, '|', { validateStream: false })
      .replaceAll('\x1b', ESCAPE_PLACEHOLDER)
      .split('|');
    return (text) => prefix + text + suffix;
  };
  return Object.fromEntries(STYLE_NAMES.map((name) => [name, createStyle(name)])) as Colors;
}

/** Replaces control characters with escapes such as `\u001b`, which are also valid in JSON. */
export function escapeControls(text: string): string {
  return text.replace(
    CONTROL_CHARACTER,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Emits the colour codes from `createColors` and escapes all other control characters. */
export function toTerminalText(text: string): string {
  return text.split(ESCAPE_PLACEHOLDER).map(escapeControls).join('\x1b');
}

export function getDisplayWidth(text: string): number {
  return NON_PRINTABLE_ASCII.test(text)
    ? escapeControls(text.replace(COLOR_CODE, '')).length
    : text.length;
}
