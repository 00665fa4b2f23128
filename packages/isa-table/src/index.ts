export { decodeAddressOperation, getTransferredData } from './address-operation.ts';
export type { AddressOperation, TransferredData } from './address-operation.ts';
export {
  getIntegerSemantics,
  type IntegerSemantics,
  decodeIntegerOperation,
} from './integer-operation.ts';
export type { IntegerOperation, IntegerOperator } from './integer-operation.ts';
export { expandAvailability, formatAvailability, mergeAvailabilities } from './availability.ts';
export { decodeCall, isCallInstruction } from './call.ts';
export type { CallOperands } from './call.ts';
export { formsFor, isOpcodeAvailable, nextModifiers } from './completion.ts';
export { decode, getCanonicalModifiers } from './decode.ts';
export { describe, requirementsOf, retirementsOf } from './describe.ts';
export * from './directives/index.ts';
export { encode } from './encode.ts';
export { hasMatchingForm, type FormFilter } from './form-search.ts';
export { listTypes, lookupType } from './facts/data-types.ts';
export { listSpecialRegisters, lookupSpecialRegister } from './facts/special-registers.ts';
export { listStateSpaces, lookupStateSpace } from './facts/state-spaces.ts';
export {
  formatTargets,
  isArchitectureName,
  isDeprecationInEffect,
  isFutureTarget,
  isAvailable,
  listTargetOptions,
  listTargets,
  lookupTarget,
  targetSatisfies,
} from './facts/targets.ts';
export {
  compareVersions,
  getLaterVersion,
  isFutureVersion,
  isSupportedVersion,
  isVersionBefore,
  latestVersion,
  listVersions,
  lookupVersion,
} from './facts/versions.ts';
export type { InstructionFields } from './generated/fields.ts';
export { readHeader } from './header.ts';
export type { ModuleHeader } from './header.ts';
export { addFlushModifier, createInstructionUpgrader, getLegacyTraits } from './legacy.ts';
export type { LegacyTraits } from './legacy.ts';
export { formOf, listInstructions, lookupInstruction } from './lookup.ts';
export { matchInstruction, signaturesOf } from './match/match.ts';
export * from './limits/index.ts';
export { getOperandAt } from './match/operand-spec.ts';
export { formatOperandSpec } from './match/format-operand.ts';
export { memoryAccesses } from './memory-accesses.ts';
export { getAddressTakenOperand, getControlFlowKind, getParameterAccess } from './opcode-traits.ts';
export type { ControlFlowKind, ParameterAccess } from './opcode-traits.ts';
export { forEachName, namedOperands, readsAndWrites } from './operands.ts';
export type { NameCallback, ReadsAndWrites } from './operands.ts';
export * from './roles.ts';
export {
  getBroadcastSelectors,
  getInFlightOperands,
  getMemberMask,
  getPendingGroupLimit,
} from './synchronization.ts';
export { listMnemonics, listOpcodes } from './table.ts';
export type * from './types.ts';
export type * from './decoded-instruction.ts';
