import { selectFunctions } from '@ptx/analysis';
import { build, is, spelling, type Module } from '@ptx/ast';
import { describe, memoryAccesses } from '@ptx/isa-table';
import { dropUnused, extractKernel, normalize, ptx, rename } from '@ptx/rewrite';
import { eliminateDeadCode, getModuleSymbols, inlineCalls, linkModules } from '@ptx/rewrite';
import { retarget, rewrite, stripDebug, type FunctionEditor } from '@ptx/rewrite';
import { countBlocks } from '../../examples/count-blocks.ts';
import { fastMath } from '../../examples/fast-math.ts';
import fuseMultiplyAdd from '../../examples/fuse-multiply-add.ts';
import remapBlocks from '../../examples/remap-blocks.ts';
import sandbox from '../../examples/sandbox.ts';
import { traceMemory } from '../../examples/trace-memory.ts';

/** A transform, with arguments that suit any module. */
export interface Pass {
  readonly name: string;
  /** Returns the results for one module. */
  run(module: Module): Module[];
  readonly preservesMachineCode?: boolean;
  /** True if it may throw `RewriteError` for a valid module. */
  readonly mayReject?: boolean;
  /** The parameter that it appends to each kernel. */
  readonly addedParameter?: 'seed' | 'regions';
  /** The suffix that it appends to the name of each kernel. */
  readonly kernelSuffix?: string;
  /** The relative error that it may introduce in floating-point results. */
  readonly tolerance?: number;
}

/** The argument that a `seed` parameter must receive. The code traps for any other value. */
export const SEED = 7;

export function getKernelNames(module: Module): string[] {
  return selectFunctions(module).flatMap(({ kind, id }) => (kind === 'entry' ? id.name : []));
}

const createFunctionPass = (edit: (fn: FunctionEditor) => void) => (module: Module) => [
  rewrite(module, ({ functions }) => functions.forEach(edit)),
];

function instrumentEntryAndExits(fn: FunctionEditor): void {
  const value = fn.addRegister('u32');
  if (fn.declaration.kind === 'entry') {
    const seed = fn.addParameter('seed', { dataType: 'u32' });
    fn.insertAtEntry(ptx`ld.param.u32 ${value}, [${seed}];`);
  } else {
    fn.insertAtEntry(ptx`mov.u32 ${value}, ${SEED};`);
  }
  fn.insertAtExits(ptx`.reg .pred %p; setp.eq.u32 %p, ${value}, ${SEED}; @%p bra END; trap; END:`);
}

function passSeedEverywhere(module: Module): Module {
  return rewrite(extractKernel(module, getKernelNames(module)), (edit) => {
    const getSeed = edit.passValue('seed', { dataType: 'u32' });
    for (const fn of edit.functions) {
      fn.insertAtEntry(ptx`.reg .pred %p; setp.ne.u32 %p, ${getSeed(fn)}, ${SEED}; @%p trap;`);
    }
  });
}

function surroundInstructions(fn: FunctionEditor): void {
  const [count, isLimit] = [fn.addRegister('u32'), fn.addRegister('pred')];
  fn.insertAtEntry(ptx`mov.u32 ${count}, 0;`);
  for (const instruction of fn.instructions) {
    fn.insertBefore(instruction, ptx`add.cc.u32 ${count}, ${count}, 1;`);
    if (describe(instruction)?.isTerminator) continue;
    fn.insertAfter(
      instruction,
      ptx`setp.eq.u32 ${isLimit}, ${count}, 7; @${isLimit} mov.u32 ${count}, 0;`,
    );
  }
}

function recomputeAddresses(fn: FunctionEditor): void {
  for (const instruction of fn.instructions) {
    for (const access of memoryAccesses(instruction)) {
      if (!is(access.address, 'Address', 'ArrayElement') || access.space.startsWith('param'))
        continue;
      fn.setAddress(instruction, fn.addressOf(instruction, { access }), { access });
    }
  }
}

function copyLastOperands(fn: FunctionEditor): void {
  for (const instruction of fn.instructions) {
    const operand = instruction.operands.at(-1);
    if (spelling(instruction) !== 'add.s32' || !operand) continue;
    const copy = fn.addRegister('s32');
    fn.insertBefore(instruction, ptx`mov.s32 ${copy}, ${operand};`);
    fn.replaceOperand(instruction, operand, copy);
  }
}

/** Links `module` with a copy that has other names for the symbols that the host can access. */
function linkWithCopy(module: Module): Module {
  const exported = module.items.flatMap((item) => {
    if (!is(item, 'FunctionDeclaration', 'VariableDeclaration')) return [];
    const isHostSymbol = 'kind' in item ? item.kind === 'entry' : /global|const/.test(item.space);
    return isHostSymbol || item.linkage === 'visible'
      ? [...getModuleSymbols(build.module([item]))]
      : [];
  });
  const copy = rename(module, new Map(exported.map((name) => [name, `${name}_copy`])));
  return linkModules([copy, module]);
}

function renameFunctions(module: Module): Module {
  const names = selectFunctions(module).map(({ id }) => [id.name, `${id.name}_renamed`] as const);
  return rename(module, new Map(names));
}

export const passes: readonly Pass[] = [
  { name: 'normalize', run: (module) => [normalize(module)], preservesMachineCode: true },
  { name: 'stripDebug', run: (module) => [stripDebug(module)] },
  { name: 'dropUnused', run: (module) => [dropUnused(module)] },
  {
    name: 'extractKernel',
    run: (module) => getKernelNames(module).map((kernel) => extractKernel(module, kernel)),
  },
  { name: 'rename', run: (module) => [renameFunctions(module)], kernelSuffix: '_renamed' },
  { name: 'retarget', run: (module) => [retarget(module, { target: 'sm_90a' })], mayReject: true },
  {
    name: 'entry, exits and parameter',
    run: createFunctionPass(instrumentEntryAndExits),
    addedParameter: 'seed',
  },
  { name: 'around each instruction', run: createFunctionPass(surroundInstructions) },
  { name: 'addressOf and setAddress', run: createFunctionPass(recomputeAddresses) },
  { name: 'replaceOperand', run: createFunctionPass(copyLastOperands) },
  { name: 'passValue', run: (module) => [passSeedEverywhere(module)], addedParameter: 'seed' },
  // Two copies can exceed the size of constant memory.
  { name: 'linkModules', run: (module) => [linkWithCopy(module)], mayReject: true },
  { name: 'inlineCalls', run: (module) => [inlineCalls(module)] },
  { name: 'eliminateDeadCode', run: (module) => [eliminateDeadCode(module)] },
  { name: 'example: sandbox', run: (module) => [sandbox(module)], addedParameter: 'regions' },
  { name: 'example: remap-blocks', run: (module) => [remapBlocks(module)] },
  {
    name: 'example: fuse-multiply-add',
    run: (module) => [fuseMultiplyAdd(module)],
    tolerance: 1e-5,
  },
  { name: 'example: trace-memory', run: (module) => [traceMemory(module).module] },
  { name: 'example: count-blocks', run: (module) => [countBlocks(module).module] },
  { name: 'example: fast-math', run: (module) => [fastMath(module)], tolerance: 1e-5 },
];
