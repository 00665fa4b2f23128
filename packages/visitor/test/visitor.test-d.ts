// Checked by `pnpm typecheck`.
import { expectTypeOf } from 'vitest';
import { build, type Instruction, type Module } from '@ptx/ast';
import { transform, walk } from '@ptx/visitor';

const module = build.module([]);

walk(module, {
  Instruction(node, path) {
    expectTypeOf(node).toEqualTypeOf<Instruction>();
    // @ts-expect-error A walk does not edit.
    path.remove();
  },
});

// @ts-expect-error Unknown node type.
walk(module, { Instrution() {} });

// @ts-expect-error A label is not an instruction.
walk(module, { Label(_node: Instruction) {} });

const next = transform(module, {
  Instruction(_node, path) {
    path.insertAfter([build.label('a')]);
    // @ts-expect-error An operand is not a statement.
    path.replaceWith(build.identifier('a'));
  },
  Identifier: { exit: (_node, path) => path.replaceWith(build.integer(1)) },
});
expectTypeOf(next).toEqualTypeOf<Module>();
