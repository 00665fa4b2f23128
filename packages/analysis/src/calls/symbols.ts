import type {
  Declarator,
  FunctionDeclaration,
  Instruction,
  Module,
  ModuleItem,
  Operand,
  Parameter,
  Statement,
  VariableDeclaration,
} from '@ptx/ast';
import { assertModule } from '@ptx/ast';
import { decodeCall, isCallInstruction } from '@ptx/isa-table';
import { computeStorageLayout, variableLayout } from '../layout/variables.ts';
import { isVariable, type Binding, type VariableBinding } from '../names/binding.ts';
import { forEachUse } from '../names/uses.ts';
import { createNameWalker, walkNames, type NameCursor } from '../names/walk.ts';

/** A function, with all its declarations merged. */
export interface FunctionSymbol extends Linked {
  readonly kind: 'function';
  /** The definition, or else the first declaration. */
  declaration: FunctionDeclaration;
  readonly calls: Call[];
  /** The variables in memory that its body declares. */
  readonly locals: VariableSymbol[];
  /** The target of its `.alias` directive. */
  aliasee: FunctionSymbol | null;
  addressTaken: boolean;
  instructions: number;
}

/** A variable in memory, of any scope, with all its declarations merged. */
export interface VariableSymbol extends Linked {
  readonly kind: 'variable';
  /** The definition, or else the first declaration. */
  declaration: VariableDeclaration;
  declarator: Declarator;
  /** The function whose body declares it; `null` at module scope. */
  readonly owner: FunctionSymbol | null;
  /** The largest alignment among its declarations. */
  align: number;
  used: boolean;
}

interface Linked {
  /** Its index in `Symbols.functions` or `Symbols.variables`. */
  readonly index: number;
  readonly name: string;
  /** The symbols that its body or initializer references. */
  readonly uses: Set<ModuleSymbol>;
}

export type ModuleSymbol = FunctionSymbol | VariableSymbol;

export interface Call {
  readonly instruction: Instruction;
  readonly indirect: boolean;
  /** Calls with the same possible callees share one array. */
  readonly targets: readonly FunctionSymbol[];
}

/** The functions and the variables in memory, in order of declaration, and what each uses. */
export interface Symbols {
  readonly functions: readonly FunctionSymbol[];
  readonly variables: readonly VariableSymbol[];
}

export function collectSymbols(module: Module): Symbols {
  assertModule(module);
  const collector = new SymbolTableBuilder();
  walkNames(module, collector);
  collector.matchPrototypes();
  return collector;
}

/** Like `collectSymbols`, but retains no instruction other than calls. Each `body` is a stub. */
export function collectItemSymbols(items: Iterable<ModuleItem>): Symbols {
  const collector = new SymbolTableBuilder();
  const visitItem = createNameWalker(collector);
  for (const item of items) {
    if (item.type === 'Section') continue;
    if (item.type !== 'FunctionDeclaration' || item.body === null) {
      visitItem(item);
      continue;
    }
    // Bindings reference the function, so the walk gets a copy whose body can be released.
    const copy = { ...item };
    visitItem(copy);
    const statements = item.hasParameterList
      ? []
      : item.body.statements.filter(
          ({ type }) => type === 'VariableDeclaration' || type === 'Block',
        );
    copy.body = { ...item.body, statements };
  }
  collector.matchPrototypes();
  return collector;
}

export class SymbolTableBuilder implements Symbols {
  readonly functions: FunctionSymbol[] = [];
  readonly variables: VariableSymbol[] = [];
  private readonly symbols = new Map<Binding, ModuleSymbol>();
  /** The possible callees for each function, table or prototype. */
  private readonly targets = new Map<Binding, FunctionSymbol[]>();
  private readonly bySignature = new Map<string, FunctionSymbol[]>();
  /** The names of all symbols. Filtering by this set skips the scope lookup for registers. */
  private readonly symbolNames = new Set<string>();
  private hasRanges = false;
  private hasPercentName = false;
  private current: FunctionSymbol | undefined;

