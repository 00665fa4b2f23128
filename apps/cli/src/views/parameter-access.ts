import {
  AnalysisLimitError,
  analyzePointers,
  type PointerParameter,
  type Pointers,
} from '@ptx/analysis';
import {
  build,
  type FunctionDeclaration,
  type ModuleItem,
  type Span,
  type Statement,
} from '@ptx/ast';
import { decodeCall } from '@ptx/isa-table';
import { iterateItemsTolerant } from '@ptx/parser';

interface Access {
  readonly read: boolean;
  readonly written: boolean;
  /** False if the memory can also be accessed in ways that the analysis cannot see. */
  readonly complete: boolean;
}

/** How a function accesses the memory behind a parameter; a structure can contain several pointers. */
export interface ParameterAccess extends Access {
  readonly fields: readonly (Access & { readonly offset: number | null })[];
}

/** The amount of source text, in characters, of the kernels that are analyzed together. */
const MIN_BATCH_LENGTH = 1 << 18;

/**
 * Analyzes the pointer parameters of a stream of items. Kernels are analyzed in batches and then
 * released; device functions are retained.
 */
export class ParameterAccessCollector {
  /** The items that kernels depend on: the header, variables and device functions. */
  readonly #sharedItems: ModuleItem[] = [];
  /** The external functions, and the defined ones whose transitive callees are all defined. */
  readonly #resolvedNames = new Set<string>();
  /** The kernels with unresolved callees. Parsing them again uses less memory than retaining them. */
  readonly #deferredSpans: Span[] = [];
  readonly #source: string;
  readonly #accessesByFunction = new Map<string, Map<number, ParameterAccess>>();
  #sharedLength = 0;
  #batch: FunctionDeclaration[] = [];
  #batchLength = 0;

  constructor(source: string) {
    this.#source = source;
  }

  addItem(item: ModuleItem): void {
    if (item.type === 'Section' || item.type === 'DwarfData') return;
    if (item.type === 'FunctionDeclaration') {
      const isResolved = item.body ? this.#areCallsResolved(item.body) : item.linkage === 'extern';
      if (item.kind === 'entry' && item.body) {
        return isResolved
          ? this.#addToBatch(item)
          : void this.#deferredSpans.push({ start: item.start, end: item.end });
      }
      if (isResolved) this.#resolvedNames.add(item.id.name);
    }
    this.#sharedItems.push(item);
    this.#sharedLength += item.end - item.start;
  }

  /** Returns the accesses by function name and parameter index. */
  finishAnalysis(): ReadonlyMap<string, ReadonlyMap<number, ParameterAccess>> {
    for (const { start, end } of this.#deferredSpans) {
      const [kernel] = iterateItemsTolerant(this.#source.slice(start, end));
      this.#addToBatch(kernel as FunctionDeclaration);
    }
    this.#analyzeBatch(this.#sharedItems.filter(isDefinition));
    return this.#accessesByFunction;
  }

  #areCallsResolved(statement: Statement): boolean {
    if (statement.type === 'Block')
      return statement.statements.every((child) => this.#areCallsResolved(child));
    const call = statement.type === 'Instruction' ? decodeCall(statement) : undefined;
    return call === undefined || this.#resolvedNames.has(call.callee.name);
  }

  #addToBatch(kernel: FunctionDeclaration): void {
    this.#batch.push(kernel);
    this.#batchLength += kernel.end - kernel.start;
    // Each batch also traverses the shared items, so it must be at least as large as those.
    if (this.#batchLength >= Math.max(MIN_BATCH_LENGTH, this.#sharedLength)) this.#analyzeBatch([]);
  }

  #analyzeBatch(otherFunctions: readonly FunctionDeclaration[]): void {
    const pointers = analyzePointers(build.module([...this.#sharedItems, ...this.#batch]));
    for (const fn of [...otherFunctions, ...this.#batch]) {
      if (fn.hasParameterList && fn.parameters.length === 0) continue;
      const groups = Map.groupBy(findPointerParameters(pointers, fn), ({ index }) => index);
      const accesses = groups
        .entries()
        .map(([index, fields]) => [index, mergeFields(fields)] as const);
      this.#accessesByFunction.set(fn.id.name, new Map(accesses));
    }
    this.#batch = [];
    this.#batchLength = 0;
  }
}

/** Returns none beyond the limit on control flow, which the rest of a summary does not depend on. */
function findPointerParameters(pointers: Pointers, fn: FunctionDeclaration): PointerParameter[] {
  try {
    return pointers.getPointerParameters(fn);
  } catch (error) {
    if (error instanceof AnalysisLimitError) return [];
    throw error;
  }
}

function isDefinition(item: ModuleItem): item is FunctionDeclaration {
  return item.type === 'FunctionDeclaration' && item.body !== null;
}

function mergeFields(pointers: readonly PointerParameter[]): ParameterAccess {
  const fields = pointers.map(({ fieldOffset, isRead, isWritten, isComplete }) => ({
    offset: fieldOffset,
    read: isRead,
    written: isWritten,
    complete: isComplete,
  }));
  return {
    read: fields.some(({ read }) => read),
    written: fields.some(({ written }) => written),
    complete: fields.every(({ complete }) => complete),
    fields,
  };
}

/** Returns text such as `read`, `read, written?`, or `+0 read; +8 written` for a structure. */
export function formatParameterAccess({ fields }: ParameterAccess): string {
  const hasOffsets = fields.length > 1 || fields[0]?.offset !== 0;
  return fields
    .map((field) => (hasOffsets ? `+${field.offset ?? '?'} ` : '') + formatAccess(field))
    .join('; ');
}

function formatAccess({ read, written, complete }: Access): string {
  const formatKind = (kind: string, isConfirmed: boolean) =>
    isConfirmed ? kind : complete ? [] : `${kind}?`;
  return [formatKind('read', read), formatKind('written', written)].flat().join(', ') || 'unused';
}
