import { alignUp, callGraph, variableLayout, type CallGraph } from '@ptx/analysis';
import type {
  Declarator,
  FunctionDeclaration,
  Module,
  ModuleItem,
  Statement,
  VariableDeclaration,
} from '@ptx/ast';
import { readHeader, type ModuleHeader } from '@ptx/isa-table';
import {
  CONSTANT_BASE,
  FIRST_FUNCTION_ADDRESS,
  FUNCTION_ADDRESS_SHIFT,
  VARIABLE_GAP,
  WINDOW_RANGES,
} from '../memory/address-map.ts';
import { DeviceMemory, type Allocation } from '../memory/device-memory.ts';
import { getRegionRanges } from '../memory/regions.ts';
import { writeInitializer } from './initializers.ts';

/** One variable. A declarator such as `a<4>` declares several. */
export interface DeclaredVariable {
  readonly name: string;
  readonly declaration: VariableDeclaration;
  readonly declarator: Declarator;
}

/** A `.global` or `.const` variable, which keeps its contents from one launch to the next. */
export interface StaticVariable extends Allocation {
  readonly space: 'global' | 'const';
  readonly physicalAddress: number;
}

function listVariables(declaration: VariableDeclaration): DeclaredVariable[] {
  return declaration.declarators.flatMap((declarator) => {
    const { id, count } = declarator;
    const names = count === null ? [id.name] : Array.from({ length: count }, (_, n) => id.name + n);
    return names.map((name) => ({ name, declaration, declarator }));
  });
}

function isStatic({ space, dataType }: VariableDeclaration): boolean {
  return (space === 'global' || space === 'const') && !dataType.endsWith('ref');
}

function findStaticVariables(statements: readonly Statement[]): DeclaredVariable[] {
  return statements.flatMap((statement) => {
    if (statement.type === 'Block') return findStaticVariables(statement.statements);
    const isMatch = statement.type === 'VariableDeclaration' && isStatic(statement);
    return isMatch ? listVariables(statement) : [];
  });
}

/** A module in memory: its symbols, and its variables with their initial values. */
export class ModuleImage {
  readonly module: Module;
  readonly header: ModuleHeader;
  readonly memory: DeviceMemory;
  readonly callGraph: CallGraph;
  /** The variables of the module scope, by name. */
  readonly variables = new Map<string, DeclaredVariable>();
  readonly constants: StaticVariable[] = [];
  private readonly aliases = new Map<string, string>();
  private readonly functionIndexes = new Map<string, number>();
  private readonly storage = new Map<Declarator, Map<string, StaticVariable>>();
  private remainingGapBytes = (WINDOW_RANGES.const.end - WINDOW_RANGES.const.start) / 4;
  private nextRegion: number;
  private constantTop: number = WINDOW_RANGES.const.start;

  constructor(module: Module) {
    this.module = module;
    this.header = readHeader(module);
    this.memory = new DeviceMemory(this.header.addressSize ?? 32);
    this.callGraph = callGraph(module);
    this.nextRegion = getRegionRanges(this.memory).variables.start;
    for (const item of module.items) this.declareItem(item);
    const scopes = [
      [...this.variables.values()].filter(({ declaration }) => isStatic(declaration)),
    ];
    for (const { name, declaration } of this.callGraph.functions.values()) {
      this.functionIndexes.set(name, this.functionIndexes.size);
      scopes.push(findStaticVariables(declaration.body?.statements ?? []));
    }
    for (const variable of scopes.flat()) this.allocateVariable(variable);
    for (const scope of scopes) this.initializeVariables(scope);
  }

  /** Returns the definition of a function or of the function that an alias names. */
  findFunction(name: string): FunctionDeclaration | undefined {
    return this.callGraph.functions.get(this.aliases.get(name) ?? name)?.declaration;
  }

  getFunctionIndex(declaration: FunctionDeclaration): number {
    return this.functionIndexes.get(declaration.id.name)!;
  }

  getFunctionAddress(declaration: FunctionDeclaration): number {
    return FIRST_FUNCTION_ADDRESS + (this.getFunctionIndex(declaration) << FUNCTION_ADDRESS_SHIFT);
  }

  /** Returns the first function in the initializer of a call table. */
  findCallTableEntry(name: string): string | undefined {
    const initializer = this.variables.get(name)?.declarator.initializer;
    const entry = initializer?.type === 'InitializerList' ? initializer.elements[0] : initializer;
    return typeof entry === 'object' && entry?.type === 'Identifier' ? entry.name : undefined;
  }

  findStorage({ declarator, name }: DeclaredVariable): StaticVariable | undefined {
    return this.storage.get(declarator)?.get(name);
  }

  private declareItem(item: ModuleItem): void {
    if (item.type === 'AliasDirective') this.aliases.set(item.alias.name, item.aliasee.name);
    if (item.type !== 'VariableDeclaration' || item.space === 'reg') return;
    for (const variable of listVariables(item)) {
      const existing = this.variables.get(variable.name);
      if (!existing || existing.declaration.linkage === 'extern' || variable.declarator.initializer)
        this.variables.set(variable.name, variable);
    }
  }

  private allocateVariable({ name, declaration, declarator }: DeclaredVariable): void {
    const layout = variableLayout(declaration, declarator);
    const details = { name, description: `variable \`${name}\``, size: layout.size ?? 0 };
    const variables = this.storage.getOrInsertComputed(declarator, () => new Map());
    const { memory } = this;
    if (declaration.space === 'global') {
      const { start, end } = getRegionRanges(memory).variables;
      if (this.nextRegion === end)
        throw new RangeError(`The module has more than ${end - start} .global variables`);
      const physicalAddress = memory.allocateBytes(details.size, details.description);
      const address = memory.mapRegion(this.nextRegion++, physicalAddress, details);
      variables.set(name, { ...details, space: 'global', address, physicalAddress });
      return;
    }
    // Each variable takes a fraction of the spare bytes, so that a far overrun also lands in a gap.
    const extraGap = this.remainingGapBytes >> 4;
    this.remainingGapBytes -= extraGap;
    const address = alignUp(
      this.constantTop + VARIABLE_GAP + extraGap,
      Math.max(layout.align, VARIABLE_GAP),
    );
    this.constantTop = address + details.size;
    if (this.constantTop > WINDOW_RANGES.const.end)
      throw new RangeError(`Variable \`${name}\` does not fit in constant memory`);
    memory.setValidity(address, details.size, true);
    const physicalAddress = CONSTANT_BASE + address;
    const variable = { ...details, space: 'const', address, physicalAddress } as const;
    variables.set(name, variable);
    this.constants.push(variable);
  }

  private initializeVariables(scope: readonly DeclaredVariable[]): void {
    const scopeVariables = new Map(scope.map((variable) => [variable.name, variable]));
    const resolveAddress = (name: string, isGeneric: boolean): number => {
      const variable = scopeVariables.get(name) ?? this.variables.get(name);
      const storage = variable && this.findStorage(variable);
      if (storage)
        return (
          storage.address + (isGeneric && storage.space === 'const' ? this.memory.windowAddress : 0)
        );
      const declaration = this.findFunction(name);
      return declaration ? this.getFunctionAddress(declaration) : 0;
    };
    for (const variable of scope) {
      const { physicalAddress, size } = this.findStorage(variable)!;
      const bytes = this.memory.bytes.subarray(physicalAddress, physicalAddress + size);
      writeInitializer(bytes, variable.declaration, variable.declarator, resolveAddress);
    }
  }
}
