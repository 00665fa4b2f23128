import { getCoreGrammar, getExtendedGrammar } from '../src/grammar.ts';
import type { Entry, Enumeration, OperandSpec } from '../src/grammar.ts';
import { EXTENDED_SETS } from '../src/table.generated.ts';
import { encodeBinary, encodeLiteralString, Op } from './encode-binary.ts';

const [INT, VALUE, FIRST_SET] = [1, 2, 3];

/** spirv-dis 2026.2 prints no plain float literal, and fails on these enumerations. */
const KINDS_UNSUPPORTED_BY_SPIRV_DIS = ['f', 'InitializationModeQualifier'];

const isComparable = ({ operandSpecs }: Entry) =>
  !operandSpecs.some(({ kind }) =>
    KINDS_UNSUPPORTED_BY_SPIRV_DIS.includes(typeof kind === 'string' ? kind : kind.name),
  );

/** Returns a module with every instruction of the table and every enumerant that one accepts. */
export function createExhaustiveModule(): Buffer {
  let nextId = FIRST_SET + EXTENDED_SETS.length;
  const unusedEnumerants = new Map<Enumeration, [number, Entry][]>();
  let usedNewEnumerant = false;

  function encodeOperand(kind: string | Enumeration): number[] {
    if (typeof kind === 'string') {
      const constantWords = {
        t: [INT],
        i: [VALUE],
        s: encodeLiteralString('text'),
        o: [126, VALUE],
      };
      return kind === 'r' ? [nextId++] : (constantWords[kind as 't'] ?? [32]);
    }
    if (!unusedEnumerants.has(kind))
      unusedEnumerants.set(
        kind,
        [...kind.entries].filter(([, entry]) => isComparable(entry)),
      );
    const queue = unusedEnumerants.get(kind)!;
    // An enumerant stays first in the queue while its own operands have unused enumerants.
    const [value, entry] = queue[0] ?? [...kind.entries][0]!;
    const wasNew = usedNewEnumerant || queue.length > 0;
    usedNewEnumerant = false;
    const words = [value, ...encodeOperands(entry.operandSpecs)];
    if (!usedNewEnumerant) queue.shift();
    usedNewEnumerant ||= wasNew;
    return words;
  }

  const encodeOperands = (operandSpecs: readonly OperandSpec[]) =>
    operandSpecs.flatMap(({ kind, pairedKind }) =>
      (pairedKind ? [kind, pairedKind] : [kind]).flatMap(encodeOperand),
    );

  const instructions = [
    [Op.TypeInt, INT, 32, 1],
    [Op.Constant, INT, VALUE, 5],
  ];
  function addVariants(encodeInstruction: () => number[]) {
    do {
      usedNewEnumerant = false;
      instructions.push(encodeInstruction());
    } while (usedNewEnumerant);
  }

  for (const [opcode, { name, operandSpecs }] of getCoreGrammar().instructions) {
    if (!name.startsWith('OpExtInst')) addVariants(() => [opcode, ...encodeOperands(operandSpecs)]);
  }
  EXTENDED_SETS.forEach(([prefix], index) => {
    const name = prefix.replace(/\.$/, '.100');
    instructions.push([Op.ExtInstImport, FIRST_SET + index, ...encodeLiteralString(name)]);
    for (const [number, { operandSpecs }] of getExtendedGrammar(name)!.instructions) {
      addVariants(() => [
        Op.ExtInst,
        INT,
        nextId++,
        FIRST_SET + index,
        number,
        ...encodeOperands(operandSpecs),
      ]);
    }
  });
  for (const builtIn of getCoreGrammar().enumerations.get('BuiltIn')!.entries.keys()) {
    instructions.push([Op.Decorate, nextId++, 11, builtIn]);
  }
  return encodeBinary(instructions, nextId);
}
