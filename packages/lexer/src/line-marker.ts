const lineMarkerPattern =
  /#[ \t]*(?:line[ \t]+)?(\d{1,15})[ \t]+"([^"\r\n\0]*)"((?:[ \t]*\d{1,15}\b){0,16})(?=[ \t]*(?:[\r\n\0]|$))/y;

/** The fields of a line marker. */
export interface LineMarkerFields {
  readonly line: number;
  readonly path: string;
  readonly flags: readonly number[];
  /** The offset after its last character. */
  readonly end: number;
}

/**
 * Parses the `#line 3 "a.ptx"` or `# 3 "a.ptx" 1` at `start`. Returns `undefined` if there is none.
 */
export function readLineMarker(source: string, start: number): LineMarkerFields | undefined {
  lineMarkerPattern.lastIndex = start;
  const match = lineMarkerPattern.exec(source);
  if (!match) return undefined;
  const flags = match[3]!.match(/\d+/g)?.map(Number) ?? [];
  return { line: Number(match[1]), path: match[2]!, flags, end: lineMarkerPattern.lastIndex };
}
