import type { Guard } from '@ptx/ast';
import type { InstructionFields } from './generated/fields.ts';

/** The name of an instruction in the table: `add`, `mad.cc`, `cp.async.bulk`. */
export type Mnemonic = keyof InstructionFields;

/** The decoded form of mnemonic `M`, with a field for each modifier and operand. */
export type Decoded<M extends Mnemonic> = {
  [K in M]: { readonly mnemonic: K; readonly guard: Guard | null } & InstructionFields[K];
}[M];

/** Any decoded instruction. A switch on `mnemonic` narrows the type. */
export type DecodedInstruction = Decoded<Mnemonic>;

/** The argument of `encode`: a decoded instruction whose `guard` is optional. */
export type EncodableInstruction = {
  [K in Mnemonic]: { readonly mnemonic: K; readonly guard?: Guard | null } & InstructionFields[K];
}[Mnemonic];
