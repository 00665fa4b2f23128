import type { DataValue, InlinedAt, Module } from '@ptx/ast';
import { evaluateInteger } from '@ptx/ast';

declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

interface Contents {
  readonly bytes: Uint8Array;
  readonly labels: ReadonlyMap<string, number>;
}

/** The strings of a module's `.debug_str`, which is decoded on first use. */
export class DebugStrings {
  private contents: Contents | undefined;
  private readonly decoded = new Map<number, string>();
  private readonly module: Module;

  constructor(module: Module) {
    this.module = module;
  }

  getString(address: InlinedAt['functionName']): string | null {
    const { bytes, labels } = (this.contents ??= readSection(this.module));
    const offset = evaluateOffset(address, labels);
    if (!(offset >= 0 && offset < bytes.length)) return null;
    let text = this.decoded.get(offset);
    if (text === undefined) {
      const end = bytes.indexOf(0, offset);
      text = new TextDecoder().decode(bytes.subarray(offset, end < 0 ? undefined : end));
      this.decoded.set(offset, text);
    }
    return text;
  }
}

/** `NaN` when the address is not in the section. */
function evaluateOffset(address: InlinedAt['functionName'], labels: Contents['labels']): number {
  if (address.type === 'Identifier') return labels.get(address.name) ?? NaN;
  if (address.type === 'SectionReference') return address.name === 'debug_str' ? 0 : NaN;
  if (address.base.type === 'GenericAddress') return NaN;
  return evaluateOffset(address.base, labels) + Number(evaluateInteger(address.offset));
}

function readSection(module: Module): Contents {
  const bytes: number[] = [];
  const labels = new Map<string, number>();
  for (const item of module.items) {
    if (item.type !== 'Section' || item.name !== 'debug_str') continue;
    for (const entry of item.entries) {
      if (entry.type === 'Label') labels.set(entry.id.name, bytes.length);
      if (entry.type !== 'SectionData') continue;
      const width = Math.min(8, Number(entry.dataType.slice(1)) / 8);
      for (const value of entry.values) appendBytes(bytes, value, width);
    }
  }
  return { bytes: Uint8Array.from(bytes), labels };
}

function appendBytes(bytes: number[], value: DataValue, width: number): void {
  if (typeof value === 'number' && width === 1) return void bytes.push(value);
  const number = evaluateDataValue(value);
  for (let byte = 0n; byte < width; byte++) bytes.push(Number((number >> (8n * byte)) & 0xffn));
}

function evaluateDataValue(value: DataValue): bigint {
  if (typeof value === 'number') return BigInt(value);
  const isConstant = value.type === 'IntegerLiteral' || value.type === 'UnaryExpression';
  return (isConstant && evaluateInteger(value)) || 0n;
}
