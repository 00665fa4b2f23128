import { isVariable, parseRangeMember, walkNames, type Binding } from '@ptx/analysis';
import { build, type FunctionDeclaration, type Module, type Statement } from '@ptx/ast';
import { lookupSpecialRegister } from '@ptx/isa-table';

/** Returns the `8` of `%r<8>`, or `null` if `binding` is not a range. */
export function getRangeSize(binding: Binding | undefined): number | null {
  return isVariable(binding) ? binding.count : null;
}

/** A set of names. A range such as `%r<8>` is stored as one entry. */
export class NameSet {
  private readonly scalarNames = new Set<string>();
  private readonly ranges = new Map<string, number>();
  /** The prefix of every range and of every name that ends in a number. */
  private readonly prefixes = new Set<string>();
  /** The last suffix used for each preferred name, which keeps repeated requests linear. */
  private readonly suffixes = new Map<string, number>();

  get isEmpty(): boolean {
    return this.scalarNames.size === 0 && this.ranges.size === 0;
  }

  /** Adds a name or, with a size, a range. */
  add(name: string, size: number | null = null): void {
    if (size === null) this.scalarNames.add(name);
    else this.ranges.set(name, Math.max(size, this.ranges.get(name) ?? 0));
    const prefix = size === null ? parseRangeMember(name)?.prefix : name;
    if (prefix !== undefined) this.prefixes.add(prefix);
  }

  has(name: string): boolean {
    if (this.scalarNames.has(name)) return true;
    const member = parseRangeMember(name);
    return member !== undefined && member.index < (this.ranges.get(member.prefix) ?? 0);
  }

  /** Whether declaring `name` (a range if `size` is set) would redeclare or shadow a member. */
  conflictsWith(name: string, size: number | null = null): boolean {
    if (size === null) return this.has(name) || lookupSpecialRegister(name) !== undefined;
    return this.prefixes.has(name) || lookupSpecialRegister(`${name}0`) !== undefined;
  }

  /** Reserves `preferredName`, or the first unused `preferredName_N`. */
  reserveName(preferredName: string): string {
    let suffix = this.suffixes.get(preferredName) ?? 0;
    let name = preferredName;
    // A range with this prefix may cover every suffix, so switch to an unused prefix.
    const prefix = this.ranges.has(`${preferredName}_`)
      ? this.findUnusedPrefix(`${preferredName}_`)
      : `${preferredName}_`;
    while (this.conflictsWith(name)) name = prefix + ++suffix;
    this.suffixes.set(preferredName, suffix);
    this.add(name);
    return name;
  }

  /** Reserves a prefix that forms an unused name with any numeric suffix. */
  reservePrefix(preferredName: string): string {
    const prefix = this.findUnusedPrefix(preferredName);
    this.add(prefix, Infinity);
    return prefix;
  }

  /** Reserves a name or, if `size` is set, the prefix of a range. */
  reserveDeclaration(preferredName: string, size: number | null): string {
    return size === null ? this.reserveName(preferredName) : this.reservePrefix(preferredName);
  }

  private findUnusedPrefix(preferredName: string): string {
    let prefix = preferredName;
    while (this.conflictsWith(prefix, Infinity)) prefix += '_';
    return prefix;
  }
}

/** Returns the names declared in any scope of `root`. */
export function collectDeclaredNames(root: Module | readonly Statement[]): NameSet {
  return addDeclaredNames(new NameSet(), root);
}

/** Adds the names declared in any scope of `root` to `names`, and returns `names`. */
export function addDeclaredNames(names: NameSet, root: Module | readonly Statement[]): NameSet {
  walkNames('type' in root ? root : wrapInFunction(root), {
    declare(binding) {
      if (binding.name !== ANONYMOUS) names.add(binding.name, getRangeSize(binding));
    },
  });
  return names;
}

const ANONYMOUS = '';

/** Wraps `statements` in an anonymous function, so that their names can be resolved. */
export function wrapInFunction(statements: readonly Statement[]): FunctionDeclaration {
  return build.functionDeclaration(ANONYMOUS, { kind: 'func', body: build.block(statements) });
}
