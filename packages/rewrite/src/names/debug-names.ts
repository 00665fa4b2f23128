import { forEachUse } from '@ptx/analysis';
import { evaluateInteger, isValidName, type DataValue, type Module } from '@ptx/ast';

/** Returns the labels, variables and functions that debug sections reference. */
export function collectDebugSymbols(module: Module): Set<string> {
  const names = new Set<string>();
  for (const item of module.items) {
    if (item.type !== 'Section' && item.type !== 'DwarfData') continue;
    forEachUse(item, (use) => use.type === 'Identifier' && names.add(use.name));
  }
  return names;
}

const DW_OP_REGX = 0x90;
const DW_OP_BREGX = 0x92;

/**
 * Returns the registers named in DWARF location expressions. NVIDIA encodes the name as the bytes
 * of the register number, so renaming would change the entry's length and every later offset. The
 * bytes are scanned, not parsed as DWARF: a false positive only prevents one rename.
 */
export function collectDebugRegisters(module: Module): Set<string> {
  const names = new Set<string>();
  let registerNumber: bigint | undefined;
  let shift = 0n;
  const readByte = (value: DataValue): void => {
    const byte = toByte(value);
    if (registerNumber === undefined) {
      if (byte === DW_OP_REGX || byte === DW_OP_BREGX) [registerNumber, shift] = [0n, 0n];
      return;
    }
    registerNumber |= BigInt(byte & 0x7f) << shift;
    shift += 7n;
    if (byte >= 0x80 && shift < 512n) return;
    const name = decodeRegisterName(registerNumber);
    if (isValidName(name)) names.add(name);
    registerNumber = undefined;
  };
  for (const item of module.items) {
    if (item.type === 'DwarfData') item.values.forEach(readByte);
    if (item.type !== 'Section') continue;
    for (const entry of item.entries)
      if (entry.type === 'SectionData') entry.values.forEach(readByte);
  }
  return names;
}

function toByte(value: DataValue): number {
  if (typeof value === 'number') return value;
  return value.type === 'IntegerLiteral' ? Number(evaluateInteger(value)) : 0;
}

function decodeRegisterName(registerNumber: bigint): string {
  let text = '';
  for (let rest = registerNumber; rest > 0n; rest >>= 8n) {
    text = String.fromCharCode(Number(rest & 0xffn)) + text;
  }
  return text;
}

/** Returns the names that debug sections reference or declare. They must be unique in a module. */
export function collectDebugNames(module: Module): Set<string> {
  const names = collectDebugSymbols(module);
  for (const item of module.items) {
    if (item.type !== 'Section') continue;
    for (const entry of item.entries) if (entry.type === 'Label') names.add(entry.id.name);
  }
  return names;
}
