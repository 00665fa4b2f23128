import { createNameWalker, createSymbolCollector } from '@ptx/analysis';
import type { Binding, NameCursor, NameVisitor } from '@ptx/analysis';
import { build } from '@ptx/ast';
import type { Identifier, Module, ModuleItem, Span, TargetDirective } from '@ptx/ast';
import { getLegacyTraits, isArchitectureName, isAvailable } from '@ptx/isa-table';
import type { LegacyTraits, Platform, Retirement } from '@ptx/isa-table';
import { reportDeprecation, reportUnmetRequirement } from './availability.ts';
import type { CheckCode, CheckDiagnostic } from './diagnostic.ts';
import { getPlatform, resolveHeader, type Header } from './header.ts';
import { createNameMatcher, type CheckOptions } from './options.ts';
import { Report } from './report.ts';
import type { Context, DiagnosticDetails, FeatureRequirement, Item, Rule } from './rule.ts';
import { SourcePositions } from './source-positions.ts';
import { UndeclaredNames } from './undeclared.ts';
import { UnparsedRegions } from './unparsed-regions.ts';

/** Receives every requirement, removal and error of a run, in place of the report. */
export interface RequirementCollector {
  addRequirement(span: Span, requirement: FeatureRequirement): void;
  addDeprecation(span: Span, deprecation: Retirement): void;
  addError(code: CheckCode): void;
}

interface RunResult {
  readonly diagnostics: CheckDiagnostic[];
  readonly context: Context;
}

/** Runs `rules` in one pass over `items`. */
export function runRules(
  rules: readonly Rule[],
  items: Iterable<ModuleItem>,
  source: string,
  options: CheckOptions,
  collector?: RequirementCollector,
): RunResult {
  // Rules depend on the header, so the items before the first declaration are buffered.
  const leadingItems: ModuleItem[] = [];
  const createRunner = () => new RuleRunner(rules, leadingItems, source, options, collector);
  let runner: RuleRunner | undefined;
  for (const item of items) {
    if (item.type === 'FunctionDeclaration' || item.type === 'VariableDeclaration') {
      runner ??= createRunner();
    }
    if (runner) runner.visitItem(item);
    else leadingItems.push(item);
  }
  runner ??= createRunner();
  return { diagnostics: runner.finish(), context: runner };
}

type Callback = (argument: unknown) => void;

class RuleRunner implements Context, NameVisitor {
  readonly module: Module;
  readonly header: Header;
  readonly unparsedRegions = new UnparsedRegions();
  readonly symbols = createSymbolCollector();
  readonly collectsRequirements: boolean;
  readonly isWholeProgram: boolean;
  readonly isExternalName: (name: string) => boolean;
  readonly legacyTraits: LegacyTraits;
  platform: Platform;
  diagnosticCount = 0;
  /** Set by the traversal before it calls any rule. */
  names!: NameCursor;
  private readonly retainedItems: ModuleItem[] = [];
  private readonly callbacks = new Map<string, Callback[]>();
  private readonly onInstruction: readonly Callback[] | undefined;
  private readonly onLoc: readonly Callback[] | undefined;
  private readonly onDeclare: readonly Callback[] | undefined;
  private readonly report = new Report();
  private readonly sourcePositions = new SourcePositions();
  private readonly undeclaredNames = new UndeclaredNames(this);
  private readonly walkItem = createNameWalker(this);
  private readonly collector: RequirementCollector | undefined;

  constructor(
    rules: readonly Rule[],
    leadingItems: readonly ModuleItem[],
    source: string,
    { version, target, wholeProgram = false, externalNames = [] }: CheckOptions,
    collector: RequirementCollector | undefined,
  ) {
    this.module = { ...build.module([]), source, items: this.retainedItems };
    this.header = resolveHeader(leadingItems, { version, target });
    this.platform = getPlatform(this.header);
    this.legacyTraits = getLegacyTraits(this.platform);
    this.collector = collector;
    this.collectsRequirements = collector !== undefined;
    this.isWholeProgram = wholeProgram;
    this.isExternalName = createNameMatcher(externalNames);
    for (const rule of rules) {
      if (this.header.isNewer && !rule.runsOnNewerVersions && !collector) continue;
      for (const [event, callback] of Object.entries(rule.create(this))) {
        this.callbacks.set(event, [...(this.callbacks.get(event) ?? []), callback as Callback]);
      }
    }
    this.onInstruction = this.callbacks.get('Instruction');
    this.onLoc = this.callbacks.get('LocDirective');
    this.onDeclare = this.callbacks.get('declare');
    for (const item of leadingItems) this.visitItem(item);
  }

