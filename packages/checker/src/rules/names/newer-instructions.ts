import { forEachUse, parseRangeMember } from '@ptx/analysis';
import type { Identifier } from '@ptx/ast';
import { listOpcodes } from '@ptx/isa-table';
import { defineRule } from '../../rule.ts';

/** Checks the names in instructions if the module is too new for the instruction rule. */
export const futureInstructionNameRule = defineRule({
  codes: [],
  runsOnNewerVersions: true,
  create(context) {
    if (!context.header.isNewer) return {};
    const opcodes = new Set(listOpcodes());

    function checkName(id: Identifier): void {
      if (context.names.lookup(id.name)) return;
      const prefix = parseRangeMember(id.name)?.prefix;
      const isPastRange = prefix !== undefined && context.names.lookup(`${prefix}0`) !== undefined;
      // Any other name with a `%` may be a special register, old or new.
      if (isPastRange || !id.name.startsWith('%')) context.reportUndeclared(id);
    }

    return {
      Instruction(node) {
        context.symbols.enter(node, context.names);
        if (!opcodes.has(node.opcode)) return;
        forEachUse(node, (use) => use.type === 'Identifier' && checkName(use));
      },
    };
  },
});
