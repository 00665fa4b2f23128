import type { FileDirective, FilePosition, LocDirective } from '@ptx/ast';
import { featureRequirements, lookupDirective } from '@ptx/isa-table';
import { checkUint32, evaluateConstant } from '../../constants.ts';
import { defineRule } from '../../rule.ts';
import { findWordSpan } from '../../spans.ts';
import { createRelatedSpan } from '../../message-format.ts';

/** Checks that `.file` indices are unique, and that each `.loc` refers to one. */
export const fileRule = defineRule({
  codes: ['duplicate-file', 'undeclared-file'],
  create(context) {
    const declared = new Map<number, FileDirective>();
    /** The first `.loc` for each index; compilers write `.file` after the code. */
    const used = new Map<number, LocDirective>();
    let lastFile = -1;

    const getMaxComponent = ({ file, line, column }: FilePosition): number =>
      Math.max(file, line, column);

    return {
      FileDirective(node) {
        const { index, timestamp, size } = node;
        checkUint32(context, node, index);
        if (timestamp) context.checkRequirement(timestamp, featureRequirements.fileTimestamp);
        for (const value of [timestamp, size]) if (value) evaluateConstant(context, value);
        const first = declared.get(index);
        if (!first) return void declared.set(index, node);
        const related = [createRelatedSpan(first, `File ${index} is declared here`)];
        context.reportError('duplicate-file', node, `File ${index} is already declared`, {
          related,
        });
      },
      LocDirective(node) {
        checkUint32(context, node, getMaxComponent(node));
        if (node.file !== lastFile && !used.has(node.file)) used.set(node.file, node);
        lastFile = node.file;
      },
      IntermediateLocDirective: (node) =>
        void context.checkRequirement(node, lookupDirective('loc_intermediate')),
      IntermediateSource: (node) =>
        void context.checkRequirement(node, lookupDirective('nv_intermediate_source_section')),
      MetadataSection: (node) =>
        void context.checkRequirement(
          findWordSpan(context.module, node, '.metadata_section'),
          lookupDirective('metadata_section'),
        ),
      exitModule() {
        for (const [index, node] of used) {
          if (declared.has(index) || context.unparsedRegions.containsWord('file')) continue;
          const message = `No \`.file\` declares file ${index}, so its lines are lost to a debugger`;
          context.reportWarning('undeclared-file', node, message);
        }
      },
    };
  },
});
