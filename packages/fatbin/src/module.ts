import type { FatbinError } from './error.ts';
import { decodeText } from './text.ts';

/** How a module is stored. `deflate` is text in a zip or gzip file. */
export type Compression = 'none' | 'lz4' | 'zstd' | 'deflate';

/** One PTX module in a container. */
export interface EmbeddedModule {
  /** The target architecture, such as `sm_90a`, or `unknown` if the module has no header. */
  readonly target: string;
  /** The PTX version, such as `8.7`, or `unknown` if the module has no header. */
  readonly version: string;
  /** The path of the archive member that contains the module. It is untrusted input. */
  readonly member: string | undefined;
  /** How the module is stored. */
  readonly compression: Compression;
  /** Decompresses and decodes the module. A `FatbinError` from it affects no other module. */
  text(): string;
}

/** Content other than a module. It is reported only to explain why a file contains no PTX. */
export interface OtherContent {
  readonly kind:
    'machine code' | 'NVVM IR' | 'unknown device code' | 'fragments of PTX text' | 'dump headings';
  readonly target?: string | undefined;
}

/** An archive member that cannot be read. The other members are still read. */
export interface UnreadableMember {
  readonly error: FatbinError;
}

export type Entry = EmbeddedModule | OtherContent | UnreadableMember;

/** A file in an archive. */
export interface Member {
  /** Undefined for the content of a gzip file. */
  readonly name: string | undefined;
  readonly isDeflated?: boolean;
  readBytes(): Uint8Array;
}

export function createTextModule(
  bytes: Uint8Array,
  { target, version }: { target: string; version: string },
): EmbeddedModule {
  const text = () => decodeText(bytes).text;
  return { target, version, member: undefined, compression: 'none', text };
}
