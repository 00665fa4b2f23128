import { selectFunctions } from '@ptx/analysis';
import { parse } from '@ptx/parser';
import { print } from '@ptx/printer';
import { extractKernel, stripDebug } from '@ptx/rewrite';
import { InputError, appendValue, defineRewriteCommand, UsageError } from '../framework/index.ts';
import { resolveKernelSelection } from '../views/functions.ts';
import {
  addRetentionOptions,
  assertKeptNamesExist,
  resolveKeptNames,
  validateBeforeWriting,
  type RetentionOptions,
} from '../views/retained-symbols.ts';

interface Options extends RetentionOptions {
  readonly kernel: readonly string[];
  readonly strip?: boolean;
}

export default defineRewriteCommand<Options, undefined, readonly string[]>({
  configure: (command) =>
    addRetentionOptions(
      command
        .requiredOption(
          '-k, --kernel <name>',
          'the kernel, by its PTX, C++ or Rust name; may be repeated',
          appendValue,
        )
        .option('--strip', 'also remove debug information'),
    ),
  selectFiles: validateBeforeWriting,

  rewrite({ text }, options) {
    const { kernel: requestedNames, strip } = options;
    const module = parse(text);
    const matchedNames = requestedNames.map((kernel) =>
      selectFunctions(module, resolveKernelSelection(module, { kernel }).selection)
        .filter(({ kind }) => kind === 'entry')
        .map(({ id }) => id.name),
    );
    if (matchedNames.every((names) => names.length === 0)) return undefined;
    const missingName = requestedNames.find((_, index) => matchedNames[index]!.length === 0);
    if (missingName !== undefined) throw new InputError(`no kernel is named ${missingName}`);
    const { names, matchedArguments } = resolveKeptNames(module, options);
    const result = extractKernel(strip ? stripDebug(module) : module, matchedNames.flat(), {
      ...options,
      keep: names,
    });
    return { text: print(result), summary: matchedArguments };
  },

  validateResults(summaries, options) {
    if (summaries.length > 0) return assertKeptNamesExist(summaries, options);
    throw new UsageError(
      `no kernel is named ${options.kernel.join(' or ')}; \`ptxkit info\` lists the kernels`,
    );
  },
});
