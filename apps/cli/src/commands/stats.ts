import { iterateStatistics, type FunctionStatistics } from '@ptx/analysis';
import { build, createLineIndex, type ModuleItem } from '@ptx/ast';
import { readHeader } from '@ptx/isa-table';
import { Option } from 'commander';
import { defineModuleCommand, formatCount, formatTable } from '../framework/index.ts';
import type { ApplyStyle, Colors, Input } from '../framework/index.ts';
import {
  addDemangledNames,
  requireItems,
  formatFunctionHeading,
  kernelSelection,
  getStreamingHeapUsage,
  streamSelectedItems,
} from '../views/functions.ts';
import type { KernelOptions, KernelPresence } from '../views/functions.ts';
import { validatePlatformOptions } from '../views/platform.ts';
import { addAssemblerOptions, createResourceReporter } from '../views/resource-limits.ts';
import type {
  AssemblerOptions,
  ResourceReport,
  ResourceReporter,
} from '../views/resource-limits.ts';

interface Options extends KernelOptions, AssemblerOptions {
  readonly by: 'opcode' | 'category';
}

type Result = ReturnType<typeof computeStatistics>;

const BAR_WIDTH = 30;
const PARTIAL_BLOCKS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];

function computeStatistics({ text }: Input, options: Options, reportResources?: ResourceReporter) {
  const lines = createLineIndex(text);
  const { items, isKernelMissing } = streamSelectedItems(text, options);
  const targetDirectives: ModuleItem[] = [];
  const recordTarget = (item: ModuleItem) => {
    if (item.type === 'TargetDirective') targetDirectives.push(item);
    return item;
  };
  const functions = Array.from(
    iterateStatistics((reportResources ? requireItems(items) : items).map(recordTarget)),
    ({ pressure, ...counts }) => {
      const { instruction, ...peaks } = pressure;
      const line = instruction && lines.positionAt(instruction.start).line;
      return { ...counts, pressure: { ...peaks, line } };
    },
  );
  const { target } = readHeader(build.module(targetDirectives));
  const reports = reportResources?.({ text, target }, functions, options.kernel !== undefined);
  return {
    functions: addDemangledNames(functions).map((fn, index) => ({
      ...fn,
      ptxas: reports?.[index],
    })),
    isKernelMissing,
  };
}

export default defineModuleCommand<Options, Result, KernelPresence, ResourceReporter | undefined>({
  ...kernelSelection,
  configure(command) {
    const groupOption = new Option('--by <kind>', 'how to group the instruction mix');
    kernelSelection.configure(command);
    command.addOption(groupOption.choices(['opcode', 'category']).default('opcode'));
    addAssemblerOptions(command);
  },
  validateOptions(options) {
    kernelSelection.validateOptions(options);
    validatePlatformOptions(options);
  },
  prepare: async (options) => (options.ptxas ? createResourceReporter(options) : undefined),
  getHeapUsage: getStreamingHeapUsage,
  run: computeStatistics,
  isFailure: ({ functions }) => functions.some(({ ptxas }) => ptxas?.violations.length),
  toJson: ({ functions }) => ({
    kernels: functions.filter(({ kind }) => kind === 'entry'),
    functions: functions.filter(({ kind }) => kind === 'func'),
  }),
  *formatText({ functions, isKernelMissing }, context) {
    const { input, options, colors, hasMultipleModules, isTerminal } = context;
    if (isKernelMissing) return;
    yield `${colors.bold(input.name)}\n`;
    if (functions.length === 0) yield '  no function has a body\n';
    for (const fn of functions) {
      yield `\n${formatFunctionHeading(fn, colors)}${formatCounts(fn)}`;
      if (fn.ptxas) yield formatResources(fn.ptxas, colors);
      const mix = options.by === 'opcode' ? fn.opcodes : fn.categories;
      yield formatMix(mix, fn.instructions, isTerminal ? colors.blue : () => '');
    }
    if (hasMultipleModules) yield '\n';
  },
});

function formatCounts({ instructions, blocks, loops, pressure }: Result['functions'][number]) {
  const { registers, words, predicates, line } = pressure;
  const peak = `${formatCount(registers, 'register')}, ${formatCount(words, '32-bit word')}`;
  const lineSuffix = line === null ? '' : ` (line ${line})`;
  return (
    `  ${formatCount(instructions, 'instruction')}, ` +
    `${formatCount(blocks, 'block')}, ${formatCount(loops, 'loop')}\n` +
    `  peak live: ${peak}${lineSuffix}, ${formatCount(predicates, 'predicate')}\n`
  );
}

function formatResources(report: ResourceReport, colors: Colors): string {
  const { target, relocatable, registers, spillStores, spillLoads, stack, violations } = report;
  const counts = [
    ...(registers === null ? [] : [formatCount(registers, 'register')]),
    `${spillStores} bytes spill stores`,
    `${spillLoads} bytes spill loads`,
    `${stack} bytes stack`,
  ];
  const errors = violations.map(
    ({ option, limit, actual }) =>
      `  ${colors.red('error:')} ${actual} exceeds ${option} ${limit}\n`,
  );
  return `  ptxas ${target}${relocatable ? ' -c' : ''}: ${counts.join(', ')}\n${errors.join('')}`;
}

function formatMix(mix: FunctionStatistics['opcodes'], total: number, styleBar: ApplyStyle) {
  const rows = mix.map(({ name, count }) => [
    name,
    count,
    `${((100 * count) / total).toFixed(1)}%`.padStart(6),
    styleBar(formatBar(count / mix[0]!.count)),
  ]);
  return formatTable(rows, '    ');
}

function formatBar(fraction: number): string {
  const eighths = Math.max(1, Math.round(fraction * BAR_WIDTH * 8));
  return '█'.repeat(eighths >> 3) + PARTIAL_BLOCKS[eighths & 7];
}
