import { controlFlowGraphs, describeGraph, toDot, toMermaid } from '@ptx/analysis';
import { parse } from '@ptx/parser';
import { Option } from 'commander';
import { defineModuleCommand, type Input } from '../framework/index.ts';
import {
  kernelSelection,
  resolveKernelSelection,
  type KernelOptions,
  type KernelPresence,
} from '../views/functions.ts';
import { formatInstruction } from '../views/instruction-text.ts';

interface Options extends KernelOptions {
  readonly format: 'dot' | 'mermaid' | 'json';
  readonly instructions: boolean;
}

function buildGraphs({ text }: Input, options: Options) {
  const module = parse(text);
  const { selection, isKernelMissing } = resolveKernelSelection(module, options);
  const graphs = [...controlFlowGraphs(module, selection)];
  return { graphs, isKernelMissing, text: options.instructions ? formatInstruction : null };
}

export default defineModuleCommand<Options, ReturnType<typeof buildGraphs>, KernelPresence>({
  ...kernelSelection,
  configure: (command) =>
    kernelSelection
      .configure(command)
      .addOption(
        new Option('-f, --format <format>', 'the output format')
          .choices(['dot', 'mermaid', 'json'])
          .default('dot'),
      )
      .option('--no-instructions', 'show only the labels of each block')
      .on('option:format', (format) => format === 'json' && command.setOptionValue('json', true)),
  run: buildGraphs,
  toJson: ({ graphs, text }) => ({
    functions: graphs.map((graph) => describeGraph(graph, { text })),
  }),
  formatText({ graphs, isKernelMissing, text }, { input, options, hasMultipleModules }) {
    if (isKernelMissing) return '';
    const formatGraphs = options.format === 'mermaid' ? toMermaid : toDot;
    return formatGraphs(graphs, { text, title: hasMultipleModules ? input.name : undefined });
  },
});
