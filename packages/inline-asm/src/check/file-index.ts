import { parseRangeMember } from '@ptx/analysis';
import { describe } from '@ptx/isa-table';
import type { HostFunction, ScannedVariant } from '../hosts/host.ts';
import type { ExportedName, Unit } from './unit.ts';

/** The statements of one host function. */
export interface FunctionSummary {
  readonly units: Unit[];
  /** The names that they declare; a range is under `name<`. */
  readonly exports: Map<string, Export[]>;
  /** Whether it has a statement that could not be resolved, which may declare or set anything. */
  hasUncheckedStatement: boolean;
  /** The number of scopes that are open after its last statement. */
  depth: number;
  /** Whether every statement that opens or closes a scope is compiled together with the others. */
  isDepthExact: boolean;
}

export interface Export extends ExportedName {
  readonly unit: Unit;
}

/** The position of a statement in its function. */
export interface UnitPosition {
  readonly summary: FunctionSummary;
  readonly index: number;
  /** The number of scopes that earlier statements left open. */
  readonly depth: number;
}

/** What the statements of a file provide to each other: scopes, names and the carry flag. */
export class FileIndex {
  readonly functions = new Map<HostFunction | null, FunctionSummary>();
  private readonly positions = new Map<Unit, UnitPosition>();
  private readonly exports = new Map<string, Export[]>();
  /** The functions that leave a scope open, or close one that they did not open. */
  readonly unbalancedFunctions: readonly FunctionSummary[];
  private cachedCarryWriters: FunctionSummary[] | undefined;

  constructor(units: ReadonlyMap<ScannedVariant, Unit | undefined>) {
    const depths = new Map<string, number>();
    const blockKeys = new Map<FunctionSummary, string>();
    for (const [{ context, statement, invocation }, unit] of units) {
      const summary = this.functions.getOrInsertComputed(context.function, () => ({
        units: [],
        exports: new Map(),
        hasUncheckedStatement: false,
        depth: 0,
        isDepthExact: true,
      }));
      summary.hasUncheckedStatement ||= !unit;
      if (!unit) continue;
      const { openedScopeCount, closedScopeCount } = unit.fragment;
      // The variants of one statement are alternatives, so they start at the same depth.
      const depth = depths.getOrInsert(`${statement.start} ${invocation?.start}`, summary.depth);
      summary.depth = depth + openedScopeCount - closedScopeCount;
      if (openedScopeCount + closedScopeCount > 0)
        summary.isDepthExact &&=
          blockKeys.getOrInsert(summary, context.blockKey) === context.blockKey;
      this.positions.set(unit, { summary, index: summary.units.push(unit) - 1, depth });
      for (const name of unit.exports) {
        const key = name.count === null ? name.id.name : `${name.id.name}<`;
        for (const exports of [this.exports, summary.exports])
          exports.getOrInsert(key, []).push({ ...name, unit });
      }
    }
    this.unbalancedFunctions = [...this.functions.values()].filter(({ depth }) => depth !== 0);
  }

  getPosition(unit: Unit): UnitPosition {
    return this.positions.get(unit)!;
  }

  /** Returns the declarations of `name` in one function or in all, in the order of compilation. */
  listExports(name: string, summary?: FunctionSummary): readonly Export[] {
    const exports = summary?.exports ?? this.exports;
    const member = parseRangeMember(name);
    const ranges =
      member && exports.get(`${member.prefix}<`)?.filter(({ count }) => member.index < count!);
    return ranges ? [...(exports.get(name) ?? []), ...ranges] : (exports.get(name) ?? []);
  }

  /** Returns the declarations in other statements that `name` can reference from `unit`. */
  resolveName(name: string, unit: Unit): Export[] {
    const { summary, index } = this.getPosition(unit);
    const local = this.listExports(name, summary).findLast((entry) => {
      const position = this.getPosition(entry.unit);
      if (entry.unit === unit) return false;
      if (entry.isLabel) return true;
      if (position.index > index) return false;
      const scopeDepth = position.depth + entry.depth;
      const closesScope = (other: Unit) =>
        this.getPosition(other).depth - other.fragment.closedScopeCount < scopeDepth;
      return (
        !summary.isDepthExact || !summary.units.slice(position.index + 1, index).some(closesScope)
      );
    });
    if (local) return [local];
    // Inlining can bring the statements of two functions together, unless neither is inlined.
    const isInlined = ({ variant }: Unit) => !variant.context.function?.isNeverInlined;
    return this.listExports(name).filter(
      (entry) =>
        this.getPosition(entry.unit).summary !== summary &&
        (isInlined(unit) || isInlined(entry.unit)),
    );
  }

  /** The functions that can be inlined and whose last use of the carry flag sets it. */
  get carryWriters(): readonly FunctionSummary[] {
    return (this.cachedCarryWriters ??= [...this.functions].flatMap(([hostFunction, summary]) => {
      const last = summary.units
        .flatMap(({ fragment }) => fragment.instructions.map(describe))
        .findLast((description) => description?.readsCarry || description?.writesCarry);
      return last?.writesCarry && !hostFunction?.isNeverInlined ? summary : [];
    }));
  }
}
