import type { Diagnostic, Instruction, Span } from '@ptx/ast';
import { check, type CheckOptions } from '@ptx/checker';
import {
  isAvailable,
  isCallInstruction,
  lookupSpecialRegister,
  lookupTarget,
  requirementsOf,
  type Platform,
} from '@ptx/isa-table';
import { findMappedOffset } from '../mapped-text.ts';
import type { FileIndex } from './file-index.ts';
import { createFragment, isUnknownConstant, SYMBOL_PREFIX } from './fragment.ts';
import type { Environment, Fragment } from './fragment.ts';
import type { Unit } from './unit.ts';

export interface CheckedFragment {
  readonly environment: Environment;
  readonly fragment: Fragment;
  /** The parser's and the checker's, with spans in `fragment.code`. */
  readonly diagnostics: readonly Diagnostic[];
  /** False if a constant operand is part of an opcode, and no value was found that completes it. */
  readonly isComplete: boolean;
}

export interface FileContext {
  readonly index: FileIndex;
  readonly isExternalName: (name: string) => boolean;
}

/** Between them, these satisfy every range and list of values in the ISA table. */
const CONSTANT_CANDIDATES = [0, 2, 4, 8, 16, 32, 64, 128, 256, 3];
const MODIFIER_CANDIDATES = [
  ...CONSTANT_CANDIDATES,
  ...Array.from({ length: 30 }, (_, index) => 16 + index * 8),
];
const VALUE_CODES = new Set(['operand-value', 'operand-constraint']);
const MAX_ATTEMPT_COUNT = 500;

/** Checks a statement in the most favorable environment that its file allows. */
export function checkFragment(
  unit: Unit,
  options: CheckOptions,
  file: FileContext,
): CheckedFragment {
  const { variant, substitutions } = unit;
  const run = (
    environment: Environment,
    fragment = createFragment(variant, substitutions, environment),
  ) => {
    const { module, body, syntaxDiagnostics } = fragment;
    const diagnostics = check(module, options).filter(
      ({ code, start }) => start >= body.start && code !== 'undeclared-file',
    );
    return { environment, fragment, diagnostics: [...syntaxDiagnostics, ...diagnostics] };
  };
  let result = run({ isFileScope: !variant.context.function }, unit.fragment);
  const getText = ({ start, end }: Span) => result.fragment.code.text.slice(start, end);

  const ambiguousNames = new Set<string>();
  for (const imports = new Set<string>(); ;) {
    const previousCount = imports.size;
    for (const diagnostic of result.diagnostics) {
      if (diagnostic.code !== 'undeclared-name') continue;
      const name = getText(diagnostic);
      const declarations = new Set(
        file.index.resolveName(name, unit).map((entry) => entry.declaration),
      );
      const [declaration] = declarations;
      if (declarations.size === 1 && declaration) imports.add(declaration);
      else if (declarations.size > 0) ambiguousNames.add(name);
    }
    if (imports.size === previousCount) break;
    result = run({ ...result.environment, imports: [...imports] });
  }

  if (
    result.diagnostics.some(({ code }) => code === 'operand-type') &&
    hasUntypedFloats(result.fragment, options)
  )
    result = run({ ...result.environment, hasUntypedFloats: true });

  // An operand such as "n"(N) can have any value, so an error stands only if no value removes it.
  const constants = substitutions
    .filter((part) => part.kind === 'operand')
    .filter(({ index }) => isUnknownConstant(variant.operands[index]!));
  const isInWord = ({ start, end }: Span) =>
    /(?:[\w.]|::)$/.test(variant.template.text.slice(Math.max(start - 2, 0), start)) ||
    /[a-z.]/i.test(variant.template.text[end] ?? '');
  const findErrors = ({ fragment, diagnostics }: typeof result, constant: Span) => {
    const statement = findStatementSpan(fragment, findMappedOffset(fragment.code, constant.start)!);
    return diagnostics.filter(
      ({ severity, code, start }) =>
        severity === 'error' &&
        start >= statement.start &&
        start < statement.end &&
        (VALUE_CODES.has(code) ||
          (isInWord(constant) && !/^(?:undeclared-name|needs-)/.test(code))),
    );
  };
  let attemptCount = 0;
  for (const constant of result.diagnostics.length > 0 ? constants : []) {
    for (const value of isInWord(constant) ? MODIFIER_CANDIDATES : CONSTANT_CANDIDATES) {
      const [error] = findErrors(result, constant);
      if (!error || attemptCount++ > MAX_ATTEMPT_COUNT) break;
      // Later references to the operand start from the same value, which usually suits them too.
      const values = new Map(result.environment.constants);
      for (const { start, index } of constants)
        if (index === constant.index && start >= constant.start) values.set(start, value);
      const attempt = run({ ...result.environment, constants: values });
      const [nextError] = findErrors(attempt, constant);
      // The checker stops at the first invalid operand, so an error after the constant is progress.
      const getOffset = ({ fragment }: typeof result) =>
        findMappedOffset(fragment.code, constant.end)!;
      if (!nextError || (error.start < getOffset(result) && nextError.start >= getOffset(attempt)))
        result = attempt;
    }
  }
  const unresolvedErrors = new Set(
    constants.flatMap((constant) =>
      isInWord(constant) || attemptCount > MAX_ATTEMPT_COUNT ? findErrors(result, constant) : [],
    ),
  );

  const { hasUncheckedStatement } = file.index.getPosition(unit).summary;
  const isDeclaredElsewhere = (span: Span) => {
    const name = getText(span);
    if (/^%\d+$/.test(name)) return false;
    return (
      hasUncheckedStatement ||
      ambiguousNames.has(name) ||
      name.startsWith(SYMBOL_PREFIX) ||
      file.isExternalName(name) ||
      result.fragment.instructions.some((node) => isCallee(node, span))
    );
  };
  return {
    ...result,
    diagnostics: result.diagnostics.filter(
      (diagnostic) =>
        !unresolvedErrors.has(diagnostic) &&
        // The directives of the enclosing kernel are unknown.
        !(
          diagnostic.code === 'special-register' &&
          lookupSpecialRegister(getText(diagnostic))?.directive
        ) &&
        !(diagnostic.code === 'undeclared-name' && isDeclaredElsewhere(diagnostic)),
    ),
    isComplete: unresolvedErrors.size === 0,
  };
}

function hasUntypedFloats({ instructions }: Fragment, { target }: Platform): boolean {
  if (target !== undefined) return (lookupTarget(target)?.number ?? Infinity) >= 100;
  return instructions.some((node) =>
    requirementsOf(node).some((requirement) => !isAvailable(requirement, { target: 'sm_90a' })),
  );
}

/** Returns the text between the semicolons around `offset`, which also works if it does not parse. */
function findStatementSpan({ code: { text } }: Fragment, offset: number): Span {
  return {
    start: text.lastIndexOf(';', offset) + 1,
    end: text.indexOf(';', offset) + 1 || text.length,
  };
}

function isCallee(node: Instruction, { start }: Span): boolean {
  return isCallInstruction(node) && node.operands.some((operand) => operand.start === start);
}
