import type { Node } from '@ptx/ast';
import { PtxSyntaxError } from '@ptx/parser';
import type { Hole } from './holes.ts';

const NAME_MARKER = 'ptx$splice$';
const NUMBER_MARKER = 2 ** 50;
const MAX_HOLE_COUNT = 2 ** 16;

/** Returns the index of the `${}` that `marker` represents, if it is a marker. */
export function getMarkerIndex(marker: string | number): number | undefined {
  if (typeof marker === 'string') {
    return marker.startsWith(NAME_MARKER) ? Number(marker.slice(NAME_MARKER.length)) : undefined;
  }
  const index = marker - NUMBER_MARKER;
  return index >= 0 && index < MAX_HOLE_COUNT ? index : undefined;
}

/** Parses the template with a marker for each hole. No marker appears in a syntax error. */
export function parseWithMarkers(
  segments: readonly string[],
  holes: readonly Hole[],
  parseText: (text: string) => Node,
): Node {
  let text = segments[0] ?? '';
  const markerStarts = new Map<number, number>();
  holes.forEach((hole, index) => {
    const after = segments[index + 1] ?? '';
    const isSyntheticSyntax = hole === 'statements' || hole === 'parameters' || hole === 'guard';
    if (isSyntheticSyntax) markerStarts.set(text.length, index);
    text =
      hole === '=' ? joinAroundEmptyList(text, after) : text + formatMarker(hole, index) + after;
  });
  try {
    return parseText(text);
  } catch (error) {
    if (!(error instanceof PtxSyntaxError)) throw error;
    const diagnostics = error.diagnostics.map(({ severity, code, message, start, end }) => {
      const index = markerStarts.get(start);
      const publicMessage =
        index === undefined
          ? hideMarkers(message)
          : `Template substitution ${index + 1} (${holes[index]}) is not allowed at this position`;
      return { severity, code, message: publicMessage, start, end };
    });
    throw new PtxSyntaxError(text, diagnostics);
  }
}

function hideMarkers(message: string): string {
  return message.replace(/ptx\$splice\$\d+|\d{16}/g, (marker) => {
    const index = getMarkerIndex(marker.startsWith(NAME_MARKER) ? marker : Number(marker));
    return index === undefined ? marker : `\${substitution ${index + 1}}`;
  });
}

/** Removes the dot or comma that separated an empty list from its neighbour. */
function joinAroundEmptyList(before: string, after: string): string {
  const shortened = before.replace(/(?:\.|,\s*)$/, '');
  return shortened === before ? before + after.replace(/^\s*,/, '') : shortened + after;
}

function formatMarker(hole: Hole, index: number): string {
  const name = NAME_MARKER + index;
  switch (hole) {
    case 'name':
      return name;
    case 'number':
      return `${NUMBER_MARKER + index}`;
    case 'statements':
      return `.pragma "${name}";`;
    case 'parameters':
      return `.param .b32 ${name}`;
    case 'guard':
      return `@${name}`;
    default:
      return hole.slice(1);
  }
}
