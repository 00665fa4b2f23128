import type { FunctionDeclaration, Module, StateSpace } from '@ptx/ast';
import { assertModule, isOperand } from '@ptx/ast';
import { lookupStateSpace, memoryAccesses } from '@ptx/isa-table';
import { describeArgument } from '../describe-argument.ts';
import { summarizeHeader, type Header } from '../layout/header.ts';
import { computeFunctionLayout } from '../layout/parameters.ts';
import {
  ESCAPES,
  IS_POINTER,
  IS_READ,
  IS_WRITTEN,
  type BaseUse,
  type FunctionEffects,
} from './effects.ts';
import { isPointerAccess } from './function-pointers.ts';
import { ModulePointers } from './module-pointers.ts';
import type {
  PointerAccess,
  PointerOrigin,
  PointerParameter,
  Pointers,
  Provenance,
} from './types.ts';
import type { PointerValue, Term } from './values.ts';

/**
 * Traces addresses back to kernel parameters and variables, through `cvta`, arithmetic, stack slots
 * and calls. A function is analyzed when it, or a function that depends on it, is first queried.
 *
 * @throws `TypeError` if `module` is not a `Module`.
 *
 * @example
 * ```ts
 * import { analyzePointers, selectFunctions } from '@ptx/analysis';
 * import { parse } from '@ptx/parser';
 *
 * const module = parse(`.version 8.0
 * .target sm_80
 * .address_size 64
 * .entry clear(.param .u64 output) {
 *   .reg .b64 p;
 *   ld.param.u64 p, [output];
 *   st.u32 [p], 0;
 * }`);
 * const [kernel] = selectFunctions(module);
 * for (const { parameter, isWritten } of analyzePointers(module).getPointerParameters(kernel!))
 *   console.log(parameter.id.name, isWritten);
 * ```
 * ```text
 * output true
 * ```
 */
export function analyzePointers(module: Module): Pointers {
  assertModule(module);
  const analysis = new ModulePointers(module);
  const header = summarizeHeader(module.items);
  return {
    getProvenance(fn, instruction, operand) {
      const { solver, tables } = analysis.getFunction(fn);
      if (!isOperand(operand))
        throw new TypeError(`operand must be an Operand, received ${describeArgument(operand)}`);
      const value = solver.solveOperand(tables.instructionIndex.getIndex(instruction), operand);
      return describeProvenance(analysis.resolveArguments(value), undefined);
    },
    getAccesses(fn) {
      const { solver, tables } = analysis.getFunction(fn);
      const accesses: PointerAccess[] = [];
      tables.graph.instructions.forEach((instruction, index) => {
        for (const access of memoryAccesses(instruction).filter(isPointerAccess)) {
          const value = analysis.resolveArguments(solver.solveSource(index, access.address));
          accesses.push({
            instruction,
            index,
            access,
            provenance: describeProvenance(value, access.space),
          });
        }
      });
      return accesses;
    },
    getPointerParameters: (fn) => listPointerParameters(analysis.getEffects(fn), fn, header),
  };
}

function describeProvenance(
  { terms, hasUnknown }: PointerValue,
  accessSpace: string | undefined,
): Provenance {
  const origins = terms.map((term) => describeOrigin(term, accessSpace));
  const isComplete = !hasUnknown && terms.length > 0;
  const getCommonValue = <T>(values: readonly T[]): T | null =>
    isComplete && values.every((value) => value === values[0]) ? values[0]! : null;
  return {
    origins,
    isComplete,
    space:
      getCommonValue(origins.map(({ space }) => space)) ??
      (isComplete ? null : toStateSpace(accessSpace)),
    isGeneric: getCommonValue(terms.map(isGenericAddress)),
  };
}

function describeOrigin(
  { base, offset, addressSpace }: Term,
  accessSpace: string | undefined,
): PointerOrigin {
  const { root, head } = base;
  const isIndirect = base !== head;
  const isParameter = head.depth === 1;
  const knownSpace = isIndirect ? null : isParameter ? getDeclaredSpace({ base }) : root.space;
  const isKernelArgument = isParameter && !isIndirect && !base.isArgumentRelative;
  return {
    kind: isParameter ? 'parameter' : root.kind === 'result' ? 'result' : 'variable',
    name: root.name,
    function: root.function,
    declaration: root.declaration,
    fieldOffset: head.fieldOffset,
    isIndirect,
    space:
      knownSpace ??
      toStateSpace(addressSpace) ??
      toStateSpace(accessSpace) ??
      (isKernelArgument ? 'global' : null),
    offset,
  };
}

/** Returns the state space in the `.ptr` attribute of the parameter whose value is `base`. */
function getDeclaredSpace({ base: { root, depth } }: Pick<Term, 'base'>): StateSpace | null {
  const isParameter = depth === 1 && root.declaration?.type === 'Parameter';
  return isParameter ? toStateSpace(root.declaration.pointer?.space) : null;
}

function isGenericAddress(term: Term): boolean | null {
  const { base, addressSpace } = term;
  if (addressSpace !== undefined) return addressSpace === null ? null : addressSpace === 'generic';
  if (getDeclaredSpace(term) !== null) return false;
  return base.depth === 1 && base === base.head && !base.isArgumentRelative ? true : null;
}

function toStateSpace(space: string | null | undefined): StateSpace | null {
  const name = space?.split('::')[0];
  return name !== undefined && lookupStateSpace(name) ? (name as StateSpace) : null;
}

function listPointerParameters(
  { uses, hasUnknownAccess }: FunctionEffects,
  fn: FunctionDeclaration,
  header: Header,
): PointerParameter[] {
  const byName = new Map<string, Map<number | null, BaseUse>>();
  const escapedNames = new Set<string>();
  for (const [base, { flags, dataTypes }] of uses) {
    if (base.depth === 0 && flags & ESCAPES) escapedNames.add(base.root.name);
    if (base.depth !== 1) continue;
    const fields = byName.getOrInsertComputed(base.root.name, () => new Map());
    const previous = fields.get(base.fieldOffset);
    // A narrow field that is only ever added to something else is an index.
    if (base.isNarrow && !(flags & IS_POINTER)) continue;
    fields.set(base.fieldOffset, {
      flags: flags | (previous?.flags ?? 0),
      dataTypes: dataTypes.union(previous?.dataTypes ?? new Set<string>()),
    });
  }
  return computeFunctionLayout(header, fn).parameters.flatMap(({ parameter, name }, index) => {
    const fields = byName.get(name) ?? new Map<number | null, BaseUse>();
    if (parameter.pointer)
      fields.getOrInsert(0, { flags: 0, dataTypes: new Set() }).flags |= IS_POINTER;
    return [...fields]
      .filter(([, { flags }]) => flags & (IS_POINTER | IS_READ | IS_WRITTEN))
      .sort(([a], [b]) => (a ?? -1) - (b ?? -1))
      .map(([fieldOffset, { flags, dataTypes }]) => ({
        parameter,
        index,
        fieldOffset,
        isRead: (flags & IS_READ) !== 0,
        isWritten: (flags & IS_WRITTEN) !== 0,
        isComplete: !(flags & ESCAPES) && !hasUnknownAccess && !escapedNames.has(name),
        dataTypes: [...dataTypes],
      }));
  });
}
