import type { Instruction, Node } from '@ptx/ast';
import { throwInvalidValue, throwInvalidNode } from '../print-error.ts';
import type { CommonStatement } from '../body.ts';
import { LINE, SPACE, TIGHT } from '../gap.ts';
import type { Sink } from '../sink.ts';
import {
  emitCodeBlock,
  emitDwarfData,
  emitDwarfSection,
  emitFile,
  emitInlinedAt,
  emitPosition,
  emitSectionData,
} from './debug.ts';
import {
  emitFunctionHead,
  emitPart,
  emitParts,
  emitPrototype,
  emitVariable,
} from './declarations.ts';
import { emitMetadataSection } from './metadata.ts';
import { emitList, emitOperand, emitValues, requireNonEmpty } from './operands.ts';

/** Emits the tokens of `node` to `sink`. For a node with a body, it stops after the `{`. */
export function emit(sink: Sink, node: Node): void {
  switch (node.type) {
    case 'Instruction':
      return emitInstruction(sink, node);
    case 'LocDirective':
      sink.emitToken('.loc', TIGHT);
      emitPosition(sink, node);
      if (node.inlinedAt === null) return;
      sink.emitToken(',', TIGHT);
      return emitInlinedAt(sink, node.inlinedAt, SPACE);
    case 'Label':
    case 'BranchTargets':
    case 'CallTargets':
    case 'CallPrototype':
      sink.emitName(node.id, TIGHT);
      sink.emitToken(':', TIGHT);
      if (node.type === 'Label') return;
      if (node.type === 'CallPrototype') return emitPrototype(sink, node);
      sink.emitToken(node.type === 'CallTargets' ? '.calltargets' : '.branchtargets', SPACE);
      emitParts(sink, requireNonEmpty(node.targets, 'A table of targets'), SPACE);
      return sink.emitToken(';', TIGHT);
    case 'SectionData':
      return emitSectionData(sink, node);
    case 'VariableDeclaration':
      return emitVariable(sink, node);
    case 'Block':
      return sink.emitToken('{', TIGHT);
    case 'FunctionDeclaration':
      return emitFunctionHead(sink, node);
    case 'VersionDirective':
      sink.emitToken('.version', TIGHT);
      return sink.emitVersion(node);
    case 'TargetDirective':
      sink.emitToken('.target', TIGHT);
      return emitValues(sink, requireNonEmpty(node.names, '`.target`'), (name) =>
        sink.emitWord(name, SPACE),
      );
    case 'AddressSizeDirective':
      sink.emitToken('.address_size', TIGHT);
      return sink.emitNumber(node.size, SPACE);
    case 'AliasDirective':
      sink.emitToken('.alias', TIGHT);
      emitList(sink, [node.alias, node.aliasee], SPACE);
      return sink.emitToken(';', TIGHT);
    case 'FileDirective':
      return emitFile(sink, node);
    case 'Section':
      sink.emitToken('.section', TIGHT);
      sink.emitDirective(node.name, SPACE);
      return sink.emitToken('{', LINE);
    case 'DwarfSection':
      return emitDwarfSection(sink, node);
    case 'DwarfData':
      return emitDwarfData(sink, node);
    case 'IntermediateLocDirective':
      sink.emitToken('.loc_intermediate', TIGHT);
      return emitPosition(sink, node);
    case 'IntermediateSource':
      sink.emitToken('.nv_intermediate_source_section', TIGHT);
      sink.emitToken('{', LINE);
      for (const block of node.blocks) emitCodeBlock(sink, block, LINE + 1);
      return sink.emitToken('}', LINE);
    case 'MetadataSection':
      return emitMetadataSection(sink, node);
    case 'LineMarker':
      return sink.emitLineMarker(node, TIGHT);
    case 'Invalid':
      return sink.emitVerbatim(node.text, TIGHT);
    default:
      return emitPart(sink, node, TIGHT);
  }
}

/** The fast path of `emit`, for statements that satisfy `isCommonWithoutComments`. */
export function emitCommon(sink: Sink, node: CommonStatement): void {
  if (node.type === 'Instruction') emitInstruction(sink, node);
  else emit(sink, node);
}

function emitInstruction(sink: Sink, { guard, opcode, modifiers, operands }: Instruction): void {
  if (guard)
    emitOperand(sink, guard.type === 'Guard' ? guard : throwInvalidNode('a guard', guard), TIGHT);
  if (typeof modifiers !== 'object') throwInvalidValue('a list of modifiers', modifiers);
  sink.emitWord(opcode, guard ? SPACE : TIGHT);
  for (let index = 0; index < modifiers.length; index++)
    sink.emitDirective(modifiers[index]!, TIGHT);
  emitList(sink, operands, SPACE);
  sink.emitToken(';', TIGHT);
}
