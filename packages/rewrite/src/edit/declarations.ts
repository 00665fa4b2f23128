import { parseRangeMember } from '@ptx/analysis';
import { build, isValidName } from '@ptx/ast';
import type { Identifier, Module, Statement, VariableDeclaration } from '@ptx/ast';
import { lookupType } from '@ptx/isa-table';
import { describeValue } from '../describe-value.ts';
import { RewriteError } from '../error.ts';
import { wrapInFunction, collectDeclaredNames, type NameSet } from '../names/name-set.ts';
import { replaceNames } from '../names/replace-names.ts';
import type { StorageOptions, VariableOptions } from './types.ts';

/** Allocates names that no scope of a module declares. */
export class NameAllocator {
  private cachedNames: NameSet | undefined;
  private readonly prefixes = new Map<string, string>();
  private readonly module: Module;

  constructor(module: Module) {
    this.module = module;
  }

  get usedNames(): NameSet {
    return (this.cachedNames ??= collectDeclaredNames(this.module));
  }

  allocateName(preferredName: string): string {
    if (typeof preferredName !== 'string' || !isValidName(preferredName)) {
      throw new RewriteError(`${describeValue(preferredName)} is not a valid name`);
    }
    return this.usedNames.reserveName(preferredName);
  }

  /** Returns the same prefix for the same `preferredName`, so each function can count from 0. */
  getPrefix(preferredName: string): string {
    return this.prefixes.getOrInsertComputed(preferredName, () =>
      this.usedNames.reservePrefix(preferredName),
    );
  }
}

function assertDeclarable(dataType: string): void {
  if (lookupType(dataType)?.declarable) return;
  throw new RewriteError(
    `dataType must be a declarable type without a dot, such as "u64", received ${describeValue(dataType)}`,
  );
}

export function toStorage({ dataType, align, dimensions = [] }: StorageOptions) {
  assertDeclarable(dataType);
  return { dataType, align: align ?? null, dimensions };
}

export function declareVariable(
  name: string,
  options: VariableOptions,
  defaultSpace: VariableDeclaration['space'],
): VariableDeclaration {
  const { dimensions, ...storage } = toStorage(options);
  const { space = defaultSpace, linkage = null, initializer = null } = options;
  const declarators = [build.declarator(name, { dimensions, initializer })];
  return build.variableDeclaration({ ...storage, space, linkage, declarators });
}

/** The registers and labels that edits add to one function. */
export class LocalAllocator {
  private readonly counts = new Map<string, number>();
  private labelCount = 0;
  private readonly undefinedLabels = new Set<string>();
  private readonly names: NameAllocator;

  constructor(names: NameAllocator) {
    this.names = names;
  }

  allocateRegister(dataType: string): Identifier {
    const count = this.counts.get(dataType) ?? 0;
    if (count === 0) assertDeclarable(dataType);
    this.counts.set(dataType, count + 1);
    return build.identifier(this.getRegisterPrefix(dataType) + count);
  }

  /** Returns the type of a register from `allocateRegister`, or `undefined` for another name. */
  findRegisterType(name: string): string | undefined {
    const prefix = parseRangeMember(name)?.prefix;
    return this.counts.keys().find((dataType) => this.getRegisterPrefix(dataType) === prefix);
  }

  allocateLabel(): Identifier {
    return build.identifier(this.names.getPrefix('$L__new') + this.labelCount++);
  }

  /** Allocates a label that keeps its name where inserted code first defines it. */
  allocateSharedLabel(): Identifier {
    const label = this.allocateLabel();
    this.undefinedLabels.add(label.name);
    return label;
  }

  buildDeclarations(): VariableDeclaration[] {
    return [...this.counts].map(([dataType, count]) => {
      const declarators = [build.declarator(this.getRegisterPrefix(dataType), { count })];
      return build.variableDeclaration({ space: 'reg', dataType, declarators });
    });
  }

  /**
   * Makes code insertable any number of times: its variables get a scope and its labels new names.
   * A scope is not enough for labels, because a forward branch resolves to an outer label first.
   */
  localizeCode(code: readonly Statement[]): readonly Statement[] {
    if (code.every(({ type }) => type === 'Instruction')) return code;
    const relabeled = hasLabel(code) ? this.renameLabels(code) : code;
    return code.some(needsScope) ? [build.block(relabeled)] : relabeled;
  }

  private renameLabels(code: readonly Statement[]): readonly Statement[] {
    const newNames = new Map<object, string>();
    const { body } = replaceNames(wrapInFunction(code), {
      mapName: (name, binding) => {
        if (binding.kind !== 'label') return name;
        if (!newNames.has(binding)) {
          newNames.set(
            binding,
            this.undefinedLabels.delete(name) ? name : this.allocateLabel().name,
          );
        }
        return newNames.get(binding)!;
      },
    });
    return body!.statements;
  }

  private getRegisterPrefix(dataType: string): string {
    return this.names.getPrefix(`%${dataType}_`);
  }
}

function hasLabel(code: readonly Statement[]): boolean {
  return code.some(
    (node) => node.type === 'Label' || (node.type === 'Block' && hasLabel(node.statements)),
  );
}

function needsScope({ type }: Statement): boolean {
  return (
    type === 'VariableDeclaration' ||
    type === 'BranchTargets' ||
    type === 'CallTargets' ||
    type === 'CallPrototype'
  );
}
