import type { Instruction, Span } from '@ptx/ast';
import type { FunctionAnalyses, ModuleAnalyses } from '../analyses.ts';
import { createCallTreeTest, getCallee } from '../call-facts.ts';
import type { AccessShape } from '../instruction-facts.ts';
import type { RuleContext, RuleReport, RuleVisitor } from '../rule.ts';
import { getBlockShape } from './block-shape.ts';
import { Invocation } from './invocation.ts';
import type { Value } from './value.ts';

/** The callees of a kernel are evaluated up to this many instructions, or its share of the module. */
const MIN_CALLEE_BUDGET = 2000;
const MIN_FUNCTION_BUDGET = 100;

/** A memory access with an explicit address. */
export interface AddressedAccess {
  readonly index: number;
  readonly node: Instruction;
  readonly shape: AccessShape;
  readonly address: Value;
  readonly size: number | null;
}

export type Report = (report: RuleReport) => void;

export const hasConvergentInstruction = createCallTreeTest(
  ({ description }) => description?.isConvergent === true,
);

/**
 * Creates a visitor that calls `check` for each function with unknown arguments, and again for each
 * chain of calls from a kernel that supplies known ones. `report` reports each node once.
 */
export function visitInvocations(
  context: RuleContext,
  check: (invocation: Invocation, report: Report) => void,
): RuleVisitor {
  const reportedNodes = new Set<Span>();
  return {
    analyzeFunction(fn) {
      for (const invocation of fn.getCached(listInvocations)) {
        check(invocation, (report) => {
          if (reportedNodes.has(report.node)) return;
          reportedNodes.add(report.node);
          const related = [...(report.related ?? [])];
          for (let { caller } = invocation; caller; { caller } = caller.invocation) {
            related.push({ node: caller.call.instruction, message: 'Called from here' });
          }
          context.report({ ...report, related });
        });
      }
    },
  };
}

/** Call it through `Invocation.getCached`. */
export function collectAccesses(invocation: Invocation): AddressedAccess[] {
  const accesses: AddressedAccess[] = [];
  const { facts, instructions } = invocation;
  for (let index = 0; index < facts.length; index++) {
    const shapes = facts[index]!.accesses;
    if (shapes.length === 0) continue;
    const node = instructions[index]!;
    for (const shape of shapes) {
      const operand = node.operands[shape.position];
      if (operand?.type !== 'Address' && operand?.type !== 'ArrayElement') continue;
      if (shape.space === 'tmem' || (shape.space === 'param' && invocation.caller)) continue;
      const address = invocation.readAddress(index, operand, shape.space);
      accesses.push({ index, node, shape, address, size: invocation.readAccessSize(index, shape) });
    }
  }
  return accesses;
}

/** Returns the invocation of a kernel, or that of a function with unknown arguments. */
export function getRootInvocation(fn: FunctionAnalyses): Invocation {
  return fn.getCached(createRootInvocation);
}

function createRootInvocation(fn: FunctionAnalyses): Invocation {
  const remainingInstructions =
    fn.node.kind === 'entry' ? fn.parent.getCached(computeKernelBudget) : MIN_FUNCTION_BUDGET;
  return new Invocation(fn, getBlockShape(fn.node), { remainingInstructions, depth: 0 });
}

function listInvocations(fn: FunctionAnalyses): Invocation[] {
  const isKernel = fn.node.kind === 'entry';
  const invocations = [getRootInvocation(fn)];
  for (const invocation of invocations) {
    for (const call of invocation.fn.calls) {
      const callee = getCallee(invocation.fn, call);
      if (!callee) continue;
      const addsInformation =
        (isKernel && hasConvergentInstruction(callee)) ||
        call.arguments.some((argument) => isInformative(invocation.readArgument(call, argument)));
      const calleeInvocation = addsInformation && invocation.getCalleeInvocation(call);
      if (calleeInvocation) invocations.push(calleeInvocation);
    }
  }
  return invocations;
}

/** Debug builds pass stack addresses to most calls, which alone do not justify another evaluation. */
function isInformative({ base, lanes, offset, pointer }: Value): boolean {
  if (pointer?.space === 'local' && pointer.isGeneric) return false;
  return pointer !== null || base === null || lanes !== null || offset !== 0;
}

function computeKernelBudget({ functions }: ModuleAnalyses): number {
  let [kernelCount, instructionCount] = [0, 0];
  for (const { node, graph } of functions.values()) {
    if (node.kind === 'entry') kernelCount++;
    else instructionCount += graph.instructions.length;
  }
  return Math.max(MIN_CALLEE_BUDGET, instructionCount / kernelCount);
}
