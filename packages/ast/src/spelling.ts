import type { Instruction, Span } from './nodes/index.ts';

/** Returns the opcode with its modifiers: `ld.global.f32`. */
export function spelling({ opcode, modifiers }: Pick<Instruction, 'opcode' | 'modifiers'>): string {
  return modifiers.length === 0 ? opcode : `${opcode}.${modifiers.join('.')}`;
}

/** Returns the span of the opcode, or of the entire instruction if `source` does not match it. */
export function opcodeSpan(source: string, instruction: Instruction): Span {
  return findWordSpan(source, instruction, [instruction.opcode]);
}

/** Returns the span of `modifiers[index]` and its dot, with the same fallback as `opcodeSpan`. */
export function modifierSpan(source: string, instruction: Instruction, index: number): Span {
  const modifiers = instruction.modifiers.slice(0, index + 1).map((modifier) => `.${modifier}`);
  return findWordSpan(source, instruction, [instruction.opcode, ...modifiers]);
}

const triviaPattern = /\s+|\/\/[^\r\n]*|\/\*[^]*?\*\/|#[^\r\n]*/y;

/** The span of the last of `words`, which follow the guard in order. */
function findWordSpan(source: string, instruction: Instruction, words: readonly string[]): Span {
  const instructionSpan = { start: instruction.start, end: instruction.end };
  if (instructionSpan.start < 0) return instructionSpan;
  let start = instructionSpan.start;
  let end = Math.max(start, instruction.guard?.end ?? 0);
  for (const word of words) {
    start = triviaPattern.lastIndex = end;
    while (triviaPattern.test(source)) start = triviaPattern.lastIndex;
    end = start + word.length;
    if (end > instructionSpan.end || !source.startsWith(word, start)) return instructionSpan;
  }
  return { start, end };
}