  declare(binding: Binding, names: NameCursor): void {
    if (binding.kind === 'function') this.declareFunction(binding, binding.node);
    else if (isVariable(binding)) this.declareVariable(binding, names);
    else if (binding.kind === 'prototype') {
      this.targets.set(binding, this.getCandidates(binding.node));
    } else if (binding.kind === 'call-targets') {
      const listed = binding.node.targets.map(({ name }) => this.findSymbol(name, names));
      this.targets.set(binding, [...new Set(listed)].filter(isFunction));
    }
  }

  enter(node: ModuleItem | Statement, names: NameCursor): void {
    if (node.type === 'Instruction') this.addInstruction(node, names);
    else if (node.type === 'CallTargets') {
      forEachUse(
        node,
        (id) => id.type === 'Identifier' && this.addUse(this.current, id.name, names),
      );
    } else if (node.type === 'AliasDirective') {
      const alias = this.findSymbol(node.alias.name, names);
      const aliasee = this.findSymbol(node.aliasee.name, names);
      if (!isFunction(alias) || !isFunction(aliasee)) return;
      alias.aliasee = aliasee;
      alias.uses.add(aliasee);
    }
  }

  /** Adds each address-taken function to the targets of the prototypes with its signature. */
  matchPrototypes(): void {
    if (this.bySignature.size === 0) return;
    for (const fn of this.functions) {
      if (!fn.addressTaken || fn.declaration.kind === 'entry') continue;
      this.getCandidates(fn.declaration).push(fn);
    }
  }

  private declareFunction(binding: Binding, declaration: FunctionDeclaration): void {
    const previousSymbol = this.getPreviousSymbol(binding);
    const symbol = isFunction(previousSymbol)
      ? previousSymbol
      : this.createFunctionSymbol(declaration);
    this.bindSymbol(binding, symbol);
    if (declaration.body === null) return;
    symbol.declaration = declaration;
    this.current = symbol;
  }

  private createFunctionSymbol(declaration: FunctionDeclaration): FunctionSymbol {
    const symbol: FunctionSymbol = {
      kind: 'function',
      index: this.functions.length,
      name: declaration.id.name,
      uses: new Set(),
      declaration,
      calls: [],
      locals: [],
      aliasee: null,
      addressTaken: false,
      instructions: 0,
    };
    this.functions.push(symbol);
    return symbol;
  }

  private declareVariable(binding: VariableBinding, names: NameCursor): void {
    const { node, declarator, space, scope } = binding;
    if (node.type === 'Parameter' || declarator === null) return;
    if (scope.depth > 0 && (space === 'reg' || space === 'param')) return;
    const previousSymbol = this.getPreviousSymbol(binding);
    const symbol =
      previousSymbol?.kind === 'variable'
        ? previousSymbol
        : this.createVariableSymbol(node, declarator, scope.depth > 0);
    this.bindSymbol(binding, symbol);
    symbol.align = Math.max(symbol.align, variableLayout(node, declarator).align);
    this.hasRanges ||= declarator.count !== null;
    if (node.linkage !== 'extern') Object.assign(symbol, { declaration: node, declarator });
    if (declarator.initializer === null) return;
    forEachUse(
      { ...node, declarators: [declarator] },
      (id) => id.type === 'Identifier' && this.addUse(symbol, id.name, names),
    );
  }

  private createVariableSymbol(
    declaration: VariableDeclaration,
    declarator: Declarator,
    isInner: boolean,
  ): VariableSymbol {
    const symbol: VariableSymbol = {
      kind: 'variable',
      index: this.variables.length,
      name: declarator.id.name,
      uses: new Set(),
      declaration,
      declarator,
      owner: isInner ? (this.current ?? null) : null,
      align: 1,
      used: false,
    };
    this.variables.push(symbol);
    if (isInner) {
      this.current?.locals.push(symbol);
      this.current?.uses.add(symbol);
    }
    return symbol;
  }

