import type * as ast from '../nodes/index.ts';
import type { NameInput } from './inputs.ts';
import { toName } from './operands.ts';

/** `.file 1 "kernel.cu"`. */
export function fileDirective(
  index: number,
  path: string,
  { timestamp = null, size = null }: Partial<Pick<ast.FileDirective, 'timestamp' | 'size'>> = {},
): ast.FileDirective {
  return { type: 'FileDirective', start: -1, end: -1, index, path, timestamp, size };
}

/** `.loc 1 12 3`. */
export function locDirective(
  { file, line, column }: ast.FilePosition,
  inlinedAt: ast.InlinedAt | null = null,
): ast.LocDirective {
  return { type: 'LocDirective', start: -1, end: -1, file, line, column, inlinedAt };
}

/** `function_name $L__info_string0, inlined_at 1 20 5`. */
export function inlinedAt(
  functionName: ast.InlinedAt['functionName'] | string,
  { file, line, column }: ast.FilePosition,
): ast.InlinedAt {
  return {
    type: 'InlinedAt',
    start: -1,
    end: -1,
    functionName: toName(functionName),
    file,
    line,
    column,
  };
}

/** `.loc_intermediate 2 12 3`. */
export function intermediateLocDirective(position: ast.FilePosition): ast.IntermediateLocDirective {
  const { file, line, column } = position;
  return { type: 'IntermediateLocDirective', start: -1, end: -1, file, line, column };
}

/** `.section .debug_info { ... }`. */
export function section(name: string, entries: readonly ast.SectionEntry[]): ast.Section {
  return { type: 'Section', start: -1, end: -1, name, entries };
}

/** `.b8 1, 2, 3`. */
export function sectionData(dataType: string, values: readonly ast.DataValue[]): ast.SectionData {
  return { type: 'SectionData', start: -1, end: -1, dataType, values };
}

/** `.debug_str`, as an address. */
export function sectionReference(name: string): ast.SectionReference {
  return { type: 'SectionReference', start: -1, end: -1, name };
}

/** `end-begin`. */
export function labelDifference(left: NameInput, right: NameInput): ast.LabelDifference {
  return { type: 'LabelDifference', start: -1, end: -1, left: toName(left), right: toName(right) };
}

/** `@@DWARF .section .debug_info, "",@progbits`. */
export function dwarfSection(name: string, flags = ''): ast.DwarfSection {
  return { type: 'DwarfSection', start: -1, end: -1, name, flags };
}

/** `@@DWARF .byte 0x2b, 0x00`. */
export function dwarfData(
  width: ast.DwarfData['width'],
  values: readonly ast.DataValue[],
): ast.DwarfData {
  return { type: 'DwarfData', start: -1, end: -1, width, values };
}

/** `.nv_intermediate_source_section { ... }`. */
export function intermediateSource(blocks: readonly ast.CodeBlock[]): ast.IntermediateSource {
  return { type: 'IntermediateSource', start: -1, end: -1, blocks };
}

/** One `.code_block` of an `intermediateSource`. */
export function codeBlock(irName: string, file: number, text: string): ast.CodeBlock {
  return { type: 'CodeBlock', start: -1, end: -1, irName, file, text };
}
