import type { Instruction, Node } from '@ptx/ast';
import { forEachChild } from '@ptx/ast';
import { hasMatchingForm, listSpecialRegisters, lookupType } from '@ptx/isa-table';
import { describeArgument } from '../describe-argument.ts';

type WordTest = (word: string) => boolean;
type InstructionTest = (instruction: Instruction) => boolean;

/** One of the comma-separated patterns. Each word is a list of choices, separated by `|`. */
interface Alternative {
  /** The opcode, which is empty if any is accepted, and the modifiers. */
  readonly words: readonly string[];
  readonly register: string | undefined;
}

const CHOICES = String.raw`[\w:*[\]]+(?:\|[\w:*[\]]+)*`;
const REGISTER = String.raw`%[\w$*]+(?:\.\w+)?`;
const ALTERNATIVE = new RegExp(
  String.raw`^(?:(\.?${CHOICES}(?:\.${CHOICES})*)(?:\s+(?=%)|$))?(${REGISTER}(?:\|${REGISTER})*)?$`,
);
const COMPONENT_SUFFIXES = ['.x', '.y', '.z', '.w'];

/**
 * Compiles a pattern, such as `ld.global`, `ld|st.shared`, `.f64`, `atom,red` or `mov %ctaid`.
 *
 * An instruction matches if it has the opcode and all the modifiers, and uses the register.
 * Modifiers match in any order, except for types: `cvt.f32.f64` is not `cvt.f64.f32`. `shared` also
 * matches `shared::cta`, and `%tid` also matches `%tid.x`. `*` matches any text in a word, `|`
 * separates the choices for a word, and `,` separates entire patterns.
 *
 * @throws `SyntaxError` if `pattern` is malformed.
 */
export function matcher(pattern: string): (instruction: Instruction) => boolean {
  const tests = parsePattern(pattern).map(compileAlternative);
  return (instruction) => tests.some((isMatch) => isMatch(instruction));
}

/**
 * Detects typos in a pattern, such as `ld.gloabl`, `f32` or `%ctiad`.
 *
 * @returns A pattern for each alternative or choice in `pattern` that matches no instruction form
 * or special register of the ISA table. It can still match invalid code or a declared register.
 * @throws `SyntaxError` if `pattern` is malformed.
 */
export function findUnknownPatterns(pattern: string): string[] {
  const unknownPatterns = parsePattern(pattern).flatMap(({ words, register }) => {
    const variants = words.flatMap((word, index) =>
      word.split('|').map((choice) => words.with(index, choice)),
    );
    const registers = register?.split('|') ?? [];
    return [
      ...variants
        .filter((variant) => !isKnownInstruction(variant))
        .map((variant) => variant.join('.')),
      ...registers.filter((name) => !isSpecialRegister(name)),
    ];
  });
  return [...new Set(unknownPatterns)];
}

function parsePattern(pattern: string): Alternative[] {
  if (typeof pattern !== 'string') {
    throw new TypeError(`pattern must be a string, received ${describeArgument(pattern)}`);
  }
  return pattern.split(',').map((text) => {
    const [, instruction, register] = ALTERNATIVE.exec(text.trim()) ?? [];
    if (instruction ?? register) return { words: instruction?.split('.') ?? [], register };
    throw new SyntaxError(
      `pattern must be an opcode with modifiers or a register, such as ld.global, .f64 or %ctaid, received ${JSON.stringify(pattern)}`,
    );
  });
}

function compileAlternative({ words, register }: Alternative): InstructionTest {
  const { isOpcode, types, modifiers: modifierTests } = compileWords(words);
  const isRegister = register === undefined ? undefined : compileWord(register, '\\.');
  return (instruction) => {
    const { opcode, modifiers } = instruction;
    return (
      isOpcode(opcode) &&
      modifierTests.every((test) => modifiers.some(test)) &&
      matchesInOrder(types, modifiers) &&
      (!isRegister || usesRegister(instruction, isRegister))
    );
  };
}

function compileWords([opcode, ...modifiers]: readonly string[]) {
  const isType = (word: string) => word.split('|').every((choice) => lookupType(choice));
  const compileModifier = (word: string) => compileWord(word, '::');
  return {
    isOpcode: opcode ? compileModifier(opcode) : () => true,
    types: modifiers.filter(isType).map(compileModifier),
    modifiers: modifiers.filter((word) => !isType(word)).map(compileModifier),
  };
}

/** The test also accepts a word that continues with `suffixSeparator`. */
function compileWord(word: string, suffixSeparator: string): WordTest {
  const source = word.replace(/[[\].$]/g, '\\$&').replace(/\*+/g, '.*');
  const expression = new RegExp(`^(?:${source})(?:$|${suffixSeparator})`);
  return (text) => expression.test(text);
}

function matchesInOrder(tests: readonly WordTest[], modifiers: readonly string[]): boolean {
  let matchCount = 0;
  for (const modifier of modifiers) if (tests[matchCount]?.(modifier)) matchCount++;
  return matchCount === tests.length;
}

function usesRegister(node: Node, isRegister: WordTest): boolean {
  if (node.type === 'Identifier') return isRegister(node.name);
  if (node.type === 'MemberExpression') return isRegister(`${node.object.name}.${node.property}`);
  let isUsed = false;
  forEachChild(node, (child) => void (isUsed ||= usesRegister(child, isRegister)));
  return isUsed;
}

function isKnownInstruction(words: readonly string[]): boolean {
  return hasMatchingForm(compileWords(words));
}

function isSpecialRegister(pattern: string): boolean {
  const isRegister = compileWord(pattern, '\\.');
  return listSpecialRegisters().some(({ name, vector }) =>
    (vector ? COMPONENT_SUFFIXES : ['']).some((suffix) => isRegister(name + suffix)),
  );
}