  private addInstruction(instruction: Instruction, names: NameCursor): void {
    const { current } = this;
    if (current === undefined) return;
    current.instructions++;
    if (
      !this.hasPercentName &&
      instruction.operands.every(hasOnlyPercentNames) &&
      !isCallInstruction(instruction)
    )
      return;
    const callee = this.addCall(current, instruction, names);
    forEachUse(instruction, (id) => {
      if (id.type === 'Identifier' && id.name !== callee) this.addUse(current, id.name, names);
    });
  }

  /** Returns the callee's name if the call is direct. */
  private addCall(caller: FunctionSymbol, instruction: Instruction, names: NameCursor) {
    const call = decodeCall(instruction);
    if (call === undefined) return null;
    const callee = call.callee.name;
    const table = call.prototype?.name;
    const binding = names.lookup(callee);
    const indirect = isVariable(binding);
    const targetBinding = indirect
      ? table === undefined
        ? undefined
        : names.lookup(table)
      : binding;
    const targets = targetBinding ? this.getTargets(targetBinding) : [];
    caller.calls.push({ instruction, indirect, targets });
    if (indirect) return null;
    for (const target of targets) caller.uses.add(target);
    return callee;
  }

  private getTargets(binding: Binding): FunctionSymbol[] {
    let targets = this.targets.get(binding);
    if (targets === undefined) {
      const symbol = this.symbols.get(binding);
      targets = (symbol?.kind === 'variable' ? [...symbol.uses] : [symbol]).filter(isFunction);
      this.targets.set(binding, targets);
    }
    return targets;
  }

  private addUse(user: ModuleSymbol | undefined, name: string, names: NameCursor): void {
    const symbol = this.findSymbol(name, names);
    if (symbol === undefined) return;
    user?.uses.add(symbol);
    if (symbol.kind === 'function') symbol.addressTaken = true;
    else symbol.used = true;
  }

  private findSymbol(name: string, names: NameCursor): ModuleSymbol | undefined {
    const binding = this.hasRanges || this.symbolNames.has(name) ? names.lookup(name) : undefined;
    return binding && this.symbols.get(binding);
  }

  private bindSymbol(binding: Binding, symbol: ModuleSymbol): void {
    this.symbols.set(binding, symbol);
    this.symbolNames.add(binding.name);
    this.hasPercentName ||= binding.name.startsWith('%');
  }

  private getPreviousSymbol({ previous, name }: Binding): ModuleSymbol | undefined {
    return previous?.name === name ? this.symbols.get(previous) : undefined;
  }

  private getCandidates(header: Pick<FunctionDeclaration, 'returns' | 'parameters'>) {
    const signature = `${formatSizes(header.returns)};${formatSizes(header.parameters)}`;
    let candidates = this.bySignature.get(signature);
    if (candidates === undefined) this.bySignature.set(signature, (candidates = []));
    return candidates;
  }
}

const PERCENT = 37;

/** The fast path for registers and literals, which reference no symbol unless one starts with `%`. */
function hasOnlyPercentNames(operand: Operand): boolean {
  const { type } = operand;
  if (type === 'Identifier') return operand.name.charCodeAt(0) === PERCENT;
  if (type === 'Address') return operand.base?.name.charCodeAt(0) === PERCENT;
  if (type === 'Vector') return operand.elements.every(hasOnlyPercentNames);
  return type === 'IntegerLiteral' || type === 'FloatLiteral';
}

/** Compilers declare a `.u8` or `.f32` as `.b32` in a prototype, so only sizes are compared. */
function formatSizes(parameters: readonly Parameter[]): string {
  return parameters
    .map((element) => Math.max(4, computeStorageLayout(element, element.dimensions).size ?? 0))
    .join();
}

function isFunction(symbol: ModuleSymbol | undefined): symbol is FunctionSymbol {
  return symbol?.kind === 'function';
}
