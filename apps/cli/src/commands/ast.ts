import type { Module } from '@ptx/ast';
import { parse } from '@ptx/parser';
import { printTree } from '@ptx/printer';
import { defineModuleCommand } from '../framework/index.ts';
import { generateDecodedLines, addDecodedFields } from '../views/decoded.ts';

interface Options {
  readonly compact?: boolean;
  readonly spans?: boolean;
  readonly decoded?: boolean;
}

/** Formats one item at a time, because a large tree exceeds the maximum string length. */
function* generateTreeText(module: Module, options: Options): Generator<string> {
  yield printTree({ ...module, items: [] }, options);
  for (const [index, item] of module.items.entries()) {
    const isLast = index === module.items.length - 1;
    const itemText = printTree(item, options).slice(0, -1);
    yield `${isLast ? '`-' : '|-'} items[${index}]: `;
    yield `${itemText.replaceAll('\n', isLast ? '\n   ' : '\n|  ')}\n`;
  }
}

export default defineModuleCommand<Options, Module>({
  configure: (command) =>
    command
      .option('--compact', 'print one line per statement')
      .option('--spans', "show each node's offsets in the tree")
      .option('--decoded', "show each instruction's decoded fields"),
  run: ({ text }) => parse(text),
  toJson(module, { options }) {
    const { source: _, ...tree } = options.decoded ? addDecodedFields(module) : module;
    return tree;
  },
  *formatText(module, { input, options, hasMultipleModules, colors }) {
    if (hasMultipleModules) yield `${colors.bold(input.name)}\n`;
    if (options.decoded) yield* generateDecodedLines(module, colors);
    else yield* generateTreeText(module, options);
  },
});
