import { Option, type Command } from 'commander';
import { appendValue, InputError, parseNonNegativeInteger } from '../framework/index.ts';
import type { Assembler, ResourceUsage } from './ptxas.ts';

/** The options of `stats` that require ptxas. */
export interface AssemblerOptions {
  readonly ptxas?: boolean;
  readonly target?: string;
  readonly ptxasOption?: readonly string[];
  readonly maxRegisters?: number;
  readonly maxSpills?: number;
  readonly maxStack?: number;
}

export interface LimitViolation {
  /** The option that sets the limit, such as `--max-registers`. */
  readonly option: string;
  readonly limit: number;
  readonly actual: number;
}

export interface ResourceReport extends ResourceUsage {
  readonly target: string;
  readonly relocatable: boolean;
  readonly violations: readonly LimitViolation[];
}

interface FunctionName {
  readonly name: string;
  readonly kind: 'entry' | 'func';
}

export function addAssemblerOptions(command: Command): void {
  const createLimitOption = (flags: string, description: string) =>
    new Option(flags, `exit with 1 if ${description}`).argParser(parseNonNegativeInteger);
  command.option('--ptxas', 'add the register, spill and stack usage that ptxas reports');
  for (const option of [
    new Option('-t, --target <sm>', "assemble for this target instead of the module's own"),
    new Option('--ptxas-option <argument>', 'pass an argument to ptxas; may be repeated').argParser(
      appendValue,
    ),
    createLimitOption('--max-registers <count>', 'a kernel uses more registers'),
    createLimitOption('--max-spills <bytes>', 'a function has more spill stores or spill loads'),
    createLimitOption('--max-stack <bytes>', 'a function uses more stack'),
  ]) {
    command.addOption(option.implies({ ptxas: true }));
  }
}

/** Returns one report per element of `functions`, or `null` if ptxas emitted no code for it. */
export type ResourceReporter = (
  module: { readonly text: string; readonly target: string | undefined },
  functions: readonly FunctionName[],
  isSubset: boolean,
) => (ResourceReport | null)[];

/** @throws {UsageError} If ptxas is not installed. */
export async function createResourceReporter(options: AssemblerOptions): Promise<ResourceReporter> {
  const { findAssembler, measureResources, selectTarget } = await import('./ptxas.ts');
  const assembler: Assembler = findAssembler();
  return (module, functions, isSubset) => {
    if (functions.length === 0) return [];
    if (module.target === undefined) throw new InputError('the module has no .target directive');
    const target = options.target ?? selectTarget(assembler, module.target);
    const args = [`--gpu-name=${target}`, ...(options.ptxasOption ?? [])];
    if (isSubset && functions.every(({ kind }) => kind === 'entry')) {
      args.push(...functions.map(({ name }) => `--entry=${name}`));
    }
    const { isRelocatable, usageByName } = measureResources(assembler, module.text, args);
    return functions.map(({ name, kind }) => {
      const usage = usageByName.get(name);
      if (kind === 'entry' && usage?.registers == null) {
        throw new InputError(`ptxas reported no register count for the kernel ${name}`);
      }
      if (!usage) return null;
      const violations = findViolations(usage, options);
      return { target, relocatable: isRelocatable, ...usage, violations };
    });
  };
}

function findViolations(usage: ResourceUsage, options: AssemblerOptions): LimitViolation[] {
  const { maxRegisters = Infinity, maxSpills = Infinity, maxStack = Infinity } = options;
  const spills = Math.max(usage.spillStores, usage.spillLoads);
  return [
    { option: '--max-registers', limit: maxRegisters, actual: usage.registers ?? 0 },
    { option: '--max-spills', limit: maxSpills, actual: spills },
    { option: '--max-stack', limit: maxStack, actual: usage.stack },
  ].filter(({ limit, actual }) => actual > limit);
}
