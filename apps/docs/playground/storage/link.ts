import { isLaunchForm, type LaunchForm } from '../run/launch-form.ts';

/** The content of a shared link. It is stored in the URL fragment, which no server receives. */
export interface LinkContent {
  readonly source: string;
  readonly pane: string;
  /** Omitted for the default visitor. */
  readonly visitor?: string;
  readonly launches?: readonly LaunchForm[];
}

const LINK_PREFIX = '#code=';
/** Browsers reject URLs that are not much longer than this. */
const MAX_LINK_LENGTH = 1_000_000;
const MAX_JSON_BYTES = 16_000_000;
const BASE64_OPTIONS = { alphabet: 'base64url', omitPadding: true } as const;

export const isLinkHash = (hash: string) => hash.startsWith(LINK_PREFIX);

/** Returns the URL fragment for `content`: JSON, deflated, in base64url. */
export async function encodeLink(content: LinkContent): Promise<string> {
  const json = new Blob([JSON.stringify(content)]);
  if (json.size <= MAX_JSON_BYTES) {
    const compressed = new Response(json.stream().pipeThrough(new CompressionStream('deflate')));
    const hash = LINK_PREFIX + (await compressed.bytes()).toBase64(BASE64_OPTIONS);
    if (hash.length <= MAX_LINK_LENGTH) return hash;
  }
  throw new Error(`The text (${json.size} bytes) is too long for a link; use Download instead`);
}

export async function decodeLink(hash: string): Promise<LinkContent> {
  try {
    const bytes = Uint8Array.fromBase64(hash.slice(LINK_PREFIX.length), BASE64_OPTIONS);
    const json = new Blob([bytes])
      .stream()
      .pipeThrough(new DecompressionStream('deflate'))
      .pipeThrough(createSizeLimiter());
    return validateContent(await new Response(json).json());
  } catch (cause) {
    throw new Error('The link is damaged or truncated', { cause });
  }
}

function validateContent(fields: Record<string, unknown>): LinkContent {
  const { source, pane, visitor = undefined, launches = [] } = fields;
  if (
    typeof source === 'string' &&
    typeof pane === 'string' &&
    (visitor == null || typeof visitor === 'string') &&
    Array.isArray(launches) &&
    launches.every(isLaunchForm)
  ) {
    return { source, pane, visitor: visitor ?? undefined, launches };
  }
  throw new TypeError('source, pane, visitor or launches has the wrong type');
}

/** A short link can decompress to gigabytes. */
function createSizeLimiter(): TransformStream<Uint8Array, Uint8Array> {
  let byteCount = 0;
  return new TransformStream({
    transform(chunk, controller) {
      byteCount += chunk.length;
      if (byteCount > MAX_JSON_BYTES) throw new RangeError(`JSON exceeds ${MAX_JSON_BYTES} bytes`);
      controller.enqueue(chunk);
    },
  });
}
