import { demangleNames } from '@ptx/demangle/node';
import { parse } from '@ptx/parser';
import { appendValue, defineModuleCommand, type Colors, type Input } from '../framework/index.ts';
import { formatAddressOrigin } from '../views/address-origins.ts';
import {
  abbreviateParameterName,
  addDemangledNames,
  formatFunctionHeading,
  kernelSelection,
  resolveKernelSelection,
} from '../views/functions.ts';
import type { KernelOptions, KernelPresence } from '../views/functions.ts';
import { generateListings, type FunctionListing, type ListingRow } from '../views/listing.ts';
import { SourceFiles } from '../views/source-files.ts';
import { formatSourceLine } from '../views/source-location.ts';

interface Options extends KernelOptions {
  readonly source: boolean;
  readonly sourceDirectory?: readonly string[];
}

type Result = ReturnType<typeof createListings>;

const COMMENT_COLUMN = 44;
const LINE_NUMBER_WIDTH = 6;
/** Deeper loops are not indented further, which keeps the output linear in size. */
const MAX_LOOP_INDENT = 8;
const MANGLED_NAME = /(?<![\w$%])_[ZR][\w$]+/g;

function createListings({ text, file }: Input, options: Options) {
  const module = parse(text);
  const { selection, isKernelMissing } = resolveKernelSelection(module, options);
  const sourceFiles = options.source
    ? new SourceFiles(file, options.sourceDirectory ?? [])
    : undefined;
  const functions = addDemangledNames([...generateListings(module, selection, sourceFiles)]);
  return { functions, isKernelMissing, sourcePaths: sourceFiles?.paths ?? [] };
}

export default defineModuleCommand<Options, Result, KernelPresence>({
  ...kernelSelection,
  configure: (command) =>
    kernelSelection
      .configure(command)
      .option(
        '-I, --source-directory <directory>',
        'also search for source files here; may be repeated',
        appendValue,
      )
      .option('--no-source', 'show source positions without reading the source files'),
  getHeapUsage: () => ({ factor: 4, bytesPerFunction: 16_000 }),
  run: createListings,
  getInputPaths: ({ sourcePaths }) => sourcePaths,
  toJson: ({ functions }) => ({ functions }),
  *formatText({ functions, isKernelMissing }, { input, colors, hasMultipleModules }) {
    if (isKernelMissing) return;
    yield `${colors.bold(input.name)}\n`;
    if (functions.length === 0) yield '  no function has a body\n';
    for (const fn of functions) {
      yield `\n${formatFunctionHeading(fn, colors)}`;
      yield* formatListing(fn, colors);
    }
    if (hasMultipleModules) yield '\n';
  },
});

function* formatListing(fn: FunctionListing, colors: Colors): Generator<string> {
  const replaceNames = createNameReplacer(fn);
  const loopHeaders = new Set(fn.loops.map(({ header }) => header));
  const latchLoops = new Map(
    fn.loops.flatMap(({ latches }, index) => latches.map((latch) => [latch, index])),
  );
  let previousSource: ListingRow['source'] = [];
  for (const [index, row] of fn.instructions.entries()) {
    const depth = row.loop === null ? 0 : fn.loops[row.loop]!.depth;
    const formatLine = (text: string, lineNumber = '', barCount = depth) =>
      `${colors.dim(lineNumber.padStart(LINE_NUMBER_WIDTH))} ` +
      `${colors.magenta('│ '.repeat(Math.min(barCount, MAX_LOOP_INDENT)))}${text}\n`;
    if (loopHeaders.has(index)) {
      yield formatLine(colors.magenta(`┌ loop ${row.loop! + 1}`), '', depth - 1);
    }
    for (const label of row.labels) yield formatLine(`${label}:`);
    for (const line of formatChangedSource(row.source, previousSource)) {
      yield formatLine(`  ${colors.green(line)}`);
    }
    if (row.source.length > 0) previousSource = row.source;

    const comments = row.addresses
      .filter(({ isDirect }) => !isDirect)
      .map(formatAddressOrigin)
      .map(replaceNames);
    if (latchLoops.has(index)) comments.push(`repeats loop ${latchLoops.get(index)! + 1}`);
    const text = `  ${replaceNames(row.text)}`;
    const comment = colors.cyan(`// ${comments.join('; ')}`);
    yield formatLine(
      comments.length > 0 ? `${text.padEnd(COMMENT_COLUMN - 2 * depth)}  ${comment}` : text,
      String(row.line),
    );
  }
  for (const label of fn.endLabels) yield `${' '.repeat(LINE_NUMBER_WIDTH)} ${label}:\n`;
}

/** Formats the frames of `source` that differ from `previous`, from the outermost call inward. */
function formatChangedSource(source: ListingRow['source'], previous: ListingRow['source']) {
  const frames = source.toReversed();
  const firstChangedDepth = frames.findIndex((frame, depth) => {
    const previousFrame = previous.at(-1 - depth);
    return frame.file !== previousFrame?.file || frame.line !== previousFrame.line;
  });
  // After a return from inlined code, no frame differs; the caller's line is repeated.
  const hasReturned = firstChangedDepth < 0 && source.length < previous.length;
  const startDepth = hasReturned ? frames.length - 1 : firstChangedDepth;
  return frames.flatMap((frame, depth) => {
    if (startDepth < 0 || depth < startDepth) return [];
    const position = `// ${'  '.repeat(depth)}${formatSourceLine(frame)}`;
    return frame.text === null ? position : `${position}  ${frame.text}`;
  });
}

/** Returns a function that replaces the mangled names in a line of the listing of `fn`. */
function createNameReplacer({ name: functionName, instructions }: FunctionListing) {
  const texts = instructions.flatMap(({ text, addresses }) => [
    text,
    ...addresses.map(formatAddressOrigin),
  ]);
  const demangledNames = demangleNames([
    ...new Set(texts.flatMap((text) => text.match(MANGLED_NAME) ?? [])),
  ]);
  return (text: string) =>
    text.replace(
      MANGLED_NAME,
      (name) => demangledNames.get(name) ?? abbreviateParameterName(name, functionName),
    );
}
