import { assertModule, build, is } from '@ptx/ast';
import type { Block, FunctionDeclaration, Module, ModuleItem, Section, Statement } from '@ptx/ast';
import { createCodeBinding, createVariableBinding, type Binding, type Scope } from './binding.ts';
import { NameTable, type HoistedLabel } from './table.ts';

/** The names in scope at the current statement of `walkNames`. The traversal mutates it. */
export interface NameCursor {
  readonly scope: Scope;
  /** Returns the binding of `name`, or `undefined` for a special register or undeclared name. */
  lookup(name: string): Binding | undefined;
  /** Returns all bindings in scope. The cost is linear in the module's size. */
  visible(): Binding[];
}

/** The callbacks of `walkNames`. */
export interface NameVisitor {
  /** Called for each name as it is declared. */
  declare?(binding: Binding, names: NameCursor): void;
  /**
   * Called for each module item and statement, after its own names are declared. A function or a
   * block comes with its scope open, before its statements. A function's body gets no call.
   */
  enter?(node: ModuleItem | Statement, names: NameCursor): void;
  /** Called after the statements of a function or a nested block, with its scope still open. */
  exit?(node: FunctionDeclaration | Block, names: NameCursor): void;
}

/**
 * Visits the statements in source order, with the names in scope at each. It retains nothing and
 * ignores spans. If `root` is a function, only its own names are in scope.
 */
export function walkNames(root: Module | FunctionDeclaration, visitor: NameVisitor): void {
  const module = is(root, 'FunctionDeclaration') ? build.module([root]) : root;
  assertModule(module);
  const walk = new Walk(module, visitor);
  for (const item of module.items) walk.visitItem(item);
}

/**
 * The incremental form of `walkNames`, for items that arrive one at a time.
 *
 * @returns A function to call with each module item, in source order.
 */
export function createNameWalker(visitor: NameVisitor): (item: ModuleItem) => void {
  const walk = new Walk(build.module([]), visitor);
  return (item) => walk.visitItem(item);
}

class Walk implements NameCursor {
  scope: Scope;
  private readonly moduleScope: Scope;
  private readonly table = new NameTable();
  /** The labels of all sections share a separate namespace. */
  private readonly sectionLabels = new Map<string, Binding>();
  private readonly visitor: NameVisitor;

  constructor(module: Module, visitor: NameVisitor) {
    this.visitor = visitor;
    this.scope = this.moduleScope = { node: module, parent: null, function: null, depth: 0 };
  }

  lookup(name: string): Binding | undefined {
    return this.table.lookup(name);
  }

  visible(): Binding[] {
    return this.table.visible();
  }

  visitItem(node: ModuleItem | Statement): void {
    switch (node.type) {
      case 'FunctionDeclaration':
        this.declareBinding(createCodeBinding('function', node, this.moduleScope));
        return this.visitScope(node, node.body?.statements ?? []);
      case 'Block':
        return this.visitScope(node, node.statements);
      case 'VariableDeclaration':
        for (const declarator of node.declarators) {
          this.declareBinding(createVariableBinding('variable', node, declarator, this.scope));
        }
        break;
      case 'BranchTargets':
        this.declareBinding(createCodeBinding('branch-targets', node, this.scope));
        break;
      case 'CallTargets':
        this.declareBinding(createCodeBinding('call-targets', node, this.scope));
        break;
      case 'CallPrototype':
        this.declareBinding(createCodeBinding('prototype', node, this.scope));
        break;
      case 'Section':
        this.declareSectionLabels(node);
        break;
    }
    this.visitor.enter?.(node, this);
  }

  private visitScope(node: FunctionDeclaration | Block, statements: readonly Statement[]): void {
    const parent = this.scope;
    const owner = node.type === 'Block' ? parent.function : node;
    this.scope = { node, parent, function: owner, depth: parent.depth + 1 };
    this.table.openScope();
    if (node.type === 'FunctionDeclaration') this.declareParameters(node);
    const labels = this.hoistLabels(statements);
    this.visitor.enter?.(node, this);
    let reached = 0;
    for (const statement of statements) {
      const { type } = statement;
      if (type === 'Label') this.declareHoistedLabel(labels[reached++] as HoistedLabel);
      const isPlain = type === 'Instruction' || type === 'LocDirective' || type === 'Label';
      if (isPlain) this.visitor.enter?.(statement, this);
      else this.visitItem(statement);
    }
    this.visitor.exit?.(node, this);
    this.table.closeScope();
    this.scope = parent;
  }

  private declareParameters({ returns, parameters }: FunctionDeclaration): void {
    for (const node of returns)
      this.declareBinding(createVariableBinding('return', node, node, this.scope));
    for (const node of parameters) {
      this.declareBinding(createVariableBinding('parameter', node, node, this.scope));
    }
  }

  private hoistLabels(statements: readonly Statement[]): HoistedLabel[] {
    const labels: HoistedLabel[] = [];
    for (const statement of statements) {
      if (statement.type !== 'Label') continue;
      labels.push(this.table.hoistLabel(createCodeBinding('label', statement, this.scope)));
    }
    return labels;
  }

  private declareHoistedLabel(hoisted: HoistedLabel): void {
    this.reportDeclaration(hoisted.label, this.table.declareHoistedLabel(hoisted));
  }

  private declareSectionLabels(section: Section): void {
    for (const entry of section.entries) {
      if (entry.type !== 'Label') continue;
      const label = createCodeBinding('section-label', entry, this.scope);
      const previous = this.sectionLabels.get(label.name);
      this.sectionLabels.set(label.name, label);
      this.reportDeclaration(label, previous);
    }
  }

  private declareBinding(binding: Binding): void {
    this.reportDeclaration(binding, this.table.declare(binding));
  }

  private reportDeclaration(binding: Binding, previous: Binding | undefined): void {
    // A label's binding is created when it is hoisted, before `previous` is known.
    if (previous) (binding as { previous: Binding | null }).previous = previous;
    this.visitor.declare?.(binding, this);
  }
}
