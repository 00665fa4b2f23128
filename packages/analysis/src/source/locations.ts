import type {
  FilePosition,
  FunctionDeclaration,
  Instruction,
  LocDirective,
  Module,
  Statement,
} from '@ptx/ast';
import { assertModule, filePath } from '@ptx/ast';
import { selectFunctions } from '../calls/selection.ts';
import { DebugStrings } from './debug-strings.ts';

/** The location in CUDA or other source code that an instruction was compiled from. */
export interface SourceLocation extends FilePosition {
  /** The path that the `.file` directive names; `null` when there is none for `file`. */
  readonly path: string | null;
  /** The name of the inlined function that contains this location, from `.debug_str`. */
  readonly functionName: string | null;
  /** The location of the inlined call, which may itself be in an inlined function. */
  readonly inlinedAt: SourceLocation | null;
}

/** The source location of each instruction that follows a `.loc` in its function. */
export function sourceLocations(module: Module): Map<Instruction, SourceLocation> {
  const locator = new SourceLocator(module);
  const locations = new Map<Instruction, SourceLocation>();
  for (const fn of selectFunctions(module)) {
    locator.forEachInstruction(fn, (instruction, location) => {
      if (location !== null) locations.set(instruction, location);
    });
  }
  return locations;
}

export class SourceLocator {
  private readonly paths = new Map<number, string>();
  private readonly strings: DebugStrings;

  constructor(module: Module) {
    assertModule(module);
    this.strings = new DebugStrings(module);
    for (const item of module.items) {
      if (item.type === 'FileDirective') this.paths.set(item.index, filePath(item));
    }
  }

  forEachInstruction(
    fn: FunctionDeclaration,
    visit: (instruction: Instruction, location: SourceLocation | null) => void,
  ): void {
    const latest = new Map<string, SourceLocation>();
    let current: SourceLocation | null = null;
    const visitAll = (statements: readonly Statement[]): void => {
      for (const node of statements) {
        if (node.type === 'Instruction') visit(node, current);
        else if (node.type === 'Block') visitAll(node.statements);
        else if (node.type === 'LocDirective') {
          current = this.findLocation(node, latest);
          latest.set(computeKey(node), current);
        }
      }
    };
    visitAll(fn.body?.statements ?? []);
  }

  /**
   * `inlined_at` specifies only a position. The last `.loc` of that position has its own caller.
   */
  private findLocation(
    loc: LocDirective,
    latest: ReadonlyMap<string, SourceLocation>,
  ): SourceLocation {
    const call = loc.inlinedAt;
    if (call === null) return this.createLocation(loc, null, null);
    const caller = latest.get(computeKey(call)) ?? this.createLocation(call, null, null);
    return this.createLocation(loc, this.strings.getString(call.functionName), caller);
  }

  private createLocation(
    { file, line, column }: FilePosition,
    functionName: string | null,
    inlinedAt: SourceLocation | null,
  ): SourceLocation {
    return { file, path: this.paths.get(file) ?? null, line, column, functionName, inlinedAt };
  }
}

function computeKey({ file, line, column }: FilePosition): string {
  return `${file}:${line}:${column}`;
}
