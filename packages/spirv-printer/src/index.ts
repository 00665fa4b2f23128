/**
 * SPIR-V binaries as instruction records and as assembly text.
 *
 * @packageDocumentation
 */
export { decodeModule } from './decode.ts';
export { friendlyNames, type IdNamer } from './names.ts';
export { disassemble, printInstruction, printModule } from './print.ts';
export type { InstructionOptions, ModuleOptions } from './print.ts';
export * from './records.ts';
