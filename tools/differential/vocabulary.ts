import type { Module, Node } from '@ptx/ast';
import { listInstructions, listTypes } from '@ptx/isa-table';
import { walk } from '@ptx/visitor';

/** The modifiers that mutations put into an instruction. */
export interface Modifiers {
  /** Returns the modifiers that any form of `opcode` accepts. */
  getOpcodeModifiers(opcode: string): readonly string[];
  /** The modifiers of all opcodes. */
  readonly modifiers: readonly string[];
  readonly types: readonly string[];
}

/** The names that mutations put into an instruction. */
export interface Names {
  /** A register of each type. */
  readonly registers: readonly string[];
  /** Variables, parameters, functions, labels and tables. */
  readonly names: readonly string[];
}

export type Vocabulary = Modifiers & Names;

/** Limits the values per slot, so that the shapes of `wgmma` do not dominate. */
const VALUES_PER_SLOT = 24;

export function collectModifiers(): Modifiers {
  const byOpcode = new Map<string, string[]>();
  for (const { mnemonic, forms } of listInstructions()) {
    const opcode = mnemonic.split('.')[0]!;
    const words = forms.flatMap(({ syntax, slots }) => [
      ...(syntax.split(/[ ;]/)[0]!.match(/(?<=\.)[\w:]+/g) ?? []).filter(
        (word) => !slots.some(({ name }) => name === word),
      ),
      ...slots.flatMap(({ values }) => values.slice(0, VALUES_PER_SLOT)),
    ]);
    byOpcode.set(opcode, [...new Set([...(byOpcode.get(opcode) ?? []), ...words])]);
  }
  return {
    getOpcodeModifiers: (opcode) => byOpcode.get(opcode) ?? [],
    modifiers: [...new Set([...byOpcode.values()].flat())],
    types: listTypes().map(({ name }) => name),
  };
}

/** Collects the names declared at module scope and in `enclosingFunction`. */
export function collectNames(module: Module, enclosingFunction: Node | undefined): Names {
  const registers = new Map<string, string>();
  const names: string[] = [];
  const addName = ({ id }: { id: { name: string } }) => void names.push(id.name);
  walk(module, {
    FunctionDeclaration(node, path) {
      addName(node);
      if (node !== enclosingFunction) path.skip();
    },
    VariableDeclaration({ space, vector, dataType, declarators }) {
      if (space !== 'reg') return declarators.forEach(addName);
      const { id, count } = declarators[0]!;
      registers.set(`${vector} ${dataType}`, count === null ? id.name : `${id.name}0`);
    },
    Parameter: addName,
    Label: addName,
    BranchTargets: addName,
    CallTargets: addName,
    CallPrototype: addName,
  });
  return { registers: [...registers.values()], names };
}
