import { isVariable, parseRangeMember, walkNames, type Binding } from '@ptx/analysis';
import type { FunctionDeclaration, Identifier, Module } from '@ptx/ast';
import { listSpecialRegisters } from '@ptx/isa-table';
import type { CheckDiagnostic } from './diagnostic.ts';
import { hasSource } from './report.ts';
import type { Context, DiagnosticDetails } from './rule.ts';
import {
  findClosestWord,
  createDeclarationSpan,
  formatSuggestion,
  formatCode,
  createReplacementFix,
} from './message-format.ts';

/** A suggestion scans all names in scope, so only the first few errors get one. */
const MAX_SUGGESTION_COUNT = 50;

interface Description extends Pick<DiagnosticDetails, 'related' | 'fixes'> {
  readonly message: string;
}

/** Reports each name that is not in scope, once per function. */
export class UndeclaredNames {
  private owner: FunctionDeclaration | null = null;
  private readonly reportedKeys = new Set<string>();
  private suggestionCount = 0;
  private readonly declarations = new Map<Module | FunctionDeclaration, Map<string, Binding>>();
  private readonly context: Context;

  constructor(context: Context) {
    this.context = context;
  }

  report(id: Identifier): void {
    if (this.isInUnparsedText(id.name)) return;
    const owner = this.context.names.scope.function;
    if (owner !== this.owner) {
      this.reportedKeys.clear();
      this.declarations.clear();
      this.owner = owner;
    }
    // Numbered registers belong to one range, so they share one error.
    const prefix = parseRangeMember(id.name)?.prefix;
    const key = prefix?.startsWith('%') ? `${prefix}<` : id.name;
    if (this.reportedKeys.has(key)) return;
    this.reportedKeys.add(key);
    const { message, ...details } =
      this.describeOutOfRange(id) ?? this.describeOutOfScope(id) ?? this.describeUnknown(id);
    const data = { name: id.name };
    this.context.reportError('undeclared-name', id, message, { ...details, data });
  }

  /** Updates or removes an error after the last item, when all later declarations are known. */
  reviseDiagnostics(error: CheckDiagnostic): CheckDiagnostic | undefined {
    if (error.code !== 'undeclared-name') return error;
    const { severity, code, start, end, data } = error;
    if (this.isInUnparsedText(data.name)) return undefined;
    const binding = !error.related && this.findDeclaration(this.context.module, data.name);
    if (!binding) return error;
    const message = `${formatCode(data.name)} is used before its declaration`;
    const related = hasSource(binding.id) && { related: [createDeclarationSpan(binding)] };
    return { severity, code, message, start, end, data, ...related };
  }

  private isInUnparsedText(name: string): boolean {
    const { unparsedRegions } = this.context;
    const prefix = parseRangeMember(name)?.prefix;
    return (
      unparsedRegions.containsWord(name) ||
      (prefix !== undefined && unparsedRegions.containsWord(`${prefix}<`))
    );
  }

  private describeOutOfRange({ name }: Identifier): Description | undefined {
    const member = parseRangeMember(name);
    const range = member && this.context.names.lookup(`${member.prefix}0`);
    if (!member || !isVariable(range) || !range.count || !range.declarator) return undefined;
    const rangeText = `${member.prefix}<${range.count}>`;
    const { start, end } = range.declarator;
    const matchesSource = this.context.module.source.slice(start, end) === rangeText;
    return {
      message: `${formatCode(name)} is not declared: ${formatCode(rangeText)} ends at ${formatCode(member.prefix + (range.count - 1))}`,
      related: [createDeclarationSpan(range)],
      fixes: matchesSource
        ? [createReplacementFix({ start, end }, `${member.prefix}<${member.index + 1}>`)]
        : [],
    };
  }

  private describeOutOfScope({ name }: Identifier): Description | undefined {
    const binding = this.owner && this.findDeclaration(this.owner, name);
    if (!binding) return undefined;
    let scope = this.context.names.scope;
    while (scope.parent && scope.node !== binding.scope.node) scope = scope.parent;
    const isLater = binding.scope.depth === 0 || scope.node === binding.scope.node;
    const reason = isLater ? 'is used before its declaration' : 'is declared in another block';
    return { message: `${formatCode(name)} ${reason}`, related: [createDeclarationSpan(binding)] };
  }

  private describeUnknown(id: Identifier): Description {
    const suggestion =
      this.suggestionCount++ < MAX_SUGGESTION_COUNT ? this.findSimilarName(id.name) : undefined;
    return {
      message: `${formatCode(id.name)} is not declared${formatSuggestion(suggestion)}`,
      fixes: suggestion === undefined ? [] : [createReplacementFix(id, suggestion)],
    };
  }

  private findSimilarName(name: string): string | undefined {
    const index = parseRangeMember(name)?.index ?? 0;
    const declared = this.context.names.visible().flatMap((binding) => {
      const size = isVariable(binding) ? binding.count : null;
      if (size === null) return binding.name;
      // `%p1` is one letter from `%r1`, but an unlikely typo for it.
      return index < size && binding.name.length > 3 ? binding.name + index : [];
    });
    const special = name.startsWith('%') ? listSpecialRegisters() : [];
    return findClosestWord(name, [...declared, ...special.map((register) => register.name)]);
  }

  /** Finds a declaration in any block of a function, or at module scope. */
  private findDeclaration(root: Module | FunctionDeclaration, name: string): Binding | undefined {
    let bindings = this.declarations.get(root);
    if (!bindings) this.declarations.set(root, (bindings = collectDeclarations(root)));
    const member = parseRangeMember(name);
    const range = member && bindings.get(`${member.prefix}<`);
    const isInRange = member && isVariable(range) && member.index < (range.count ?? 0);
    return bindings.get(name) ?? (isInRange ? range : undefined);
  }
}

function collectDeclarations(root: Module | FunctionDeclaration): Map<string, Binding> {
  const bindings = new Map<string, Binding>();
  walkNames(root, {
    declare(binding) {
      if (binding.kind === 'section-label') return;
      if (root.type === 'Module' && binding.scope.depth > 0) return;
      const key = isVariable(binding) && binding.count !== null ? `${binding.name}<` : binding.name;
      if (!bindings.has(key)) bindings.set(key, binding);
    },
  });
  return bindings;
}
