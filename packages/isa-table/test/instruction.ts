import { isNode, type Instruction } from '@ptx/ast';
import { parseFragment } from '@ptx/parser';
import { print } from '@ptx/printer';

export function parseInstruction(text: string): Instruction {
  return parseFragment(text)[0] as Instruction;
}

/** Returns `record` with each node printed as text, so that comparisons ignore spans. */
export function printFields(record: object | undefined) {
  const printEntry = ([key, value]: [string, unknown]) => [
    key,
    isNode(value) ? print(value).trim() : value,
  ];
  return record && Object.fromEntries(Object.entries(record).map(printEntry));
}
