// Semantics that old versions and targets implied, and that newer ones require to be explicit.

import { build, type Instruction } from '@ptx/ast';
import { lookupType } from './facts/data-types.ts';
import { lookupTarget } from './facts/targets.ts';
import { isVersionBefore } from './facts/versions.ts';
import { matchInstruction } from './match/match.ts';
import type { Platform } from './types.ts';

/** What a version and target imply. An unspecified version or target counts as a current one. */
export interface LegacyTraits {
  /** Before sm_13: no double precision, so `map_f64_to_f32` applies. */
  readonly isMissingDoublePrecision: boolean;
  /** Before sm_20: single precision flushes subnormal numbers without `.ftz`. */
  readonly flushesSubnormals: boolean;
  /** Before sm_70: the threads of a warp execute in lockstep. */
  readonly executesInLockstep: boolean;
  /** Before PTX 1.2: the operands of `tex` have no brackets. */
  readonly omitsTextureBrackets: boolean;
  /** Before PTX 1.4: `div`, `sin` and similar instructions imply `.approx.ftz` or `.rn`. */
  readonly impliesPrecision: boolean;
  /** Before PTX 1.4: a kernel declares its parameters in its body. */
  readonly declaresParametersInBody: boolean;
  /** Before PTX 1.5: textures are `.tex` variables instead of `.global .texref`. */
  readonly usesTexStateSpace: boolean;
  /** Before PTX 1.5: a `cvt` with a 64-bit source or destination never flushes. */
  readonly preservesWideConversions: boolean;
  /** Before PTX 2.0 or sm_20: the parameters of a `.func` must be in the `.reg` state space. */
  readonly passesArgumentsInRegisters: boolean;
  /** Before PTX 3.2 or sm_20: `mad.f32` is accepted without a rounding modifier. */
  readonly impliesMadRounding: boolean;
}

/** Returns the legacy semantics and syntax that apply on `platform`. */
export function getLegacyTraits({ version, target }: Platform): LegacyTraits {
  const architecture = lookupTarget(target ?? '')?.number ?? Infinity;
  return {
    isMissingDoublePrecision: architecture < 13,
    flushesSubnormals: architecture < 20,
    executesInLockstep: architecture < 70,
    omitsTextureBrackets: isVersionBefore(version, '1.2'),
    impliesPrecision: isVersionBefore(version, '1.4'),
    declaresParametersInBody: isVersionBefore(version, '1.4'),
    usesTexStateSpace: isVersionBefore(version, '1.5'),
    preservesWideConversions: isVersionBefore(version, '1.5'),
    passesArgumentsInRegisters: isVersionBefore(version, '2.0') || architecture < 20,
    impliesMadRounding: isVersionBefore(version, '3.2') || architecture < 20,
  };
}

/**
 * Creates a function that rewrites an instruction written for `from` so that it has the same
 * semantics on `to`, by adding the modifiers and brackets that `from` implied. The function returns
 * its argument if nothing changes.
 *
 * @returns `undefined` if no instruction needs rewriting between the two platforms.
 */
export function createInstructionUpgrader(
  from: Platform,
  to: Platform,
): ((node: Instruction) => Instruction) | undefined {
  const oldTraits = getLegacyTraits(from);
  const newTraits = getLegacyTraits(to);
  const isDropped = (trait: keyof LegacyTraits): boolean => oldTraits[trait] && !newTraits[trait];
  const addImpliedFlush = (node: Instruction): Instruction =>
    oldTraits.preservesWideConversions && isWideConversion(node) ? node : addFlushModifier(node);
  const steps = [
    isDropped('omitsTextureBrackets') && addTextureBrackets,
    isDropped('impliesPrecision') && addImpliedPrecision,
    isDropped('impliesMadRounding') && addMadRounding,
    isDropped('flushesSubnormals') && addImpliedFlush,
    isDropped('preservesWideConversions') && removeIgnoredFlush,
  ].filter((step) => step !== false);
  if (steps.length === 0) return undefined;
  return (node) => steps.reduce((instruction, applyStep) => applyStep(instruction), node);
}

/** Adds `.ftz` to a single-precision instruction that accepts it; otherwise returns `node`. */
export function addFlushModifier(node: Instruction): Instruction {
  const { modifiers } = node;
  if (!modifiers.includes('f32') || modifiers.includes('ftz')) return node;
  const typeIndex = modifiers.findIndex((modifier) => lookupType(modifier));
  const flushing = { ...node, modifiers: modifiers.toSpliced(typeIndex, 0, 'ftz') };
  return 'code' in matchInstruction(flushing) ? node : flushing;
}

function isWideConversion({ opcode, modifiers }: Instruction): boolean {
  return opcode === 'cvt' && modifiers.some((modifier) => lookupType(modifier)?.bits === 64);
}

function removeIgnoredFlush(node: Instruction): Instruction {
  if (!isWideConversion(node) || !node.modifiers.includes('ftz')) return node;
  return { ...node, modifiers: node.modifiers.filter((modifier) => modifier !== 'ftz') };
}

function hasPrecisionModifier({ modifiers }: Instruction): boolean {
  return modifiers.some((modifier) => /^(?:approx|full|r[nzmp])$/.test(modifier));
}

function prependModifier(node: Instruction, modifier: string): Instruction {
  return { ...node, modifiers: [modifier, ...node.modifiers] };
}

function addMadRounding(node: Instruction): Instruction {
  const isFloat = node.modifiers.includes('f32') || node.modifiers.includes('f64');
  if (node.opcode !== 'mad' || !isFloat || hasPrecisionModifier(node)) return node;
  return prependModifier(node, 'rn');
}

const APPROXIMATE_OPCODES = /^(?:div|rcp|sqrt|rsqrt|sin|cos|lg2|ex2)$/;

function addImpliedPrecision(node: Instruction): Instruction {
  const { opcode, modifiers } = node;
  const isDouble = modifiers.includes('f64');
  if (opcode === 'mad' && isDouble) return addMadRounding(node);
  if (!APPROXIMATE_OPCODES.test(opcode) || hasPrecisionModifier(node)) return node;
  if (isDouble) return prependModifier(node, opcode === 'rsqrt' ? 'approx' : 'rn');
  return modifiers.includes('f32') ? addFlushModifier(prependModifier(node, 'approx')) : node;
}

function addTextureBrackets(node: Instruction): Instruction {
  const [result, ...addressParts] = node.operands;
  if (node.opcode !== 'tex' || !result || addressParts[0]?.type !== 'Identifier') return node;
  return { ...node, operands: [result, build.compoundAddress(addressParts)] };
}
