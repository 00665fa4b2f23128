import type { Instruction } from '@ptx/ast';
import type { RuleContext, RuleReport, RuleVisitor } from '../rule.ts';
import { findHazards } from './executor.ts';
import type { Site } from './path-state.ts';
import type { Hazard } from './trace.ts';

/**
 * Creates a visitor that reports each instruction with a hazard once.
 *
 * @param describeHazard - Returns `undefined` for the hazards of other rules.
 */
export function visitHazards(
  context: RuleContext,
  describeHazard: (hazard: Hazard) => Pick<RuleReport, 'messageId' | 'data'> | undefined,
): RuleVisitor {
  const reportedNodes = new Set<Instruction>();
  return {
    analyzeFunction(fn) {
      for (const hazard of fn.getCached(findHazards)) {
        const { site, operation } = hazard;
        const details = describeHazard(hazard);
        if (!details || reportedNodes.has(site.node)) continue;
        reportedNodes.add(site.node);
        const related = listCalls(site, 'Called from here');
        if (operation && operation.site !== site) {
          const message = operation.group.endsWith('proxy') ? 'The store' : 'The pending operation';
          related.unshift(
            { node: operation.site.node, message },
            ...listCalls(operation.site, `${message} is in this call`).slice(-1),
          );
        }
        context.report({ ...details, node: site.node, related });
      }
    },
  };
}

function listCalls({ caller }: Site, message: string): { node: Instruction; message: string }[] {
  return caller ? [{ node: caller.node, message }, ...listCalls(caller, message)] : [];
}
