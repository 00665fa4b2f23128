// Swaps correctly rounded single-precision division, reciprocal and square root for the fast
// approximations, as nvcc's --use_fast_math does. Directed rounding is deliberate, so only `.rn`
// is replaced.
import { readFileSync } from 'node:fs';
import type { Module } from '@ptx/ast';
import { parse } from '@ptx/parser';
import { print } from '@ptx/printer';
import { rewrite } from '@ptx/rewrite';

const PRECISE_OPCODES = new Set(['div', 'rcp', 'sqrt']);

export function fastMath(module: Module): Module {
  return rewrite(module, (edit) => {
    for (const fn of edit.functions) {
      for (const instruction of fn.instructions) {
        const { opcode, modifiers } = instruction;
        if (!PRECISE_OPCODES.has(opcode) || !modifiers.includes('f32') || !modifiers.includes('rn'))
          continue;
        const approximate = modifiers.map((modifier) => (modifier === 'rn' ? 'approx' : modifier));
        fn.replace(instruction, { ...instruction, modifiers: approximate });
      }
    }
  });
}

if (import.meta.main) {
  const source = readFileSync(process.argv[2] ?? 'examples/ptx/unit-vector.ptx', 'utf8');
  process.stdout.write(print(fastMath(parse(source))));
}
