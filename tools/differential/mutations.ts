import type { Instruction, Span } from '@ptx/ast';
import { listTargets, listVersions, lookupType } from '@ptx/isa-table';
import { parse } from '@ptx/parser';
import type { Platform } from './cases.ts';
import { findIndices, type Choose } from './choice.ts';
import type { Vocabulary } from './vocabulary.ts';

/** An instruction as text segments, so that a mutation can produce syntax errors. */
export interface Parts {
  readonly guard: string;
  readonly opcode: string;
  readonly modifiers: readonly string[];
  readonly operands: readonly string[];
}

export type Mutation = (parts: Parts, choose: Choose, words: Vocabulary) => Partial<Parts>;

export function splitInstruction(
  { guard, opcode, modifiers, operands }: Instruction,
  source: string,
): Parts {
  const slice = ({ start, end }: Span) => source.slice(start, end);
  return {
    guard: guard ? `${slice(guard)} ` : '',
    opcode,
    modifiers,
    operands: operands.map(slice),
  };
}

export function parseParts(text: string): Parts {
  const { items, source } = parse(`.entry k { ${text} }`);
  const statement = items[0]?.type === 'FunctionDeclaration' && items[0].body?.statements[0];
  if (!statement || statement.type !== 'Instruction') throw new Error(`No instruction: ${text}`);
  return splitInstruction(statement, source);
}

export function formatInstruction({ guard, opcode, modifiers, operands }: Parts): string {
  const head = guard + [opcode, ...modifiers].join('.');
  return operands.length > 0 ? `${head} ${operands.join(', ')};` : `${head};`;
}

const INTEGERS = '-1 0 1 2 3 4 5 7 8 13 16 24 31 32 33 64 128 255 256 264 1024 65536 1048576';
const CONSTANTS = [...INTEGERS.split(' '), '0x100000000', '1.5', '0.0', '0f3F800000'];
const UNUSUAL_OPERANDS = ['7', '0f3F800000', '1.5', '%laneid', '_'];

const isType = (modifier: string) => lookupType(modifier) !== undefined;
const isVector = (operand: string) => operand.includes('{');
const isAddress = (operand: string) => operand.startsWith('[');

/** Replaces one of the items that pass a test by any number of others. */
function replaceOne(
  list: readonly string[],
  choose: Choose,
  replace: (item: string) => string | string[],
  test?: (item: string) => boolean,
): string[] {
  const index = choose(findIndices(list, test));
  return list.toSpliced(index, 1, ...[replace(list[index]!)].flat());
}

/** Changes the elements of the last pair of braces in an operand. */
function changeVector(operand: string, change: (elements: string[]) => string[]): string {
  return operand.replace(/\{([^{}]*)\}(?=[^{]*$)/, (_, elements: string) => {
    return `{${change(elements.split(/,\s*/)).join(', ')}}`;
  });
}

function chooseOperand(choose: Choose, { registers, names }: Vocabulary): string {
  const chooseRegister = () => choose(registers);
  const formatPair = (name: string) => `{${name}, ${name}}`;
  const makers = [
    chooseRegister,
    chooseRegister,
    () => choose(UNUSUAL_OPERANDS),
    () => choose(names),
  ];
  return choose([...makers, () => formatPair(chooseRegister()), () => `[${chooseRegister()}]`])();
}

const insertModifier = ({ modifiers }: Parts, modifier: string, choose: Choose) => ({
  modifiers: modifiers.toSpliced(modifiers.length - choose([0, 1]), 0, modifier),
});

type Mutations = Readonly<Record<string, Mutation>>;

/** Mutations that model common mistakes of programmers and code generators. */
export const nearMisses: Mutations = {
  'add-modifier': (parts, choose, words) =>
    insertModifier(parts, choose(words.getOpcodeModifiers(parts.opcode)), choose),
  'drop-modifier': ({ modifiers }, choose) => ({
    modifiers: replaceOne(modifiers, choose, () => []),
  }),
  'swap-modifier': ({ opcode, modifiers }, choose, words) => ({
    modifiers: replaceOne(
      modifiers,
      choose,
      () => choose(words.getOpcodeModifiers(opcode)),
      (modifier) => !isType(modifier),
    ),
  }),
  'swap-type': ({ modifiers }, choose, { types }) => ({
    modifiers: replaceOne(modifiers, choose, () => choose(types), isType),
  }),
  'add-operand': ({ operands }, choose, { registers }) => ({
    operands: [...operands, choose(choose([operands, [...registers, '0']]))],
  }),
  'drop-operand': ({ operands }, choose) => ({ operands: replaceOne(operands, choose, () => []) }),
  'swap-operand': ({ operands }, choose, words) => ({
    operands: replaceOne(operands, choose, () => chooseOperand(choose, words)),
  }),
  'shorten-vector': ({ operands }, choose) => {
    const shorten = (operand: string) => changeVector(operand, (all) => all.slice(0, -1));
    return { operands: replaceOne(operands, choose, shorten, (operand) => /\{.*,/.test(operand)) };
  },
};

/** Mutations that exercise the edge cases of ptxas. */
export const edgeCases: Mutations = {
  'foreign-modifier': ({ modifiers }, choose, words) => ({
    modifiers: [...modifiers, choose(words.modifiers)],
  }),
  'move-modifier': ({ modifiers }, choose) => {
    const from = choose(findIndices(modifiers));
    const to = choose(findIndices(modifiers));
    return { modifiers: modifiers.toSpliced(from, 1).toSpliced(to, 0, modifiers[from]!) };
  },
  'swap-constant': ({ operands }, choose) => ({
    operands: replaceOne(
      operands,
      choose,
      () => choose(CONSTANTS),
      (operand) => !isAddress(operand) && !isVector(operand),
    ),
  }),
  'swap-address': ({ operands }, choose, { registers, names }) => ({
    operands: replaceOne(
      operands,
      choose,
      (address) => address.replace(/[^[\],+]+/, () => choose([...registers, ...names, '64'])),
      isAddress,
    ),
  }),
  'swap-element': ({ operands }, choose, { registers }) => {
    const element = choose([...registers, ...UNUSUAL_OPERANDS]);
    const changes = [
      (elements: string[]) => elements.with(0, element),
      (elements: string[]) => elements.with(-1, element),
      (elements: string[]) => elements.fill(element),
    ];
    const swap = (operand: string) => changeVector(operand, choose(changes));
    return { operands: replaceOne(operands, choose, swap, isVector) };
  },
  'lengthen-vector': ({ operands }, choose) => {
    const lengthen = (operand: string) => changeVector(operand, (all) => [...all, all[0]!]);
    return { operands: replaceOne(operands, choose, lengthen, isVector) };
  },
};

export const instructionMutations: Mutations = { ...nearMisses, ...edgeCases };

const listTargetsInVersion = (version: string) =>
  listTargets().filter((target) => Number(target.version) <= Number(version));

/** Each way to move an instruction or a module to another platform that exists. */
export const platformMutations: Readonly<
  Record<string, (platform: Platform, choose: Choose) => Platform>
> = {
  version: ({ target }, choose) => {
    const versions = listVersions().map(({ version }) => version);
    const hasTarget = (version: string) =>
      listTargetsInVersion(version).some(({ name }) => name === target);
    return { version: choose(versions.filter(hasTarget)), target };
  },
  target: ({ version }, choose) => ({
    version,
    target: choose(listTargetsInVersion(version)).name,
  }),
};