  visitItem(item: ModuleItem): void {
    this.unparsedRegions.setCurrentItem(item);
    if (item.type === 'FunctionDeclaration' && item.body) {
      // Bindings outlive the visit, so they refer to a copy whose statements are then released.
      const body = { ...item.body };
      const copy = { ...item, body };
      this.retainedItems.push(copy);
      this.walkItem(copy);
      this.sourcePositions.locate(item, this.report.takeRecentSpans());
      body.statements = [];
    } else {
      this.retainedItems.push(item.type === 'Section' ? { ...item, entries: [] } : item);
      this.walkItem(item);
    }
    this.unparsedRegions.setCurrentItem(undefined);
  }

  finish(): CheckDiagnostic[] {
    this.report.reviseErrors((error) => this.undeclaredNames.reviseDiagnostics(error));
    this.emit(this.callbacks.get('exitModule'), undefined);
    return this.sourcePositions.apply(this.retainedItems, this.report.finish());
  }

  reportError(code: CheckCode, span: Span, message: string, details?: DiagnosticDetails): void {
    this.diagnosticCount++;
    if (this.collector) this.collector.addError(code);
    else this.report.add('error', code, span, message, details);
  }

  reportWarning(code: CheckCode, span: Span, message: string, details?: DiagnosticDetails): void {
    this.diagnosticCount++;
    if (!this.collector) this.report.add('warning', code, span, message, details);
  }

  reportUndeclared(id: Identifier): void {
    if (this.isExternalName(id.name)) return;
    if (this.collector) this.collector.addError('undeclared-name');
    else if (!this.report.isFull) this.undeclaredNames.report(id);
  }

  reportInvalidConstant(span: Span, message: string): void {
    this.reportError('invalid-constant', span, message);
  }

  checkRequirement(span: Span, requirement: FeatureRequirement): boolean {
    this.collector?.addRequirement(span, requirement);
    if (this.collector || this.header.isNewer || isAvailable(requirement, this.platform)) {
      return true;
    }
    reportUnmetRequirement(this, span, requirement);
    return false;
  }

  checkDeprecation(span: Span, deprecation: Retirement): boolean {
    this.collector?.addDeprecation(span, deprecation);
    return this.collectsRequirements || reportDeprecation(this, span, deprecation);
  }

  declare(binding: Binding, names: NameCursor): void {
    this.names = names;
    if (binding.kind === 'label' && !binding.previous) return;
    this.symbols.declare(binding, names);
    this.emit(this.onDeclare, binding);
  }

  enter(node: Item, names: NameCursor): void {
    const { type } = node;
    this.names = names;
    if (type === 'Instruction') return this.emit(this.onInstruction, node);
    if (type === 'LocDirective') return this.emit(this.onLoc, node);
    if (type === 'Label') return;
    this.symbols.enter(node, names);
    if (type === 'Invalid' || type === 'Section') this.unparsedRegions.addDescendants(node);
    else if (type === 'TargetDirective' && names.scope.depth > 0) this.changeTarget(node);
    this.emit(this.callbacks.get(type), node);
  }

  exit(node: Item): void {
    if (node.type === 'FunctionDeclaration') this.emit(this.callbacks.get('exitFunction'), node);
  }

  private emit(callbacks: readonly Callback[] | undefined, argument: unknown): void {
    if (callbacks === undefined || this.report.isFull) return;
    for (let index = 0; index < callbacks.length; index++) callbacks[index]!(argument);
  }

  /** A `.target` in a body applies to the rest of the module. */
  private changeTarget({ names }: TargetDirective): void {
    const target = this.header.overrides.target ?? names.findLast(isArchitectureName);
    if (target !== undefined) this.platform = getPlatform(this.header, target);
  }
}
