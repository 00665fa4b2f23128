import type { Binding, NameCursor, SymbolCollector } from '@ptx/analysis';
import type {
  Diagnostic,
  FunctionDeclaration,
  Identifier,
  Module,
  ModuleItem,
  Span,
  Statement,
} from '@ptx/ast';
import type { Availability, LegacyTraits, Platform, Retirement } from '@ptx/isa-table';
import type { CheckCode, CheckDataByCode } from './diagnostic.ts';
import type { UnparsedRegions } from './unparsed-regions.ts';
import type { Header } from './header.ts';

/** The optional parts of a diagnostic. */
export interface DiagnosticDetails extends Pick<Diagnostic, 'related' | 'fixes'> {
  readonly data?: CheckDataByCode[keyof CheckDataByCode];
}

/** The requirement of a feature. `feature` starts a sentence: `` `.weak` `` or `An unsized array`. */
export interface FeatureRequirement extends Availability {
  readonly feature: string;
}

/** The state that a rule reads, and the methods that it reports with. */
export interface Context<Code extends CheckCode = CheckCode> {
  /** The items visited so far, without the statements and section entries of earlier ones. */
  readonly module: Module;
  readonly header: Header;
  /** The platform to check against. A field is `undefined` if its value is not in the ISA table. */
  readonly platform: Platform;
  readonly legacyTraits: LegacyTraits;
  /** The names in scope at the current node. */
  readonly names: NameCursor;
  readonly unparsedRegions: UnparsedRegions;
  /**
   * The functions and variables with their references; complete in `exitModule`. The rule that
   * resolves the operands of an instruction passes it to `enter` if it may reference a symbol.
   */
  readonly symbols: SymbolCollector;
  readonly isWholeProgram: boolean;
  readonly isExternalName: (name: string) => boolean;
  /** If true, rules must call `checkRequirement` even for requirements that are met. */
  readonly collectsRequirements: boolean;
  /** How many errors and warnings have been reported so far. */
  readonly diagnosticCount: number;
  reportError(code: Code, span: Span, message: string, details?: DiagnosticDetails): void;
  reportWarning(code: Code, span: Span, message: string, details?: DiagnosticDetails): void;
  /** Reports a name that `names.lookup` does not find and that is no special register. */
  reportUndeclared(id: Identifier): void;
  /** Reports an error unless the platform meets `requirement`. Returns whether it does. */
  checkRequirement(span: Span, requirement: FeatureRequirement): boolean;
  /** Reports a feature that the platform deprecates or has removed. Returns whether it is usable. */
  checkDeprecation(span: Span, deprecation: Retirement): boolean;
  reportInvalidConstant(span: Span, message: string): void;
}

/** A module item or a statement. */
export type Item = ModuleItem | Statement;

/** A rule's callbacks. One named after a node type is called for each such item or statement. */
export type Listeners = {
  readonly [T in Exclude<Item['type'], 'Label'>]?: (node: Extract<Item, { type: T }>) => void;
} & {
  /** A name is declared, before the call for its node. Called for a label only if it is a duplicate. */
  readonly declare?: (binding: Binding) => void;
  /** After a function's last statement. */
  readonly exitFunction?: (node: FunctionDeclaration) => void;
  /** After the module's last item. */
  readonly exitModule?: () => void;
};

/** One check. All rules run in the same pass over the module. */
export interface Rule<Code extends CheckCode = CheckCode> {
  /** The codes that it reports. */
  readonly codes: readonly Code[];
  /** If true, the rule also runs when the version or target is newer than the ISA table. */
  readonly runsOnNewerVersions?: boolean;
  /** Called once for each module; the rule's state lives in this closure. */
  create(context: Context<NoInfer<Code>>): Listeners;
}

/** Types a rule, so that it can report only the codes that it lists. */
export function defineRule<const Code extends CheckCode>(rule: Rule<Code>): Rule {
  return rule;
}
