import { build } from '@ptx/ast';
import { describe, listOpcodes, lookupStateSpace, lookupType } from '@ptx/isa-table';
import type { HostFunction, ScannedVariant } from './hosts/host.ts';

type Evidence = 'ptx' | 'other' | 'none';

/** The first word of each statement, with its modifiers. */
const STATEMENT_START =
  /(?:^|[;{}\n]|[\w=}]:(?!:))[ \t]*(?:@!?\S+\s+)?(\.?[a-z]\w*(?:[ \t]*\.[\w:]+)*)/gi;
const DECLARATION =
  /\.(?:reg|shared|local|param|global|const)\s*\.[a-z]|\.pragma\s*\\?"|\.(?:func|entry)\s/;
/** ARM NEON and AMD GCN have mnemonics that resemble PTX. */
const OTHER_SYNTAX =
  /^[ \t]*(?:[sv]|ds|buffer|global|flat)_[a-z]\w+(?:\s|;|$)|^[ \t]*v\w+\.\w+\s+[dqs]\d+,|, #\d/m;

/** The opcodes that are complete without a modifier, in PTX and in x86 assembly. */
const SHARED_OPCODES = new Set(['call', 'ret']);

let opcodes: ReadonlySet<string> | undefined;

/** Removes PTX comments, keeping the offsets of the other text. */
export function blankComments(text: string): string {
  return text.replace(/\/\/.*|\/\*[^]*?(?:\*\/|$)/g, (comment) => ' '.repeat(comment.length));
}

/** Returns the variants that are PTX, without assembly for other processors and empty templates. */
export function selectPtxVariants(variants: readonly ScannedVariant[]): ScannedVariant[] {
  const evidence = variants.map(findEvidence);
  const ptxFunctions = new Set<HostFunction | null>();
  for (const [index, { context }] of variants.entries())
    if (evidence[index] === 'ptx') ptxFunctions.add(context.function);
  const isOtherFile = evidence.includes('other') && ptxFunctions.size === 0;
  return variants.filter(({ context, template, uncheckedReason }, index) => {
    if (evidence[index] !== 'none') return evidence[index] === 'ptx';
    if (uncheckedReason === 'unresolved-template') return !isOtherFile;
    const code = blankComments(template.text).trim();
    if (code === '') return false;
    if (/^[{}\s]+$/.test(code)) return !isOtherFile;
    return (
      context.function &&
      (context.function.isDeviceOnly || (ptxFunctions.has(context.function) && /[;:]/.test(code)))
    );
  });
}

/** Also returns the variants whose template can be the start of PTX that is being typed. */
export function selectEditableVariants(variants: readonly ScannedVariant[]): ScannedVariant[] {
  const ptxVariants = new Set(selectPtxVariants(variants));
  return variants.filter((variant) => {
    const { context, operands, processor, template } = variant;
    const isGpuCode = ptxVariants.size > 0 || context.function?.isDeviceOnly;
    const isOther =
      processor === 'other' ||
      operands.some(({ kind }) => kind === 'unknown') ||
      OTHER_SYNTAX.test(template.text);
    return ptxVariants.has(variant) || (isGpuCode && !isOther);
  });
}

function findEvidence({
  template,
  operands,
  processor,
  uncheckedReason,
}: ScannedVariant): Evidence {
  if (processor === 'ptx') return processor;
  const code = blankComments(template.text);
  if (OTHER_SYNTAX.test(code) && !DECLARATION.test(code)) return 'other';
  const hasOtherHost = processor === 'other' || operands.some(({ kind }) => kind === 'unknown');
  opcodes ??= new Set(listOpcodes());
  let resemblesPtx = false;
  for (const match of code.matchAll(STATEMENT_START)) {
    const word = match[1]!.replace(/\s/g, '');
    const [opcode = '', ...modifiers] = word.split('.');
    const isOpcode = opcodes.has(opcode);
    const hasPtxModifier = modifiers.some((name) => lookupType(name) ?? lookupStateSpace(name));
    if (isOpcode && hasPtxModifier) return 'ptx';
    if (isOpcode && modifiers.length > 0 && isInstruction(word)) return 'ptx';
    if (modifiers.length > 0 && opcode !== '')
      resemblesPtx ||= (hasPtxModifier || isOpcode) && code.includes(';');
    else if (isOpcode && !SHARED_OPCODES.has(opcode))
      resemblesPtx ||= code.includes(';') && isInstruction(opcode);
  }
  if (DECLARATION.test(code) || /\bcall\s+(?:\(|\w+\s*,\s*\()/.test(code)) return 'ptx';
  if (hasOtherHost) return 'other';
  const hasPtxConstraint = operands.some(({ constraint }) => /^[=+&]*[hlf]$/.test(constraint.text));
  if (resemblesPtx || (hasPtxConstraint && uncheckedReason)) return 'ptx';
  // Without a semicolon, only a label, a brace or a lone opcode can be an attempt at PTX.
  const word = /^\s*([a-z_][\w.]*)(?![\w.]*(?:%=)?:)/i.exec(code)?.[1];
  const isOther =
    word !== undefined &&
    !code.includes(';') &&
    !uncheckedReason &&
    !opcodes.has(word.split('.')[0]!);
  return isOther ? 'other' : 'none';
}

function isInstruction(qualifiedOpcode: string): boolean {
  const [opcode = '', ...modifiers] = qualifiedOpcode.split('.');
  return describe({ ...build.instruction(opcode), modifiers }) !== undefined;
}
