import { decodeText, detectContainer, FatbinError, findModules } from '@ptx/fatbin';

export interface OpenedFile {
  readonly moduleTitles: readonly string[];
  readonly firstText: string;
  /** Describes a part of the file that cannot be read. */
  readonly warning: string | undefined;
}

interface ModuleEntry {
  readonly title: string;
  readText(): string;
}

/** The modules of the last file. Each is decompressed only when it is selected. */
let openEntries: readonly ModuleEntry[] = [];

/**
 * Lists the PTX modules of `file`, and reads the first.
 *
 * @throws Error if the file is neither text nor a container of readable PTX.
 */
export async function openFile(file: File): Promise<OpenedFile> {
  const entries: ModuleEntry[] = [];
  let warning: string | undefined;
  try {
    for (const entry of iterateEntries(file.name, await file.bytes())) entries.push(entry);
  } catch (error) {
    if (!(error instanceof FatbinError)) throw error;
    if (entries.length === 0)
      throw new Error(`Cannot open ${file.name}: ${error.message}`, { cause: error });
    warning = `Part of ${file.name} cannot be read: ${error.message}`;
  }
  const firstText = entries[0]!.readText();
  openEntries = entries;
  return { moduleTitles: entries.map(({ title }) => title), firstText, warning };
}

export function readModule(moduleIndex: number): string {
  return openEntries[moduleIndex]!.readText();
}

function* iterateEntries(fileName: string, bytes: Uint8Array): Generator<ModuleEntry> {
  const container = detectContainer(bytes);
  let moduleCount = 0;
  for (const module of container ? findModules(bytes) : []) {
    const location = [`${fileName} #${++moduleCount}`, module.member].filter(Boolean).join(' ');
    yield { title: `${location} (${module.target})`, readText: () => module.text() };
  }
  // A source file that embeds modules can also contain inline asm.
  if (!container || container === 'source')
    yield { title: fileName, readText: () => decodeText(bytes).text };
}
